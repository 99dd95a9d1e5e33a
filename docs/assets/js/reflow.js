/** Changes a long page without moving the reader's place, and without waiting for what is off the screen. */

import { afterPaint } from "./dom.js";
import { StaleGuard } from "./stale.js";

const MOST_MS_A_FRAME = 25;
const changing = new StaleGuard();
// A page scrolls by whole pixels, and what is left over would add up.
let drift = 0;

/**
 * @param {Element | null | undefined} anchor
 * @param {() => void} change
 */
function keepingStill(anchor, change) {
  const wanted = (anchor?.getBoundingClientRect().top ?? 0) - drift;
  change();
  if (!anchor?.isConnected) return;
  scrollBy(0, Math.round(anchor.getBoundingClientRect().top - wanted));
  drift = anchor.getBoundingClientRect().top - wanted;
}

/** @param {Element} block */
function distanceFromScreen(block) {
  const { top, bottom } = block.getBoundingClientRect();
  return Math.max(top - innerHeight, -bottom);
}

/**
 * @param {Element[]} blocks those that are out of sight catch up over the next frames, the nearest first
 * @param {Element | null} anchor stays where it is on screen
 * @param {() => void} change
 */
export async function changeVisibleFirst(blocks, anchor, change) {
  const isStale = changing.renew();
  drift = 0;
  const held = blocks.filter((block) => distanceFromScreen(block) > 0 && !block.matches(":focus-within"));
  keepingStill(anchor, () => {
    for (const block of blocks) block.toggleAttribute("data-held", held.includes(block));
    change();
  });
  while (held.length) {
    await afterPaint();
    if (isStale()) return;
    const until = performance.now() + MOST_MS_A_FRAME;
    held.sort((a, b) => distanceFromScreen(a) - distanceFromScreen(b));
    const inView = blocks.find((block) => block.getBoundingClientRect().bottom > 0) ?? blocks.at(-1);
    do keepingStill(inView, () => held.shift()?.removeAttribute("data-held"));
    while (held.length && performance.now() < until);
  }
}
