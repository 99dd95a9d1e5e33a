/** Keeps the position in the browser's history, so that a reload or Back loses nothing, and its link in the address. */

import { state } from "./state.js";

/** @typedef {import("./state.js").Position} Position */

const VERSION = 1;
const LATEST = "handfoot:position";
// Safari refuses more than 100 changes to the history in half a minute.
const RETRY_MS = 1000;
let retry = 0;

/** @param {boolean} [isNewEntry] whether Back should lead to the position as it was last kept */
export function keep(isNewEntry = false) {
  const entry = { version: VERSION, position: state.position };
  const address = location.pathname + location.search + state.link.replace(/^[^#]*/, "");
  clearTimeout(retry);
  try {
    // A table that was only opened must not take the place of one that the reader set up.
    if (!state.position.isOpened) sessionStorage.setItem(LATEST, JSON.stringify(entry));
  } catch {
    // The history still has it.
  }
  try {
    history[isNewEntry ? "pushState" : "replaceState"](entry, "", address);
  } catch {
    retry = setTimeout(() => keep(isNewEntry), RETRY_MS);
  }
}

/**
 * @param {any} entry
 * @returns {Position | undefined}
 */
const positionIn = (entry) => (entry?.version === VERSION && entry.position?.setup ? entry.position : undefined);

export const keptHere = () => positionIn(history.state);

/** Return the position that the reader last set up in this tab, at whichever place in its history. */
export function keptLast() {
  try {
    return positionIn(JSON.parse(sessionStorage.getItem(LATEST) ?? "null"));
  } catch {
    return undefined;
  }
}
