/** Keeps the second half of a double tap off the card just chosen, and off whatever has replaced a button. */

import { make, on } from "../dom.js";

const DOUBLE_TAP_MS = 400;
// These are pressed quickly on purpose, for as long as they stay what they were.
const REPEATED = "[data-do=next], [data-do=back], [data-do=undo]";

const shield = make("div", { className: "tap-shield" });
/** @type {{pressed?: {button: HTMLElement, label: string | null, box: DOMRect}, timer?: number}} */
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
  shield.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
  document.body.append(shield);
  clearTimeout(state.timer);
  state.timer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
});
