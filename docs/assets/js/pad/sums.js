/** How each side's round adds up, line by line, with a link from each line to its rule. */

import { make, one, ROOT, setText } from "../dom.js";
import { button } from "../messages.js";
import { points, signed, sum } from "./numbers.js";
import { draw, onDraw } from "./screen.js";

/** @typedef {import("./adding.js").Line} Line */

const fold = one("#sums");
/** @type {HTMLDialogElement} */
const dialog = one("#steps");
const steps = { lines: /** @type {Line[]} */ ([]), at: 0 };
let drawnFrom = "";

/**
 * @param {Line[]} lines
 * @param {number} [upTo] only this many are counted, and the last of them is lit
 */
function sumTable(lines, upTo) {
  const counted = lines.slice(0, upTo);
  const rows = counted.map(({ label, rule, how, points: worth }, n) => {
    const link = make("a", { href: new URL(`rules/#${rule}`, ROOT).href }, label);
    const head = make("th", { scope: "row" }, link, " ", make("span", { className: "remark" }, how));
    return make("tr", { className: n + 1 === upTo ? "lit" : "" }, head, make("td", {}, signed(worth)));
  });
  const label = make("th", { scope: "row" }, counted.length < lines.length ? "So far" : "Total");
  const total = make(
    "tr",
    { className: "total" },
    label,
    make("td", {}, points(sum(counted.map((line) => line.points)))),
  );
  return make("table", { className: "figures sum" }, make("tbody", {}, ...rows, total));
}

/** @param {number} to */
function showStep(to) {
  const line = steps.lines[Math.max(0, to)];
  if (!line) return dialog.close();
  steps.at = Math.max(0, to);
  setText(one(".lead", dialog), `${line.label}: ${signed(line.points)}.`);
  one("#step-sum").replaceChildren(sumTable(steps.lines, steps.at + 1));
  one("#step-back").ariaDisabled = `${steps.at === 0}`;
  return setText(one("#step-next"), steps.at === steps.lines.length - 1 ? "Done" : "Next");
}

/** @param {Line[]} lines */
function stepThrough(lines) {
  steps.lines = lines;
  showStep(0);
  dialog.showModal();
}

onDraw(({ sheet, round }) => {
  const from = JSON.stringify([sheet.names, round.sides.map(({ lines, total }) => [lines, total])]);
  if (!fold.hasAttribute("open") || from === drawnFrom) return;
  drawnFrom = from;
  const sums = round.sides.map(({ lines, total }, n) => {
    const stepper = Object.assign(
      button("Add it up step by step", () => stepThrough(lines)),
      { className: "button plain" },
    );
    const table = total === undefined ? make("p", {}, "This can’t be added up yet.") : sumTable(lines);
    return make(
      "section",
      {},
      make("h3", {}, make("bdi", {}, sheet.names[n] ?? "")),
      table,
      ...(lines.length ? [stepper] : []),
    );
  });
  one("div", fold).replaceChildren(...sums);
});
fold.addEventListener("toggle", draw);
one("#step-back").addEventListener("click", () => showStep(steps.at - 1));
one("#step-next").addEventListener("click", () => showStep(steps.at + 1));
