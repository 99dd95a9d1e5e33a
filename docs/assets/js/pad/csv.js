/** A game as a file for a spreadsheet. */

import { download } from "../files.js";

const COLUMNS = ["House", "Round", "Team", "Score", "Running total", "Lines", "Date", "Winner"];
const LONGEST_NAMES = 40;

/** @param {string | number | undefined} value */
function cell(value = "") {
  if (typeof value === "number") return `${value}`;
  // A spreadsheet would run a text that starts like a formula.
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {Pick<import("./current.js").View, "game" | "sheet">} view */
export function downloadCsv({ game, sheet }) {
  const started = new Date(game.started);
  const [day = "", time = ""] = new Date(+started - started.getTimezoneOffset() * 60_000).toISOString().split("T");
  const winners = sheet.isOver ? sheet.leaders.map((side) => sheet.names[side]).join("; ") : "";
  const rows = sheet.done.flatMap(({ number, sides, after }) =>
    sides.map(({ total, lines }, n) => {
      const told = lines.map(({ label, how, points }) => `${label}${how && ` (${how})`}: ${points}`).join("; ");
      return [
        game.house.name,
        number,
        sheet.names[n],
        total,
        after[n],
        total === undefined ? "Not readable" : told,
        day,
        winners,
      ];
    }),
  );
  const names = [...sheet.names.join(" ").replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, LONGEST_NAMES).join("");
  const name = `hand-and-foot-${day}-${time.slice(0, 5).replace(":", "")}-${names}`.replace(/-(?=-|$)/g, "");
  // The mark tells Excel that the file is UTF-8.
  download(
    `${name}.csv`,
    `\ufeff${[COLUMNS, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`,
    "text/csv",
  );
}
