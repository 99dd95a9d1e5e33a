/** Notices at the top of a page, which stay until they are dismissed. */

import { announce, make, one } from "./dom.js";

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick) => make("button", { className: "button", type: "button", onclick }, label);

/**
 * @param {string} topic a later message on the same topic replaces this one
 * @param {string} text
 * @param {Record<string, () => unknown>} [actions] by label
 * @param {Element} [host] for a message that belongs beside a control
 */
export function tell(topic, text, actions = {}, host = one("#messages")) {
  const id = `message-${topic}`;
  if (document.getElementById(id)?.firstChild?.textContent === text) return;
  document.getElementById(id)?.remove();
  const buttons = Object.entries({ ...actions, Close: () => {} }).map(([label, act]) =>
    button(label, () => {
      notice.remove();
      act();
    }),
  );
  const notice = make(
    "div",
    { id, className: "notice" },
    make("p", {}, text),
    make("p", { className: "buttons" }, ...buttons),
  );
  host.append(notice);
  notice.scrollIntoView({ block: "nearest" });
  announce(text);
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : `${error}`);
