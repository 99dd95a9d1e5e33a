/** Ranks the site's entries against a player's own words. It touches no page, so scripts can run it too. */

import { asksAboutBookOf, linesNamed } from "./cues.js";
import { featuresOf } from "./features.js";
import { isNamedBy, mentions } from "./names.js";
import { questionReader } from "./reader.js";
import { TextIndex } from "./text-index.js";

/** @typedef {import("../python/wire.js").Wording} Wording */

/**
 * @typedef {object} Entry as handfoot/views/search.py writes it
 * @property {"Question" | "Rule" | "Word" | "Chapter" | "Lesson" | "Page"} kind
 * @property {string} title
 * @property {string} url
 * @property {string} rule
 * @property {string} also
 * @property {string[]} [names]
 * @property {Wording} usual
 * @property {Record<string, Wording>} by
 */

/** @typedef {Omit<Entry, "usual" | "by"> & Wording} Result an entry as one house words it */

/**
 * @typedef {object} Finding
 * @property {Result[]} results best first, and none if the question is not about anything here
 * @property {boolean} isSure
 * @property {string[]} leads the lines of the first result's table that the question names
 * @property {Result[]} chapters nearest first, and none if it is sure
 */

const NO_ANSWER = "none";
const [FEWEST_RESULTS, MOST_RESULTS, CHAPTERS, TEXT_MATCHES] = [3, 5, 3, 40];
// These are scores, on the scale of the model's chances.
const [SURE, WORTH_LISTING, OFF_THE_SUBJECT] = [0.3, 0.02, 0.6];
// How much of its score an answer keeps once another answer to its rule is listed.
const AFTER_ITS_RULE = 0.1;
// What a match of words is worth at best: with a title, a house's note, and text with or without a word that is new.
const [BY_TITLE, BY_LESSER_TITLE, BY_NOTE, BY_NEW_WORDS, BY_KNOWN_WORDS] = [3, 0.25, 0.8, 1.5, 0.001];
// A house's name finds it first. In a longer question it lists the house, after any sure answer.
const [BY_NAME, BY_MENTION] = [100, 0.25];
// The model is the same for every house, so it cannot know which ranks make special books.
const BY_BONUS_RANK = 2;

/** @param {{url: string}} entry @returns {string} its name in the phrasings */
export const targetOf = ({ url }) => url.replace("questions/#", "");

/** @param {Result} result */
const groupOf = ({ kind, rule, url }) => (kind === "Lesson" || !rule ? url : rule);

/**
 * Returns the best answer to the likeliest rule, then to the next likeliest, and so on.
 * @param {Map<Result, number>} scores
 * @returns {{result: Result, score: number}[]}
 */
function ranked(scores) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const [result, score] of scores) totals.set(groupOf(result), (totals.get(groupOf(result)) ?? 0) + score);
  return [...scores]
    .sort((a, b) => b[1] - a[1])
    .map(([result, own]) => {
      const total = totals.get(groupOf(result));
      totals.delete(groupOf(result));
      return { result, own, score: total ?? own * AFTER_ITS_RULE };
    })
    .sort((a, b) => b.score - a.score)
    .filter(({ own }, place) => place < FEWEST_RESULTS || own >= WORTH_LISTING)
    .slice(0, MOST_RESULTS);
}

/**
 * @param {import("./model.js").Model} model
 * @param {Entry[]} entries
 * @param {(entry: Entry) => Wording} wordingOf under the chosen house
 * @returns {(query: string) => Finding}
 */
export function finderOf(model, entries, wordingOf) {
  /** @type {Result[]} */
  const worded = entries.map((entry) => ({ ...entry, ...wordingOf(entry) }));
  const findable = worded.filter(({ text }) => text);
  const chapters = worded.filter(({ kind }) => kind === "Chapter");
  const houses = findable.filter(({ names }) => names);
  const noted = findable.filter(({ note }) => note);
  /** What each place in the index leads to. A note is indexed as the title of its rule. */
  const indexed = [...findable, ...noted];
  const index = new TextIndex([
    ...findable.map(({ kind, title, also, text }) => ({
      title: kind === "Lesson" ? `${title} lesson` : title,
      text: `${also} ${text}`,
    })),
    ...noted.map(({ note = "" }) => ({ title: note, text: "" })),
  ]);
  const read = questionReader(model, new Set(index.stems.keys()));

  /**
   * Returns what a match of words adds to the model's chance. It counts where the model cannot know better: for a word
   * that it has never met, and for a title.
   * @param {import("./text-index.js").Match} match
   * @param {boolean} isTrained
   */
  function worthOf({ place, stems, share, isTitle, likeness }, isTrained) {
    if (place >= findable.length) return BY_NOTE * share ** 4 * likeness;
    const hasNewWord = stems.some((stem) => !model.knows(stem) && !/\d/.test(stem));
    const byText = share ** 4 * (hasNewWord ? BY_NEW_WORDS : isTrained ? 0 : BY_KNOWN_WORDS);
    const { kind } = findable[place];
    if (isTrained) return byText + (isTitle && kind === "Question" ? BY_TITLE : 0);
    if (kind === "Question") return byText + BY_TITLE * share ** 4 * likeness ** 2;
    // An answer serves better than the word, lesson or rule of the same name.
    const isMeant = (kind === "Page" && isTitle) || stems.includes("lesson");
    return byText + (isMeant ? BY_TITLE : BY_LESSER_TITLE) * share ** 2 * likeness ** 8;
  }

  /** @param {Map<Result, number>} scores */
  function nearestChapters(scores) {
    const nearness = chapters.map(({ also }) => {
      const rules = also.split(" ");
      return [...scores].reduce((sum, [{ rule }, score]) => sum + (rules.includes(rule) ? score : 0), 0);
    });
    return [...chapters]
      .sort((a, b) => nearness[chapters.indexOf(b)] - nearness[chapters.indexOf(a)])
      .slice(0, CHAPTERS);
  }

  return (query) => {
    const { terms, words } = read(query);
    const unknown = terms.filter(({ stems, labels }) => !labels.length && !model.knows(stems[0])).length;
    const chances = model.chances(featuresOf(terms), unknown);
    // With no known word to go by, the model's chances are only its habits.
    const trust = unknown < terms.length ? 1 : 0.01;
    const scores = new Map(findable.map((result) => [result, trust * (chances.get(targetOf(result)) ?? 0)]));
    for (const match of index.matches(words, TEXT_MATCHES)) {
      const result = indexed[match.place];
      scores.set(result, (scores.get(result) ?? 0) + worthOf(match, chances.has(targetOf(result))));
    }
    for (const house of houses) {
      const names = house.names ?? [];
      const worth = isNamedBy(words, names) ? BY_NAME : mentions(words, names) ? BY_MENTION : 0;
      scores.set(house, worth + (scores.get(house) ?? 0));
    }
    for (const [result, score] of scores) {
      if (result.bookCues && asksAboutBookOf(result.bookCues, terms)) scores.set(result, score + BY_BONUS_RANK);
    }
    const best = ranked(scores);
    const doubt = trust < 1 ? 1 : (chances.get(NO_ANSWER) ?? 0);
    const isSure = best[0].score >= SURE;
    return {
      results: isSure || doubt < OFF_THE_SUBJECT ? best.map(({ result }) => result) : [],
      isSure,
      leads: linesNamed(best[0].result.lines ?? [], terms),
      chapters: isSure ? [] : nearestChapters(scores),
    };
  };
}
