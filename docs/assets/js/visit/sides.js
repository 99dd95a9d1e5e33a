/** The houses that either side of a visit can be, and what changes between two of them. */

import { one } from "../dom.js";
import { listedHouses } from "../house.js";
import { kept } from "../own/kept.js";
import { isOwn, sideOf } from "../own/store.js";
import { builtVisit } from "../print/sheets.js";
import { holdsHouse } from "./link.js";

/**
 * @typedef {object} Side
 * @property {string} id
 * @property {string} name
 * @property {string} [rules] its text, unless it is one of the site's
 * @property {string} [code] what stood for it in a link, if that is the only place that it is known from
 */

const engine = () => import("../python/starting.js");
/** Where the engine's progress shows. While the page awaits a house, its other parts are hidden. */
const waitingPlace = () => one(document.documentElement.matches(".awaits-house") ? "#content" : "#visit-status");

/**
 * @param {string} code
 * @param {number} place in the link
 * @param {() => Promise<import("../python/wire.js").LinkedHouse>} read
 */
const keptLinked = (code, place, read) => kept(`linked/${place}`, [code], read);

/** @returns {Side[]} the site's houses and the reader's own, in the header's order */
export const knownSides = () => listedHouses().map(({ id, name }) => ({ ...sideOf(id), name }));

/**
 * Returns the side that a link names. A house that the reader has saved is recognized. Throws if there is none.
 * @param {string} code
 * @param {number} place in the link
 * @returns {Promise<Side>}
 */
export async function sideFor(code, place) {
  if (holdsHouse(code)) {
    const { name, rules } = await keptLinked(code, place, async () =>
      (await engine()).askShowing(waitingPlace(), { op: "pages-linked", code }),
    );
    return knownSides().find((side) => side.rules === rules) ?? { id: `linked-${place}`, name, rules, code };
  }
  const side = knownSides().find(({ id }) => id === code);
  if (side) return side;
  throw new Error(
    isOwn(code)
      ? "This link is for someone’s own rules, which aren’t saved here. Ask them to tap Share on this page."
      : "This link names rules that this site doesn’t have.",
  );
}

/**
 * Two of the site's houses come from its files. Any other pair is drawn by the engine, and the last one is kept.
 * @param {Side} usual
 * @param {Side} tonight
 * @returns {Promise<import("../python/wire.js").Visit>}
 */
export async function visitBetween(usual, tonight) {
  if (!usual.rules && !tonight.rules) {
    return { ...(await builtVisit(usual.id, tonight.id)), codes: [usual.id, tonight.id] };
  }
  const request = {
    usual: { id: usual.id, rules: usual.rules },
    tonight: { id: tonight.id, rules: tonight.rules },
    siteHouse: document.documentElement.dataset.siteHouse,
  };
  /** @type {import("../python/wire.js").Visit} */
  const visit = await kept("visit", [request], async () =>
    (await engine()).askShowing(waitingPlace(), { op: "pages-visit", ...request }),
  );
  // The address will hold these codes, and coming back to it must not need the engine to read them.
  for (const [place, { name, rules }] of [usual, tonight].entries()) {
    if (rules) await keptLinked(visit.codes[place] ?? "", place, async () => ({ name, rules }));
  }
  return visit;
}
