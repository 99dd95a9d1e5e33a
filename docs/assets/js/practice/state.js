/** All that changes on the practice page. */

/**
 * @typedef {object} State
 * @property {import("../python/wire.js").PracticeGame} [game] the one last sat down to
 * @property {boolean} isSkipping through the others' turns
 * @property {() => void} [endPause]
 * @property {string} doubted a move that the coach has stopped
 * @property {import("../python/wire.js").Ending & {at: number}} [count] and the frame on screen
 * @property {(step: number) => void} [showStep] of the record being watched
 * @property {(key: string) => void} [onArrow]
 */

/** @type {State} */
export const state = { isSkipping: false, doubted: "" };

export function currentGame() {
  if (!state.game) throw new Error("No game is on the table.");
  return state.game;
}
