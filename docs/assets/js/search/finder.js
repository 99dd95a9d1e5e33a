/** Ranks the site's entries against a player's own words. */

import { fetchText, make, ROOT } from "../dom.js";

/**
 * @typedef {object} Entry
 * @property {string} kind
 * @property {string} title
 * @property {string} url
 * @property {string} text
 * @property {string} also
 * @property {string[]} names
 * @property {Record<string, string>} by the text under each house where it differs
 */

const NUMBERS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/** @type {[RegExp, string][]} */
const SAME_THINGS = [
  [/\b(10|[1-9])s?\b/g, ""],
  [/\bdeuces?\b/g, "two"],
  [/\btreys?\b/g, "three"],
  [/\b(get|getting|got|go|going|lay|laying|laid|put|putting) down\b|\blaydown\b/g, "opening"],
  // One word each, because "out" alone is too common to be indexed.
  [/\b(go|goes|going|went|gone) out\b/g, "goout"],
  [/\b(run|runs|running|ran) out\b/g, "runout"],
  [/\bwild ?cards?\b/g, "wild"],
];
// A whole phrase that names an entry outranks any scatter of its words.
const NAMED = 1000;
const WEIGHTS = { Rule: 1, Question: 1, Word: 0.4, Page: 0.8 };

/** @param {string} text */
function fold(text) {
  let folded = text
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ");
  for (const [pattern, word] of SAME_THINGS) folded = folded.replace(pattern, (_, digits) => word || NUMBERS[digits]);
  return folded.trim();
}

function loadLunr() {
  return new Promise((onload, onerror) => {
    document.head.append(make("script", { src: new URL("assets/js/lunr.js", ROOT).href, onload, onerror }));
  });
}

/**
 * @param {string} [added] a house that the site's entries lack
 * @param {Record<string, string>} [answers] that house's, by address
 * @returns {Promise<(query: string) => Entry[]>}
 */
export async function loadFinder(added = "", answers = {}) {
  const loading = Reflect.has(window, "lunr") ? undefined : loadLunr();
  const [json] = await Promise.all([fetchText("assets/search.json"), loading]);
  const lunr = Reflect.get(window, "lunr");
  /** @type {Entry[]} */
  const entries = JSON.parse(json);
  for (const entry of entries) entry.by[added] = answers[entry.url] ?? entry.text;
  /** @param {string} text @returns {string[]} */
  const stems = (text) => lunr.tokenizer(fold(text)).map((/** @type {unknown} */ word) => `${lunr.stemmer(word)}`);
  const phrases = entries.map((entry) => [entry.title, ...entry.names].map((name) => stems(name).join(" ")));
  /** Each two neighbouring words that carry meaning. @param {string} text @returns {string[]} */
  const pairs = (text) => {
    const words = lunr.tokenizer(fold(text)).filter(lunr.stopWordFilter).map(lunr.stemmer);
    return words.slice(1).map((/** @type {unknown} */ word, /** @type {number} */ n) => `${words[n]} ${word}`);
  };
  const knownPairs = entries.map((entry) => new Set([entry.title, entry.also, ...entry.names].flatMap(pairs)));
  const index = lunr((/** @type {any} */ builder) => {
    builder.field("title", { boost: 4 });
    builder.field("also", { boost: 3 });
    builder.field("text");
    for (const [id, entry] of entries.entries()) {
      const text = [...new Set([entry.text, ...Object.values(entry.by)].join(" ").split(/\s/))].join(" ");
      builder.add({
        id,
        title: fold(entry.title),
        also: fold([entry.also, ...entry.names].join(" ")),
        text: fold(text),
      });
    }
  });

  return (query) => {
    const asked = lunr.tokenizer(fold(query)).filter(lunr.stopWordFilter);
    // Given no words, the index would return everything.
    if (!asked.length) return [];
    const words = stems(query);
    const askedPairs = pairs(query);
    /** @type {{ref: string, score: number, matchData: {metadata: object}}[]} */
    const hits = index.query((/** @type {any} */ terms) => {
      for (const word of asked) {
        const stem = `${lunr.stemmer(word)}`;
        const isKnown = stem in index.invertedIndex;
        terms.term(isKnown ? stem : `${stem}*`, { usePipeline: false });
        if (!isKnown && stem.length > 3) terms.term(stem, { usePipeline: false, editDistance: 1 });
      }
    });
    return hits
      .map(({ ref, score, matchData }) => {
        const entry = /** @type {Entry} */ (entries[Number(ref)]);
        const named = phrases[Number(ref)]?.includes(words.join(" ")) ? NAMED : 0;
        const weight = WEIGHTS[/** @type {keyof typeof WEIGHTS} */ (entry.kind)];
        const together = askedPairs.filter((pair) => knownPairs[Number(ref)]?.has(pair)).length;
        return { entry, score: (named + score * (Object.keys(matchData.metadata).length + together)) * weight };
      })
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
  };
}
