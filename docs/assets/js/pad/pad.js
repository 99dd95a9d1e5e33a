/** The score pad's start, and the controls for entering a round. All else loads after the first drawing, from more.js. */

import { all, announce, loadStyles, on, one } from "../dom.js";
import { onHouseChange } from "../house.js";
import { dismiss, tell } from "../messages.js";
import { onChangeElsewhere } from "../storage/store.js";
import { isFilled, isOut } from "./adding.js";
import { isBlank, mayHaveGoneOut, warningsOf } from "./checks.js";
import { change, game, place, recallPlace, state, wayOf, waySet } from "./current.js";
import { saveGame, undone } from "./games.js";
import { boxOf, inputsOf } from "./grid.js";
import { keepBoxInSight, startKeypad } from "./keypad.js";
import { draw, follow, onScreen } from "./screen.js";
import { prefixOf } from "./sheet.js";
import { headline, isolated, listed, standingsText } from "./words.js";

/** @typedef {import("./current.js").View} View */

const pad = one("#pad");

/** @param {HTMLInputElement} input */
function enter(input) {
  const key = input.dataset.key ?? "";
  change({ ...shownFromCards(input), [key]: input.value }, key);
  draw();
  keepBoxInSight();
}

/**
 * Return the numbers that the boxes beside this one show of typed cards. Once one is changed, they all count as typed.
 * @param {HTMLInputElement} input
 */
function shownFromCards(input) {
  const { box, side = 0 } = boxOf(input) ?? {};
  if (!box || !all("#entry input").some((each) => each.getAttribute("placeholder"))) return {};
  const alike = inputsOf(side).filter((each) => boxOf(each)?.box.part === box.part && !isFilled(each.value));
  const isTotalOfIt = (/** @type {Element} */ each) => boxOf(each)?.box.key === box.addsTo?.[0];
  return Object.fromEntries(
    alike.filter((each) => each.placeholder && !isTotalOfIt(each)).map((each) => [each.id, each.placeholder]),
  );
}

/**
 * @param {number} round
 * @param {number} [side]
 */
function goTo(round, side) {
  Object.assign(place, { round, team: (side ?? 0) + 1 });
  state.box = undefined;
  draw();
  one("#round").scrollIntoView();
  const inputs = side === undefined ? [] : inputsOf(side);
  inputs[0]?.scrollIntoView({ block: "nearest", inline: "end" });
  // Only the reader knows which number was wrong. A box chosen for them would be given the whole score.
  const input = inputs.find((each) => each.ariaInvalid === "true");
  (input ?? one("#round-title")).focus({ preventScroll: true });
  if (side !== undefined && !input) all("#cards [aria-invalid=true]")[0]?.focus();
}

/**
 * @param {string} text
 * @param {import("../messages.js").Actions} actions
 */
function ask(text, actions) {
  draw();
  // The question may say the same.
  one("#warnings").hidden = true;
  tell("finish", text, actions, one("#question"));
  one("#question .button").focus();
}

/**
 * @param {{mayBeBlank?: boolean, mayHaveNobodyOut?: boolean, mayBeDoubted?: boolean}} [leave]
 * @returns {void}
 */
function finish(leave = {}) {
  // Taking away a box that has the focus would lay out a half-drawn page.
  state.box?.blur();
  getSelection()?.removeAllRanges();
  Object.assign(state, { box: undefined, editing: "" });
  const view = onScreen();
  if (!view) return draw();
  const { sheet, round } = view;
  const unreadable = round.sides.findIndex(({ errors }) => Object.keys(errors).length);
  if (unreadable >= 0) return goTo(place.round, unreadable);
  if (round.isDone) return closeRound(view);
  if (round.sides.some(({ unread }) => unread.length))
    return ask(
      "The cards haven’t been read yet, which takes a connection the first time. Wait, or tap Quick and enter the numbers.",
      {},
    );

  const blanks = round.sides.flatMap((side, n) => (isBlank(side, sheet) ? n : []));
  if (blanks.length && !leave.mayBeBlank) {
    const who =
      blanks.length === sheet.names.length
        ? "this round"
        : listed(blanks.map((n) => `“${isolated(sheet.names[n] ?? "")}”`));
    const enterNow = () => {
      goTo(0, blanks[0]);
      inputsOf(blanks[0] ?? 0)[0]?.focus({ preventScroll: true });
    };
    return ask(`You haven’t entered the cards for ${who} yet.`, {
      "Enter them now": enterNow,
      "Finish without them": () => finish({ mayBeBlank: true }),
    });
  }
  const maybeOut = leave.mayHaveNobodyOut ? [] : mayHaveGoneOut(sheet, round);
  if (maybeOut.length) {
    /** @param {number} side */
    const mark = (side) => () => {
      setOut(side, sheet.data.ways[0]?.[0] ?? "");
      // Where the way of going out matters, that is still to be said.
      if (sheet.data.ways.length > 1) one("[data-out-by]").focus();
      else finish(leave);
    };
    return ask("Who went out?", {
      ...Object.fromEntries(maybeOut.map((n) => [`${isolated(sheet.names[n] ?? "")} did`, mark(n)])),
      "Nobody did": () => finish({ ...leave, mayHaveNobodyOut: true }),
    });
  }
  const warnings = warningsOf(sheet, round);
  if (warnings.length && !leave.mayBeDoubted) {
    return ask(["Check this.", ...warnings].join("\n"), {
      "Finish anyway": () => finish({ ...leave, mayBeDoubted: true }),
    });
  }
  // A table that counted one way will most likely do so again.
  const way = wayOf(round);
  const next =
    way === "quick" || sheet.entries[`${prefixOf(round.number + 1, 0)}mode`]
      ? {}
      : waySet(sheet, round.number + 1, way);
  change({ ...next, [`round${round.number}.done`]: "yes" });
  return closeRound(view);
}

