/** Gets a printed item as HTML. */

import { fetchText } from "../dom.js";
import { chosenHouse } from "../house.js";

/**
 * @param {string} item
 * @param {string} [usual] for the differences, the house that the guest plays
 */
export function sheetHtml(item, usual) {
  return fetchText(`print/sheets/${chosenHouse()}-${item}${usual ? `-from-${usual}` : ""}.txt`);
}
