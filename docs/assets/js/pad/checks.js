/** Entries that cannot be true, or that the pad has not scored as a reader may expect. None stops the scoring. */

import { CARD_BOXES, CARD_PARTS, countUnder, forRound, holds, isFilled, isOut, outBonuses } from "./adding.js";
import { points, sum } from "./numbers.js";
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
 * Return the sides that have the books to go out, if nobody is marked as out and a bonus may be lost by that.
 * @param {Sheet} sheet
 * @param {Round} round
 */
export function mayHaveGoneOut({ data }, { number, sides }) {
  if (sides.some(({ typed }) => isOut(typed)) || !outBonuses(data, number).length) return [];
  const { needs } = forRound(data.goingOut, number);
  return sides.flatMap(({ counts }, n) => (needs.length && holds(needs, counts) ? n : []));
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
  else if (!asCards.includes("table") && isFilled(typed.melded_points)) yield* unlikelyPoints(side, sheet);
}

/**
 * Catch a digit that was dropped or doubled. Without books, or with a minus, the box may hold a score worked out by hand.
 * @param {Side} side
 * @param {Sheet} sheet
 */
function* unlikelyPoints({ typed, counts }, { data: { limits }, players }) {
  const [books, entered] = [countUnder(counts, limits.books), counts.melded_points ?? 0];
  if (!books || /\d\s*[-−]/.test(typed.melded_points ?? "")) return;
  const [least, most] = [books * limits.leastInABook, limits.pointsInADeck * (limits.decks[players] ?? 0)];
  const said = `You entered ${points(entered)} card points, but`;
  if (entered > most) yield `${said} all the cards in the game come to ${points(most)}.`;
  if (entered < least)
    yield `${said} the cards in ${books === 1 ? "a book" : `${books} books`} come to at least ${points(least)}.`;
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
  const unscored = CARD_PARTS.filter((part) => !asCards.includes(part) && isFilled(typed[CARD_BOXES[part]]));
  if (unscored.length) {
    const cards = listed(unscored.map((part) => (part === "table" ? "melds" : "leftover cards")));
    yield `We scored the numbers, and not the ${cards} under By cards. Clear one or the other, or tap By cards to score those.`;
  }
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
    const [prefix, name] = [prefixOf(number, side), entries[`team${side + 1}.name`]?.trim() || `Team ${side + 1}`];
    if (Object.keys(entries).some((key) => key.startsWith(prefix) && key !== `${prefix}mode` && entries[key]?.trim()))
      yield `There’s a score for ${isolated(name)}, but you’re keeping only ${names.length} scores. Tap Players to change that.`;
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
    yield `There are ${points(count)} ${label} here, and ${decks === 1 ? "1 deck has" : `${decks} decks have`} enough for only ${points(most)}.`;
  }
}
