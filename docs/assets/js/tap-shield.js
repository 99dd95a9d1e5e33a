/** Covers a place on the screen for a moment, so that the second half of a double tap lands on nothing. */

import { make } from "./dom.js";

const shield = make("div", { className: "tap-shield" });
let timer = 0;

// Whatever has the focus keeps it.
shield.addEventListener("mousedown", (event) => event.preventDefault());

/**
 * @param {DOMRect} box
 * @param {number} milliseconds
 */
export function shieldFromTaps({ x, y, width, height }, milliseconds) {
  shield.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  document.body.append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), milliseconds);
}
