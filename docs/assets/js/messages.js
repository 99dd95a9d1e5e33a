/** Notices, which stay until they are dismissed. */

import { announce, make, one } from "./dom.js";

/** @typedef {Record<string, () => unknown>} Actions by label */

const floating = make("div", { id: "alarms", className: "md-typeset screen-only" });
let tappedAt = 0;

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
 * Show a notice that must be seen at once. It floats over the half of the screen that the reader is not using.
 * @param {string} topic
 * @param {string} text
 * @param {Actions} [actions]
 */
export function alarm(topic, text, actions) {
  const dialog = document.querySelector("dialog[open]");
  (dialog ?? one("main")).append(floating);
  dialog?.addEventListener("close", () => one("main").append(floating), { once: true });
  const focused = document.activeElement?.closest("input, textarea, select, button")?.getBoundingClientRect().top;
  const busyAt = (focused ?? tappedAt) - (visualViewport?.offsetTop ?? 0);
  floating.classList.toggle("high", busyAt > (visualViewport?.height ?? innerHeight) / 2);
  keepClearOfKeyboard();
  tell(topic, text, actions, floating);
}

/** Keep the notice in sight. A phone's keyboard covers the foot of the page, and may push its top off the screen. */
function keepClearOfKeyboard() {
  if (!floating.isConnected || !visualViewport) return;
  const { offsetTop, height } = visualViewport;
  floating.style.marginBlock = `${offsetTop}px ${Math.max(0, innerHeight - height - offsetTop)}px`;
}
for (const type of ["scroll", "resize"]) visualViewport?.addEventListener(type, keepClearOfKeyboard);
addEventListener("pointerdown", ({ clientY }) => (tappedAt = clientY), { capture: true });

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : `${error}`);
