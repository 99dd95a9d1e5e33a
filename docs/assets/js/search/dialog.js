/** The search dialog. Each result shows its answer under the chosen house. */

import { make, one, ROOT } from "../dom.js";
import { chosenHouse, chosenName } from "../house.js";
import { isOwn } from "../own/store.js";
import { loadFinder } from "./finder.js";

const MOST_RESULTS = 8;
/** @type {HTMLInputElement} */
const input = one("#search input");
const status = one("#search [role=status]");
const list = one("#search ol");
/** @type {ReturnType<typeof loadFinder> | undefined} */
let finder;

/**
 * @param {import("./finder.js").Entry} entry
 * @param {Record<string, string>} ownAnswers by address, where the house is the reader's own
 */
function result(entry, ownAnswers) {
  const parts = [
    make("small", {}, entry.kind),
    make("b", {}, entry.title),
    make("span", {}, ownAnswers[entry.url] ?? entry.by[chosenHouse()] ?? entry.text),
  ];
  return make("li", {}, make("a", { href: new URL(entry.url, ROOT).href }, ...parts));
}

export async function refresh() {
  finder ??= loadFinder();
  let find;
  try {
    find = await finder;
  } catch {
    finder = undefined;
    status.textContent = "Search could not be loaded. Check your connection, then type again.";
    return;
  }
  const own = isOwn(chosenHouse()) ? await (await import("../own/pages.js")).ownAnswers() : {};
  const query = input.value.trim();
  const found = query ? find(query).slice(0, MOST_RESULTS) : [];
  list.replaceChildren(...found.map((entry) => result(entry, own)));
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
