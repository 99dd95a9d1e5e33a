/** How the engine is told which house is chosen, and of any that is not built in. */

import { chosenHouse } from "./house.js";
import { featuredHouse } from "./own/store.js";

/** @returns {import("./python/wire.js").HouseRequest} */
export function houseRequest() {
  const own = featuredHouse(chosenHouse());
  const siteHouse = document.documentElement.dataset.siteHouse;
  return { house: chosenHouse(), siteHouse, own: own && { id: own.id, rules: own.rules } };
}
