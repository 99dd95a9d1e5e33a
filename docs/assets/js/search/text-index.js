/** Matches a question's words against the entries' own, which finds what the model was never trained on. */

import MiniSearch from "../../vendor/minisearch-7.2.0.js";
import { isFiller } from "./features.js";
import { plainWords, withNumerals } from "./plain-words.js";
import { stemOf } from "./terms.js";

/**
 * @typedef {object} Match
 * @property {number} place among the entries
 * @property {string[]} stems those of the question that the entry has
 * @property {number} share of the question that the entry has, from 0 to 1, where rare words count for more
 * @property {boolean} isTitle whether the question is the entry's title, word for word
 * @property {number} likeness of the question and the entry's title, from 0 to 1
 */

// Stems of the words that ask for a definition.
const ASKING = ["what", "mean", "defin", "definit"];

export class TextIndex {
  /** @param {{title: string, text: string}[]} entries */
  constructor(entries) {
    /** @type {Map<string, string>} by each word of the entries */
    this.stems = new Map();
    /** @type {Map<string, number>} by stem, how many entries have it */
    this.uses = new Map();
    const documents = entries.map(({ title, text }, id) => {
      const [inTitle, inText] = [title, text].map((part) => this.stemsOf(plainWords(part), true));
      for (const stem of new Set([...inTitle, ...inText])) this.uses.set(stem, (this.uses.get(stem) ?? 0) + 1);
      return { id, title: inTitle.join(" "), text: inText.join(" ") };
    });
    this.titles = documents.map(({ title }) => title.split(" "));
    this.index = new MiniSearch({ fields: ["title", "text"], tokenize: (text) => text.split(" ") });
    this.index.addAll(documents);
  }

  /** Returns the stems that say something, each once. @param {string[]} words @param {boolean} [areKept] */
  stemsOf(words, areKept = false) {
    const stems = withNumerals(words).map((word) => {
      const stem = this.stems.get(word) ?? stemOf(word.replace(/^(\d+)s$/, "$1"));
      if (areKept) this.stems.set(word, stem);
      return stem;
    });
    return [...new Set(stems)].filter((stem) => !isFiller(stem) && !ASKING.includes(stem));
  }

  /** @param {string[]} stems */
  weightOf(stems) {
    return stems.reduce((sum, stem) => sum + Math.log(1 + this.titles.length / (this.uses.get(stem) ?? 1)), 0);
  }

  /** @param {string[]} words @param {number} most @returns {Match[]} best first */
  matches(words, most) {
    const asked = this.stemsOf(words);
    const whole = this.weightOf(asked);
    const hits = this.index.search(asked.join(" "), { boost: { title: 3 } });
    return hits.slice(0, most).map(({ id, queryTerms }) => {
      const shared = this.weightOf(queryTerms.filter((stem) => this.titles[id].includes(stem)));
      const likeness = (2 * shared) / (whole + this.weightOf(this.titles[id]));
      const isTitle = `${asked}` === `${this.titles[id]}`;
      return { place: id, stems: queryTerms, share: this.weightOf(queryTerms) / whole, isTitle, likeness };
    });
  }
}
