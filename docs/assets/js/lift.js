/** Presses a control as the finger lifts. The browser's own click waits for mouse events that it makes up first. */

import { on } from "./dom.js";

const MOST_SLIP_PIXELS = 10;
// A finger that lands while the page coasts after a swipe only means to stop it.
const COASTING_ENDS_MS = 100;
const state = { wasSwipe: false, coastedAt: -Infinity };
addEventListener("pointercancel", () => (state.wasSwipe = true));
addEventListener("pointerup", () => (state.wasSwipe = false));
addEventListener("scroll", noteCoasting, { capture: true });

/** @param {Event} event */
function noteCoasting({ timeStamp }) {
  if (state.wasSwipe) state.coastedAt = timeStamp;
}

/**
 * Click a control as the finger lifts. Anything but a plain tap of one finger is left to the browser.
 * @param {HTMLElement | Document} within
 * @param {string} selector
 * @param {{keepsFocus?: boolean}} [how] for keys that type in a box
 */
export function clickOnLift(within, selector, { keepsFocus = false } = {}) {
  /** @type {PointerEvent | undefined} */
  let landing;
  on(within, "pointerdown", selector, (_, event) => {
    landing = event.isPrimary && event.timeStamp - state.coastedAt > COASTING_ENDS_MS ? event : undefined;
  });
  within.addEventListener("pointercancel", () => (landing = undefined));
  on(within, "touchend", selector, (control, event) => {
    const [from, to] = [landing, event.changedTouches[0]];
    landing = undefined;
    if (!from || !to || event.touches.length || !event.cancelable) return;
    if (Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > MOST_SLIP_PIXELS) return;
    event.preventDefault();
    // As the browser's click would, or a focus ring stays behind on another control.
    if (!keepsFocus && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    control.click();
  });
}
