/** The list of saved games, with export and import. */

import { make, one } from "../dom.js";
import { download, textOf } from "../files.js";
import { button, causeOf, tell } from "../messages.js";
import { ask } from "../python/client.js";
import { namesUnder, newId } from "../storage.js";
import { allGames, downloadDamaged, isGame, loadGame, removeGame, saveGame, VERSION } from "./games.js";

const FORMAT = "handfoot-games";
const MOST_BYTES = 1_000_000;
const dates = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

/** @typedef {import("./games.js").Game} Game */

/** @param {Game} game */
const essentials = ({ version, id, started, house, entries }) => ({
  version,
  id,
  started,
  house: { id: house.id, name: house.name, rules: house.rules },
  entries: Object.fromEntries(Object.entries(entries).filter(([, text]) => text)),
});

/** @param {Game} game */
const fingerprint = (game) =>
  JSON.stringify([game.started, game.house.rules, Object.entries(essentials(game).entries).sort()]);

/** @param {Game[]} games */
const fileOf = (games) => JSON.stringify({ format: FORMAT, version: VERSION, games: games.map(essentials) }, null, 1);

/** @param {Game} game */
export const dateOf = (game) => dates.format(new Date(game.started));

/**
 * @param {string} currentId
 * @param {(id: string) => void} open
 */
export function listGames(currentId, open) {
  /** @param {Game} game */
  function remove(game) {
    removeGame(game.id);
    open(game.id === currentId ? "" : currentId);
    tell("deleted", `The game of ${dateOf(game)} is deleted.`, {
      "Bring it back": () => {
        saveGame(game);
        open(game.id);
      },
    });
  }
  const items = allGames().map((game) => {
    const about = make("span", {}, make("b", {}, `${dateOf(game)}, ${game.house.name}`), `${game.standing ?? ""}`);
    const openIt =
      game.id === currentId
        ? "On screen"
        : button("Open", () => {
            open(game.id);
            scrollTo(0, 0);
          });
    return make(
      "li",
      {},
      about,
      openIt,
      button("Export", () => exportGames([game])),
      button("Delete", () => remove(game)),
    );
  });
  const damaged = namesUnder("damaged:").map((id) =>
    make(
      "li",
      {},
      make("span", {}, "A game that could not be read"),
      button("Download", () => downloadDamaged(id)),
    ),
  );
  one("#games").replaceChildren(...items, ...damaged);
}

/**
 * Games that would make a file too large to import go in further files. Each takes a tap, since browsers block a run
 * of downloads.
 * @param {Game[]} games
 * @param {number} [part]
 */
export function exportGames(games, part = 1) {
  if (!games.length) return tell("export", "There are no games to export yet.");
  let bytes = 0;
  const fitting = games.filter((game, n) => {
    bytes += new Blob([fileOf([game])]).size;
    return n === 0 || bytes <= MOST_BYTES;
  });
  const rest = games.slice(fitting.length);
  download(`hand-and-foot-games${part > 1 ? `-${part}` : ""}.json`, fileOf(fitting), "application/json");
  if (!rest.length) return;
  tell("export", `That file is full. Games still to export: ${rest.length}.`, {
    "Save the next file": () => exportGames(rest, part + 1),
  });
}

/**
 * @param {File} file
 * @returns {Promise<Game[]>} all of the file's games, checked, with nothing saved yet
 */
async function gamesIn(file) {
  const text = await textOf(file, MOST_BYTES, "1 MB");
  let value;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Error("It is cut off, or is not a file of games from this site.");
  }
  if (value?.format !== FORMAT || !Array.isArray(value.games))
    throw new Error("It is not a file of games from this site.");
  if (value.version > VERSION) throw new Error("It was made by a newer version of this site. Reload, and try again.");
  const games = [];
  for (const [n, game] of value.games.entries()) {
    if (!isGame(game)) throw new Error(`Game ${n + 1} in it is damaged.`);
    const { form, standing, wonAfter } = await ask({ op: "pad-show", rules: game.house.rules, entries: game.entries });
    games.push({ ...essentials(game), form, standing, wonAfter });
  }
  return games;
}

/** @param {File} file */
export async function importGames(file) {
  try {
    const games = await gamesIn(file);
    const known = new Set(allGames().map(fingerprint));
    const fresh = games.filter((game) => !known.has(fingerprint(game)));
    // A game that differs from the one saved under its id is added beside it.
    for (const game of fresh) saveGame(loadGame(game.id) ? { ...game, id: newId() } : game);
    tell("import", `Games added: ${fresh.length}. Already here: ${games.length - fresh.length}.`);
  } catch (error) {
    tell("import", `Nothing was imported from ${file.name}. ${causeOf(error)}`);
  }
}
