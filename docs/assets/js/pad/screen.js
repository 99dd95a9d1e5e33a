/** Keeps the screen in step with the saved game. */

import { all, make, one, setHidden, setText } from "../dom.js";
import { chosenHouse, chosenName } from "../house.js";
import { isOwn } from "../own/store.js";
import { dateOf } from "../storage/kinds.js";
import { newId } from "../storage/store.js";
import { drawBoard, needsOf } from "./board.js";
import { isBlank, warningsOf } from "./checks.js";
import { chosenRules, game, isScored, keepPlace, place, state, wayOf } from "./current.js";
import { sheetOf } from "./games.js";
import { boxOf, drawGrid } from "./grid.js";
import { drawKeypad } from "./keypad.js";
import { isInExtraRound } from "./sheet.js";
import { isolated } from "./words.js";

/** @typedef {import("./current.js").View} View */

/** @type {((view: View) => void)[]} */
const listeners = [];

/** @returns {View | undefined} nothing until the engine has supplied the data of the game's house */
export function onScreen() {
  const now = game();
  // A minus at the end of the box in use is a sum that is still being typed.
  const key = state.box?.id ?? "";
  const sheet = sheetOf(
    key ? { ...now, entries: { ...now.entries, [key]: (now.entries[key] ?? "").replace(/[-−]\s*$/, "") } } : now,
  );
  const round = sheet?.rounds[place.round - 1] ?? sheet?.rounds.at(-1);
  return sheet && round && { game: now, sheet, round, isEntering: !sheet.isOver || place.round > 0 };
}

/** @param {(view: View) => void} listener draws a further part of the pad, now and after each change */
export function onDraw(listener) {
  listeners.push(listener);
  const view = onScreen();
  if (view) listener(view);
}

/** @param {string} id empty for a new game */
export function open(id) {
  if (id !== place.id) Object.assign(place, { id: id || newId(), round: 0, team: 1 });
  state.box = undefined;
  draw();
}

export function draw() {
  follow(true);
  keepPlace();
}

/**
 * Show the stored game. A tab that only follows another writes nothing, or it could overwrite that one's next keystroke.
 * @param {boolean} mayWrite
 */
export function follow(mayWrite) {
  const view = onScreen();
  setHidden(one("#waiting"), !!view);
  setHidden(one("#game"), !view);
  // A game with a score has its own rules, and need not wait for the chosen house's.
  one("#pad").classList.toggle("has-rules", isScored(view?.game ?? game()));
  // This was about the game as it stood.
  one("#question").replaceChildren();
  if (view) {
    drawBoard(view);
    drawRound(view);
    drawHouse(view);
    for (const undo of all("[data-do=undo]")) undo.ariaDisabled = `${!view.game.undo?.length}`;
    for (const listener of listeners) listener(view);
  }
  drawKeypad(view);
  const isUnread = view?.sheet.rounds.some(({ sides }) => sides.some(({ unread }) => unread.length));
  if (mayWrite && (!view || isUnread)) import("./engine.js").then(({ readGameOnScreen }) => readGameOnScreen());
}

/** @param {View} view */
function drawRound(view) {
  const { sheet, round, isEntering } = view;
  setHidden(one("#round"), !isEntering);
  one("#pad").classList.toggle("three-or-more", sheet.names.length > 2);
  one("#pad").classList.toggle("many-sides", sheet.names.length > 3);
  one("#content").style.setProperty("--sides", `${sheet.names.length}`);
  one("#pad").classList.toggle("is-over", !isEntering);
  if (!isEntering) return;
  setText(one("#round-title"), `${round.isDone ? "Correcting round" : "Round"} ${round.number}`);
  for (const button of all("#ways .button")) button.ariaPressed = `${button.dataset.way === wayOf(round)}`;
  replace(one("#needs"), needsOf(sheet, round));
  setHidden(one("#which-number"), !round.isDone);
  replace(one("#card-values"), wayOf(round) === "quick" ? cardValues(sheet) : []);
  drawGrid(view);
  setText(one("[data-do=finish]"), round.isDone ? "Done correcting" : `Finish round ${round.number}`);
  setHidden(one("#optional"), !isInExtraRound(sheet) || round.isDone);

  const surprises = round.sides.flatMap(({ lines }, n) =>
    lines.filter((line) => line.isSurprise).map(({ label }) => `${isolated(sheet.names[n] ?? "")}: ${label}.`),
  );
  if (wayOf(round) !== "by_cards" && round.sides.some(({ asCards }) => asCards.length))
    surprises.push("The slanted numbers come from the cards under By cards.");
  replace(
    one("#surprises"),
    [...new Set(surprises)].map((text) => make("p", {}, text)),
  );
  const inUse = boxOf(state.box)?.side;
  const warnings = warningsOf(
    sheet,
    round,
    (n) => n !== inUse && (round.isDone || !round.sides.some((side, at) => at === n && isBlank(side, sheet))),
  );
  replace(
    one("#warnings ul"),
    warnings.map((text) => make("li", {}, text)),
  );
  setHidden(one("#warnings"), !warnings.length);
}

/** @param {import("./sheet.js").Sheet} sheet */
const cardValues = ({ data }) =>
  data.boxes.flatMap(({ label, addsTo }) =>
    addsTo?.[0] === "melded_points" ? make("span", {}, `${label}: `, make("b", {}, `${addsTo[1]}`), ". ") : [],
  );

/**
 * Replace an element's children, unless their text is the same.
 * @param {Element} element
 * @param {Element[]} children
 */
export function replace(element, children) {
  if (element.textContent !== children.map((child) => child.textContent).join("")) element.replaceChildren(...children);
}

/** @param {View} view */
function drawHouse({ game: of }) {
  const isAwaited = document.documentElement.matches(".awaits-house");
  const hasChanged = isOwn(of.house.id) && !isAwaited && of.house.rules !== chosenRules().house.rules;
  const other =
    of.house.id === chosenHouse()
      ? "Your rules have changed since this game began. It keeps the old ones."
      : `This game keeps its ${of.house.name} rules. To score by ${chosenName()}, start a new game.`;
  setText(one("#other-rules span"), other);
  setHidden(one("#other-rules"), of.house.id === chosenHouse() && !hasChanged);
  setText(one("#game-house"), `${of.house.name} rules${isScored(of) ? `, ${dateOf(of.started)}` : ""}.`);
}
