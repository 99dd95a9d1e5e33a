/**
 * Saved games. A game is a flat map of what was typed. Each change reads the stored game, sets one key and writes it
 * back, so two tabs never overwrite each other's work.
 */

import { download } from "../files.js";
import { tell } from "../messages.js";
import { look, namesUnder, setAside, textAt, update } from "../storage/store.js";
import { isForm } from "./form.js";

/**
 * @typedef {object} Game
 * @property {number} version
 * @property {string} id
 * @property {string} started
 * @property {import("../python/wire.js").GameHouse} house
 * @property {Record<string, string>} entries
 * @property {[string, string][]} [undo] a key and its earlier text, latest last
 * @property {import("./form.js").Form} [form] kept so that the page can be drawn before the engine has loaded
 * @property {string} [standing]
 * @property {number} [wonAfter]
 * @property {{round: number, text: string}} [needs]
 */

const MOST_UNDO = 2000;
/** @type {WeakMap<object, Game>} By the value that storage gave. Callers must not change a game. */
const mended = new WeakMap();
/** @type {Set<string>} */
const toldOf = new Set();

/** @param {string} id */
export const storedName = (id) => `game:${id}`;
/** @param {string} name */
export const idIn = (name) => name.slice(storedName("").length);

/**
 * @param {string} id
 * @returns {Game | undefined}
 */
export function loadGame(id) {
  const { state, value } = look(storedName(id));
  if (!value) return state === "absent" ? undefined : reportUnreadable(id, state === "newer");
  if (!mended.has(value)) {
    // The rest can be done without, so damage there does not cost the game.
    const { form, wonAfter, undo, ...rest } = /** @type {Game} */ (value);
    mended.set(value, {
      ...rest,
      undo: Array.isArray(undo) ? undo.filter(Array.isArray) : [],
      ...(isForm(form) && { form }),
      wonAfter: Math.max(0, Math.trunc(wonAfter ?? 0)) || 0,
    });
  }
  return mended.get(value);
}

/**
 * @param {string} id
 * @param {boolean} isNewer
 */
function reportUnreadable(id, isNewer) {
  if (toldOf.has(id)) return undefined;
  toldOf.add(id);
  if (isNewer) {
    tell("newer", "A game was saved by a newer version of this site. We’ve kept it as it was. Reload to open it.");
    return undefined;
  }
  const text = textAt(storedName(id)) ?? "";
  setAside(storedName(id));
  tell("damaged", "A saved game couldn’t be read. We set it aside and didn’t delete it.", {
    "Download it": () => download(`damaged-game-${id}.txt`, text, "text/plain"),
  });
  return undefined;
}

/**
 * @param {Game} game made from the stored one in this same moment, so that no other tab's work is lost
 * @param {import("../storage/store.js").How} [how]
 */
export const saveGame = (game, how) => update(storedName(game.id), () => game, how);

/** Return every saved game, latest first. */
export function allGames() {
  const games = namesUnder(storedName("")).flatMap((name) => loadGame(idIn(name)) ?? []);
  return games.sort((a, b) => b.started.localeCompare(a.started));
}

/**
 * @param {Game} game
 * @param {string} key
 * @param {string} text
 * @param {boolean} isSameEdit whether this continues the last change, as a second digit does
 * @returns {Game}
 */
export function withEntry(game, key, text, isSameEdit) {
  const undo = game.undo ?? [];
  /** @type {[string, string][]} */
  const added = isSameEdit && undo.at(-1)?.[0] === key ? [] : [[key, game.entries[key] ?? ""]];
  return { ...game, entries: { ...game.entries, [key]: text }, undo: [...undo, ...added].slice(-MOST_UNDO) };
}
