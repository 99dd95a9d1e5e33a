/** Guesses which known words a mistyped, run-together or unfinished one stands for. */

const SHORTEST = 3;
const SHORTEST_WITH_TWO_SLIPS = 6;
/** @type {[RegExp, string][]} */
const SOUNDS = [
  [/ph/g, "f"],
  [/ck|qu?|c(?![eiy])/g, "k"],
  [/[cz]/g, "s"],
  [/^wh/, "w"],
  [/^kn/, "n"],
  [/^wr/, "r"],
  [/gh|e$/g, ""],
  [/[aeiouy]+/g, "a"],
  [/(.)\1/g, "$1"],
];

/** @param {string} word */
const soundOf = (word) => SOUNDS.reduce((sound, [letters, same]) => sound.replace(letters, same), word);

/**
 * Returns whether so many slips turn one word into the other. A slip adds, drops or changes a letter, or swaps two.
 * @param {string} a
 * @param {string} b
 * @param {number} slips
 * @returns {boolean}
 */
function isWithin(a, b, slips) {
  if (a === b) return true;
  if (!slips || Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  /** @param {number} fromA @param {number} fromB */
  const skip = (fromA, fromB) => isWithin(a.slice(at + fromA), b.slice(at + fromB), slips - 1);
  return skip(1, 1) || skip(1, 0) || skip(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && skip(2, 2));
}

/** @param {string} word */
const lettersOf = (word) => [...word].sort().join("");

/**
 * @typedef {object} Guess
 * @property {string[]} words
 * @property {number} slips how far it is from what was typed, where the likelier kinds of slip count for less
 */

/**
 * @param {string[]} vocabulary commonest first
 * @returns {(typed: string, mayBeUnfinished: boolean) => Guess[]} nearest first
 */
export function speller(vocabulary) {
  const known = new Set(vocabulary);

  /** @param {string} typed @param {string} sound @param {string} word */
  function slipsBetween(typed, sound, word) {
    if (isWithin(typed, word, 1)) {
      const isLikely = word.length > typed.length || lettersOf(word) === lettersOf(typed) || soundOf(word) === sound;
      return isLikely ? 0.7 : 1;
    }
    if (typed.length === SHORTEST || !isWithin(typed, word, typed[0] === word[0] ? 3 : 2)) return Infinity;
    if (soundOf(word) === sound) return 1.3;
    return typed.length >= SHORTEST_WITH_TWO_SLIPS && isWithin(typed, word, 2) ? 2 : Infinity;
  }

  return (typed, mayBeUnfinished) => {
    if (typed.length < SHORTEST) return [];
    const sound = soundOf(typed);
    /** @type {Guess[]} */
    const guesses = [];
    for (const word of vocabulary) {
      // People seldom get both of the first two letters wrong.
      if (word[0] !== typed[0] && word[1] !== typed[1] && word[0] !== typed[1] && word[1] !== typed[0]) continue;
      const slips = mayBeUnfinished && word.startsWith(typed) ? 0.7 : slipsBetween(typed, sound, word);
      if (slips < Infinity) guesses.push({ words: [word], slips });
    }
    for (let at = 1; at < typed.length - 1; at++) {
      const words = [typed.slice(0, at), typed.slice(at)];
      if (words.every((word) => known.has(word) && /^[ai]$|../.test(word))) guesses.push({ words, slips: 1.5 });
    }
    return guesses.sort((a, b) => a.slips - b.slips);
  };
}
