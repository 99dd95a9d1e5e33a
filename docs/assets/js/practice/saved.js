/** The one practice game that is kept, and the link to a deal. */

import { ROOT } from "../dom.js";
import { tell } from "../messages.js";
import { read, readText, write, writeText } from "../storage.js";

/**
 * @typedef {object} Game
 * @property {{id: string, name: string, rules: string}} house
 * @property {number} seed
 * @property {number} seats
 * @property {number} round
 * @property {number[]} scores each team's total before this round; empty in the first
 * @property {string} level
 * @property {boolean} isWholeGame
 * @property {string[]} moves
 */

const VERSION = 1;
const LINK_VERSION = 1;
let hasWarned = false;

/** @returns {Game | undefined} */
export function savedGame() {
  const game = read("practice", VERSION);
  if (typeof game?.house?.rules === "string" && Array.isArray(game.moves)) return /** @type {Game} */ (game);
  if (readText("practice") !== null) setAside("It is damaged, or from a newer version of this site.");
  return undefined;
}

/** @param {string} cause */
export function setAside(cause) {
  if (writeText("practice-set-aside", readText("practice"))) writeText("practice", null);
  tell("saved", `Your saved game could not be opened, and has been set aside. ${cause}`);
}

/** @param {Game} game */
export function saveGame(game) {
  if (write("practice", VERSION, game) || hasWarned) return;
  hasWarned = true;
  tell("saved", "This browser’s storage is blocked or full, so this game will be lost if you leave the page.");
}

/**
 * @param {Game} game
 * @param {string} houseLink "house=…" where the house is not a built-in one
 */
export function dealLink({ house, seed, seats, round, scores }, houseLink) {
  // The last word shows that nothing was cut off, and whether a house must follow.
  const deal = `#deal=${[LINK_VERSION, seed, seats, round, ...scores, houseLink ? "own" : "end"].join(".")}`;
  return new URL(houseLink ? `practice/${deal}&${houseLink}` : `practice/?rules=${house.id}${deal}`, ROOT).href;
}

/** The deal in the page's address, if it has one. Throws if that cannot be read. */
export function linkedDeal() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("deal")) return undefined;
  const parts = (fields.get("deal") ?? "").split(".");
  const isWhole = parts.pop() === (fields.get("house") ? "own" : "end");
  const [version = 0, seed, seats, round, ...scores] = parts.map((n) => (n ? Number(n) : Number.NaN));
  if (version > LINK_VERSION) throw new Error("It was made by a newer version of this site.");
  if (!isWhole || ![version, seed, seats, round, ...scores].every(Number.isInteger))
    throw new Error("It is cut off or damaged.");
  return { deal: { seed, seats, round, scores }, link: fields.get("house") };
}
