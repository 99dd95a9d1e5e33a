/**
 * Saved games. A game is a flat map of what was typed. Each change reads the stored game, sets one key and writes it
 * back, so two tabs never overwrite each other's work.
 */

import { all } from "../dom.js";
import { BUILT_WITH } from "../house.js";
import { tell } from "../messages.js";
import { look, namesUnder, setAside, textAt, update } from "../storage/store.js";
import { readSheet } from "./sheet.js";

/**
 * @typedef {object} Game
 * @property {number} version
 * @property {string} id
 * @property {string} started
 * @property {import("../python/wire.js").GameHouse} house
 * @property {Record<string, string>} entries
 * @property {Undo[]} [undo] latest last
 * @property {import("./adding.js").PadData | undefined} [data] for a house that not every page holds
 * @property {import("./adding.js").Readings} [readings] of its typed cards
 * @property {string} [keepsRulesUnder] "Play again" has set its rules, which hold while this house is the chosen one
 * @property {boolean} [isCopy] it was brought in beside a different copy of itself
 * @property {string} [standing] its totals in words, from a release that stored no data to add them up from
 */
/** @typedef {[key: string, earlierText: string, isWithTheOneBefore?: boolean]} Undo */

/** Past the engine's limit, so that a huge paste is refused in words but cannot fill the storage. */
export const MOST_TYPED = 11_000;
const MOST_UNDO = 2000;
const ABOUT = /^about = .*\n/m;
/** @type {WeakMap<object, Game>} By the value that storage gave. Callers must not change a game. */
const mended = new WeakMap();
/** @type {Set<string>} */
const toldOf = new Set();
/** @type {WeakMap<Element, Required<Pick<Game, "house" | "data">>>} */
const offers = new WeakMap();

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
    const { undo, readings, ...rest } = /** @type {Game} */ (value);
    mended.set(value, {
      ...rest,
      undo: Array.isArray(undo) ? undo.filter((each) => areTexts([each?.[0], each?.[1]])) : [],
      readings: Object.fromEntries(Object.entries(readings ?? {}).filter(([, each]) => isReading(each))),
    });
  }
  return mended.get(value);
}

/** @param {unknown} list */
const areTexts = (list) => Array.isArray(list) && list.every((each) => typeof each === "string");
/** @param {any} each */
const isReading = (each) =>
  areTexts(each?.say?.warnings) && !!each.counts && Object.values(each.counts).every(Number.isInteger);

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
    "Download it": async () => (await import("../files.js")).download(`damaged-game-${id}.txt`, text, "text/plain"),
  });
  return undefined;
}

/**
 * @param {Game} game made from the stored one in this same moment, so that no other tab's work is lost
 * @param {import("../storage/store.js").How} [how]
 */
export const saveGame = (game, how) => update(storedName(game.id), () => withoutSpareData(game), how);

/** @param {Game} game */
export function withoutSpareData({ data, ...game }) {
  const isOnEveryPage = offeredRules().some(
    ({ house }) => playsAlike(house, game.house) && BUILT_WITH.includes(house.id),
  );
  return isOnEveryPage ? game : { ...game, data };
}

/**
 * Return whether two houses differ in no more than their description, which a release may reword.
 * @param {Game["house"]} one
 * @param {Game["house"]} other
 */
export const playsAlike = (one, other) => one.rules.replace(ABOUT, "") === other.rules.replace(ABOUT, "");

/** Return the houses that the page holds now, each with its data. */
export function offeredRules() {
  return all("[data-new-game]").flatMap((each) => {
    if (!offers.has(each)) offers.set(each, JSON.parse(each.dataset.newGame ?? ""));
    return offers.get(each) ?? [];
  });
}

/**
 * @param {Game} game
 * @returns {import("./sheet.js").Sheet | undefined} nothing until the engine has supplied its house's data
 */
export function sheetOf({ house, entries, data, readings = {} }) {
  const offered = offeredRules();
  const onPage = offered.find((each) => playsAlike(each.house, house))?.data;
  if (onPage) return readSheet(entries, onPage, readings);
  const model = offered[0]?.data;
  const isWhole = data?.version === model?.version && Object.keys(model ?? {}).every((key) => key in (data ?? {}));
  return data && isWhole ? readSheet(entries, data, readings) : undefined;
}

/** Return every saved game, latest first. */
export function allGames() {
  const games = namesUnder(storedName("")).flatMap((name) => loadGame(idIn(name)) ?? []);
  return games.sort((a, b) => b.started.localeCompare(a.started));
}

/**
 * @param {Game} game
 * @param {[key: string, text: string][]} changes
 * @param {boolean} isSameEdit whether this continues the last change, as a second digit does
 * @returns {Game}
 */
export function withEntries({ standing: _outdated, ...game }, changes, isSameEdit) {
  const undo = game.undo ?? [];
  const isContinued = isSameEdit && changes.length === 1 && undo.at(-1)?.[0] === changes[0]?.[0];
  /** @type {Undo[]} */
  const added = changes.map(([key], n) => (n ? [key, game.entries[key] ?? "", true] : [key, game.entries[key] ?? ""]));
  const entries = { ...game.entries, ...Object.fromEntries(changes) };
  return { ...game, entries, undo: isContinued ? undo : [...undo, ...added].slice(-MOST_UNDO) };
}

/**
 * @param {Game} game
 * @returns {{game: Game, key: string}} the game before its last step, and the key that the step was about
 */
export function undone(game) {
  const [undo, entries] = [[...(game.undo ?? [])], { ...game.entries }];
  const key = undo.at(-1)?.[0] ?? "";
  for (let step = undo.pop(); step; step = step[2] ? undo.pop() : undefined) entries[step[0]] = step[1];
  return { game: { ...game, entries, undo }, key };
}
