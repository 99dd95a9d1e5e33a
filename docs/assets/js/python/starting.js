/** Tells a reader who is waiting for the engine how far it has got, or why it cannot start and what works without it. */

import { announce, isInSight, make, one, ROOT } from "../dom.js";
import { alarm, dismiss } from "../messages.js";
import { ask, onStatus, retry } from "./client.js";

/** @type {Record<import("./client.js").Cause, string>} */
const CAUSES = {
  connection: "This part of the site couldn’t be loaded. Check your connection.",
  site: "This part of the site couldn’t be loaded, because one of its files is missing or damaged. Your connection is fine. Try again later.",
  "old-browser": "This browser is too old for this part of the site. An iPhone or iPad needs iOS 16.4 or later.",
  "switched-off":
    "This browser has turned off something that this part of the site needs. On an iPhone or iPad, Lockdown Mode does that.",
  memory: "This device ran out of memory. Close some other tabs or apps, and try again.",
  slow: "This part of the site downloaded, but didn’t start on this device. Close some other tabs or apps, and try again.",
  unknown: "This part of the site couldn’t start in this browser.",
};
const STILL_WORKS = "The rules, search, printed sheets and quick scoring still work, and nothing you saved is lost.";
const NO_USE_TRYING = ["old-browser", "switched-off"];

const bar = make("progress", { max: 1, ariaLabel: "Getting ready" });
const words = make("p");
const again = make("button", { className: "button", type: "button", onclick: retry }, "Try again");
const notice = make("div", { className: "starting screen-only" }, words, bar, again);

onStatus(({ state, fraction, cause }) => {
  notice.hidden = state === "ready" || state === "idle";
  notice.classList.toggle("failed", !!cause);
  bar.value = fraction;
  bar.hidden = !!cause;
  again.hidden = !cause || NO_USE_TRYING.includes(cause);
  words.className = cause ? "notice" : "remark";
  words.textContent = cause
    ? `${CAUSES[cause]} ${STILL_WORKS}`
    : "Getting the cards ready. This is slow only the first time.";
  dismiss("engine");
  makeFailureSeen();
});

function makeFailureSeen() {
  // Once the page has scrolled to wherever it is going.
  requestAnimationFrame(() => {
    if (!bar.hidden || !notice.isConnected) return;
    const text = words.textContent ?? "";
    if (isInSight(words)) return announce(text);
    if (!again.hidden) return alarm("engine", text, { "Try again": retry });
    return alarm("engine", text, { "Printed sheets": () => location.assign(new URL("print/", ROOT)) });
  });
}

/**
 * Show the engine's progress at the end of this element, for as long as it is not ready.
 * @param {Element} host
 */
export function showStarting(host) {
  if (notice.parentElement === host) return;
  host.append(notice);
  makeFailureSeen();
}

/**
 * @template {keyof import("./client.js").Operations} Op
 * @param {Element} host
 * @param {import("./client.js").Request<Op>} request
 */
export function askShowing(host, request) {
  showStarting(host);
  return ask(request);
}

/** @type {typeof ask} For a page that has a place of its own for the engine's progress. */
export const askEngine = (request) => askShowing(one("#starting"), request);
