/** Gets a printed item as HTML: from the site's files, or from the engine where a reader's own house is in it. */

import { fetchText, one } from "../dom.js";
import { chosenHouse } from "../house.js";
import { houseRequest } from "../house-request.js";
import { isOwn } from "../own/store.js";

/**
 * @param {string} item
 * @param {string} [usual] for the differences, the house that the guest plays
 * @returns {Promise<string>}
 */
export async function sheetHtml(item, usual) {
  if (!isOwn(chosenHouse()) && !isOwn(usual ?? "")) {
    return fetchText(`print/sheets/${chosenHouse()}-${item}${usual ? `-from-${usual}` : ""}.txt`);
  }
  const { askShowing } = await import("../python/starting.js");
  return askShowing(one(".papers"), { op: "pages-sheet", ...houseRequest(), item, usual });
}
