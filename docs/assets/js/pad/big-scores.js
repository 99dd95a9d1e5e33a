/** The scoreboard: the totals as large as the screen allows, to be read across the table. */

import { make, one, setText } from "../dom.js";
import { needsOf } from "./board.js";
import { onDraw, onScreen } from "./screen.js";
import { headline, totalOf } from "./words.js";

/** @type {HTMLDialogElement} */
const dialog = one("#big-scores");

/** @param {import("./current.js").View | undefined} view */
function drawScores(view) {
  if (!view) return;
  const { sheet } = view;
  const totals = sheet.names.map((_, n) => totalOf(sheet, n));
  const inPlay = sheet.rounds[sheet.done.length];
  setText(one("h2", dialog), inPlay ? `Round ${inPlay.number}` : "Final score");
  const list = one("ul", dialog);
  list.style.setProperty("--digits", `${Math.max(4, ...totals.map((total) => total.length))}`);
  list.className = totals.length > 4 ? "many" : "";
  list.replaceChildren(
    ...sheet.names.map((name, n) =>
      make(
        "li",
        { className: sheet.leaders.includes(n) ? "leader" : "" },
        make("bdi", {}, name),
        " ",
        make("b", {}, totals[n] ?? ""),
      ),
    ),
  );
  one("footer", dialog).replaceChildren(
    make("p", {}, headline(sheet)),
    make("p", {}, ...(inPlay ? needsOf(sheet, inPlay) : [])),
  );
}

export function showBigScores() {
  drawScores(onScreen());
  dialog.showModal();
}

onDraw((view) => dialog.hasAttribute("open") && drawScores(view));
