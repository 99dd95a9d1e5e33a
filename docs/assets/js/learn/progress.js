/** Which parts of which lessons are done. */

import { read, remove, update } from "../storage/store.js";

const NAME = "progress";

/** @returns {{done: Set<string>, last: string}} `done` holds "lesson/part" */
export function progress() {
  const stored = read(NAME);
  return { done: new Set(stored?.done), last: typeof stored?.last === "string" ? stored.last : "" };
}

/**
 * @param {string} lesson
 * @param {string} part
 */
export function markDone(lesson, part) {
  update(NAME, (old) => ({ ...old, done: [...new Set(old?.done).add(`${lesson}/${part}`)], last: lesson }));
}

export const resetProgress = () => remove(NAME);
