/** Which parts of which lessons are done. Where storage is blocked or full, it lasts until the page is left. */

import { read, write, writeText } from "../storage.js";

const NAME = "progress";
const VERSION = 1;

/** @type {Set<string>} */
const unsaved = new Set();

/** @returns {{done: Set<string>, last: string}} `done` holds "lesson/part" */
export function progress() {
  const stored = read(NAME, VERSION);
  const done = Array.isArray(stored?.done) ? stored.done.filter((part) => typeof part === "string") : [];
  return { done: new Set([...done, ...unsaved]), last: typeof stored?.last === "string" ? stored.last : "" };
}

/**
 * @param {string} lesson
 * @param {string} part
 */
export function markDone(lesson, part) {
  const done = [...progress().done.add(`${lesson}/${part}`)];
  if (!write(NAME, VERSION, { done, last: lesson })) unsaved.add(`${lesson}/${part}`);
}

export function resetProgress() {
  unsaved.clear();
  writeText(NAME, null);
}
