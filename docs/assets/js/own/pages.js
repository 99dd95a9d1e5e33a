/** Adds a house to a page's slots: one from the catalogue, whose parts are files, or an own one, drawn by the engine. */

import { all, announce, fetchText, make, one, ROOT, setHtml } from "../dom.js";
import {
  addedHouse,
  BUILT_WITH,
  chooseHouse,
  chosenHouse,
  chosenName,
  isInCatalogue,
  markAdded,
  onHouseChange,
} from "../house.js";
import { houseRequest } from "../house-request.js";
import { button, causeOf } from "../messages.js";
import { StaleGuard } from "../stale.js";
import { kept } from "./kept.js";
import { featuredHouse, isOwn } from "./store.js";

/** @typedef {import("../python/wire.js").Parts} Parts */

const status = make("div", { className: "starting" });
const adding = new StaleGuard();
/** @type {{text: Text, house: string, theirs: string, usual: string}[]} */
const retitled = [];

/**
 * Return the chosen catalogue house's parts, or else the featured own house's. The engine's work is kept for next time.
 * @param {"reading" | "course"} group
 * @param {boolean} mayLoadEngine
 * @returns {Promise<Parts | undefined>}
 */
export async function partsFor(group, mayLoadEngine) {
  if (isInCatalogue(chosenHouse())) return JSON.parse(await fetchText(`houses/${chosenHouse()}/${group}.json`));
  const request = houseRequest();
  return kept(`${request.own?.id}/${group}`, [request.own, request.siteHouse], async () => {
    if (!mayLoadEngine) return undefined;
    const { askShowing } = await import("../python/starting.js");
    return askShowing(one("#content"), { op: `pages-${group}`, ...request });
  });
}

/**
 * Return the house to add to the page.
 * A catalogue house keeps its tab while the reader looks at the tabs beside it.
 */
function wantedHouse() {
  if (!BUILT_WITH.includes(chosenHouse())) return chosenHouse();
  return isInCatalogue(addedHouse()) ? addedHouse() : (featuredHouse(chosenHouse())?.id ?? "");
}

/** @param {boolean} [isArriving] */
export async function addWantedHouse(isArriving = false) {
  const [isStale, wanted] = [adding.renew(), wantedHouse()];
  status.remove();
  if (!wanted || wanted === addedHouse() || !document.querySelector("[data-slot]")) return;
  if (isInCatalogue(wanted)) showStatus(make("p", { className: "remark" }, `Loading ${chosenName()} rules…`));
  const group = document.querySelector("[data-slot=course-map]") ? "course" : "reading";
  // A reader who is looking at a built-in house is not made to load Python for the sake of one more tab.
  const parts = await partsFor(group, isOwn(chosenHouse())).catch((error) => {
    if (!isStale() && wanted === chosenHouse()) explain(error);
  });
  if (!parts || isStale()) return;
  for (const slot of all("[data-slot]")) setHtml(slot, parts.slots[slot.dataset.slot ?? ""] ?? "");
  markUnusedRules();
  retitle(wanted, parts.titles);
  markAdded(wanted);
  // On arrival the page was not yet there for the browser to scroll.
  if (isArriving && location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/**
 * Headings, and the links to them, are outside the slots. They change with the house if its words are its own.
 * @param {string} house
 * @param {Record<string, string>} titles by anchor
 */
function retitle(house, titles) {
  for (const { text, usual } of retitled.splice(0)) text.data = usual;
  for (const [anchor, theirs] of Object.entries(titles)) {
    for (const place of all(`[id="${anchor}"], :is(.contents, .chips) a[href="#${anchor}"]`)) {
      const text = place.firstChild;
      if (text instanceof Text) retitled.push({ text, house, theirs, usual: text.data });
    }
  }
}

onHouseChange(() => {
  for (const { text, house, theirs, usual } of retitled) text.data = house === chosenHouse() ? theirs : usual;
});

/** A rule's heading and its line in the contents are outside its slot, but are hidden with it. */
function markUnusedRules() {
  for (const rule of all("[data-slot] > .rule")) {
    const heading = rule.parentElement?.previousElementSibling;
    const line = document.querySelector(`.contents a[href="#${heading?.id}"]`)?.parentElement;
    for (const each of rule.dataset.unusedBy ? [heading, line] : [])
      each?.setAttribute("data-without", rule.dataset.unusedBy ?? "");
  }
}

/** @param {...Node} parts */
function showStatus(...parts) {
  status.replaceChildren(...parts);
  one("#content").append(status);
}

/** @param {unknown} error */
function explain(error) {
  const words = make("p", { className: "notice" });
  if (isOwn(chosenHouse())) {
    const link = make("a", { href: new URL("house/", ROOT).href }, "See your rules");
    words.append(`Your rules can’t be shown. ${causeOf(error)} `, link);
    showStatus(words);
  } else {
    words.append(`${chosenName()} rules couldn’t be loaded. Check your connection.`);
    const usual = button("Show the usual rules", () => chooseHouse(BUILT_WITH[0] ?? ""));
    showStatus(
      words,
      make(
        "p",
        { className: "buttons" },
        button("Try again", () => addWantedHouse(true)),
        usual,
      ),
    );
  }
  announce(words.textContent);
}
