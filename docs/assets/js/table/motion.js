/** Turns one drawing of the table into the next, and slides each card that changed zones from where it was. */

import { afterPaint } from "../dom.js";
import { patch } from "../patch.js";
import { placesIn } from "./places.js";

/** @type {KeyframeEffectOptions} */
const TIMING = { duration: 420, easing: "ease-in-out", fill: "both" };
const STAGGER_MS = 25;
// Each card in flight slows the next tap. Any more than this simply appear.
const MOST_IN_FLIGHT = 8;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<HTMLElement, Animation>} */
const inFlight = new Map();

/**
 * @param {import("./places.js").Places} before
 * @param {import("./places.js").Places} after
 * @returns {Map<string, DOMRect>} where on the screen each card or meld that arrives comes from
 */
function origins(before, after) {
  const gone = [...before.cards].flatMap(([name, card]) => (after.cards.has(name) ? [] : card));
  const size = (/** @type {HTMLElement | undefined} */ zone) => Number(zone?.dataset.size);
  const [, shrunk] = [...before.zones].find(([name, zone]) => size(after.zones.get(name)) < size(zone)) ?? [];
  const mover = [...before.zones.values()].find((zone) => zone.matches(".to-move"));
  const found = new Map();
  for (const [name, card] of after.cards) {
    if (before.cards.has(name)) continue;
    const at = gone.findIndex((was) => was.dataset.card === card.dataset.card && was.offsetParent);
    const [zone = ""] = name.split(" ");
    // A card that was not on show was drawn, or played from a hidden hand. A new meld of those travels as one.
    const from = at >= 0 ? gone.splice(at, 1)[0] : zone.startsWith("seat") ? shrunk : mover;
    if (from) found.set(at < 0 && !before.zones.has(zone) ? zone : name, from.getBoundingClientRect());
  }
  return found;
}

/** @param {HTMLElement} card */
function land(card) {
  inFlight.get(card)?.cancel();
  inFlight.delete(card);
  card.removeAttribute("style");
}

export function landAll() {
  for (const card of inFlight.keys()) land(card);
}

/**
 * @param {HTMLElement} card
 * @param {string} transform puts it where it starts
 * @param {number} delay
 */
async function fly(card, transform, delay) {
  const flight = new Animation();
  inFlight.set(card, flight);
  // In the keyframes, z-index would make the page's own thread restyle and repaint on every frame.
  Object.assign(card.style, { transform, zIndex: "3" });
  // The first frame looks the same without the animation, and is drawn sooner.
  await afterPaint();
  if (inFlight.get(card) !== flight) return;
  flight.effect = new KeyframeEffect(card, { transform: [transform, "none"] }, { ...TIMING, delay });
  flight.onfinish = () => land(card);
  flight.play();
}

/**
 * @param {HTMLElement} board
 * @param {Map<string, DOMRect>} from
 */
function slide(board, from) {
  const { cards, zones } = placesIn(board);
  const journeys = [...from].flatMap(([name, start]) => {
    const card = cards.get(name) ?? zones.get(name);
    return card?.offsetParent ? { card, start, end: card.getBoundingClientRect() } : [];
  });
  for (const [n, { card, start, end }] of journeys.slice(-MOST_IN_FLIGHT).entries()) {
    fly(card, `translate(${start.x - end.x}px, ${start.y - end.y}px)`, n * STAGGER_MS);
  }
}

/**
 * Measure the table for a redraw.
 * Call it before making other changes to the page, or it has to lay them out in order to measure.
 * @param {HTMLElement} board
 * @param {HTMLElement} wanted holds the new drawing, and is used up
 * @returns {() => void} redraws the board, provided that it has not changed or scrolled since
 */
export function planRedraw(board, wanted) {
  const [before, after] = [placesIn(board), placesIn(wanted)];
  const from = stillness.matches ? new Map() : origins(before, after);
  landAll();
  return () => {
    patch(board, wanted, (node) => before.names.get(node) ?? after.names.get(node));
    // By then the caller has changed the rest of the page and scrolled it, so one layout serves for all.
    if (from.size) queueMicrotask(() => slide(board, from));
  };
}
