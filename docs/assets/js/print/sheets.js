/** Gets a printed item as HTML: from the site's files, or from the engine where a reader's own house is in it. */

import { fetchText, one } from "../dom.js";
import { chosenHouse, isInCatalogue } from "../house.js";
import { houseRequest } from "../house-request.js";
import { isOwn } from "../own/store.js";

/** @typedef {{item: string, usual: string | undefined}} Wanted for the differences, `usual` is the guest's house */

/** @type {Map<string, string>} */
const fetched = new Map();
/** @type {Map<string, Promise<Record<string, string>>>} */
const files = new Map();
/** @param {Wanted} wanted */
const keyOf = (wanted) => JSON.stringify([houseRequest(), wanted]);

/** @param {Wanted} wanted */
export const readySheet = (wanted) => fetched.get(keyOf(wanted));

/** @param {Wanted} wanted */
export async function sheetHtml(wanted) {
  const key = keyOf(wanted);
  const html = fetched.get(key) ?? (await load(wanted));
  fetched.set(key, html);
  return html;
}

/**
 * Fetch a house's sheets. Every item asks at once, and they share one download.
 * @param {string} address
 */
function sheetsAt(address) {
  const file = files.get(address) ?? fetchText(address).then(JSON.parse);
  files.set(address, file);
  file.catch(() => files.delete(address));
  return file;
}

/**
 * Return what changes between two of the site's own houses, for the screen and for paper.
 * @param {string} usual
 * @param {string} tonight
 */
export async function builtVisit(usual, tonight) {
  // A pair is filed under its catalogue house, if it has one, so that nobody else downloads it.
  const name = isInCatalogue(usual) ? (isInCatalogue(tonight) ? `catalogue/${tonight}` : usual) : tonight;
  const file = await sheetsAt(`print/sheets/${name}.json`);
  return { changes: file[`changes ${usual} ${tonight}`] ?? "", sheet: file[`differences ${usual} ${tonight}`] ?? "" };
}

/**
 * @param {Wanted} wanted
 * @returns {Promise<string>}
 */
async function load({ item, usual }) {
  if (!isOwn(chosenHouse()) && !isOwn(usual ?? "")) {
    if (usual) return (await builtVisit(usual, chosenHouse())).sheet;
    return (await sheetsAt(`print/sheets/${chosenHouse()}.json`))[item] ?? "";
  }
  const { askShowing } = await import("../python/starting.js");
  return askShowing(one("#papers"), { op: "pages-sheet", ...houseRequest(), item, usual });
}
