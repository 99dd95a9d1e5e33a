/** The score pad's controls. */

import { all, announce, on, one, setHtml } from "../dom.js";
import { download, onFile } from "../files.js";
import { onHouseChange } from "../house.js";
import { tell } from "../messages.js";
import { onChangeElsewhere } from "../storage.js";
import { showHouses } from "../table/houses-dialog.js";
import { exportGames, importGames } from "./archive.js";
import { afterKey } from "./form.js";
import { allGames, saveGame } from "./games.js";
import { stepThrough } from "./results.js";
import { askPad, draw, enter, game, open, place, resume, shownRound, textAt } from "./table.js";

const pad = one("#pad");
/** @type {Element | null} The box that the last change was typed in. */
let typingIn = null;

/**
 * @param {string} key
 * @param {number} step
 */
function stepCount(key, step) {
  const text = textAt(game(), key).trim();
  if (!/^\d*$/.test(text)) return;
  const count = Math.max(0, Number(text) + step);
  enter(key, count ? `${count}` : "");
  announce(`${count}`);
}

/** @param {Partial<typeof place>} to */
async function goTo(to) {
  Object.assign(place, to);
  const drawing = draw();
  one("#round-title").scrollIntoView();
  one("#round-title").focus({ preventScroll: true });
  await drawing;
}

async function finish() {
  const round = shownRound(game());
  const wasShown = one("#warnings").textContent;
  const results = await draw();
  if (!results) return;
  if (results.unreadable.length) {
    tell(
      "finish",
      `Something typed for ${results.unreadable.join(" and ")} cannot be read. Look for the field in red.`,
    );
    return;
  }
  // A warning is overridden only by someone who has seen it.
  if (results.warnings && !wasShown) return announce(one("#warnings").textContent);
  document.getElementById("message-finish")?.remove();
  Object.assign(place, { round: 0, team: 1 });
  const after = await (textAt(game(), `round${round}.done`) ? draw() : enter(`round${round}.done`, "yes"));
  scrollTo(0, 0);
  one(after?.result ? "#result" : "#round-title").focus({ preventScroll: true });
  announce(`Round ${round} is counted. ${after?.standing ?? ""}`);
}

function undo() {
  const now = game();
  const [key, text] = now.undo?.at(-1) ?? [];
  if (typeof key !== "string" || typeof text !== "string") return;
  saveGame({ ...now, entries: { ...now.entries, [key]: text }, undo: now.undo?.slice(0, -1) ?? [] });
  // Go to where the change was made, so that it is seen to be undone.
  const [, round, team] = /^round(\d+)\.(?:team(\d))?/.exec(key) ?? [];
  if (round) Object.assign(place, { round: Number(round), team: Number(team ?? place.team) });
  typingIn = null;
  draw();
  announce("Undone.");
}

/** @type {Record<string, () => unknown>} */
const commands = {
  undo,
  finish,
  "next-team": () => goTo({ team: (place.team % all("#teams .button").length) + 1 }),
  extra: () => enter("extra_round", "yes").then(() => goTo({ round: 0, team: 1 })),
  steps: async () => stepThrough(await askPad("steps")),
  houses: async () => showHouses(await askPad("compare")),
  new() {
    // The same people usually play again.
    const table = Object.entries(game().entries).filter(([key]) => /^(teams|players|team\d\.name)$/.test(key));
    open("");
    if (table.length) saveGame({ ...game(), entries: Object.fromEntries(table) });
    draw();
    scrollTo(0, 0);
    announce("A new game. The last one is under Saved games.");
  },
  async print() {
    setHtml(one("#itemised"), (await askPad("export")).itemised);
    print();
  },
  csv: async () => download("hand-and-foot-scores.csv", (await askPad("export")).csv, "text/csv"),
  export: () => exportGames(allGames()),
  import: () => one("#import").click(),
};

on(pad, "click", "[data-do]:not([aria-disabled=true])", (button) => commands[button.dataset.do ?? ""]?.());
on(pad, "input", "[data-key]", (input) => {
  enter(input.dataset.key ?? "", /** @type {HTMLInputElement} */ (input).value, typingIn === input);
  typingIn = input;
  one("#itemised").replaceChildren();
});
on(pad, "focusin", "[data-key]", (input) => {
  typingIn = null;
  if (input.matches(".count input")) /** @type {HTMLInputElement} */ (input).select();
});
on(pad, "keydown", ".count input", (input, event) => {
  const step = input.matches(".total") ? 0 : { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const boxes = all("#entry input");
  if (step) stepCount(input.dataset.key ?? "", step);
  else if (event.key === "Enter") (boxes[boxes.indexOf(input) + 1] ?? one("[data-do=next-team]")).focus();
  else return;
  event.preventDefault();
});
on(pad, "click", "[data-steps]", ({ dataset }) => stepCount(dataset.steps ?? "", Number(dataset.step)));
on(pad, "click", "[data-sets]", ({ dataset }) => enter(dataset.sets ?? "", dataset.value ?? ""));
on(pad, "click", "[data-types]", ({ dataset: { types = "", text = "" } }) =>
  enter(types, afterKey(textAt(game(), types), text)),
);
on(pad, "click", "[data-round]", ({ dataset }) => goTo({ round: Number(dataset.round) }));
on(pad, "click", "[data-team]", ({ dataset }) => {
  place.team = Number(dataset.team);
  draw();
});
onFile(one("#import"), (file) => importGames(file).then(draw));
onChangeElsewhere("game:", draw);
onHouseChange(draw);

// The browser lets go of the lock whenever the page is hidden, and may refuse it.
const keepAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", keepAwake);
pad.addEventListener("click", keepAwake, { once: true });
keepAwake();
resume();
