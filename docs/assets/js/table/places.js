/** Names what lies where in a drawing of the table, so that two drawings can be compared. */

import { all } from "../dom.js";

/** @typedef {ReturnType<typeof placesIn>} Places */

/** @param {HTMLElement} drawing */
export function placesIn(drawing) {
  /** @type {Map<string, HTMLElement>} */
  const zones = new Map();
  /** @type {Map<string, HTMLElement>} Each name starts with the zone's. */
  const cards = new Map();
  /** @type {Map<Node, string>} */
  const names = new Map();
  let zone = "";
  // In the order of the page, so a zone comes just before what it holds.
  for (const element of all("[data-zone], [data-rank], [data-card]", drawing)) {
    const card = element.getAttribute("data-card");
    let name = element.getAttribute("data-zone");
    if (name) {
      zone = name;
      zones.set(name, element);
    } else {
      name = `${zone} ${card ?? `rank ${element.getAttribute("data-rank")}`}`;
      while (cards.has(name)) name += "+";
      if (card) cards.set(name, element);
    }
    names.set(element, `${element.tagName} ${name}`);
  }
  return { zones, cards, names };
}