/** @param {View} view */
function closeRound({ round }) {
  Object.assign(place, { round: 0, team: 1 });
  // Before the drawing, when scrolling needs no layout.
  scrollTo(0, 0);
  one("#entry-frame").scrollTo(0, 0);
  draw();
  const { sheet } = /** @type {View} */ (onScreen());
  one(one("#outcome").hidden ? "#lead" : "#result").focus({ preventScroll: true });
  // In a long game the newest round is the one to see.
  if (!sheet.isOver) one("#needs").scrollIntoView({ block: "nearest" });
  announce(`Round ${round.number} is counted. ${standingsText(sheet)}. ${headline(sheet)}`);
}

function undo() {
  const { game: before, key } = undone(game());
  saveGame(before);
  state.box = undefined;
  state.editing = "";
  // Go to where the change was made, so that it is seen to be undone.
  const [, round = "0", team = place.team] = /^round(\d+)\.(?:team(\d))?/.exec(key) ?? [];
  Object.assign(place, { round: before.entries[`round${round}.done`] ? Number(round) : 0, team: Number(team) });
  draw();
  (document.getElementById(key) ?? one("#round-title")).scrollIntoView({ block: "nearest" });
  announce("Undone.");
}

/**
 * @param {number} side the one that went out, or −1 for none
 * @param {string} way
 */
function setOut(side, way) {
  const { sheet, round } = /** @type {View} */ (onScreen());
  change(Object.fromEntries(sheet.names.map((_, n) => [`${prefixOf(round.number, n)}out`, n === side ? way : ""])));
  draw();
}

function sayNotLoaded() {
  const text = "That part of the score pad couldn’t be loaded. Your scores are safe. Check your connection.";
  tell("more", text, { "Try again": () => location.reload() });
}

on(pad, "input", "input[data-key], select[data-key]", (input) => enter(/** @type {HTMLInputElement} */ (input)));
on(pad, "click", "[data-out]", ({ dataset, ariaPressed }) =>
  setOut(ariaPressed === "true" ? -1 : Number(dataset.out), onScreen()?.sheet.data.ways[0]?.[0] ?? ""),
);
on(pad, "click", "[data-out-by]", ({ dataset }) =>
  setOut(onScreen()?.round.sides.findIndex(({ typed }) => isOut(typed)) ?? -1, dataset.outBy ?? ""),
);
on(pad, "click", "[data-way]", ({ dataset }) => {
  const { sheet, round } = /** @type {View} */ (onScreen());
  change(waySet(sheet, round.number, dataset.way ?? ""));
  dismiss("engine");
  state.box = undefined;
  draw();
});
on(pad, "click", "[data-round]", ({ dataset: { round, side } }) =>
  goTo(Number(round), side ? Number(side) : undefined),
);
on(pad, "click", "[data-do]:not([aria-disabled=true])", ({ dataset: { do: name = "" } }) => {
  if (name === "finish") finish();
  else if (name === "undo") undo();
  else more.then((loaded) => (loaded ? loaded.commands[name]?.() : sayNotLoaded()));
});
onChangeElsewhere("game:", () => follow(false));
onHouseChange(draw);

startKeypad({ draw, finish });
recallPlace();
draw();
const more = loadStyles("pad-more")
  .then(() => import("./more.js"))
  .catch(console.warn);
