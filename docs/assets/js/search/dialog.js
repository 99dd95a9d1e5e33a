/** The search dialog. Each result shows its answer under the chosen house. */

import { make, one, ROOT } from "../dom.js";
import { BUILT_WITH, chosenHouse, chosenName } from "../house.js";
import { houseRequest } from "../house-request.js";
import { partsFor } from "../own/pages.js";
import { StaleGuard } from "../stale.js";
import { loadFinder } from "./finder.js";

const MOST_RESULTS = 8;
/** @type {HTMLInputElement} */
const input = one("#search input");
const status = one("#search [role=status]");
const list = one("#search ol");
/** @type {Map<string, ReturnType<typeof loadFinder>>} by the added house whose answers it knows, if any */
const finders = new Map();
const searching = new StaleGuard();

/** @param {import("./finder.js").Entry} entry */
function result(entry) {
  const parts = [
    make("small", {}, entry.kind),
    make("b", {}, entry.title),
    make("span", {}, entry.by[chosenHouse()] ?? entry.text),
  ];
  return make("li", {}, make("a", { href: new URL(entry.url, ROOT).href }, ...parts));
}

/** @param {string} added */
async function finderWith(added) {
  const parts = added ? await partsFor("reading", true) : undefined;
  return loadFinder(added, parts?.search ?? {});
}

export async function refresh() {
  const isStale = searching.renew();
  const added = BUILT_WITH.includes(chosenHouse()) ? "" : chosenHouse();
  // An own house can be changed without leaving the page.
  const key = JSON.stringify(added && houseRequest());
  const finder = finders.get(key) ?? finderWith(added);
  finders.set(key, finder);
  const find = await finder.catch(() => undefined);
  if (isStale()) return;
  if (!find) {
    finders.delete(key);
    list.replaceChildren();
    status.textContent = "Search could not be loaded. Check your connection, then type again.";
    return;
  }
  const query = input.value.trim();
  const found = query ? find(query).slice(0, MOST_RESULTS) : [];
  list.replaceChildren(...found.map(result));
  if (!query) status.textContent = "Ask in your own words.";
  else
    status.textContent = found.length
      ? `Answers for ${chosenName()}:`
      : "Nothing found. Try more words, or other ones.";
}

input.addEventListener("input", refresh);
one("#search form").addEventListener("submit", (event) => {
  event.preventDefault();
  // The results are the answers, so Enter puts the keyboard away to show them.
  list.querySelector("a")?.focus();
});
