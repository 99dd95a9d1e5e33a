/** The question being put to the referee: its cards, and the facts that the reader has given. */

/** @typedef {"lay" | "pile" | "out"} Question */
/** @typedef {"top" | "hand" | "melds"} Field */

/**
 * @typedef {object} Case
 * @property {1} version
 * @property {Question} question
 * @property {Field} field where the next card goes
 * @property {string[]} top
 * @property {string[]} hand
 * @property {string[][]} melds
 * @property {boolean} [isCountingWilds] whether the last meld's size has been given, but not yet its wilds
 * @property {Record<string, {value: number, summary: string}>} facts
 * @property {{house: import("../python/wire.js").GameHouse, team: import("../python/wire.js").PadTeam}} [game]
 */

/** Among a meld's cards, this stands for as many more of its rank as make a book. */
export const BOOK = "book";
// Above any real hand or table. The engine names its own, lower limits.
const MOST_CARDS = 400;

/**
 * @param {Question} question
 * @returns {Case}
 */
export const newCase = (question) => ({
  version: 1,
  question,
  field: question === "pile" ? "top" : "hand",
  top: [],
  hand: [],
  melds: [],
  isCountingWilds: false,
  facts: {},
});

/**
 * Add a card to the field in use. In the melds, a card of another rank starts another meld.
 * @param {Case} to
 * @param {string} kind
 * @param {(kind: string) => boolean} isWild
 */
export function addCard(to, kind, isWild) {
  if (to.field === "top") {
    Object.assign(to, { top: [kind], field: "hand" });
  } else if (to.field === "hand") {
    if (to.hand.length < MOST_CARDS) to.hand.push(kind);
  } else if (to.melds.flat().length < MOST_CARDS) {
    const last = to.melds.at(-1);
    const natural = last?.find((each) => each !== BOOK && !isWild(each));
    const isOtherRank = !isWild(kind) && (natural ? natural.slice(0, -1) !== kind.slice(0, -1) : last?.includes(BOOK));
    if (last && !isOtherRank) last.push(kind);
    else to.melds.push([kind]);
  }
}

/**
 * Drop the answers that were about the cards as they stood, before another is added.
 * @param {Case} of
 */
export function forgetWhatCardsChange(of) {
  for (const fact of of.field === "melds" ? ["melds"] : ["hand", "melds", "keeps"]) delete of.facts[fact];
  if (of.field === "melds") of.isCountingWilds = false;
}

/** @param {Case} from */
export function eraseCard(from) {
  if (from.field === "melds") {
    from.melds = from.melds.filter((meld) => meld.length);
    from.melds.at(-1)?.pop();
    from.isCountingWilds = false;
    from.melds = from.melds.filter((meld) => meld.length);
  } else if (from.field === "hand" && from.hand.length) {
    from.hand.pop();
  } else if (from.question === "pile") {
    Object.assign(from, { top: [], field: "top" });
  }
}

/**
 * Return the case as the engine takes it.
 * @param {Case} of
 */
export function asRequest({ question, field, top, hand, melds, facts, game, isCountingWilds = false }) {
  const given = Object.fromEntries(Object.entries(facts).map(([fact, { value }]) => [fact, value]));
  const fromPad = game && { round: game.team.round, score: game.team.score };
  return {
    question,
    top,
    hand,
    melds,
    facts: { ...fromPad, ...given },
    game: game?.house,
    isShowingMelds: field === "melds",
    isCountingWilds,
  };
}
