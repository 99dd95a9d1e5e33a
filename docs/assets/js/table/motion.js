/** Swaps one drawing of the table for the next, and slides each card from where it was. */

import { all, setHtml } from "../dom.js";

const DURATION_MS = 420;
const STAGGER_MS = 25;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{element: HTMLElement, card: string, zone: string, x: number, y: number}} Placed */

/**
 * @param {HTMLElement} board
 * @param {string} selector
 * @returns {Placed[]}
 */
function survey(board, selector) {
  const origin = board.getBoundingClientRect();
  return all(selector, board)
    .filter((element) => element.offsetParent)
    .map((element) => {
      const { left, top } = element.getBoundingClientRect();
      const zone = element.closest("[data-zone]")?.getAttribute("data-zone") ?? "";
      return { element, card: element.dataset.card ?? "", zone, x: left - origin.left, y: top - origin.top };
    });
}

/**
 * @param {Placed[]} places
 * @param {(place: Placed) => boolean} fits
 */
function claim(places, fits) {
  const at = places.findIndex(fits);
  return at < 0 ? undefined : places.splice(at, 1)[0];
}

/**
 * @param {HTMLElement} board
 * @param {string} html
 */
export function redraw(board, html) {
  if (stillness.matches) {
    setHtml(board, html);
    return;
  }
  const old = survey(board, "[data-card]");
  const zones = survey(board, "[data-zone]");
  setHtml(board, html);
  const sizes = new Map(survey(board, "[data-size]").map(({ zone, element }) => [zone, Number(element.dataset.size)]));
  const shrunk = zones.filter(({ zone, element }) => (sizes.get(zone) ?? Infinity) < Number(element.dataset.size));
  const fresh = survey(board, "[data-card]");

  // Cards that stayed put claim their places first, so that a twin is not mistaken for them.
  const stayed = fresh.map((card) => claim(old, (was) => was.card === card.card && was.zone === card.zone));
  let travellers = 0;
  for (const [n, card] of fresh.entries()) {
    const mover = zones.find(({ element }) => element.classList.contains("to-move"));
    const hidden = card.zone.startsWith("seat") ? shrunk[0] : mover;
    const from = stayed[n] ?? claim(old, (was) => was.card === card.card) ?? hidden;
    if (!from || (from.x === card.x && from.y === card.y)) continue;
    const delay = stayed[n] ? 0 : Math.min(travellers++, 12) * STAGGER_MS;
    const { element } = card;
    const slide = element.animate(
      { transform: [`translate(${from.x - card.x}px, ${from.y - card.y}px)`, "none"] },
      { duration: DURATION_MS, delay, easing: "ease-in-out", fill: "backwards" },
    );
    if (stayed[n]) continue;
    // In the keyframes, z-index would make the page's own thread restyle and repaint on every frame.
    element.style.zIndex = "3";
    slide.onfinish = () => element.style.removeProperty("z-index");
  }
}
