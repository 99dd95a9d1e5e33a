/** Printing the game. Its lines are fetched as the Print button comes into sight, so that a tap prints at once. */

import { one, setHtml } from "../dom.js";
import { printLate } from "../print/dialog.js";
import { askEngine } from "../python/starting.js";
import { game, onScreen, state } from "./current.js";

const lines = one("#itemised");
const gameNow = () => JSON.stringify([game().id, game().entries]);

async function prepare() {
  const wanted = gameNow();
  if (state.printable.game === wanted) return;
  const { itemized } = await askEngine({ op: "pad-export", ...onScreen() });
  state.printable = { game: wanted, html: itemized };
}

export async function printGame() {
  const isReady = state.printable.game === gameNow();
  if (!isReady) await prepare();
  setHtml(lines, state.printable.html);
  if (isReady) print();
  else printLate();
}

const prepareIfInSight = () => state.isPrintInSight && prepare().catch(console.warn);
new IntersectionObserver((entries) => {
  state.isPrintInSight = !!entries.at(-1)?.isIntersecting;
  prepareIfInSight();
}).observe(one("[data-do=print]"));
document.addEventListener("handfoot:scored", prepareIfInSight);
