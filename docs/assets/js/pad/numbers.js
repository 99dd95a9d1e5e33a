/** Numbers as people type them, read as `handfoot/pad/boxes.py` reads them, and as the pad writes them. */

/** @typedef {import("../python/wire.js").Box["kind"]} Kind */

const MOST_CHARACTERS = 1000;
const MOST = { count: 999, points: 99_999, against: 99_999 };
const TERM = / ?((?:\+ ?)*)(-?) ?(\d{1,3}(?:,\d{3}){1,2}(?!\d)|\d{1,9}) ?/y;
const TWO_GROUPS = /([1-9]\d{0,2})([ ,])(\d{3})(?!\d|[ ,]\d)/g;
const ENDING = /(\d)(?: ?(?:points?|pts))? ?[.=]?$/;
const LEAST_OF_TWO_NUMBERS = 5;

class Unreadable extends Error {}

/** @param {number} amount */
export const points = (amount) => `${amount < 0 ? "−" : ""}${`${Math.abs(amount)}`.replace(/\B(?=(\d{3})+$)/g, ",")}`;
/** @param {number} amount */
export const signed = (amount) => `${amount > 0 ? "+" : ""}${points(amount)}`;
/** @param {number[]} amounts */
export const sum = (amounts) => amounts.reduce((total, each) => total + each, 0);

/**
 * @param {string} text
 * @param {Kind} kind
 * @returns {{value: number, error?: undefined} | {value?: undefined, error: string}}
 */
export function readBox(text, kind) {
  try {
    const value = text ? amountIn(text, kind) : 0;
    if (Math.abs(value) <= MOST[kind]) return { value };
    return { error: `${points(value)} is over the limit of ${points(MOST[kind])}.` };
  } catch (error) {
    if (error instanceof Unreadable) return { error: error.message };
    throw error;
  }
}

/**
 * @param {string} text
 * @param {Kind} kind
 */
function amountIn(text, kind) {
  const terms = termsOf(text);
  const [total, [first = 0]] = [sum(terms), terms];
  if (kind === "count" && total < 0)
    throw new Unreadable(`${quoted(text)} isn’t a whole number from 0 up. Type how many, with no minus sign.`);
  if (kind !== "against") return total;
  // A cost may be written as 45 or as −45, but not both ways in one sum.
  if (terms.every((term) => term <= 0)) return Math.abs(total);
  const ask = "Type the points to subtract.";
  if (first < 0) {
    const [net, whole] = [total, total - 2 * first].map((each) => points(Math.abs(each)));
    throw new Unreadable(`${quoted(text)} could be “${net}” or “${whole}”. ${ask}`);
  }
  if (total < 0)
    throw new Unreadable(`${quoted(text)} comes to ${points(total)}, which could be for you or against you. ${ask}`);
  return total;
}

/** @param {string} text */
function termsOf(text) {
  const spelled = plain(text).toLowerCase().replaceAll("plus", "+").replaceAll("minus", "-");
  // A plus at the end is a sum that is still being typed.
  const written = withoutThousands(spelled.replace(ENDING, "$1")).replace(/[+ ]+$/, "");
  /** @type {number[]} */
  const terms = [];
  for (TERM.lastIndex = 0; written !== "-" && TERM.lastIndex < written.length; ) {
    const [, plus, minus, digits] = TERM.exec(written) ?? [];
    if (!digits || (terms.length && !plus && !minus))
      throw new Unreadable(`${quoted(text)} isn’t a whole number, or a sum like 120 + 85.`);
    terms.push(Number(minus + digits.replaceAll(",", "")));
  }
  return terms;
}

/** @param {string} text */
function plain(text) {
  if ([...text].length > MOST_CHARACTERS)
    throw new Unreadable(`This can be ${points(MOST_CHARACTERS)} characters long at most.`);
  // Normalizing would turn 10² into 102.
  const narrow = text.replace(/\P{No}/gu, (each) => each.normalize("NFKC"));
  return narrow
    .replace(/[\u200b-\u200f\ufeff]/g, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** @param {string} text in which a comma or a space may mark thousands */
function withoutThousands(text) {
  return text.replace(TWO_GROUPS, (both, first, mark, second, at) => {
    if (/([\d,]|\d )$/.test(text.slice(0, at))) return both;
    if (mark === " " && Number(first) >= LEAST_OF_TWO_NUMBERS && !second.startsWith("0"))
      throw new Unreadable(
        `${quoted(both)} could be “${first}${second}” or “${first} + ${second}”. Type it one of those ways.`,
      );
    return first + second;
  });
}

/** @param {string} text */
const quoted = (text) => `“${[...text].length <= 60 ? text : `${[...text].slice(0, 57).join("")}…`}”`;
