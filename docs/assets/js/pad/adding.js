/** One side's round, added up from the engine's data. docs/maintainers/saved-games.md says which way of entering counts. */

import { readBox, sum } from "./numbers.js";

/**
 * @typedef {import("../python/wire.js").PadData} PadData
 * @typedef {import("../python/wire.js").Box["part"]} Part
 * @typedef {Record<string, string>} Typed a side's boxes, by field
 * @typedef {Record<string, number>} Counts
 * @typedef {Pick<import("../python/wire.js").CardsRead, "counts" | "say">} Reading
 * @typedef {Record<string, Reading | undefined>} Readings what the engine made of typed cards, by `readingKey`
 * @typedef {{label: string, rule: string, how: string, points: number, isSurprise: boolean}} Line
 */
/**
 * @typedef {object} Side
 * @property {Typed} typed
 * @property {Part[]} asCards the parts whose typed cards are scored, rather than their numbers
 * @property {Counts} entered
 * @property {Counts} counts the same, after any swap
 * @property {Record<string, string>} errors by field
 * @property {string[]} warnings about the typed cards
 * @property {["melds" | "left", string][]} unread typed cards that the engine has yet to read
 * @property {Line[]} lines
 * @property {number | undefined} total nothing while a box is unread, or cannot be read
 */

export const CARD_BOXES = /** @type {const} */ ({ table: "melds", left: "left" });
export const CARD_PARTS = /** @type {const} */ (["table", "left"]);

/** @type {(box: string, text: string) => string} */
export const readingKey = (box, text) => `${box}:${text}`;
/** @param {string | undefined} text */
export const isFilled = (text) => /[^ \n0]/.test(text ?? "");
/** @param {Typed} typed */
export const isOut = (typed) => typed.out === "discard" || typed.out === "meld";

/**
 * Return a round's entry in a list whose last entry holds for all later rounds.
 * @template T
 * @param {T[]} list
 * @param {number} round
 */
export const forRound = (list, round) => /** @type {T} */ (list[Math.min(round, list.length) - 1]);

/**
 * Return each different bonus for going out in a round, lowest first.
 * @param {PadData} data
 * @param {number} round
 */
export function outBonuses({ lines }, round) {
  const bonuses = lines.flatMap(({ key, each, isOnce }) =>
    isOnce && key.startsWith("out_") ? forRound(each, round) : [],
  );
  return [...new Set(bonuses)].filter(Boolean).sort((a, b) => a - b);
}

/** @type {(counts: Counts, keys: string[]) => number} */
export const countUnder = (counts, keys) => sum(keys.map((key) => Math.abs(counts[key] ?? 0)));
/** @type {(condition: import("../python/wire.js").AtLeast[], counts: Counts) => boolean} */
export const holds = (condition, counts) => condition.every(({ keys, least }) => countUnder(counts, keys) >= least);

/**
 * @param {Typed} typed
 * @param {PadData} data
 * @param {{number: number, isDone: boolean}} round
 * @param {Readings} readings
 * @returns {Side}
 */
export function addUp(typed, data, round, readings) {
  const asCards = partsAsCards(typed, data);
  /** @type {Side} */
  const side = {
    typed,
    asCards,
    entered: {},
    counts: {},
    errors: {},
    warnings: [],
    unread: [],
    lines: [],
    total: undefined,
  };
  /** @type {(key: string, more: number) => void} */
  const add = (key, more) => {
    side.counts[key] = (side.counts[key] ?? 0) + more;
  };
  if (isOut(typed)) add(`out_${typed.out}`, 1);

  for (const { key, kind, part, addsTo } of data.boxes) {
    if (asCards.includes(part) || !typed[key]) continue;
    const { value = 0, error } = readBox(typed[key], kind);
    if (error) side.errors[key] = error;
    add(key, value);
    if (addsTo) add(addsTo[0], value * addsTo[1]);
  }

  for (const box of CARD_PARTS.filter((part) => asCards.includes(part)).map((part) => CARD_BOXES[part])) {
    const text = typed[box] ?? "";
    const reading = readings[readingKey(box, text)];
    if (!reading && text.trim()) side.unread.push([box, text]);
    if (!reading) continue;
    const { error, doubt, warnings } = reading.say;
    // A finished round keeps the score that it was given.
    if (error || (doubt && !round.isDone)) side.errors[box] = error || doubt;
    else if (doubt) side.warnings.push(`${doubt} Until then, we’re scoring the first.`);
    side.warnings.push(...warnings);
    for (const [key, count] of Object.entries(reading.counts)) add(key, count);
  }

  side.entered = { ...side.counts };
  for (const { keys, to, unless } of data.swaps) {
    const from = keys.find((key) => side.counts[key]);
    if (!from || holds(unless, side.counts)) continue;
    add(from, -1);
    add(to, 1);
  }
  if (side.unread.length || Object.keys(side.errors).length) return side;
  const lines = linesOf(side.counts, data, round.number);
  return { ...side, lines, total: sum(lines.map((line) => line.points)) };
}

/**
 * @param {Typed} typed
 * @param {PadData} data
 * @returns {Part[]}
 */
function partsAsCards(typed, data) {
  /** @param {readonly ("table" | "left")[]} parts */
  const areCards = (parts) => {
    const hasNumbers = data.boxes.some((box) => parts.some((part) => part === box.part) && isFilled(typed[box.key]));
    const hasCards = parts.some((part) => isFilled(typed[CARD_BOXES[part]]));
    return hasNumbers === hasCards ? typed.mode === "cards" || typed.mode === "by_cards" : hasCards;
  };
  if (["quick", "by_value", "by_cards"].includes(typed.mode ?? ""))
    return CARD_PARTS.filter((part) => areCards([part]));
  return areCards(CARD_PARTS) ? [...CARD_PARTS] : [];
}

/**
 * @param {Counts} counts
 * @param {PadData} data
 * @param {number} round
 * @returns {Line[]}
 */
function linesOf(counts, data, round) {
  return data.lines.flatMap(({ label, rule, key, each, isOnce, isPoints, when, unless, isSurprise = false }) => {
    const [count, worth] = [counts[key] ?? 0, forRound(each, round)];
    if (!count || !(worth || isSurprise)) return [];
    if ((when && !holds(forRound(when, round), counts)) || (unless && holds(forRound(unless, round), counts)))
      return [];
    const how = isOnce || isPoints ? "" : `${count} × ${Math.abs(worth).toLocaleString("en-US")}`;
    return { label, rule, how, points: (isOnce ? 1 : count) * worth, isSurprise };
  });
}
