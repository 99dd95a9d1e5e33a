/** Recently deleted: what was deleted or replaced in the last 30 days. */

import { examine } from "./kinds.js";
import { Merger } from "./merge.js";
import { discard, namesUnder, put, read } from "./store.js";

/** @typedef {{at: string, name: string, text: string, how: string, when: string}} Deleted `at` is its own name */

const KEEP_DAYS = 30;
const MS_A_DAY = 24 * 3600 * 1000;
const ONE_OF_A_KIND = ["practice", "house-draft"];

/** @param {Deleted} entry */
export const daysLeft = ({ when }) => Math.ceil(KEEP_DAYS - (Date.now() - Date.parse(when)) / MS_A_DAY);

/** @returns {Deleted[]} latest first. Any whose time is up are dropped. */
export function recentlyDeleted() {
  const entries = namesUnder("deleted:").flatMap((at) => {
    const entry = read(at);
    return entry ? [/** @type {Deleted} */ ({ ...entry, at })] : [];
  });
  for (const entry of entries) if (daysLeft(entry) <= 0) discard(entry.at);
  return entries.filter((entry) => daysLeft(entry) > 0).sort((a, b) => b.when.localeCompare(a.when));
}

/**
 * Restore something deleted.
 * A game or a house comes back beside any that has its place. A practice game changes places with the current one.
 * @param {string} at
 * @returns {string | undefined} the name that it now has, or nothing if it could not be saved
 */
export function bringBack(at) {
  const entry = read(at);
  if (!entry) return undefined;
  const swaps = ONE_OF_A_KIND.includes(entry.name) && examine(entry.name, entry.text).value;
  const { outcome, name } = swaps
    ? { outcome: put(entry.name, entry.text, { isReplacing: true, mustLast: true }) || "failed", name: entry.name }
    : new Merger(at).add(entry.name, entry.text);
  if (outcome === "failed") return undefined;
  discard(at);
  return name;
}
