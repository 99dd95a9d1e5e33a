/** All that changes on the practice page. */

/**
 * @typedef {object} State
 * @property {import("../python/wire.js").PracticeGame} [game] the one last sat down to
 * @property {boolean} isSkipping through the others' turns
 * @property {() => void} [endPause]
 * @property {string} doubted a move that the coach has stopped
 * @property {string} [totals] as they are shown
 * @property {Promise<void>} [counting] settles once `count` is there, for a tap that comes sooner
 * @property {string} hinted the move of the hint on screen
 * @property {import("../python/wire.js").Ending & {at: number, page: number}} [count] and the places in it and its review
 * @property {{moment: import("../python/wire.js").Moment, moves: string[]}} [retry] of a decision, which is never saved
 * @property {(step: number) => void} [showStep] of the record being watched
 * @property {(key: string) => void} [onArrow]
 */

/** @type {State} */
export const state = { isSkipping: false, doubted: "", hinted: "" };

export function currentGame() {
  if (!state.game) throw new Error("No game is on the table.");
  return state.game;
}

/** Return the game as it lies on the table, which is wound back while a decision is tried again. */
export const gameOnTable = () => (state.retry ? { ...currentGame(), moves: state.retry.moves } : currentGame());
