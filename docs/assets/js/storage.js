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
