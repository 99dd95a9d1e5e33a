/** Cuts text into lower-case words, with every number as a numeral. */

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMERALS = new Map([
  ...SMALL.map((word, n) => /** @type {const} */ ([word, `${n}`])),
  ...SMALL.slice(2, 11).map((word, n) => /** @type {const} */ ([word === "six" ? "sixes" : `${word}s`, `${n + 2}s`])),
  ...TENS.map((word, n) => /** @type {const} */ ([word, `${20 + 10 * n}`])),
]);
const SIZES = new Map(Object.entries({ hundred: 100, thousand: 1000 }));
const SUITS = new Map(Object.entries({ "♥": "hearts", "♦": "diamonds", "♠": "spades", "♣": "clubs" }));

/** The spelled numbers, which a misspelling may be corrected to. */
export const NUMBER_WORDS = [...NUMERALS.keys(), ...SIZES.keys()];

/** @param {string} text @returns {string[]} */
export function plainWords(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’‘`]|\p{M}/gu, "")
    .replace(/[♥♦♠♣]/g, (suit) => ` of ${SUITS.get(suit)} `)
    .replace(/[&+]/g, " and ")
    .replace(/(\d),(?=\d{3})/g, "$1")
    .replace(/(\d)k\b/g, "$1000")
    // Dictation writes "one twenty" as a time of day.
    .replace(/\b1:(?=[25]0\b)/g, "1")
    .replace(/(\p{L}{2})(?=\d)/gu, "$1 ")
    .replace(/(\d)(?!(?:s|st|nd|rd|th)\b)(?=\p{L})/gu, "$1 ");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Returns the words with "one twenty" as "120" and "sevens" as "7s". @param {string[]} words @returns {string[]} */
export function withNumerals(words) {
  /** @type {string[]} */
  const joined = [];
  let spelled = 0; // the number that the words so far spell, if they end in one
  for (const word of words) {
    const numeral = NUMERALS.get(word);
    const size = SIZES.get(word);
    if (word === "and" && spelled === 100) continue;
    const whole = size ? (spelled || Number(joined.at(-1))) * size : continued(spelled, Number(numeral));
    if (whole) joined.pop();
    spelled = whole || size || Number(numeral) || 0;
    joined.push(spelled ? `${spelled}` : (numeral ?? word));
  }
  return joined;
}

/** Returns the number that two spelled ones make, or 0 if they stand apart. @param {number} first @param {number} next */
function continued(first, next) {
  if (!first || !next) return 0;
  if (first === 1 && next >= 20) return 100 + next;
  const place = first % 100 === 0 ? 100 : first >= 20 && first % 10 === 0 ? 10 : 0;
  return next < place ? first + next : 0;
}
