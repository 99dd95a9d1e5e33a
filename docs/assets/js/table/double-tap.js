/** Keeps the second half of a double tap off the card just chosen, and off whatever has replaced a button. */

import { on } from "../dom.js";
import { shieldFromTaps } from "../tap-shield.js";

const DOUBLE_TAP_MS = 400;
// These are pressed quickly on purpose, for as long as they stay what they were.
const REPEATED = "[data-do=next], [data-do=back], [data-do=undo]";

/** @type {{pressed?: {button: HTMLElement, label: string | null, box: DOMRect}}} */
const state = {};

on(document, "pointerdown", ".dock button, button.card, #verdict button", (button) => {
  state.pressed = { button, label: button.textContent, box: button.getBoundingClientRect() };
});
document.addEventListener("keydown", () => (state.pressed = undefined));
// On the window, so that the page has already answered the tap.
addEventListener("click", (event) => {
  const { pressed } = state;
  // A button may click a link in its turn, and that click comes here first.
  if (!pressed || !event.composedPath().includes(pressed.button)) return;
  state.pressed = undefined;
  const { button, label, box } = pressed;
  const isReplaced = !button.isConnected || button.textContent !== label || button.closest("[hidden]");
  // A button that is not the next of its kind may have led to another part of the page.
  if (button.matches(REPEATED) && !isReplaced && (label === "Next" || !button.matches("[data-do=next]"))) return;
  shieldFromTaps(box, DOUBLE_TAP_MS);
});
