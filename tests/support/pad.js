// Runs the score pad's own adding up on what standard input holds, and writes out the results.

import { readFileSync } from "node:fs";
import { forRound, holds } from "../../docs/assets/js/pad/adding.js";
import { warningsOf } from "../../docs/assets/js/pad/checks.js";
import { readBox } from "../../docs/assets/js/pad/numbers.js";
import { minimumsIn, readSheet, turnsIn } from "../../docs/assets/js/pad/sheet.js";
import { headline, standingsText } from "../../docs/assets/js/pad/words.js";

function told(sheet) {
  const rounds = sheet.rounds.map((round) => ({
    scores: round.sides.map(({ total }) => total ?? null),
    lines: round.sides.map(({ lines }) => lines.map(({ label, how, points }) => [label, how, points])),
    errors: round.sides.map(({ errors }) => errors),
    mayGoOut: round.sides.map(({ counts }) => holds(forRound(sheet.data.goingOut, round.number).needs, counts)),
    minimums: minimumsIn(sheet, round),
    turns: Object.fromEntries(turnsIn(sheet, round.number)),
    warnings: warningsOf(sheet, round),
  }));
  const { names, totals, isOver, leaders } = sheet;
  return {
    names,
    totals,
    winners: isOver ? leaders : [],
    headline: headline(sheet),
    standings: standingsText(sheet),
    rounds,
  };
}

const JOBS = {
  sheets: ({ data, readings, games }) => games.map((entries) => told(readSheet(entries, data, readings))),
  boxes: (typed) => typed.map(([text, kind]) => readBox(text, kind)),
};

console.log(JSON.stringify(JOBS[process.argv[2]](JSON.parse(readFileSync(0, "utf8")))));
