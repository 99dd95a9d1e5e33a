/** The game on screen, and where in it the reader is. */

import { chosenHouse } from "../house.js";
import { look, newId, read, update } from "../storage/store.js";
import { loadGame, offeredRules, saveGame, storedName, withEntries } from "./games.js";
import { prefixOf } from "./sheet.js";

/**
 * @typedef {import("./games.js").Game} Game
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {import("./sheet.js").Round} Round
 * @typedef {{game: Game, sheet: Sheet, round: Round, isEntering: boolean}} View what is on screen
 */

/** All that changes on the pad, apart from what is saved. */
export const state = {
  /** A round of 0 is the latest. The team is the one whose cards are shown. */
  place: { id: "", round: 0, team: 1 },
  /** The number box that the keypad types in. */
  box: /** @type {HTMLInputElement | undefined} */ (undefined),
  /** The key of the last change, while more typing would continue it. */
  editing: "",
};
export const { place } = state;

/** Return what a game that began now would be scored by. */
export const chosenRules = () =>
  offeredRules().find(({ house }) => house.id === chosenHouse()) ??
  /** @type {Pick<Game, "house" | "data">} */ (offeredRules()[0]);

/**
 * Return whether the game has a score.
 * A box that has been emptied again still counts, or correcting the only score could change the game's rules.
 * @param {Game | undefined} of
 */
export const isScored = (of) => Object.keys(of?.entries ?? {}).some((key) => /^round\d+\.(?!.*\.mode$)/.test(key));

/**
 * Return the game on screen.
 * A game is saved from its first entry. Until its first score it follows the chosen house, and has no date of its own.
 * @returns {Game}
 */
export function game() {
  const saved = loadGame(place.id);
  if (saved && isScored(saved)) return saved;
  const started = new Date().toISOString();
  if (saved?.keepsRulesUnder === chosenHouse()) return { ...saved, started };
  // What cannot be read keeps its place, and a new game takes another.
  if (!saved && look(storedName(place.id)).state !== "absent") place.id = newId();
  const rules = chosenRules();
  const typed = Object.entries(saved?.entries ?? {}).filter(([key]) => !key.startsWith("usual_"));
  const entries = { ...Object.fromEntries(typed), ...rules.data?.usualTable };
  return { version: 1, id: place.id, ...saved, ...rules, keepsRulesUnder: "", entries, started };
}

/**
 * Save some entries as one step, which one Undo takes back.
 * @param {Record<string, string>} changes
 * @param {string} [editing] the box being typed in, if any. Its keystrokes make one step.
 */
export function change(changes, editing = "") {
  const now = game();
  const changed = Object.entries(changes).filter(([key, text]) => (now.entries[key] ?? "") !== text);
  if (changed.length) saveGame(withEntries(now, changed, !!editing && editing === state.editing));
  state.editing = editing;
}

/** Go back to where the reader was. Each tab resumes its own game, and a new tab the latest. */
export function recallPlace() {
  const saved = history.state?.id ? history.state : read("pad");
  const isSound = typeof saved?.id === "string" && Number.isInteger(saved.round) && Number.isInteger(saved.team);
  Object.assign(
    place,
    isSound ? { id: saved.id, round: Math.max(0, saved.round), team: Math.max(1, saved.team) } : { id: newId() },
  );
}

export function keepPlace() {
  // Safari throws if the history is rewritten on every keystroke.
  if (JSON.stringify(history.state) !== JSON.stringify(place)) history.replaceState({ ...place }, "");
  update("pad", () => place, { isQuiet: true });
}

/**
 * @param {Round} round
 * @returns {"quick" | "by_value" | "by_cards"} the way of counting that is on screen
 */
export function wayOf({ sides }) {
  const modes = sides.map(({ typed }) => typed.mode);
  if (modes.includes("cards") || modes.includes("by_cards")) return "by_cards";
  return modes.includes("by_value") ? "by_value" : "quick";
}

/**
 * Return the entries that set a round's way of counting.
 * @param {Sheet} sheet
 * @param {number} round
 * @param {string} way
 */
export const waySet = ({ names }, round, way) =>
  Object.fromEntries(names.map((_, n) => [`${prefixOf(round, n)}mode`, way]));
