/** The print page: the choice of paper, live previews, and printing from the browser. */

import { all, announce, make, on, one, setHtml } from "../dom.js";
import { chosenHouse, onHouseChange } from "../house.js";
import { drawCodes } from "../qr.js";
import { read, write } from "../storage.js";
import { sheetHtml } from "./sheets.js";

const VERSION = 1;
const LETTER_COUNTRIES = ["US", "CA", "MX", "PH"];
const PIXELS_AN_INCH = 96;
const printable = one("#printable");
const cheatSheet = [...printable.childNodes];
const pageRule = document.head.appendChild(make("style"));
const problem = make("p", { className: "notice" });

const paper = () => /** @type {HTMLInputElement} */ (one("[name=paper]:checked")).value;
const usualHouse = () => /** @type {HTMLSelectElement} */ (one("#usual-house"));

/** @param {HTMLElement} item */
function htmlOf(item) {
  return sheetHtml(item.dataset.item ?? "", item.querySelector("select")?.value).catch((error) => {
    problem.textContent = "This could not be loaded. Check your connection, and try again.";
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

/** Take the largest type at which every side fits either paper. */
async function fit() {
  await Promise.all([drawCodes(printable), document.fonts.ready]);
  for (const sheet of all(".paper[data-sizes]", printable)) {
    const room = (sheet.dataset.shape?.startsWith("card") ? 4.5 : 9.9) * PIXELS_AN_INCH;
    for (const size of sheet.dataset.sizes?.split(" ") ?? []) {
      sheet.style.setProperty("--size", `${size}pt`);
      if (sheet.offsetHeight && all(".leaf", sheet).every((leaf) => leaf.offsetHeight <= room)) break;
    }
  }
}

/** Printing from the browser's own menu gives the cheat sheet. */
function reset() {
  printable.replaceChildren(...cheatSheet);
  setPage("page");
  fit();
}

async function showPreviews() {
  const usual = usualHouse();
  if (usual.value === chosenHouse()) usual.selectedIndex = usual.selectedIndex ? 0 : 1;
  for (const option of usual.options) option.disabled = option.value === chosenHouse();
  for (const preview of all(".live-preview").filter((each) => each.offsetParent)) {
    const house = chosenHouse();
    const html = await htmlOf(/** @type {HTMLElement} */ (preview.closest(".item")));
    if (house === chosenHouse()) setHtml(preview, html);
  }
}

on(document, "click", "[data-do=print]", async (button) => {
  const html = await htmlOf(/** @type {HTMLElement} */ (button.closest(".item")));
  if (!html) return;
  problem.remove();
  setHtml(printable, html);
  setPage(one(".paper", printable).dataset.shape ?? "");
  await fit();
  print();
});
on(document, "change", "[name=paper]", () => {
  write("paper", VERSION, { paper: paper() });
  reset();
});
on(document, "change", "#usual-house", showPreviews);
onHouseChange(() => {
  reset();
  showPreviews();
});

const country = new Intl.Locale(navigator.language).maximize().region ?? "";
const wanted = read("paper", VERSION)?.paper ?? (LETTER_COUNTRIES.includes(country) ? "letter" : "a4");
for (const radio of /** @type {HTMLInputElement[]} */ (all("[name=paper]"))) radio.checked ||= radio.value === wanted;
reset();
showPreviews();
