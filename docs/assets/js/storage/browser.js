/** The only door to `localStorage`, which may be blocked or full. Pages use store.js. */

const PREFIX = "handfoot:";

/**
 * @param {string} name
 * @returns {string | null} null also where storage is blocked
 */
export function storedText(name) {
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
export function storeText(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

export function storedNames() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/**
 * Hear of changes made in another tab, or while this page sat in the history.
 * @param {string} name a whole name, or a start that ends in a colon
 * @param {() => void} listener
 */
export function onChangeElsewhere(name, listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || (name.endsWith(":") ? key.startsWith(PREFIX + name) : key === PREFIX + name)) listener();
  });
  addEventListener("pageshow", (event) => event.persisted && listener());
}

let hasAskedToKeep = false;

/** Asks the browser not to clear the site's storage when it runs short of room. */
export function askToKeepStorage() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}
