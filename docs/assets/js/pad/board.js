/** The score sheet, as on paper: rounds down, sides across, and the totals at the foot. */

import { all, make, one, setHidden, setText } from "../dom.js";
import { forRound } from "./adding.js";
import { warningsOf } from "./checks.js";
import { dataButton } from "./grid.js";
import { points } from "./numbers.js";
import { minimumsIn, turnsIn } from "./sheet.js";
import { figure, headline, standings, totalOf } from "./words.js";

/**
 * @typedef {import("./current.js").View} View
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {import("./sheet.js").Round} Round
 */

// A phone shows no more of the sheet's columns at once.
const MOST_IN_SIGHT = 3;
const MOST_BLANK_ROUNDS = 6;
let drawnFrom = "";

const frame = one("#scoreboard");
const widths = new ResizeObserver(() => setHidden(one("#slide"), frame.scrollWidth <= frame.clientWidth + 1));

/** @param {View} view */
export function drawBoard({ sheet, round: shown, isEntering }) {
  const doubted = sheet.done.map((round) => warningsOf(sheet, round).length > 0);
  const figures = sheet.done.map(({ sides }) => sides.map((side) => figure(side.total, side)));
  const from = JSON.stringify([sheet.names, figures, doubted, sheet.isOver, sheet.data.end]);
  if (from !== drawnFrom) {
    const table = scoreTable(sheet, doubted);
    frame.replaceChildren(table);
    widths.disconnect();
    for (const each of [frame, table]) widths.observe(each);
    const ranked = sheet.done.length && sheet.names.length > MOST_IN_SIGHT ? standings(sheet) : [];
    one("#standings").replaceChildren(
      ...ranked.map(({ name, total }) => make("li", {}, make("bdi", {}, name), " ", make("b", {}, total))),
    );
  }
  drawnFrom = from;
  for (const [n, row] of all("#scoreboard tbody tr").entries())
    row.classList.toggle("shown", isEntering && n + 1 === shown.number);
  one("#sheet").classList.toggle("blank", !sheet.done.length);
  setHidden(one("#so-far"), sheet.done.length < 2);
  setText(one("#lead"), headline(sheet));
  setHidden(one("#lead-line"), !sheet.done.length || (sheet.isOver && sheet.leaders.length > 0));
}

/**
 * @param {Sheet} sheet
 * @param {boolean[]} doubted for each round that is done
 */
function scoreTable(sheet, doubted) {
  const { names, done, data } = sheet;
  const rows = done.map(({ number, sides }) => {
    const label = dataButton(`${number}${doubted[number - 1] ? " ⚠" : ""}`, { round: `${number}` }, "");
    label.ariaLabel = `Correct round ${number}${doubted[number - 1] ? ", counted with warnings" : ""}`;
    const cells = sides.map((side, n) => {
      const [score, total] = [figure(side.total, side), totalOf(sheet, n, number)];
      const button = dataButton("", { round: `${number}`, side: `${n}` }, "");
      button.append(make("b", {}, score), ...(number > 1 ? [" ", make("span", {}, total)] : []));
      button.ariaLabel = `${names[n]}, round ${number}: ${score}${number > 1 ? `, making ${total}` : ""}. Correct it`;
      return make("td", {}, button);
    });
    return make("tr", {}, make("th", { scope: "row" }, label), ...cells);
  });
  const last = sheet.isOver ? 0 : Math.max(done.length + 1, Math.min(data.end.rounds, MOST_BLANK_ROUNDS));
  for (let number = done.length + 1; number <= last; number += 1)
    rows.push(
      make("tr", { className: "to-come" }, make("th", { scope: "row" }, `${number}`), ...names.map(() => make("td"))),
    );

  const heads = names.map((name) => make("th", { scope: "col" }, make("bdi", {}, name)));
  const totals = names.map((_, n) => {
    const cell = make("td", { className: sheet.leaders.includes(n) ? "leader" : "" }, totalOf(sheet, n));
    if (done.length) Object.assign(cell.dataset, { round: done.length, side: n });
    return cell;
  });
  return make(
    "table",
    { className: "scoreboard" },
    make("thead", {}, make("tr", {}, make("th", { scope: "col" }, "Round"), ...heads)),
    make("tbody", {}, ...rows),
    make("tfoot", {}, make("tr", {}, make("th", { scope: "row" }, "Total"), ...totals)),
  );
}

/**
 * Return what it takes to open and to go out in a round, and whose turn it is to deal or start.
 * @param {Sheet} sheet
 * @param {Round} round
 * @returns {HTMLElement[]}
 */
export function needsOf(sheet, round) {
  const minimums = minimumsIn(sheet, round).map((each) =>
    each === undefined ? "?" : each ? points(each) : "no minimum",
  );
  /** @type {(label: string, ...facts: (Node | string)[]) => HTMLElement} */
  const fact = (label, ...facts) => make("span", {}, `${label}: `, ...facts, ". ");
  /** @param {string} text */
  const strong = (text) => make("b", {}, text);
  const each = sheet.names.flatMap((name, n) => [n ? ", " : "", make("bdi", {}, name), " ", strong(minimums[n] ?? "")]);
  const { target } = sheet.data.end;
  return [
    fact("To open", ...(new Set(minimums).size > 1 ? each : [strong(minimums[0] ?? "")])),
    fact("To go out", strong(forRound(sheet.data.goingOut, round.number).say)),
    ...(target ? [fact("To win", strong(points(target)))] : []),
    ...turnsIn(sheet, round.number).map(([job, name]) => fact(job, make("b", {}, make("bdi", {}, name)))),
    make("span", {}, sheet.data.turns.say),
  ];
}
