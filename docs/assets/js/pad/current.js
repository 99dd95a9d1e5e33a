/** The game on screen, and where in it the reader is. */

import { all } from "../dom.js";
import { chosenHouse } from "../house.js";
import { look, newId, read, update } from "../storage/store.js";
import { loadGame, storedName } from "./games.js";

/** @typedef {import("./games.js").Game} Game */

/** All that changes on the pad, apart from what is saved. */
export const state = {
  /** A round of 0 is the latest. */
  place: { id: "", round: 0, team: 1 },
  /** Whether the engine has answered about this game yet. */
  hasAnswer: false,
  /** What the fields on screen were made for. */
  layout: "",
  /** The box that the last change was typed in. */
  typingIn: /** @type {Element | null} */ (null),
  printable: { game: "", html: "" },
  isPrintInSight: false,
};
export const { place } = state;
/** These are entered before the round ends, so they do not show that a team has been counted. */
const EARLY_FIELDS = /^(mode|exact_cuts|opened_first|(red|black)_threes_laid|line_\w+)$/;

/** @type {WeakMap<Element, Pick<Game, "house" | "form">>} */
const starts = new WeakMap();

/** Return what a game that began now would be scored by. */
export function chosenRules() {
  const offered = all("[data-new-game]").flatMap((each) => {
    if (!starts.has(each)) starts.set(each, JSON.parse(each.dataset.newGame ?? ""));
    return starts.get(each) ?? [];
  });
  return offered.find(({ house }) => house.id === chosenHouse()) ?? /** @type {Game} */ (offered[0]);
}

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
  // What cannot be read keeps its place, and a new game takes another.
  if (!saved && look(storedName(place.id)).state !== "absent") place.id = newId();
  const rules = chosenRules();
  const typed = Object.entries(saved?.entries ?? {}).filter(([key]) => !key.startsWith("usual_"));
  const entries = { ...Object.fromEntries(typed), ...rules.form?.usualTable };
  return { version: 1, id: place.id, ...saved, ...rules, entries, started: new Date().toISOString() };
}

/** Return what every request about the game on screen carries. */
export function onScreen() {
  const { house, entries } = game();
  return { rules: house.rules, entries, round: place.round, team: place.team };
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
 * @param {Game} of
 * @param {string} key
 * @returns {string}
 */
export function textAt(of, key) {
  return key === "teams" || key === "players" ? `${tableOf(of)[key]}` : (of.entries[key] ?? "");
}

/** @param {Game} of */
function tableOf({ entries }) {
  /** @type {(text: string | undefined, otherwise: number) => number} */
  const count = (text, otherwise) => (/^[2-6]$/.test(text ?? "") ? Number(text) : otherwise);
  const [usualTeams, usualPlayers] = [count(entries.usual_teams, 2), Number(entries.usual_players) || 4];
  const teams = count(entries.teams, usualTeams);
  const isTwoTeams = teams === 2 && usualTeams !== usualPlayers;
  const players = Number(entries.players) || (isTwoTeams || teams === usualTeams ? usualPlayers : 0);
  return { teams, players: Math.max(teams, players), isTwoTeams };
}

/** @param {Game} of */
export function usualNames(of) {
  const { teams: length, isTwoTeams } = tableOf(of);
  return isTwoTeams ? ["We", "They"] : Array.from({ length }, (_, n) => `Player ${n + 1}`);
}

/** @param {Game} of */
export const namesOf = (of) => usualNames(of).map((usual, n) => of.entries[`team${n + 1}.name`]?.trim() || usual);

/** @param {Game} of */
export function shownRound(of) {
  let latest = 1;
  while (of.entries[`round${latest}.done`]) latest += 1;
  // A game that is won has no round in play.
  return Math.min(place.round || latest, latest, of.wonAfter || latest);
}

/**
 * @param {Game} of
 * @returns {number[]} the teams that have nothing entered for the round on screen
 */
export function blankTeams(of) {
  const round = shownRound(of);
  const keys = Object.keys(of.entries).filter((key) => of.entries[key]?.trim());
  return usualNames(of).flatMap((_, n) => {
    const prefix = `round${round}.team${n + 1}.`;
    return keys.some((key) => key.startsWith(prefix) && !EARLY_FIELDS.test(key.slice(prefix.length))) ? [] : n + 1;
  });
}
