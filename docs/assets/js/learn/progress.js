/** Which parts of which lessons are done. */

import { read, remove, update } from "../storage/store.js";

const NAME = "progress";

/** @returns {{done: Set<string>, last: string}} `done` holds "lesson/part" */
export function progress() {
  const stored = read(NAME);
  return { done: new Set(stored?.done), last: typeof stored?.last === "string" ? stored.last : "" };
}

/**
 * @param {string} group a lesson, a hand or the puzzles
 * @param {string} part
 * @param {boolean} [isLesson] the course then continues from it
 */
export function markDone(group, part, isLesson = false) {
  update(NAME, (old) => ({
    ...old,
    done: [...new Set(old?.done).add(`${group}/${part}`)],
    last: isLesson ? group : (old?.last ?? ""),
  }));
}

export const resetProgress = () => remove(NAME);
