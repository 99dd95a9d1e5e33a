/** Finds the lines of an answer's table that a question names: a round, a card, a number of players or a figure. */

const RANKS = new Map(Object.entries({ joker: "JK", ace: "A", king: "K", queen: "Q", jack: "J", deuce: "2" }));
/** @type {[RegExp, (found: string) => string][]} A line that an earlier pattern names wins. */
const PATTERNS = [
  [/\b(?:round|hand|deal)(?: number)? (\d+)\b(?! cards?| points?)/g, (number) => `round ${number}`],
  [/\b(first|second) (?:hand|deal)\b/g, (place) => `round ${place === "first" ? 1 : 2}`],
  [/\b(last|final) (?:round|hand|deal)\b/g, () => "last round"],
  [/\b(\d+) (?:players?|people|persons?|handed|of us|ladies|friends|folks|adults)\b/g, (size) => `${size} players`],
  [/\b(?:for|with) (\d+)\b(?! decks?| packs?| cards?)/g, (size) => `${size} players`],
  [/\bcard(\d+)\b/g, (rank) => `card ${rank}`],
  [/\b(joker|ace|king|queen|jack|deuce)s?\b/g, (name) => `card ${RANKS.get(name)}`],
  [/\b(\d\d+)\b/g, (figure) => `${figure} points`],
];
const A_BOOK = /\b(book|canasta)s?\b/;
const ITS_KIND = /\b(wilds?|jokers?|deuces?|card2|clean|dirty|red|black|natural|mixed|pure|counts?)\b/;
const A_PLAY = /\b(add|adding|discard|discarding|pile|finished|closed)\b/;

/**
 * Returns whether a question asks what kind of book one of these ranks makes.
 * @param {string[]} cues
 * @param {import("./terms.js").Term[]} terms
 */
export function asksAboutBookOf(cues, terms) {
  const question = terms.flatMap(({ words }) => words).join(" ");
  const isNamed = PATTERNS.some(([pattern, cueOf]) =>
    [...question.matchAll(pattern)].some((match) => cues.includes(cueOf(match[1]))),
  );
  return isNamed && A_BOOK.test(question) && ITS_KIND.test(question) && !A_PLAY.test(question);
}

/**
 * @param {import("../python/wire.js").Line[]} lines
 * @param {import("./terms.js").Term[]} terms
 * @returns {string[]} the text of each line that is named
 */
export function linesNamed(lines, terms) {
  const question = terms.flatMap(({ words }) => words).join(" ");
  for (const [pattern, cueOf] of PATTERNS) {
    const asked = [...question.matchAll(pattern)].map((match) => cueOf(match[1]));
    const named = lines.filter(({ cues }) => cues.some((cue) => asked.includes(cue)));
    if (named.length) return named.map(({ text }) => text);
  }
  return [];
}
