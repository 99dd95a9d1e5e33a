/** A game in words, for the page, its list, a message and a spreadsheet. */

import { points, readBox } from "./numbers.js";
import { isInExtraRound } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

/** @param {string} name in plain text, where a right-to-left script would reorder the figures beside it */
export const isolated = (name) =>
  /[\u0590-\u08ff\u200f-\u202e\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/** @param {string[]} items */
export const listed = (items) =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");

/** @param {number} count */
export const roundsInWords = (count) => (count === 1 ? "1 round" : `${count} rounds`);

/**
 * Return a score or total, or else "…" while the engine reads cards, or "?" for what cannot be read.
 * @param {number | undefined} amount
 * @param {(import("./adding.js").Side | undefined)[]} sides whose scores make it up
 */
export function figure(amount, ...sides) {
  if (amount !== undefined) return points(amount);
  return sides.some((side) => Object.keys(side?.errors ?? {}).length) ? "?" : "…";
}

/**
 * Return what a box comes to, if it holds a sum.
 * @param {string} text
 * @param {import("../python/wire.js").Box["kind"]} kind
 */
export function sumIn(text, kind) {
  const { value } = /\d\s*[-+−]\s*\d/.test(text) ? readBox(text, kind) : { value: undefined };
  return value === undefined ? "" : points(value);
}

/**
 * @param {Sheet} sheet
 * @param {number} side
 * @param {number} [rounds] how many to count
 */
export function totalOf({ done }, side, rounds = done.length) {
  const counted = done.slice(0, rounds);
  return figure(counted.length ? counted.at(-1)?.after[side] : 0, ...counted.map(({ sides }) => sides[side]));
}

/**
 * @param {Sheet} sheet
 * @returns {{name: string, total: string, isLeader: boolean}[]} highest first
 */
export function standings(sheet) {
  const sides = [...sheet.names.keys()].sort((a, b) => (sheet.totals[b] ?? 0) - (sheet.totals[a] ?? 0));
  return sides.map((n) => ({
    name: sheet.names[n] ?? "",
    total: totalOf(sheet, n),
    isLeader: sheet.leaders.includes(n),
  }));
}

/** @param {Sheet} sheet */
export const standingsText = (sheet) =>
  standings(sheet)
    .map(({ name, total }) => `${isolated(name)} ${total}`)
    .join(", ");

/** @param {Sheet} sheet */
export function marginOf({ totals }) {
  const [best = 0, next = 0] = totals.map((total) => total ?? 0).sort((a, b) => b - a);
  return points(best - next);
}

/**
 * Return who has won, or who leads and by how much. Names come after a colon, since "We" and "Ann" take different verbs.
 * @param {Sheet} sheet
 */
export function headline(sheet) {
  const { leaders, names, done, totals } = sheet;
  const unreadable = done.find(({ sides }) => sides.some(({ errors }) => Object.keys(errors).length));
  if (unreadable) return `A box in round ${unreadable.number} can’t be read, so that total isn’t known.`;
  if (!leaders.length) return done.length ? "Reading the cards…" : "";
  const [who, best] = [listed(leaders.map((n) => isolated(names[n] ?? ""))), points(totals[leaders[0] ?? 0] ?? 0)];
  const isTie = leaders.length > 1;
  if (sheet.isOver) return `${isTie ? "It’s a tie" : "Winner"}: ${who}, with ${best}.`;
  if (isInExtraRound(sheet))
    return `${isTie ? "Tied" : "Winner"} after ${roundsInWords(done.length)}: ${who}, with ${best}.`;
  return isTie ? `Tied for the lead: ${who}.` : `In the lead: ${who}, by ${marginOf(sheet)}.`;
}

/** @param {string} time */
export const dayOf = (time) => new Date(time).toLocaleDateString("en-US", { dateStyle: "long" });
