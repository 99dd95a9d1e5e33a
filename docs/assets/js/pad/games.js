/**
 * Saved games. A game is a flat map of what was typed. Each change reads the stored game, sets one key and writes it
 * back, so two tabs never overwrite each other's work.
 */

import { download } from "../files.js";
import { tell } from "../messages.js";
import { namesUnder, readText, writeText } from "../storage.js";
import { isForm } from "./form.js";

/**
 * @typedef {object} Game
 * @property {number} version
 * @property {string} id
 * @property {string} started
 * @property {{id: string, name: string, rules: string}} house
 * @property {Record<string, string>} entries
 * @property {[string, string][]} [undo] a key and its earlier text, latest last
 * @property {import("./form.js").Form} [form] kept so that the page can be drawn before the engine has loaded
 * @property {string} [standing]
 * @property {number} [wonAfter]
 * @property {{round: number, text: string}} [needs]
 */

export const VERSION = 1;
const MOST_UNDO = 2000;
/** @type {Map<string, Game>} Games that storage would not take. */
const unsaved = new Map();
/** @type {Map<string, {text: string, game: Game}>} One tap reads its game many times. Callers must not change it. */
const lastRead = new Map();

/**
 * @param {any} value
 * @returns {value is Game}
 */
export function isGame(value) {
  const texts = [value?.id, value?.started, value?.house?.id, value?.house?.name, value?.house?.rules];
  const entries = value?.entries;
  return (
    value?.version === VERSION &&
    entries?.constructor === Object &&
    [...texts, ...Object.values(entries)].every((text) => typeof text === "string") &&
    /^[\w-]{1,40}$/.test(value.id) &&
    !Number.isNaN(Date.parse(value.started))
  );
}

/**
 * @param {string} id
 * @returns {Game | undefined}
 */
export function loadGame(id) {
  const text = readText(`game:${id}`);
  if (unsaved.has(id) || text === null) return unsaved.get(id);
  const game = lastRead.get(id)?.text === text ? lastRead.get(id)?.game : parseGame(id, text);
  if (game) lastRead.set(id, { text, game });
  return game;
}

/**
 * @param {string} id
 * @param {string} text
 * @returns {Game | undefined}
 */
function parseGame(id, text) {
  let value;
  try {
    value = JSON.parse(text);
  } catch {
    // Set aside below.
  }
  if (isGame(value) && value.id === id) {
    // The rest can be done without, so damage there does not cost the game.
    const undo = Array.isArray(value.undo) ? value.undo.filter(Array.isArray) : [];
    const { form, wonAfter, ...rest } = value;
    return { ...rest, undo, ...(isForm(form) && { form }), wonAfter: Math.max(0, Math.trunc(wonAfter ?? 0)) || 0 };
  }
  if (value?.version > VERSION) tell("newer", "A game was saved by a newer version of this site. Reload to open it.");
  else setAside(id);
  return undefined;
}

/** @param {string} id */
export function setAside(id) {
  const text = readText(`game:${id}`) ?? JSON.stringify(unsaved.get(id));
  if (writeText(`damaged:${id}`, text)) removeGame(id);
  tell("damaged", "A saved game could not be read. It has been set aside, not deleted.", {
    "Download it": () => downloadDamaged(id, text),
  });
}

/**
 * @param {string} id
 * @param {string | null} [text]
 */
export function downloadDamaged(id, text = readText(`damaged:${id}`)) {
  download(`damaged-game-${id}.txt`, text ?? "", "text/plain");
}

/** @param {Game} game */
export function saveGame(game) {
  if (writeText(`game:${game.id}`, JSON.stringify(game))) {
    unsaved.delete(game.id);
    return;
  }
  if (!unsaved.has(game.id)) {
    tell(
      "storage",
      "This browser’s storage is blocked or full, so this game will be lost if you leave the page. Use Export all to keep it.",
    );
  }
  unsaved.set(game.id, game);
}

/** @param {string} id */
export function removeGame(id) {
  unsaved.delete(id);
  writeText(`game:${id}`, null);
}

/** Latest first. */
export function allGames() {
  const games = [...new Set([...namesUnder("game:"), ...unsaved.keys()])].flatMap((id) => loadGame(id) ?? []);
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
