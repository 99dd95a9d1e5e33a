/** Games out to a file, and in from one. */

import { one } from "../dom.js";
import { download, jsonIn } from "../files.js";
import { causeOf, tell } from "../messages.js";
import { examine } from "../storage/kinds.js";
import { Merger } from "../storage/merge.js";
import { MOST_TYPED, sheetOf, storedName, withoutSpareData } from "./games.js";

/** @typedef {import("./games.js").Game} Game */

const FORMAT = "handfoot-games";
const VERSION = 1;
const LIMIT = { bytes: 1_000_000, words: "1 MB" };
const MOST_GAMES = 1000;
const LONGEST_NAME = 200;

/** @type {(topic: string, text: string, actions?: import("../messages.js").Actions) => void} */
const say = (topic, text, actions) => tell(topic, text, actions, one("#games-news"));

/** @param {Game} game */
const essentials = ({ version, id, started, house, entries }) => ({
  version,
  id,
  started,
  house: { id: house.id, name: house.name, rules: house.rules },
  entries: Object.fromEntries(Object.entries(entries).filter(([, text]) => text)),
});

/** @param {Game[]} games */
const fileOf = (games) => JSON.stringify({ format: FORMAT, version: VERSION, games: games.map(essentials) }, null, 1);

/**
 * Save the games in a file.
 * Games that would make a file too large to import go in further files. Each takes a tap, since browsers block a run
 * of downloads.
 * @param {Game[]} games
 * @param {number} [part]
 */
export function exportGames(games, part = 1) {
  if (!games.length) return say("export", "There are no games to download yet.");
  let bytes = 0;
  const fitting = games.filter((game, n) => {
    bytes += new Blob([fileOf([game])]).size;
    return n === 0 || bytes <= LIMIT.bytes;
  });
  const rest = games.slice(fitting.length);
  download(`hand-and-foot-games${part > 1 ? `-${part}` : ""}.json`, fileOf(fitting), "application/json");
  if (!rest.length) return;
  say("export", `That file is full. Games still to download: ${rest.length}.`, {
    "Download the next file": () => exportGames(rest, part + 1),
  });
}

/**
 * @param {any} game
 * @returns {string} what is wrong with it, if anything
 */
function faultIn(game) {
  const { state } = examine(storedName(`${game?.id}`), JSON.stringify(game));
  if (state === "newer") return "was saved by a newer version of this site";
  if (state !== "sound") return "is damaged";
  const { started, house, entries } = /** @type {Game} */ (game);
  const teams = Object.entries(entries).flatMap(([key, text]) => (key.endsWith(".name") ? text : []));
  const names = [started, house.id, house.name, ...teams, ...Object.keys(entries)];
  if (names.some((name) => name.length > LONGEST_NAME)) return `has a name longer than ${LONGEST_NAME} characters`;
  const isTooLong = Object.values(entries).some((text) => text.length > MOST_TYPED);
  return isTooLong ? `has an entry longer than ${MOST_TYPED.toLocaleString("en-US")} characters` : "";
}

/**
 * @param {File} file
 * @returns {Promise<Game[]>} all of the file's games, checked, with nothing saved yet
 */
async function gamesIn(file) {
  const value = await jsonIn(file, LIMIT, "a file of games from this site");
  if (value?.format === "handfoot-backup")
    throw new Error("It’s a whole backup. Tap Backup, above, and restore it there.");
  if (value?.format !== FORMAT || !Array.isArray(value.games))
    throw new Error("It isn’t a file of games from this site.");
  if (value.version > VERSION) throw new Error("It was made by a newer version of this site. Reload, and try again.");
  if (value.games.length > MOST_GAMES) throw new Error("It holds more than 1,000 games, which is the limit.");
  for (const [n, game] of value.games.entries()) {
    if (faultIn(game)) throw new Error(`Game ${n + 1} in it ${faultIn(game)}.`);
  }
  const games = [];
  for (const game of /** @type {Game[]} */ (value.games)) {
    const bare = essentials(game);
    const isWhole = sheetOf(bare)?.rounds.every(({ sides }) => sides.every(({ unread }) => !unread.length));
    const lacking = isWhole ? { data: sheetOf(bare)?.data } : await (await import("./engine.js")).whatIsLacking(bare);
    games.push(withoutSpareData({ ...bare, ...lacking }));
  }
  return games;
}

/** @param {File} file */
export async function importGames(file) {
  try {
    const games = await gamesIn(file);
    const merger = new Merger();
    const outcomes = games.map((game) => merger.add(storedName(game.id), JSON.stringify(game)).outcome);
    /** @param {string} wanted */
    const count = (wanted) => outcomes.filter((outcome) => outcome === wanted).length;
    const failure = `Not saved: ${count("failed")}, because this browser’s storage is blocked or full. Keep the file. `;
    const updated = count("updated") ? ` Brought up to date: ${count("updated")}.` : "";
    const earlier = count("earlier")
      ? ` Earlier copies of games that are here, and so left out: ${count("earlier")}.`
      : "";
    const counts = `Games added: ${count("added")}. Already here: ${count("here")}.${updated}${earlier}`;
    say("import", `${count("failed") ? failure : ""}${counts}`);
  } catch (error) {
    say("import", `No games were added from ${file.name}. ${causeOf(error)}`);
  }
}
