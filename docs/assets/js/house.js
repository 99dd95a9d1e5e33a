/** The one choice of house: shown in the header, remembered, and carried by the address. */

import { announce, make, on, one, ROOT } from "./dom.js";
import { alarm, dismiss } from "./messages.js";
import { isOwn, ownHouses } from "./own/store.js";
import { changeVisibleFirst } from "./reflow.js";
import { onChangeElsewhere, read, update, willLast } from "./storage/store.js";

const page = document.documentElement;
/** @type {HTMLSelectElement} */
const picker = one("#house-picker");
// A tab that saves a house then chooses it, and word of that comes separately.
const CHOICE_FOLLOWS_MS = 200;
const CHOSEN = "--chosen: 1; --chosen-paper: var(--accent); --chosen-ink: var(--on-accent);";
/** The houses that every page holds. Any other is added to it when chosen. */
export const BUILT_WITH = page.dataset.builtWith?.split(" ") ?? [];
const rules = document.getElementsByClassName("rule");
const state = {
  /** The own houses in the picker. */
  listed: ownHouses(),
  /** The houses that the page has style rules for. */
  styled: new Set(BUILT_WITH),
  /** The house that has been added to the page's slots. */
  added: "",
  /** @type {{anchor: Element, top: number} | undefined} Where the reader was when the page began to wait for a house. */
  place: undefined,
};

/** The house that the address named on arrival, whether or not this browser knows it. */
export const linkedHouse = new URLSearchParams(location.search).get("rules")?.trim().toLowerCase();

/** @param {string} id */
export const isInCatalogue = (id) => isKnown(id) && !isOwn(id) && !BUILT_WITH.includes(id);
export const addedHouse = () => state.added;

/** Puts the reader's own houses in the picker, ahead of the catalogue. */
export function listOwnHouses() {
  for (const option of [...picker.options]) if (isOwn(option.value)) option.remove();
  state.listed = ownHouses();
  for (const { id, name } of state.listed) {
    const isOlder = state.listed.find((each) => each.name === name)?.id !== id;
    picker.add(new Option(isOlder ? `${name} (older)` : name, id), picker.querySelector("optgroup"));
  }
  markHouse(isKnown(chosenHouse()) ? chosenHouse() : (picker.options[0]?.value ?? ""));
}

/**
 * Tells the page that its slots have been drawn again with this house in them.
 * @param {string} id
 */
export function markAdded(id) {
  state.added = id;
  markHouse(chosenHouse());
  document.dispatchEvent(new Event("handfoot:house"));
}

/** @param {string} id */
function markHouse(id) {
  if (!state.styled.has(id)) addStyles(id);
  const isAwaited = !BUILT_WITH.includes(id) && id !== state.added && !!document.querySelector("[data-slot]");
  if (isAwaited && !page.matches(".awaits-house")) {
    const anchor = firstInView() ?? one("#content");
    state.place = { anchor, top: anchor.getBoundingClientRect().top };
  }
  page.dataset.house = picker.value = id;
  // A style rule could tell this from the id, but would then restyle the whole page at every change of house.
  page.classList.toggle("awaits-house", isAwaited);
  if (isAwaited || !state.place) return;
  scrollBy(0, state.place.anchor.getBoundingClientRect().top - state.place.top);
  state.place = undefined;
}

/** @param {string} id */
function addStyles(id) {
  const unused = `html[data-house="${id}"] [data-without~="${id}"]:not(:target):not(.kept)`;
  const styles = `${unused}, ${unused} + [data-slot] { display: none; }
    html[data-house="${id}"] [data-for]:not([data-for~="${id}"]) { display: none; }
    html[data-house="${id}"] [data-tab="${id}"], html[data-house="${id}"] [data-column="${id}"] { ${CHOSEN} }`;
  document.head.append(make("style", {}, styles));
  state.styled.add(id);
}

export const chosenHouse = () => page.dataset.house ?? "";
export const listedHouses = () => [...picker.options].map(({ value, text }) => ({ id: value, name: text }));
export const chosenName = () => picker.selectedOptions[0]?.text ?? "";

/** @param {unknown} id */
const isKnown = (id) => [...picker.options].some((option) => option.value === id);

