/** A saved round, in the same stepper as the course's whole round. */

import { on, one, setHtml } from "../dom.js";
import { startExample } from "../learn/example.js";
import { state } from "./state.js";

const section = one("#watching");

/** @param {string} anchor such as "step-3" */
const go = (anchor) => state.showStep?.(Number(anchor.split("-")[1]));

/**
 * @param {string} html
 * @param {string} text the record
 */
export function watch(html, text) {
  setHtml(one(":scope > div", section), html);
  section.hidden = false;
  state.showStep = startExample(one(".part", section), {
    lesson: "",
    go,
    done() {},
    originAt: (step) => ({ kind: "record", text, turns: step - 1 }),
    onward: () => one("[data-do=lobby]", section).click(),
    onwardLabel: () => "Close",
    onKey(_, listener) {
      state.onArrow = listener;
    },
  });
  state.showStep(1);
}

export function stopWatching() {
  section.hidden = true;
  one(":scope > div", section).replaceChildren();
}

on(section, "click", ".jumps a", (link, event) => {
  event.preventDefault();
  go(link.getAttribute("href") ?? "");
  one(".stage", section).scrollIntoView();
});
on(section, "keydown", "button", (_, { key }) => /^Arrow(Left|Right)$/.test(key) && state.onArrow?.(key));
