/**
 * What every page stores goes through here. Nothing is overwritten that cannot be read, that a newer version wrote,
 * or that another tab has written since. What storage will not take is held until the page is left, and the reader
 * is told at once.
 */

import { alarm, dismiss } from "../messages.js";
import { askToKeepStorage, storedNames, storedText, storeText } from "./browser.js";
import { examine, kindOf } from "./kinds.js";

export { onChangeElsewhere } from "./browser.js";

/**
 * @typedef {import("./kinds.js").Value} Value
 * @typedef {object} How
 * @property {boolean} [isReplacing] the old value goes to Recently deleted
 * @property {boolean} [isQuiet] the reader did not ask for it, so a failure is not worth a notice
 * @property {boolean} [mustLast] a failure holds nothing and says nothing: the caller does
 */

/** @type {Map<string, {text: string, over: string | null}>} What storage would not take, and what it had instead. */
const held = new Map();
/** @type {Map<string, {text: string | null, found: import("./kinds.js").Found}>} One tap reads its game many times. */
const examined = new Map();
/** @type {Set<string>} */
const toldOf = new Set();

/** Return a new id: short, and unlike any other that this or another browser will make. */
export const newId = () => Date.now().toString(36) + crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36);

/** @param {string} name */
export function textAt(name) {
  const [stored, mine] = [storedText(name), held.get(name)];
  if (!mine || mine.over === stored) return mine?.text ?? stored;
  // Another tab has saved since. Its work stands, and this tab's can still be had.
  held.delete(name);
  if (kindOf(name)?.title) put(newDeletedName(), deletedText(name, mine.text, "Replaced"), { isQuiet: true });
  return stored;
}

/** @param {string} name */
export function look(name) {
  const [text, last] = [textAt(name), examined.get(name)];
  const found = last && last.text === text ? last.found : examine(name, text);
  examined.set(name, { text, found });
  return found;
}

/**
 * @param {string} name
 * @returns {Value | undefined} nothing if this release cannot read it. Callers must not change it.
 */
export const read = (name) => look(name).value;

/** @param {string} [start] */
export const namesUnder = (start = "") =>
  [...new Set([...storedNames(), ...held.keys()])].filter((name) => name.startsWith(start));

/** @param {string} name */
export const willLast = (name) => !held.has(name);

/**
 * Change a value from what is stored at this moment, so that another tab's work is kept.
 * @param {string} name
 * @param {(old: Value | undefined) => object} change
 * @param {How} [how]
 * @returns {boolean} whether it will outlast the page
 */
export const update = (name, change, how = {}) =>
  put(name, JSON.stringify({ ...change(read(name)), version: kindOf(name)?.version }), how);

/** For a page that keeps a value of its own between saves. */
export class Slot {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    /** @type {string | null} */
    this.seen = null;
  }

  read() {
    this.seen = textAt(this.name);
    return read(this.name);
  }

  /** Return whether another tab has written since this one last read or saved. */
  get isBehind() {
    return textAt(this.name) !== this.seen;
  }

  /**
   * @param {object} value
   * @returns {boolean} false, with nothing changed, if this tab must catch up first
   */
  save(value) {
    if (this.isBehind) return false;
    this.start(value, {});
    return true;
  }

  /**
   * @param {object} value
   * @param {How} [how]
   */
  start(value, how = { isReplacing: true }) {
    update(this.name, () => value, how);
    this.seen = textAt(this.name);
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @param {How} how
 */
export function put(name, text, { isReplacing, isQuiet, mustLast }) {
  const [old, stored] = [textAt(name), storedText(name)];
  if (text === stored && !held.has(name)) return true;
  const { state } = stored === old ? look(name) : examine(name, stored);
  const losesWork = isReplacing && old !== null && read(name);
  const hasRoom =
    state !== "newer" &&
    (state !== "damaged" || setAside(name)) &&
    (!losesWork || put(newDeletedName(), deletedText(name, old, "Replaced"), { isQuiet: true, mustLast }));
  if (hasRoom && storeText(name, text)) {
    held.delete(name);
    if (toldOf.delete(name) && !toldOf.size) dismiss("storage");
    if (kindOf(name)?.title) askToKeepStorage();
    return true;
  }
  if (mustLast) return false;
  held.set(name, { text, over: storedText(name) });
  if (!isQuiet && !toldOf.has(name)) sayNotSaved(name, state === "newer");
  return false;
}

/**
 * @param {string} name
 * @param {boolean} isNewer
 */
function sayNotSaved(name, isNewer) {
  toldOf.add(name);
  const cause = isNewer
    ? "A newer version of this site has saved something here. Reload the page to use it."
    : "This browser’s storage is blocked or full.";
  if (!kindOf(name)?.title) return alarm("storage", `That choice isn’t saved. ${cause}`);
  alarm("storage", `This isn’t saved, and will be lost if you leave the page. ${cause}`, {
    "Download a backup": async () => (await import("./backup.js")).saveBackup(),
  });
}

/**
 * Move what cannot be read out of the way, for good.
 * @param {string} name
 * @returns {string | undefined} its new name, if there was room
 */
export function setAside(name) {
  const usual = `damaged:${name.replace(/^game:/, "")}`;
  const aside = storedText(usual) === null ? usual : `${usual}:${newId()}`;
  return move(name, aside, storedText(name) ?? "") ? aside : undefined;
}

/**
 * Move something to Recently deleted. Where there is no room for that, the reader is asked.
 * @param {string} name
 * @returns {string | undefined} its name there ("" if it is gone for good), or nothing if it stays
 */
export function remove(name) {
  const [text, deleted] = [textAt(name), newDeletedName()];
  if (text === null) return "";
  const entry = deletedText(name, text, "Deleted");
  // Under what is held there may be nothing, or something from a newer version, which stays.
  const isOnlyHeld = held.has(name) && examine(name, storedText(name)).state !== "sound";
  if (isOnlyHeld ? storeText(deleted, entry) : move(name, deleted, entry)) {
    held.delete(name);
    return deleted;
  }
  if (
    !confirm(
      "This browser’s storage is blocked or full, so this can’t be kept in Recently deleted. Delete it for good?",
    )
  )
    return;
  discard(name);
  return "";
}

/**
 * Delete for good. This is for what has been kept in another form, or what the reader has asked twice to be rid of.
 * @param {string} name
 */
export function discard(name) {
  if (held.delete(name) && examine(name, storedText(name)).state !== "sound") return;
  storeText(name, null);
}

/**
 * @param {string} from
 * @param {string} to
 * @param {string} text
 */
function move(from, to, text) {
  if (storeText(to, text)) return storeText(from, null);
  // With storage nearly full, the room that it leaves may be enough. Only storage that takes it back is trusted.
  const old = storedText(from);
  if (old === null || !storeText(from, old) || !storeText(from, null)) return false;
  if (storeText(to, text)) return true;
  storeText(from, old);
  return false;
}

export const newDeletedName = () => `deleted:${newId()}`;

/**
 * @param {string} name
 * @param {string} text
 * @param {"Deleted" | "Replaced" | "From a backup"} how
 */
export const deletedText = (name, text, how) =>
  JSON.stringify({ version: 1, name, text, how, when: new Date().toISOString() });
