/** One file that holds everything that the site has stored in this browser. */

import { checkNesting, download, jsonIn } from "../files.js";
import { kindName } from "./kinds.js";
import { Merger } from "./merge.js";
import { namesUnder, textAt } from "./store.js";

export const FORMAT = "handfoot-backup";
const VERSION = 1;
// About twice what a browser lets a site store.
const LIMIT = { bytes: 12_000_000, words: "12 MB" };

/** Save a backup file. Each thing is kept as its exact text, so that even what this release cannot read is safe. */
export function saveBackup() {
  const items = Object.fromEntries(
    namesUnder()
      .sort()
      .map((name) => [name, textAt(name)]),
  );
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0"));
  const file = JSON.stringify({ format: FORMAT, version: VERSION, made: now.toISOString(), items }, null, 1);
  download(`hand-and-foot-backup-${day.join("-")}.json`, file, "application/json");
}

/**
 * Adds what the file holds to what is here. Throws, with nothing changed, if the file is not a whole backup.
 * @param {File} file
 * @returns {Promise<{kind: string, outcome: import("./merge.js").Outcome}[]>}
 */
export async function restoreBackup(file) {
  const backup = await jsonIn(file, LIMIT, "a backup from this site");
  if (backup?.format === "handfoot-games")
    throw new Error("It holds games only. On the score pad, tap “Open a games file”.");
  if (backup?.format !== FORMAT) throw new Error("It isn’t a backup from this site.");
  if (backup.version > VERSION) throw new Error("It was made by a newer version of this site. Reload, and try again.");
  const items = Object.entries(backup.items?.constructor === Object ? backup.items : { "": null });
  if (!items.every(([name, text]) => /^\S{1,200}$/.test(name) && typeof text === "string"))
    throw new Error("It’s damaged.");
  for (const [, text] of items) checkNesting(text);
  const merger = new Merger();
  // Where room runs short, what was deleted matters least.
  items.sort(([a], [b]) => Number(kindName(a) === "deleted") - Number(kindName(b) === "deleted"));
  return items.map(([name, text]) => ({ kind: kindName(name), outcome: merger.add(name, text).outcome }));
}
