/** "Visiting another table?" on the Compare page: picking the two sides, and showing, sharing and printing the list. */

import { all, announce, make, on, one, ROOT, setHtml } from "../dom.js";
import { chosenHouse, onHouseChange } from "../house.js";
import { causeOf, tell } from "../messages.js";
import { drawCodes } from "../qr.js";
import { StaleGuard } from "../stale.js";
import { read, update } from "../storage/store.js";
import { codesIn, fragmentFor } from "./link.js";
import { shareLink } from "./share.js";
import { knownSides, sideFor, visitBetween } from "./sides.js";

/** @typedef {import("./sides.js").Side} Side */

/** @type {HTMLSelectElement[]} The guest's, then tonight's. */
const menus = all(".visit-sides select");
const [changes, printable, status] = [one("#changes"), one("#printable"), one("#visit-status")];
const showing = new StaleGuard();
const state = {
  /** @type {Side[]} Houses that came in a link, and are not saved here. */
  linked: [],
  /** The fragment for the list that is on the page, if one is. */
  fragment: "",
};

const sides = () => [...knownSides(), ...state.linked];
const pickedIds = () => menus.map((menu) => menu.value);
const picked = () => pickedIds().map((id) => sides().find((side) => side.id === id));

/** @param {unknown[]} ids a menu whose house is not known is left unpicked */
function fillMenus(ids) {
  for (const [n, menu] of menus.entries()) {
    const options = sides().map(({ id, name, code }) => new Option(code ? `${name} (from the link)` : name, id));
    menu.replaceChildren(make("option", { value: "", disabled: true }, "Choose…"), ...options);
    menu.value = sides().find(({ id }) => id === ids[n])?.id ?? "";
  }
}

function clear() {
  state.fragment = "";
  for (const part of [status, changes, printable, one("#visit-link")]) part.replaceChildren();
  one("#content").classList.remove("prints-visit");
  one("#visit-actions").hidden = true;
  one("#visit-prompt").hidden = pickedIds().every(Boolean);
}

async function show() {
  const [isStale, [usual, tonight]] = [showing.renew(), picked()];
  clear();
  if (!usual || !tonight) return;
  changes.append(make("p", { className: "remark" }, "Finding what changes…"));
  const visit = await visitBetween(usual, tonight).catch((error) => {
    if (isStale()) return;
    changes.replaceChildren();
    const cause = usual.rules || tonight.rules ? causeOf(error) : "Check your connection.";
    tell("visit", `We couldn’t load what changes. ${cause}`, { "Try again": show }, status);
  });
  if (!visit || isStale()) return;
  setHtml(changes, visit.changes);
  changes.append(...[usual, tonight].filter(({ code }) => code).map(offerToSave));
  setHtml(printable, visit.sheet);
  drawCodes(printable);
  one("#content").classList.add("prints-visit");
  one("#visit-actions").hidden = false;
  state.fragment = fragmentFor(visit.codes);
  history.replaceState(history.state, "", state.fragment);
  announce(one(".summary", changes).textContent);
}

/** @param {Side} side */
function offerToSave({ name, code }) {
  const href = new URL(`house/#house=${code}`, ROOT).href;
  return make("p", {}, make("a", { className: "button", href }, `Save ${name} in this browser`));
}

function pick() {
  const [usual, tonight] = pickedIds();
  if (!picked().some((side) => side?.code)) update("visit", () => ({ usual, tonight }), { isQuiet: true });
  show();
}

/** @returns {Promise<boolean>} whether the address was a visit's, sound or not */
async function openLink() {
  const isStale = showing.mark();
  try {
    const codes = codesIn(location.hash);
    if (!codes) return false;
    clear();
    one("#visit-prompt").hidden = true;
    const named = await Promise.all(codes.map(sideFor));
    if (isStale()) return true;
    state.linked = named.filter(({ code }) => code);
    fillMenus(named.map(({ id }) => id));
    show();
  } catch (error) {
    if (isStale()) return true;
    // The last pair must not be taken for the link's.
    fillMenus([chosenHouse()]);
    show();
    tell("visit", causeOf(error), {}, status);
  }
  return true;
}

async function start() {
  fillMenus([chosenHouse()]);
  if (await openLink()) return;
  const last = read("visit");
  // A link to another part of the page must not have a list pushed in above it.
  if (!last?.tonight || !["", "#visiting"].includes(location.hash)) return;
  fillMenus([last.usual, last.tonight]);
  show();
}

for (const menu of menus) menu.addEventListener("change", pick);
one("#swap").addEventListener("click", () => {
  fillMenus(pickedIds().reverse());
  pick();
});
one("#share-visit").addEventListener("click", () => {
  // Without `?rules=`, which would change the rules that the other person reads.
  const url = new URL(`compare/${state.fragment}`, ROOT).href;
  shareLink(url, "Hand and Foot: what changes tonight", one("#visit-link"));
});
one("#print-visit").addEventListener("click", () => print());
one("#pdf-visit").addEventListener("click", async () => {
  const { makePdf } = await import("../print/make-pdf.js");
  const [usual, tonight] = picked().map((side) => side && { id: side.id, rules: side.rules });
  if (usual && tonight) makePdf({ item: "differences", usual, tonight }, one("#visit-link"), () => print());
});
// A house that is known only from a link has no rules page here.
on(changes, "click", "a[data-rule]", async (link, event) => {
  const [, tonight] = picked();
  if (!tonight?.code) return;
  event.preventDefault();
  (await import("../game-rules.js")).showRule({ rules: "", ...tonight }, link.dataset.rule ?? "");
});
addEventListener("hashchange", () => {
  if (location.hash === state.fragment) return;
  if (location.hash.startsWith("#visit=")) showing.renew();
  openLink();
});
onHouseChange(() => {
  const [usual, tonight] = pickedIds();
  fillMenus([tonight ? usual : chosenHouse(), tonight]);
  // A house may have been deleted in another tab.
  if (tonight && !pickedIds().every(Boolean)) show();
});
start();
