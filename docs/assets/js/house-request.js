/** How the engine is told which house is chosen. */

import { chosenHouse } from "./house.js";

export function houseRequest() {
  return { house: chosenHouse() };
}
