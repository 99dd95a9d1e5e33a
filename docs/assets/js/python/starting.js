/** Tells a reader who is waiting for the engine how far it has got, and offers to try again if it fails. */

import { announce, make } from "../dom.js";
import { ask, onStatus, retry } from "./client.js";

const bar = make("progress", { max: 1, ariaLabel: "Getting ready" });
const words = make("p", { className: "remark" });
const again = make("button", { className: "button", type: "button", onclick: retry }, "Try again");
const notice = make("div", { className: "starting screen-only" }, words, bar, again);

onStatus(({ state, fraction }) => {
  const hasFailed = state === "failed";
  notice.hidden = state === "ready" || state === "idle";
  bar.value = fraction;
  bar.hidden = hasFailed;
  again.hidden = !hasFailed;
  words.textContent = hasFailed
    ? "The card table could not be loaded. Check your connection."
    : "Getting the cards ready. This is slow only the first time.";
  if (hasFailed && notice.isConnected) announce(words.textContent);
});

/**
 * Show the engine's progress at the end of this element, for as long as it is not ready.
 * @param {Element} host
 */
export function showStarting(host) {
  if (notice.parentElement !== host) host.append(notice);
}

/**
 * @param {Element} host
 * @param {object} request
 */
export function askShowing(host, request) {
  showStarting(host);
  return ask(request);
}
