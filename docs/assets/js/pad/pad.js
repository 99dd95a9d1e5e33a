/** The score pad's controls. */

import { all, announce, on, one } from "../dom.js";
import { download, onFile } from "../files.js";
import { leadToRulesOf } from "../game-rules.js";
import { onHouseChange } from "../house.js";
import { houseRequest } from "../house-request.js";
import { tell } from "../messages.js";
import { askEngine } from "../python/starting.js";
import { onChangeElsewhere } from "../storage/store.js";
import { showHouses } from "../table/houses-dialog.js";
import { blankTeams, game, namesOf, onScreen, place, recallPlace, shownRound, state, textAt } from "./current.js";
import { afterKey } from "./form.js";
import { allGames, saveGame } from "./games.js";
import { printGame } from "./print.js";
import { stepThrough } from "./results.js";
import { archive, draw, enter, expectEntry, follow, open } from "./table.js";
import { exportGames, importGames } from "./transfer.js";

const pad = one("#pad");

/**
 * @param {string} key
 * @param {number} step
 * @returns {string | undefined} nothing if the box holds more than a count
 */
function stepped(key, step) {
  const text = textAt(game(), key).trim();
  return /^\d*$/.test(text) ? `${Math.max(0, Number(text) + step) || ""}` : undefined;
}

/**
 * @param {string} key
 * @param {number} step
 */
function stepCount(key, step) {
  const text = stepped(key, step);
  if (text === undefined) return;
  enter(key, text);
  announce(text || "0");
}

/** @param {Partial<typeof place>} to */
async function goTo(to) {
  Object.assign(place, to);
  const drawing = draw();
  one("#round-title").scrollIntoView();
  one("#round-title").focus({ preventScroll: true });
  await drawing;
}

/** @param {number[]} blanks */
function askAboutBlanks(blanks) {
  const names = namesOf(game());
  // The marks keep right-to-left names from reordering the list.
  const who = new Intl.ListFormat("en-GB").format(blanks.map((team) => `“${names[team - 1]}”\u200e`));
  const text = `You haven’t entered anything ${blanks.length === names.length ? "for this round" : `for ${who}`} yet.`;
  const actions = { "Enter it now": () => goTo({ team: blanks[0] ?? 1 }), "Finish without it": () => finish(true) };
  tell("finish", text, actions, one("#question"));
  one("#question .button").focus();
}

/**
 * Carry each team's way of entering into the next round. A team that was entered as cards most likely will be again.
 * @param {number} round
 */
function carryModes(round) {
  const now = game();
  const modes = Object.entries(now.entries)
    .filter(([key, mode]) => mode && key.startsWith(`round${round}.`) && key.endsWith(".mode"))
    .map(([key, mode]) => [key.replace(/\d+/, `${round + 1}`), mode]);
  if (modes.length) saveGame({ ...now, entries: { ...Object.fromEntries(modes), ...now.entries } });
}

/** @param {boolean} [mayBeBlank] */
async function finish(mayBeBlank = false) {
  const round = shownRound(game());
  const isDone = !!textAt(game(), `round${round}.done`);
  const blanks = blankTeams(game());
  if (blanks.length && !isDone && !mayBeBlank) return askAboutBlanks(blanks);
  const wasShown = one("#warnings").textContent;
  const results = await draw();
  if (!results) return;
  const [unreadable] = results.unreadable;
  if (unreadable) {
    await goTo({ team: unreadable });
    const [field] = all("#entry [aria-invalid=true]");
    field?.scrollIntoView({ block: "center" });
    return field?.focus();
  }
  // A warning is overridden only by someone who has seen it.
  if (results.warnings && !wasShown) return announce(one("#warnings").textContent);
  if (!isDone) carryModes(round);
  Object.assign(place, { round: 0, team: 1 });
  const after = await enter(`round${round}.done`, "yes");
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
  state.typingIn = null;
  draw().then(() => {
    const changed = document.getElementById(key) ?? all("[data-sets]").find((each) => each.dataset.sets === key);
    (changed ?? one("#round-title")).scrollIntoView({ block: "nearest" });
  });
  announce("Undone.");
}

/** @type {Record<string, () => unknown>} */
const commands = {
  undo,
  finish,
  "next-team": () => goTo({ team: (place.team % all("#teams .button").length) + 1 }),
  extra: () => enter("extra_round", "yes").then(() => goTo({ round: 0, team: 1 })),
  steps: async () => stepThrough(await askEngine({ op: "pad-steps", ...onScreen() })),
  houses: async () => showHouses(await askEngine({ op: "pad-compare", ...onScreen(), ...houseRequest() })),
  new() {
    // The same people usually play again.
    const table = Object.entries(game().entries).filter(([key]) => /^(teams|players|team\d\.name)$/.test(key));
    open("");
    if (table.length) saveGame({ ...game(), entries: Object.fromEntries(table) });
    draw();
    scrollTo(0, 0);
    announce("New game started. The last one is under Saved games.");
  },
  print: printGame,
  more: () => archive.listAll(),
  async csv() {
    const { csv } = await askEngine({ op: "pad-export", ...onScreen() });
    download("hand-and-foot-scores.csv", csv, "text/csv");
  },
  export: () => exportGames(allGames()),
  import: () => one("#import").click(),
};

on(pad, "click", "[data-do]:not([aria-disabled=true])", (button) => commands[button.dataset.do ?? ""]?.());
on(pad, "input", "[data-key]", (input) => {
  enter(input.dataset.key ?? "", /** @type {HTMLInputElement} */ (input).value, state.typingIn === input);
  state.typingIn = input;
});
on(pad, "focusin", "[data-key]", (input) => {
  state.typingIn = null;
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
on(pad, "pointerdown", "[data-steps]", ({ dataset: { steps = "", step } }) =>
  expectEntry(steps, stepped(steps, Number(step)) ?? ""),
);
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
onFile(one("#import"), (file) => importGames(file).then(() => archive.list()));
leadToRulesOf(() => game().house);
onChangeElsewhere("game:", follow);
onHouseChange(draw);

// The browser lets go of the lock whenever the page is hidden, and may refuse it.
const keepAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", keepAwake);
pad.addEventListener("click", keepAwake, { once: true });
keepAwake();
recallPlace();
archive.list();
draw();
