/** Draws the parts of the pad that need only the saved game, and so never wait for the engine. */

import { all, make, one, setHidden, setText } from "../dom.js";
import { chosenHouse, chosenName } from "../house.js";
import { isOwn } from "../own/store.js";
import { update } from "../patch.js";
import { dateOf } from "../storage/kinds.js";
import { blankTeams, chosenRules, isScored, namesOf, place, shownRound, state, textAt, usualNames } from "./current.js";
import { dataButton, entryFields, fillFields } from "./form.js";

/** @typedef {import("./games.js").Game} Game */

/**
 * @param {Game} of
 * @returns {string} the start of the keys of the fields on screen
 */
export function drawScreen(of) {
  place.team = Math.min(place.team, namesOf(of).length);
  const round = shownRound(of);
  const prefix = `round${round}.team${place.team}.`;
  drawTeams(of);
  drawEntry(of, prefix);
  fillFields(one("#pad"), (key) => textAt(of, key));
  drawControls(of, round);
  drawHouse(of);
  return prefix;
}

/**
 * Show what the engine last said of this round, for until it has loaded.
 * @param {Game} of
 */
export function drawKeptNeeds(of) {
  const round = shownRound(of);
  const kept = of.needs?.round === round ? of.needs.text : round === 1 ? of.form?.firstNeeds : "";
  update(one("#needs"), make("span", {}, `${kept ?? ""}`).outerHTML);
}

/** @param {Game} of */
function drawTeams(of) {
  const [usual, names] = [usualNames(of), namesOf(of)];
  if (all("#names input").length !== names.length) {
    const labels = usual.map((_, n) => {
      const input = make("input", { maxLength: 200, autocomplete: "off", dir: "auto" });
      input.dataset.key = `team${n + 1}.name`;
      return make("label", {}, `Name ${n + 1}`, input);
    });
    one("#names").replaceChildren(...labels);
    one("#teams").replaceChildren(...names.map((_, n) => dataButton("", { team: `${n + 1}` })));
    for (const button of all("#teams .button")) button.append(make("bdi"), " ", make("span"));
  }
  for (const [n, input] of all("#names input").entries()) input.setAttribute("placeholder", usual[n] ?? "");
  for (const [n, button] of all("#teams .button").entries()) {
    button.ariaPressed = `${n + 1 === place.team}`;
    setText(one("bdi", button), names[n] ?? "");
  }
  for (const name of all(".team-name")) setText(name, names[place.team - 1] ?? "");
  setText(one("[data-do=next-team] bdi"), names[place.team % names.length] ?? "");
}

/**
 * @param {Game} of
 * @param {string} prefix
 */
function drawEntry(of, prefix) {
  const isCards = of.entries[`${prefix}mode`] === "cards";
  const layout = JSON.stringify([prefix, isCards, of.form]);
  if (layout === state.layout) return;
  const focus = all("#entry button").indexOf(/** @type {HTMLElement} */ (document.activeElement));
  one("#entry").replaceChildren(...(of.form ? entryFields(of.form, prefix, isCards) : []));
  all("#entry button")[focus]?.focus({ preventScroll: true });
  state.layout = layout;
}

/**
 * @param {Game} of
 * @param {number} round
 */
function drawControls(of, round) {
  const isDone = !!of.entries[`round${round}.done`];
  const isOver = !!of.wonAfter && !place.round;
  for (const part of all("#strip, #opening, #round")) setHidden(part, isOver);
  setText(one("#round-title"), `${isDone ? "Correcting round" : "Round"} ${round}`);
  setText(one("#strip-round"), one("#round-title").textContent);
  const finish = one("#warnings").textContent ? `Finish round ${round} anyway` : `Finish round ${round}`;
  setText(one("[data-do=finish]"), isDone ? "Done correcting" : finish);
  const isNextDue = !isDone && blankTeams(of).some((team) => team !== place.team);
  one("[data-do=next-team]").classList.toggle("primary", isNextDue);
  one("[data-do=finish]").classList.toggle("primary", !isNextDue);
  for (const undo of all("[data-do=undo]")) undo.ariaDisabled = `${!of.undo?.length}`;
}

/** @param {Game} of */
function drawHouse(of) {
  const hasChanged = isOwn(of.house.id) && of.house.rules !== chosenRules().house.rules;
  const isElsewhere = isScored(of) && (of.house.id !== chosenHouse() || hasChanged);
  const wanted = of.house.id === chosenHouse() ? "your rules as they are now" : chosenName();
  const advice = isElsewhere ? ` A game keeps the rules it started with. Start a new game to score by ${wanted}.` : "";
  const line = one("#game-house");
  line.className = isElsewhere ? "notice" : "remark";
  setText(line, `${of.house.name} rules${isScored(of) ? `, ${dateOf(of.started)}.${advice}` : "."}`);
}
