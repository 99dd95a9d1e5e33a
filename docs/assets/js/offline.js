/** Starts the service worker, and has it keep what this page has used. */

import { ROOT } from "./dom.js";
import { chosenHouse, onHouseChange } from "./house.js";

/** @typedef {{path: string, bytes: number, bytesSent: number}} Missing */

// On a first visit the page's own downloads come first.
const FIRST_VISIT_DELAY_MS = 2000;
// A house that the reader only passes through is not worth keeping.
const SETTLED_MS = 1000;

export const canWorkOffline = "offline" in document.documentElement.dataset && "serviceWorker" in navigator;

/**
 * @param {{op: "missing" | "keep", groups?: string[], paths?: string[]}} message
 * @returns {Promise<Missing[]>} those of the files that are not kept
 */
export async function askWorker(message) {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
}

export const register = () => navigator.serviceWorker.register(new URL("sw.js", ROOT));

/** @param {PerformanceEntry[]} entries */
function keepWhatWasUsed(entries) {
  // What came before the service worker did is still in the browser's own cache, so nothing is downloaded again.
  const paths = entries
    .filter(({ name }) => name.startsWith(ROOT.href))
    .map(({ name }) => name.slice(ROOT.href.length));
  const hasPlayed = entries.some(({ name }) => name === "handfoot:engine-ready");
  const groups = hasPlayed ? ["python", `lessons:${chosenHouse()}`] : [];
  if (hasPlayed || (paths.length && !navigator.serviceWorker.controller)) askWorker({ op: "keep", groups, paths });
}

const keepChosenHouse = () => askWorker({ op: "keep", groups: [`house:${chosenHouse()}`] });

export async function startOffline() {
  if (!canWorkOffline) return;
  keepChosenHouse();
  let waiting = 0;
  onHouseChange(() => {
    clearTimeout(waiting);
    waiting = setTimeout(keepChosenHouse, SETTLED_MS);
  });
  const observer = new PerformanceObserver((list) => keepWhatWasUsed(list.getEntries()));
  for (const type of ["resource", "mark"]) observer.observe({ type, buffered: true });
  if (!navigator.serviceWorker.controller) await new Promise((resolve) => setTimeout(resolve, FIRST_VISIT_DELAY_MS));
  // Private windows may refuse, and the site works without it.
  await register().catch(() => {});
}
