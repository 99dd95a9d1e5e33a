/** Entries that cannot be true, or that the pad has not scored as a reader may expect. None stops the scoring. */

import { CARD_BOXES, CARD_PARTS, countUnder, forRound, holds, isFilled, isOut } from "./adding.js";
import { sum } from "./numbers.js";
import { MOST_SIDES, prefixOf } from "./sheet.js";
import { isolated, listed } from "./words.js";

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {import("./sheet.js").Round} Round
 * @typedef {import("./adding.js").Side} Side
 */

/**
 * Return whether a side has yet to be counted. Going out, a perfect cut and the like are entered sooner than that.
 * @param {Side} side
 * @param {Sheet} sheet
 */
export function isBlank({ typed }, { data }) {
  const keys = [...data.boxes.flatMap(({ key, part }) => (part === "rest" ? [] : key)), ...Object.values(CARD_BOXES)];
  return !keys.some((key) => typed[key]?.trim());
}

/**
 * @param {Sheet} sheet
 * @param {Round} round
 * @param {(side: number) => boolean} [isCounted] the other sides are still being entered, and are not judged yet
 */
export function warningsOf(sheet, round, isCounted = () => true) {
  const own = round.sides.flatMap((side, n) =>
    isCounted(n) ? [...aboutSide(side, round, sheet)].map((text) => `${isolated(sheet.names[n] ?? "")}: ${text}`) : [],
  );
  return [...own, ...aboutTable(round, sheet), ...beyondTheDecks(round, sheet)];
}

/**
 * @param {Side} side
 * @param {Round} round
 * @param {Sheet} sheet
 */
function* aboutSide(side, round, sheet) {
  const [{ typed, counts, asCards }, { data }] = [side, sheet];
  yield* enteredBothWays(side, sheet);
  yield* side.warnings;
  if (side.total === undefined) return;

  const players = Math.ceil(sheet.players / sheet.names.length);
  const { say, needs } = forRound(data.goingOut, round.number);
  if (isOut(typed) && !holds(needs, counts)) yield `Going out takes ${say}, which is more than you’ve entered.`;
  const leftovers = data.boxes.flatMap(({ key, part }) => (part === "left" ? key : []));
  if (isOut(typed) && players === 1 && countUnder(counts, leftovers))
    yield "A player who went out can’t have cards left.";
  if ((counts.exact_cuts ?? 0) > players)
    yield `${players === 1 ? "1 player" : `${players} players`} can’t make ${counts.exact_cuts} perfect cuts.`;
  for (const { key, most, say } of data.limits.ceilings) if ((counts[key] ?? 0) > most) yield say;

  /** @param {string} total */
  const cardsByValue = (total) =>
    countUnder(
      counts,
      data.boxes.flatMap((box) => (box.addsTo?.[0] === total ? box.key : [])),
    );
  for (const { key, label, part } of data.boxes) {
    if (!asCards.includes(part) && isFilled(typed[key]) && cardsByValue(key))
      yield `You counted cards by value, and also filled in “${label}”. We added both.`;
  }
  const inBooks = asCards.includes("table") ? 0 : countUnder(counts, data.limits.books) * data.limits.cardsInABook;
  const counted = cardsByValue("melded_points");
  if (inBooks && !counts.melded_points) yield data.limits.say;
  else if (counted < inBooks && !isFilled(typed.melded_points))
    yield `There must be at least ${inBooks} cards on the table, but you counted only ${counted}.`;
}

/**
 * @param {Side} side
 * @param {Sheet} sheet
 */
function* enteredBothWays({ typed, asCards }, { data }) {
  const passedOver = data.boxes.filter(({ key, part }) => asCards.includes(part) && isFilled(typed[key]));
  if (passedOver.length) {
    const labels = listed(passedOver.map(({ label }) => `“${label}”`));
    yield `We scored the cards themselves, and not ${labels}. Clear one or the other, or tap Quick to score the numbers.`;
  }
  if (CARD_PARTS.some((part) => !asCards.includes(part) && isFilled(typed[CARD_BOXES[part]])))
    yield "We scored the numbers, and not the cards themselves. Clear one or the other, or tap By cards to score those.";
}

/**
 * @param {Round} round
 * @param {Sheet} sheet
 */
function* aboutTable({ number, sides }, { names, entries }) {
  const out = names.filter((_, n) => isOut(sides[n]?.typed ?? {})).map(isolated);
  if (out.length > 1)
    yield `${listed(out)} are ${out.length === 2 ? "both" : "all"} marked as going out. Only one can.`;
  if (sum(sides.map(({ counts }) => counts.opened_first ?? 0)) > 1)
    yield "Opening first is counted more than once. Only one team can open first, and it scores once.";
  for (let side = names.length; side < MOST_SIDES; side += 1) {
    const prefix = prefixOf(number, side);
    if (Object.keys(entries).some((key) => key.startsWith(prefix) && key !== `${prefix}mode` && entries[key]?.trim()))
      yield `Team ${side + 1} has a score, but you’re keeping only ${names.length} scores. Tap Players to change that.`;
  }
}

/**
 * @param {Round} round
 * @param {Sheet} sheet
 */
function* beyondTheDecks({ sides }, { data, players }) {
  const decks = data.limits.decks[players] ?? 0;
  /** @type {Set<string>} */
  const told = new Set();
  for (const { label, keys, inADeck } of data.limits.supplies) {
    const [count, most] = [sum(sides.map(({ counts }) => countUnder(counts, keys))), Math.floor(inADeck * decks)];
    if (count <= most || keys.some((key) => told.has(key))) continue;
    for (const key of keys) told.add(key);
    yield `There are ${count} ${label} here, and ${decks === 1 ? "1 deck has" : `${decks} decks have`} enough for only ${most}.`;
  }
}