/** @param {() => void} listener */
export function onHouseChange(listener) {
  document.addEventListener("handfoot:house", listener);
}

/**
 * @param {string} id
 * @param {Element | null} [anchor] stays where it is on screen while the text above it changes
 */
export function chooseHouse(id, anchor = firstInView()) {
  if (page.dataset.pinned && id !== page.dataset.pinned) {
    location.assign(
      new URL(`${isOwn(id) ? `rules/?rules=${id}` : `houses/${id}/`}${anchor?.id ? `#${anchor.id}` : ""}`, ROOT),
    );
    return;
  }
  update("house", () => ({ house: id }));
  dismiss("missing-house");
  show(id, anchor);
}

/**
 * Show a house. This stores nothing, or a tab that is only following would overwrite a newer choice.
 * @param {string} id
 * @param {Element | null} [anchor]
 */
function show(id, anchor = firstInView()) {
  changeVisibleFirst([...rules], anchor, () => {
    markHouse(id);
    document.dispatchEvent(new Event("handfoot:house"));
    announce(`Showing ${chosenName()} rules.`);
    putInAddress();
  });
}

/** Show the house that storage holds, after something other than the picker has changed it. */
export function followStoredChoice() {
  const id = read("house")?.house;
  if (page.dataset.pinned) picker.value = chosenHouse();
  else if (isKnown(id) && id !== chosenHouse()) show(id);
}

function firstInView() {
  const headings = [...document.querySelectorAll(".page > :is(h2, h3)")];
  const isSteady = (/** @type {Element} */ heading) => !heading.hasAttribute("data-without");
  return scrollY ? (headings.filter(isSteady).find((each) => each.getBoundingClientRect().top > 0) ?? null) : null;
}

/**
 * Put the house in the address.
 * Even the usual house is named, or a link would open under whichever its reader last chose.
 */
function putInAddress() {
  const address = new URL(location.href);
  const matters = address.searchParams.has("rules") || picker.selectedIndex > 0 || document.querySelector("[data-for]");
  if (page.dataset.pinned || !matters || address.searchParams.get("rules") === chosenHouse()) return;
  address.searchParams.set("rules", chosenHouse());
  history.replaceState(history.state, "", address);
}

function sayHouseIsMissing() {
  const instead = `You’re seeing ${chosenName()} rules instead.`;
  const text = isOwn(linkedHouse ?? "")
    ? `This link is for a family’s own rules, which aren’t saved in this browser. ${instead} Ask the sender to open “Your rules” and tap Share.`
    : `This link is for rules that this site doesn’t have. ${instead}`;
  alarm("missing-house", text);
}

// Back keeps the latest choice, so the older address must be brought up to date.
addEventListener("popstate", putInAddress);
picker.addEventListener("change", () => chooseHouse(picker.value));
on(document, "click", "[data-choose]", (button) => chooseHouse(button.dataset.choose ?? ""));

onChangeElsewhere("own-house:", () => {
  const drawn = state.listed.filter(({ id }) => id === chosenHouse() || document.querySelector(`[data-for~="${id}"]`));
  listOwnHouses();
  if (!page.dataset.pinned) show(chosenHouse());
  // A lesson or a tab made from a house that has since changed or gone would mislead.
  const isStale = drawn.some((old) => !state.listed.some(({ id, rules }) => id === old.id && rules === old.rules));
  if (isStale) setTimeout(() => location.reload(), CHOICE_FOLLOWS_MS);
});
onChangeElsewhere("house", followStoredChoice);

// Where storage is blocked, links carry the choice instead.
on(document, "click", "a[href]", (link) => {
  if (willLast("house") || !(link instanceof HTMLAnchorElement) || !link.href.startsWith(ROOT.href)) return;
  const address = new URL(link.href);
  if (address.pathname === location.pathname || address.searchParams.has("rules")) return;
  address.searchParams.set("rules", chosenHouse());
  link.href = address.href;
});

listOwnHouses();
if (chosenHouse() !== (read("house")?.house ?? picker.options[0]?.value))
  update("house", () => ({ house: chosenHouse() }), { isQuiet: true });
if (linkedHouse && !isKnown(linkedHouse) && !page.dataset.pinned) sayHouseIsMissing();
putInAddress();
