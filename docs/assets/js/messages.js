/** Notices, which stay until they are dismissed. */

import { announce, make, one } from "./dom.js";

/** @typedef {Record<string, () => unknown>} Actions by label */

const floating = make("div", { id: "alarms", className: "md-typeset screen-only" });

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick) => make("button", { className: "button", type: "button", onclick }, label);

/** @param {string} topic */
export const dismiss = (topic) => document.getElementById(`message-${topic}`)?.remove();

/**
 * @param {string} topic a later message on the same topic replaces this one
 * @param {string} text
 * @param {Actions} [actions]
 * @param {Element} [host] for a message that belongs beside a control
 */
export function tell(topic, text, actions = {}, host = one("#messages")) {
  dismiss(topic);
  const buttons = Object.entries({ ...actions, Close: () => {} }).map(([label, act]) =>
    button(label, () => {
      notice.remove();
      act();
    }),
  );
  const notice = make(
    "div",
    { id: `message-${topic}`, className: "notice screen-only" },
    make("p", {}, text),
    make("p", { className: "buttons" }, ...buttons),
  );
  host.append(notice);
  if (host !== floating) notice.scrollIntoView({ block: "nearest" });
  announce(text);
}

/**
 * A notice that must be seen at once. It floats over the page, so the reader keeps their place.
 * @param {string} topic
 * @param {string} text
 * @param {Actions} [actions]
 */
export function alarm(topic, text, actions) {
  const dialog = document.querySelector("dialog[open]");
  (dialog ?? one("main")).append(floating);
  dialog?.addEventListener("close", () => one("main").append(floating), { once: true });
  followKeyboard();
  tell(topic, text, actions, floating);
}

/** A phone's keyboard pushes the top of the page, and whatever is fixed there, off the screen. */
function followKeyboard() {
  if (floating.isConnected) floating.style.marginTop = `${visualViewport?.offsetTop ?? 0}px`;
}
visualViewport?.addEventListener("scroll", followKeyboard);

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : `${error}`);
