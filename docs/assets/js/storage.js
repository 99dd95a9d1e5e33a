/** What the site keeps in the browser. Every value is a JSON object with a format version. */

const PREFIX = "handfoot:";

/**
 * @param {string} name
 * @returns {string | null} null also where storage is blocked
 */
export function readText(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} text null removes it
 * @returns {boolean} false where storage is blocked or full
 */
export function writeText(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {number} version
 * @returns {Record<string, any> | null} null if there is nothing that this release can read
 */
export function read(name, version) {
  try {
    const value = JSON.parse(readText(name) ?? "null");
    return value?.version === version ? value : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {number} version
 * @param {object} value
 */
export function write(name, version, value) {
  return writeText(name, JSON.stringify({ ...value, version }));
}

/**
 * Hear of changes made in another tab, or while this page sat in the history.
 * @param {string} name the start of the names to follow
 * @param {() => void} listener
 */
export function onChangeElsewhere(name, listener) {
  addEventListener("storage", (event) => {
    if (event.key === null || event.key.startsWith(PREFIX + name)) listener();
  });
  addEventListener("pageshow", (event) => event.persisted && listener());
}

/**
 * @param {string} start
 * @returns {string[]} what follows `start` in each stored name that has it
 */
export function namesUnder(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}

/** Short, and unlike any other that this or another browser will make. */
export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 7);
}
