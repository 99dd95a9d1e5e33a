/** Turns what was typed into terms, and mends its spelling. */

import { featuresOf } from "./features.js";
import { NUMBER_WORDS, plainWords } from "./plain-words.js";
import { speller } from "./spelling.js";
import { stemOf, termReader } from "./terms.js";

const MOST_WORDS = 80;
const MOST_GUESSES = 6;
// What one slip costs a guess, against how well it suits its neighbors.
const SLIP_COST = 6;
const NEIGHBORS = 2;

/**
 * @typedef {object} Reading
 * @property {import("./terms.js").Term[]} terms for the model
 * @property {string[]} words as mended, for matching against the site's text
 */

/**
 * @param {import("./model.js").Model} model
 * @param {Set<string>} siteWords those of the answers and pages, which are never misspellings
 * @returns {(query: string) => Reading}
 */
export function questionReader(model, siteWords) {
  const { lexicon, vocabulary, otherStems } = model.data;
  const readTerms = termReader(lexicon);
  const known = new Set([...vocabulary, ...NUMBER_WORDS]);
  const ranks = new Map(vocabulary.map((word, rank) => [word, rank]));
  const misheard = new Set(Object.values(lexicon.misheard).flatMap((phrases) => phrases.join(" ").split(" ")));
  const guess = speller([...new Set([...known, ...siteWords])]);
  const english = new Set(otherStems.split(" "));
  /** @type {Map<string, string[]>} Each keystroke reads the whole question again. */
  const mended = new Map();

  /** @param {string} word */
  function isSpelledRight(word) {
    if (known.has(word) || misheard.has(word) || siteWords.has(word) || /\d/.test(word)) return true;
    return model.knows(stemOf(word)) || english.has(stemOf(word));
  }

  /** Returns how usual the words are beside each other. @param {string[]} words */
  function familiarity(words) {
    const terms = readTerms(words);
    const together = featuresOf(terms).filter((feature) => /^[^^].* [^$]/.test(feature) && model.knows(feature));
    return Math.min(together.length, 3) + 2 * (words.length - terms.length);
  }

  /** @param {string} typed @param {string[]} before @param {string[]} after @returns {string[]} */
  function likeliest(typed, before, after) {
    const guesses = guess(typed, !after.length).slice(0, MOST_GUESSES);
    const merits = guesses.map(({ words, slips }) => {
      const rarity = Math.log(50 + Math.max(...words.map((word) => ranks.get(word) ?? vocabulary.length)));
      return familiarity([...before, ...words, ...after]) - SLIP_COST * slips - rarity;
    });
    return guesses[merits.indexOf(Math.max(...merits))]?.words ?? [typed];
  }

  /** @param {string} word @param {number} at @param {string[]} words @returns {string[]} */
  function mend(word, at, words) {
    if (isSpelledRight(word)) return [word];
    const [before, after] = [words.slice(Math.max(0, at - NEIGHBORS), at), words.slice(at + 1, at + 1 + NEIGHBORS)];
    const place = `${before}|${word}|${after}`;
    const meant = mended.get(place) ?? likeliest(word, before, after);
    mended.set(place, meant);
    return meant;
  }

  return (query) => {
    // A long story ends with its question.
    const words = plainWords(query).slice(-MOST_WORDS).flatMap(mend);
    return { terms: readTerms(words), words };
  };
}
