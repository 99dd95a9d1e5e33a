/** Presses a control as the finger lifts. The browser's own click waits for mouse events that it makes up first. */

import { on } from "./dom.js";

const MOST_SLIP_PIXELS = 10;
// A finger that lands this soon after a scroll may only mean to stop it.
const SCROLL_SETTLES_MS = 100;
let scrolledAt = -Infinity;
addEventListener("scroll", ({ timeStamp }) => (scrolledAt = timeStamp), { capture: true });

/**
 * Anything but a plain tap of one finger is left to the browser.
 * @param {HTMLElement | Document} within
 * @param {string} selector
 */
export function clickOnLift(within, selector) {
  /** @type {PointerEvent | undefined} */
  let landing;
  on(within, "pointerdown", selector, (_, event) => {
    landing = event.isPrimary && event.timeStamp - scrolledAt > SCROLL_SETTLES_MS ? event : undefined;
  });
  within.addEventListener("pointercancel", () => (landing = undefined));
  on(within, "touchend", selector, (control, event) => {
    const [from, to] = [landing, event.changedTouches[0]];
    landing = undefined;
    if (!from || !to || event.touches.length || !event.cancelable) return;
    if (Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > MOST_SLIP_PIXELS) return;
    event.preventDefault();
    // As the browser's click would, or a focus ring stays behind on another control.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    control.click();
  });
}
