/** Scrolls a lesson so that the cards it speaks of are in sight. */

import { all, one } from "../dom.js";

/**
 * Scroll a little toward the table.
 * On arrival the title matters too, so the page moves only where the table is already in sight.
 * @param {HTMLElement} part
 */
export function nudgeIntoView(part) {
  const stage = one(".stage", part);
  if (!part.matches(".whole-round") && stage.getBoundingClientRect().top < innerHeight / 2) uncover(stage);
}

/**
 * Scroll to the table. On a phone the table needs the whole screen.
 * @param {HTMLElement} part
 */
export function bringIntoView(part) {
  const stage = one(".stage", part);
  const { top, bottom } = stage.getBoundingClientRect();
  const isRound = part.matches(".whole-round");
  // A whole round's table is taller than the screen: stay on the part of it that the reader scrolled to.
  if (isRound && top < 0 && bottom > innerHeight / 2 && !stage.querySelector(".sum")) {
    if (one(".stepper", stage).getBoundingClientRect().top > innerHeight / 4) return;
  }
  if (top < 0 || bottom > innerHeight + 1) (part.matches(".example") ? stage : part).scrollIntoView();
  if (!isRound) uncover(stage);
}

/**
 * Scroll what is highlighted out from under the dock.
 * @param {HTMLElement} stage
 */
function uncover(stage) {
  // A card may be in flight, so measure the place where it lands.
  const place = all(".table .lit", stage).at(-1)?.closest(".hand, .meld, .spot")?.getBoundingClientRect();
  const dock = one(".dock", stage).getBoundingClientRect();
  if (place && place.left >= dock.left && place.bottom > dock.top) scrollBy(0, place.bottom - dock.top + 8);
}
