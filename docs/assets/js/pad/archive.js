/** The list of saved games, with export and import. */

import { make, one } from "../dom.js";
import { download, textOf } from "../files.js";
import { button, tell } from "../messages.js";
import { ask } from "../python/client.js";
import { namesUnder, newId } from "../storage.js";
import { allGames, downloadDamaged, isGame, loadGame, removeGame, saveGame, VERSION } from "./games.js";

const FORMAT = "handfoot-games";
const MOST_BYTES = 1_000_000;

/** @typedef {import("./games.js").Game} Game */

/** @param {Game} game */
const essentials = ({ version, id, started, house, entries }) => ({
  version,
  id,
  started,
  house: { id: house.id, name: house.name, rules: house.rules },
  entries,
});

/** @param {Game} game */
export const dateOf = (game) => new Date(game.started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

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
    const openIt = game.id === currentId ? "On screen" : button("Open", () => open(game.id));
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

/** @param {Game[]} games */
export function exportGames(games) {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, games: games.map(essentials) }, null, 1);
  download("hand-and-foot-games.json", text, "application/json");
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
    const { form, standing } = await ask({ op: "pad-show", rules: game.house.rules, entries: game.entries });
    games.push({ ...essentials(game), form, standing });
  }
  return games;
}

/** @param {File} file */
export async function importGames(file) {
  try {
    const games = await gamesIn(file);
    const known = new Set(allGames().map((game) => JSON.stringify([game.started, game.house.rules, game.entries])));
    const fresh = games.filter((game) => !known.has(JSON.stringify([game.started, game.house.rules, game.entries])));
    // A game that differs from the one saved under its id is added beside it.
    for (const game of fresh) saveGame(loadGame(game.id) ? { ...game, id: newId() } : game);
    tell("import", `Games added: ${fresh.length}. Already here: ${games.length - fresh.length}.`);
  } catch (error) {
    tell("import", `Nothing was imported from ${file.name}. ${error instanceof Error ? error.message : error}`);
  }
}
