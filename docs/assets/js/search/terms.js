/** Reads a question as a card player would: which numbers are cards, and which words mean the same thing. */

import { stemmer } from "../../vendor/stemmer-2.0.1.js";
import { withNumerals } from "./plain-words.js";

/**
 * @typedef {object} Lexicon
 * @property {Record<string, string[]>} misheard by what was meant, what may be typed or dictated for it
 * @property {Record<string, string[]>} terms by its labels, narrowest first, the phrases for a term
 */

/**
 * @typedef {object} Term
 * @property {string[]} words
 * @property {string[]} stems
 * @property {string[]} labels narrowest first, and none for a word that the lexicon lacks
 */

const BEFORE_A_CARD = /^(a|an|red|black|another|any|natural|wild)$/;
const COUNTED =
  /^(cards?|players?|people|persons?|handed|decks?|packs?|points?|wilds?|jokers?|deuces?|naturals?|books?|canastas?|melds?|sets?|piles?|stacks?|teams?|rounds?|turns?|kings|queens|jacks|aces|\d+s|more|extra|clean|dirty|red|black|matching)$/;
const SUIT = /^(heart|diamond|spade|club)s?$/;
// Their stems mean something else.
const KEPT_WHOLE = ["handed", "mixed", "singles", "couples", "ones", "opening", "settings"];
const USUAL_OPENINGS = [50, 60, 90, 120, 150];

/** @param {string} word */
export function stemOf(word) {
  const stem = KEPT_WHOLE.includes(word) ? word : stemmer(word);
  return stem === "us" && word !== "us" ? "use" : stem;
}

/**
 * Returns a function that splits words into the longest listed phrases, and single words between them.
 * @template T
 * @param {[string[], T][]} listed
 * @returns {(words: string[]) => {from: number, to: number, value?: T}[]}
 */
function phraseFinder(listed) {
  const values = new Map(listed.map(([words, value]) => [words.join(" "), value]));
  const longest = Math.max(...listed.map(([words]) => words.length));
  return (words) => {
    const spans = [];
    for (let from = 0, to = 0; from < words.length; from = to) {
      to = Math.min(words.length, from + longest);
      while (to > from + 1 && !values.has(words.slice(from, to).join(" "))) to--;
      spans.push({ from, to, value: values.get(words.slice(from, to).join(" ")) });
    }
    return spans;
  };
}

/** Returns the word, or "card9" for the 9 of "a 9" and "9s". @param {string} word @param {number} at @param {string[]} words */
function withCardMarked(word, at, words) {
  const [, number, plural] = /^([2-9]|10)(s?)$/.exec(word) ?? [];
  if (!number) return word;
  const [before = "", after = "", next = ""] = [words[at - 1], words[at + 1], words[at + 2]];
  const isNamed = BEFORE_A_CARD.test(before) || (before === "the" && after !== "of") || after === "worth";
  const isCard = plural || (after === "of" && SUIT.test(next)) || (isNamed && !COUNTED.test(after));
  return isCard || (number === "3" && /^(red|black)$/.test(before)) ? `card${number}` : word;
}

/** @param {number} figure @returns {string[]} */
function labelsOfFigure(figure) {
  if (figure <= 10) return [figure <= 1 ? "one" : "few"];
  if (USUAL_OPENINGS.includes(figure)) return ["opening-figure"];
  if (figure <= 16) return ["hand-size"];
  if (figure <= 30 && figure % 5) return ["cut-size"];
  if (figure < 200 && figure !== 100) return ["small-figure"];
  return [figure <= 2500 ? "bonus-figure" : "game-figure"];
}

/** @param {Lexicon} lexicon @returns {(words: string[]) => Term[]} */
export function termReader(lexicon) {
  /** @param {Record<string, string[]>} table @param {(word: string) => string} key */
  const finder = (table, key) =>
    phraseFinder(
      Object.entries(table).flatMap(([name, phrases]) =>
        phrases.map(
          (phrase) => /** @type {[string[], string[]]} */ ([withNumerals(phrase.split(" ")).map(key), name.split(" ")]),
        ),
      ),
    );
  const findMisheard = finder(lexicon.misheard, (word) => word);
  const findTerms = finder(lexicon.terms, stemOf);
  return (typed) => {
    const heard = withNumerals(typed);
    const meant = findMisheard(heard).flatMap(({ from, to, value }) => value ?? heard.slice(from, to));
    const words = meant.map(withCardMarked);
    const stems = words.map(stemOf);
    return findTerms(stems).map(({ from, to, value }) => ({
      words: words.slice(from, to),
      stems: stems.slice(from, to),
      labels: value ?? (/^\d+$/.test(words[from] ?? "") ? labelsOfFigure(Number(words[from])) : []),
    }));
  };
}
