/** The printed record, which fits one page. It is drawn as printing starts, so the browser's own menu prints it too. */

import { make, one } from "../dom.js";
import { isOut } from "./adding.js";
import { raceChart } from "./chart.js";
import { points, sum } from "./numbers.js";
import { onScreen } from "./screen.js";
import { dayOf, figure, headline, totalOf } from "./words.js";

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {import("./sheet.js").Round} Round
 */

// The table's rows that fit the page at full size: with the chart, and without it.
const [ROWS_WITH_CHART, ROWS_ALONE] = [23, 28];
const SIDES_AT_FULL_SIZE = 6.5;

/** @type {(className: string, label: string, cells: string[]) => HTMLElement} */
const row = (className, label, cells) =>
  make("tr", { className }, make("th", { scope: "row" }, label), ...cells.map((cell) => make("td", {}, cell)));

/** @param {Round} round */
const scoresIn = ({ sides }) => sides.map((side) => `${isOut(side.typed) ? "★ " : ""}${figure(side.total, side)}`);

/**
 * @param {Sheet} sheet
 * @param {Round} round
 * @param {number} room how many rows each round may have
 */
function rowsOf(sheet, round, room) {
  const { number, sides } = round;
  /** @type {(label: string, isCounted: (line: import("./adding.js").Line) => boolean) => HTMLElement} */
  const part = (label, isCounted) => {
    const sums = sides.map(({ lines }) => sum(lines.filter(isCounted).map((line) => line.points)));
    return row(
      "part",
      label,
      sums.map((amount) => (amount ? points(amount) : "–")),
    );
  };
  const parts = [
    part("Bonuses", (line) => line.rule !== "card-values" && line.points > 0),
    part("Card points", (line) => line.rule === "card-values"),
    part("Points against", (line) => line.rule !== "card-values" && line.points < 0),
  ];
  const soFar = row(
    "so-far",
    "Total so far",
    sides.map((_, n) => totalOf(sheet, n, number)),
  );
  return [
    row("round", `Round ${number}`, scoresIn(round)),
    ...(room >= parts.length + 2 ? parts : []),
    ...(room >= 2 && number > 1 && number < sheet.done.length ? [soFar] : []),
  ];
}

function drawRecord() {
  const view = onScreen();
  if (!view) return;
  const { game, sheet } = view;
  const { names, done } = sheet;
  const rows = done.flatMap((round) => rowsOf(sheet, round, ROWS_ALONE / done.length));
  const table = make(
    "table",
    { className: "record" },
    make(
      "thead",
      {},
      make("tr", {}, make("td"), ...names.map((name) => make("th", { scope: "col" }, make("bdi", {}, name)))),
    ),
    make("tbody", {}, ...rows),
    make(
      "tfoot",
      {},
      row(
        "",
        "Total",
        names.map((_, n) => totalOf(sheet, n)),
      ),
    ),
  );
  table.style.setProperty("--scale", `${Math.min(1, ROWS_ALONE / rows.length, SIDES_AT_FULL_SIZE / names.length)}`);
  const hasOut = done.some(({ sides }) => sides.some(({ typed }) => isOut(typed)));
  one("#record").replaceChildren(
    make("h2", {}, "Hand and Foot"),
    make("p", {}, `${dayOf(game.started)}. `, make("bdi", {}, game.house.name), " rules."),
    make("p", { className: "result" }, headline(sheet) || "No round has been finished yet."),
    table,
    make("p", {}, hasOut ? "★ Went out" : ""),
    ...(sheet.leaders.length && rows.length <= ROWS_WITH_CHART ? [raceChart(sheet)] : []),
  );
}

addEventListener("beforeprint", drawRecord);
