/** A visit in a web address: `#visit=1/USUAL/TONIGHT/end`. A side is a house's id, or a whole house as its link has it. */

const VERSION = 1;
const CUT_OFF = "This link is cut off or damaged. Ask for it to be sent again, or choose the rules yourself.";
const NEWER = "This link was made by a newer version of the site. Reload the page, and try again.";

/** @param {string[]} codes the guest's, then tonight's */
export const fragmentFor = (codes) => `#visit=${[VERSION, ...codes, "end"].join("/")}`;

/** @param {string} code */
export const holdsHouse = (code) => code.includes(".");

/**
 * Returns the two sides' codes, or nothing if the fragment is not a visit's. Throws if it is one that cannot be read.
 * @param {string} fragment
 */
export function codesIn(fragment) {
  if (!/^#visit(=|$)/.test(fragment)) return undefined;
  // Mail programs break long lines, and people end sentences with a link.
  const mended = fragment.replace(/%(20|0A|0D)/gi, "").replace(/([.,)!]|%3E)+$/i, "");
  if (Number(/^#visit=(\d+)/.exec(mended)?.[1]) > VERSION) throw new Error(NEWER);
  const [, usual, tonight] = /^#visit=1\/([\w.-]+)\/([\w.-]+)\/end$/.exec(mended) ?? [];
  if (!usual || !tonight) throw new Error(CUT_OFF);
  return [usual, tonight];
}
