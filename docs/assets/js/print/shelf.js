/** The print page: the choice of paper, live previews, and printing from the browser. */

import { all, announce, make, on, one, setHtml } from "../dom.js";
import { chosenHouse, listedHouses, onHouseChange } from "../house.js";
import { featuredHouse, isOwn, sideOf } from "../own/store.js";
import { StaleGuard } from "../stale.js";
import { update } from "../storage/store.js";
import { fragmentFor } from "../visit/link.js";
import { printLate } from "./dialog.js";
import "./downloads.js";
import { drawCodes } from "../qr.js";
import { chosenPaper } from "./paper.js";
import { readySheet, sheetHtml } from "./sheets.js";

// A phone lays the page out again for each setting in its print dialog, and each time says that printing is over.
const LAYS_OUT_AGAIN =
  /Android/.test(navigator.userAgent) || (/Apple/.test(navigator.vendor) && navigator.maxTouchPoints);
const printable = one("#printable");
const cheatSheet = [...printable.childNodes];
const pageRule = document.head.appendChild(make("style"));
const problem = make("p", { className: "notice" });
const previewing = new StaleGuard();

const paper = () => /** @type {HTMLInputElement} */ (one("[name=paper]:checked")).value;
const usualHouse = () => /** @type {HTMLSelectElement} */ (one("#usual-house"));

/** @param {HTMLElement} item */
const wantedOf = (item) => ({ item: item.dataset.plain ?? "", usual: item.querySelector("select")?.value });
/** @param {Element} part */
const itemOf = (part) => /** @type {HTMLElement} */ (part.closest(".item"));

/** @param {HTMLElement} item */
function htmlOf(item) {
  return sheetHtml(wantedOf(item)).catch((error) => {
    problem.textContent = "This couldn’t be loaded. Check your connection, and try again.";
    one(".buttons", item).after(problem);
    announce(problem.textContent);
    console.warn(error);
    return "";
  });
}

/** @param {string} shape */
function setPage(shape) {
  const size = { card: "3in 5in; margin: 0.2in", landscape: `${paper()} landscape` }[shape] ?? paper();
  pageRule.textContent = `@page { size: ${size}; }`;
}

/** Put the cheat sheet back. Printing from the browser's own menu gives the cheat sheet. */
function reset() {
  printable.replaceChildren(...cheatSheet);
  document.documentElement.dataset.paperSize = paper();
  setPage("page");
  drawCodes(printable);
}

/** Fill the list of guests. The guest may play any house on the site, or the own house that the engine is told of. */
function listGuests() {
  const usual = usualHouse();
  const [guest, own] = [usual.value, featuredHouse(chosenHouse())?.id];
  const guests = listedHouses().filter(({ id }) => !isOwn(id) || id === own);
  usual.replaceChildren(...guests.map(({ id, name }) => new Option(name, id, false, id === guest)));
  if (usual.value === chosenHouse()) usual.selectedIndex = usual.selectedIndex ? 0 : 1;
  for (const option of usual.options) option.disabled = option.value === chosenHouse();
}

async function showPreviews() {
  const isStale = previewing.renew();
  /** @type {HTMLAnchorElement} */ (one("#read-changes")).hash = fragmentFor([usualHouse().value, chosenHouse()]);
  // Fetched ahead, so that a tap on Print has nothing to wait for.
  for (const item of all(".item")) sheetHtml(wantedOf(item)).catch(() => {});
  for (const preview of all(".live-preview").filter((each) => each.offsetParent)) {
    const html = await htmlOf(itemOf(preview));
    if (isStale()) return;
    setHtml(preview, html);
  }
}

/** Show text for any preview that fails. Offline, most pictures have not been saved, but every item's text has. */
function replaceBrokenPictures() {
  const pictures = /** @type {HTMLImageElement[]} */ (all(".preview img"));
  const broken = pictures.filter((each) => each.offsetParent && each.complete && !each.naturalWidth);
  for (const picture of broken) {
    const preview = make("div", { className: "live-preview", role: "img", ariaLabel: picture.alt });
    picture.parentElement?.replaceChildren(preview);
  }
  if (broken.length) showPreviews();
}

/** @param {HTMLElement} item */
async function printItem(item) {
  const ready = readySheet(wantedOf(item));
  const html = ready ?? (await htmlOf(item));
  if (!html) return;
  problem.remove();
  setHtml(printable, html);
  setPage(one(".paper", printable).dataset.shape ?? "");
  drawCodes(printable);
  if (ready) print();
  else printLate();
}

on(document, "click", "[data-do=print]", (button) => printItem(itemOf(button)));
on(document, "click", "[data-do=pdf]", async (button) => {
  const { makePdf } = await import("./make-pdf.js");
  const item = itemOf(button);
  const [usual, tonight] = [sideOf(wantedOf(item).usual ?? chosenHouse()), sideOf(chosenHouse())];
  makePdf({ item: item.dataset.item ?? "", usual, tonight }, item, () => printItem(item));
});
addEventListener("afterprint", () => {
  if (LAYS_OUT_AGAIN) addEventListener("pointerdown", reset, { once: true, capture: true });
  else reset();
});
document.addEventListener("error", replaceBrokenPictures, { capture: true });
on(document, "change", "[name=paper]", () => {
  update("paper", () => ({ paper: paper() }));
  reset();
});
on(document, "change", "#usual-house", showPreviews);
onHouseChange(() => {
  reset();
  listGuests();
  showPreviews();
});

for (const radio of /** @type {HTMLInputElement[]} */ (all("[name=paper]")))
  radio.checked ||= radio.value === chosenPaper();
reset();
listGuests();
showPreviews();
replaceBrokenPictures();
