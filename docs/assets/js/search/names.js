/** Tells whether a question names a set of rules, such as "how do you play Pennies from Heaven". */

import { plainWords, withNumerals } from "./plain-words.js";

const AROUND_A_NAME = new Set(
  `a about an and are card cards com do find for from game games how i is me of official play playing rule rules s show
  style the variant variation version way what whats where you`.split(/\s+/),
);

/** @param {string[]} words */
function essence(words) {
  const bare = words.join(" ").replace(/\b(hand (and |n )?foot|how to|rules to)\b/g, "");
  return withNumerals(bare.split(" ").filter((word) => word && !AROUND_A_NAME.has(word))).join("");
}

/** @type {Map<string, string>} Each keystroke asks about every name. */
const essences = new Map();

/**
 * Return whether the question is one of the names and no more.
 * @param {string[]} words the question's
 * @param {string[]} names
 */
export function isNamedBy(words, names) {
  const asked = essence(words);
  return names.some((name) => {
    if (!essences.has(name)) essences.set(name, essence(plainWords(name)));
    return asked && essences.get(name) === asked;
  });
}

/**
 * Return whether a longer question has one of the names in it, word for word.
 * @param {string[]} words
 * @param {string[]} names
 */
export const mentions = (words, names) =>
  names.some((name) => ` ${words.join(" ")} `.includes(` ${plainWords(name).join(" ")} `));
