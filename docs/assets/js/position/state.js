/** All that changes on the page. */

import { one } from "../dom.js";
import { houseRequest } from "../house-request.js";

/** @typedef {import("../python/wire.js").Setup} Setup */
/**
 * What a reload or Back must bring back.
 * @typedef {object} Position
 * @property {Setup} setup
 * @property {import("../python/wire.js").GameHouse} [kept] its house, once that is known
 * @property {boolean} [isChosen] whether that was the chosen one
 * @property {boolean} [isOpened] whether it came from a link or another page, and has not been edited
 * @property {string[][]} [stands] the moves tried. There are none while it is being set up.
 */

export const page = one(".position");

/** @returns {Setup} */
const blankSetup = () => JSON.parse(page.dataset.blank ?? "");

/** @type {{position: Position, layout: import("../python/wire.js").EditorLayout, link: string}} */
export const state = {
  position: freshPosition(),
  layout: JSON.parse(page.dataset.layout ?? ""),
  // From the site's root. It is empty from a change until the engine has answered.
  link: "",
};

/** @returns {Position} */
export function freshPosition() {
  return { setup: { ...blankSetup(), seed: Math.floor(Math.random() * 10_000) } };
}

/** Return what every request about the position carries. */
export const soFar = () => ({ ...houseRequest(), kept: state.position.kept, setup: state.position.setup });

/**
 * Return the entry, which is made blank if it has not been used before.
 * @template T
 * @param {T[]} entries
 * @param {number} n
 * @param {() => T[]} blanks
 */
function entryAt(entries, n, blanks) {
  while (entries.length <= n) entries.push(...blanks());
  return /** @type {T} */ (entries[n]);
}

/** @param {number} n */
export const seatAt = (n) => entryAt(state.position.setup.players, n, () => blankSetup().players);
/** @param {number} n */
export const teamAt = (n) => entryAt(state.position.setup.teams, n, () => blankSetup().teams);
