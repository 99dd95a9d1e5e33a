/** What the model sees of a question. Training runs this same code, so a change here calls for `make search`. */

// Stems that say little alone. They still count beside their neighbors.
const FILLER = new Set(
  "a an the of to is ar do doe it and that thi in on for be wa you i we my so there at have ha if or with".split(" "),
);
const ARTICLES = ["a", "an", "the"];

/** @param {string} stem */
export const isFiller = (stem) => FILLER.has(stem);

/** @param {string[]} names */
const neighbors = (names) => names.slice(1).map((name, at) => `${names[at]} ${name}`);

/**
 * Returns each stem, each word as "=word", each label in capitals, neighbors as "a b", and pairs of labels as "A&B".
 * @param {import("./terms.js").Term[]} terms
 * @returns {string[]}
 */
export function featuresOf(terms) {
  const broad = terms
    .map(({ labels, stems }) => labels[labels.length - 1]?.toUpperCase() ?? stems[0])
    .filter((name) => !ARTICLES.includes(name));
  const telling = broad.filter((name) => !isFiller(name.toLowerCase()));
  const labeled = [...new Set(telling.filter((name) => name !== name.toLowerCase()))].sort();
  return [
    ...new Set([
      ...terms.flatMap(({ stems }) => stems),
      ...terms.flatMap(({ words, stems }) => words.filter((word, at) => word !== stems[at]).map((word) => `=${word}`)),
      ...terms.flatMap(({ labels }) => labels.map((label) => label.toUpperCase())),
      ...neighbors(["^", ...broad, "$"]),
      ...neighbors(telling),
      ...labeled.flatMap((name, at) => labeled.slice(0, at).map((other) => `${other}&${name}`)),
    ]),
  ];
}
