/** The puzzles' page: the list, or the one puzzle that the address names, under the chosen house. */

import { all, fetchText, make, one, setHtml } from "../dom.js";
import { chooseHouse, chosenHouse, chosenName, listedHouses, onHouseChange } from "../house.js";
import { houseRequest } from "../house-request.js";
import { markDone, progress } from "../learn/progress.js";
import { button } from "../messages.js";
import { kept } from "../own/kept.js";
import { isOwn } from "../own/store.js";
import { askShowing } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import { onChangeElsewhere } from "../storage/store.js";
import { puzzleOfTheDay } from "./daily.js";
import { startPuzzle } from "./solving.js";

/** @typedef {import("../python/wire.js").Collection} Collection */

const GROUP = "puzzles";
const NO_PUZZLE = ["", "content", "today-title"];

/**
 * @typedef {object} State
 * @property {Collection} [collection] the chosen house's, once it has arrived
 * @property {string} house that the collection is for
 * @property {string} open the id of the puzzle on the table
 */

/** @type {State} */
const state = { house: "", open: "" };
const loading = new StaleGuard();
const [content, list] = [one("#content"), one("#puzzle-list")];
const usualTitle = document.title;
const overview = make("div", { id: "puzzle-overview" }, ...content.childNodes);
const notice = make("div", { id: "puzzle-notice" });
one("h1", overview).after(notice);
one("h1", overview).tabIndex = -1;
content.append(overview);

/** @param {string} id */
const isSolved = (id) => progress().done.has(`${GROUP}/${id}`);

function markSolved() {
  const { puzzles = [], daily = [] } = state.collection ?? {};
  const today = puzzles.find(({ id }) => id === puzzleOfTheDay(daily, new Date()));
  one("#today", overview).hidden = !!state.collection && !today;
  setHtml(one("#today-puzzle", overview), today?.preview ?? "");
  for (const tick of all(".tick", overview)) {
    const id = tick.closest("a")?.dataset.puzzle ?? today?.id ?? "";
    tick.textContent = isSolved(id) ? "✓ Solved" : "";
  }
  const solved = puzzles.filter(({ id }) => isSolved(id)).length;
  one("#solved-count", overview).textContent = solved ? `You’ve solved ${solved} of ${puzzles.length}.` : "";
}

/**
 * Go on to the next puzzle that has not been solved, or else back to the list.
 * @param {string} id
 */
function goOnFrom(id) {
  const ids = state.collection?.puzzles.map((puzzle) => puzzle.id) ?? [];
  const at = ids.indexOf(id);
  const next = [...ids.slice(at + 1), ...ids.slice(0, at)].find((each) => !isSolved(each));
  location.hash = next ?? "";
}

/** @param {string} id of a puzzle that the chosen house does not offer */
function explainMissing(id) {
  /** @type {HTMLTemplateElement} */
  const known = one("#puzzle-houses", overview);
  const entry = all("[data-puzzle]", known.content).find((each) => each.dataset.puzzle === id);
  const houses = listedHouses().filter((house) => entry?.dataset.houses?.split(" ").includes(house.id));
  const words = entry
    ? `“${entry.textContent}” doesn’t work under ${chosenName()} rules. Choose another puzzle, or switch to rules that have it:`
    : "This link doesn’t lead to a puzzle. It may have been cut off. Choose one below.";
  const switches = houses.map((house) => button(house.name, () => chooseHouse(house.id)));
  notice.replaceChildren(make("p", { className: "notice" }, words), make("p", { className: "buttons" }, ...switches));
}

/** @param {boolean} isNeeded */
function makeRoomForTable(isNeeded) {
  for (const layout of ["lesson-page", "table-page"]) content.classList.toggle(layout, isNeeded);
  one(".site-nav").classList.toggle("gives-way", isNeeded);
  document.documentElement.classList.toggle("has-dock", isNeeded);
}

/** @param {boolean} isMove whether the reader asked for it, rather than arriving */
function show(isMove) {
  const { collection, open: left } = state;
  if (!collection) return;
  const named = location.hash.slice(1);
  const id = named === "today" ? puzzleOfTheDay(collection.daily, new Date()) : named;
  const puzzle = collection.puzzles.find((each) => each.id === id);
  if (left && named === "content") return;
  state.open = puzzle?.id ?? "";
  makeRoomForTable(!!puzzle);
  document.title = puzzle ? `${puzzle.title} - ${usualTitle}` : usualTitle;
  notice.replaceChildren();
  if (puzzle) {
    setHtml(content, puzzle.html);
    startPuzzle(one(".stage"), puzzle, {
      rules: puzzle.rules.map((rule) => collection.rules[rule]).join(""),
      solved: () => markDone(GROUP, puzzle.id),
      onward: () => goOnFrom(puzzle.id),
    });
  } else {
    content.replaceChildren(overview);
    markSolved();
    if (!NO_PUZZLE.includes(named)) explainMissing(named);
  }
  if (!isMove || !(puzzle || left)) return;
  scrollTo(0, 0);
  const tile = puzzle || named ? undefined : all("[data-puzzle]", list).find((each) => each.dataset.puzzle === left);
  (tile ?? one("h1")).focus();
}

/** @returns {Promise<Collection>} */
async function fetchCollection() {
  if (!isOwn(chosenHouse())) return JSON.parse(await fetchText(`puzzles/${chosenHouse()}.json`));
  const request = houseRequest();
  return kept(`${chosenHouse()}/puzzles`, [request.own], () =>
    askShowing(notice, { op: "puzzle-offered", ...request }),
  );
}

async function followHouse() {
  const [isStale, house] = [loading.renew(), chosenHouse()];
  if (house === state.house) return;
  Object.assign(state, { collection: undefined, house: "", open: "" });
  // A puzzle on the table belongs to the rules that have just been left.
  makeRoomForTable(false);
  content.replaceChildren(overview);
  notice.replaceChildren();
  markSolved();
  const collection = await fetchCollection().catch(() => undefined);
  if (isStale()) return;
  if (!collection) {
    one("#today", overview).hidden = true;
    const words = make("p", { className: "notice" }, "The puzzles couldn’t be loaded. Check your connection.");
    return notice.replaceChildren(words, make("p", {}, button("Try again", followHouse)));
  }
  Object.assign(state, { collection, house });
  setHtml(list, collection.listing);
  list.dataset.for = house;
  show(false);
}

addEventListener("hashchange", () => show(true));
// A page that was left open overnight has a new puzzle of the day.
document.addEventListener("visibilitychange", markSolved);
onChangeElsewhere("progress", markSolved);
onHouseChange(followHouse);
followHouse();
