/** What the page's address asks for: a position's link, or the position that another page was showing. */

import { houseRequest } from "../house-request.js";
import { askShowing } from "../python/starting.js";

const CUT_OFF = "This link is cut off or damaged. Ask for it to be sent again.";

export const asksForPosition = () => !["", "#content"].includes(location.hash);

/**
 * Return the position in the address. Throws if it cannot be read.
 * @param {Element} host shows the engine's progress
 * @returns {Promise<import("../python/wire.js").OpenedPosition>}
 */
export async function positionInAddress(host) {
  const [, key, value = ""] = /^#(position|from)=(.*)$/.exec(location.hash) ?? [];
  // Mail programs break long lines, and people end sentences with a link.
  const code = value.replace(/%(20|0A|0D)/gi, "").replace(/([.,)!]|%3E)+$/i, "");
  if (key === "position") return askShowing(host, { op: "position-follow", code });
  return askShowing(host, { op: "position-find", ...houseRequest(), origin: originIn(value) });
}

/** @param {string} value */
function originIn(value) {
  try {
    return JSON.parse(decodeURIComponent(value));
  } catch {
    throw new Error(CUT_OFF);
  }
}
