/** Fills the search dialog with the answers to what is in its box, under the chosen house. */

import { fetchText, one, setHidden, setText } from "../dom.js";
import { BUILT_WITH, chosenHouse, chosenName, onHouseChange } from "../house.js";
import { houseRequest } from "../house-request.js";
import { partsFor } from "../own/pages.js";
import { StaleGuard } from "../stale.js";
import { finderOf } from "./finder.js";
import { Model } from "./model.js";
import { inBrief, inFull, linkTo } from "./results.js";

/** @type {HTMLInputElement} */
const input = one("#search input");
const status = one("#search [role=status]");
const list = one("#search ol");
const chapters = one("#search nav");
const searching = new StaleGuard();
/** @type {{data?: ReturnType<typeof loadData>, house?: string, search?: ReturnType<typeof loadSearch>}} */
const loaded = {};

async function loadData() {
  const [model, listed] = await Promise.all(["assets/search-model.json", "assets/search.json"].map(fetchText));
  /** @type {import("./finder.js").Entry[]} */
  const entries = JSON.parse(listed);
  return { model: new Model(JSON.parse(model)), entries };
}

/** @param {string} house */
async function loadSearch(house) {
  loaded.data ??= loadData();
  const adding = BUILT_WITH.includes(house) ? undefined : partsFor("reading", true);
  const [{ model, entries }, added] = await Promise.all([loaded.data, adding]);
  return {
    find: finderOf(model, entries, (entry) => added?.search[entry.url] ?? entry.by[house] ?? entry.usual),
    rules: new Map(entries.filter(({ kind }) => kind === "Rule").map((entry) => [entry.rule, entry])),
  };
}

/** Returns the search for the chosen house, or nothing if it cannot be loaded. The next call then tries again. */
export function ready() {
  // An own house can be changed without leaving the page.
  const house = JSON.stringify([chosenHouse(), BUILT_WITH.includes(chosenHouse()) || houseRequest()]);
  if (loaded.house !== house || !loaded.search) [loaded.house, loaded.search] = [house, loadSearch(chosenHouse())];
  return loaded.search.catch(() => {
    loaded.data = loaded.search = undefined;
    return undefined;
  });
}

/** @param {string} words @param {Node[]} [results] @param {Node[]} [nearest] */
function show(words, results = [], nearest = []) {
  setText(status, words);
  // Most keystrokes change no result, and then nothing need be laid out again.
  const isSame =
    results.length === list.children.length && results.every((item, at) => item.isEqualNode(list.children[at]));
  if (!isSame) list.replaceChildren(...results);
  one("p:last-child", chapters).replaceChildren(...nearest);
  setHidden(chapters, !nearest.length);
}

export async function refresh() {
  const isStale = searching.renew();
  const query = input.value.trim();
  if (!query) show("Ask in your own words.");
  else if (!list.firstChild && chapters.hidden) show("Looking…");
  const search = await ready();
  if (isStale()) return;
  if (!search) show("Search couldn’t be loaded. Check your connection, then type again.");
  if (!search || !query) return;
  const { results, isSure, leads, chapters: nearest } = search.find(query);
  const doubt = results.length ? `No sure answer. The closest, for ${chosenName()}:` : "No answer found for that.";
  show(
    isSure ? `Answer for ${chosenName()}:` : doubt,
    results.map((result, place) => (place ? inBrief(result, query) : inFull(result, query, leads, search.rules))),
    nearest.map((chapter) => linkTo(chapter)),
  );
}

/** The results are the answers, so Enter puts a phone's keyboard away to show them. */
export async function submit() {
  const asked = input.value;
  await refresh();
  if (input.value === asked) list.querySelector("a")?.focus({ preventScroll: true });
}

onHouseChange(() => one("#search").hasAttribute("open") && refresh());
