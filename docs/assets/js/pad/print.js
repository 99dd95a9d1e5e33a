/** Printing the game. Its lines are fetched as the Print button comes into sight, so that a tap prints at once. */

import { one, setHtml } from "../dom.js";
import { printLate } from "../print/dialog.js";
import { game } from "./current.js";
import { askPad } from "./table.js";

const lines = one("#itemised");
const gameNow = () => JSON.stringify([game().id, game().entries]);
let prepared = { game: "", html: "" };
let isInSight = false;

async function prepare() {
  const wanted = gameNow();
  if (prepared.game !== wanted) prepared = { game: wanted, html: (await askPad("export")).itemised };
}

export async function printGame() {
  const isReady = prepared.game === gameNow();
  if (!isReady) await prepare();
  setHtml(lines, prepared.html);
  if (isReady) print();
  else printLate();
}

const prepareIfInSight = () => isInSight && prepare().catch(console.warn);
new IntersectionObserver((entries) => {
  isInSight = !!entries.at(-1)?.isIntersecting;
  prepareIfInSight();
}).observe(one("[data-do=print]"));
document.addEventListener("handfoot:scored", prepareIfInSight);
