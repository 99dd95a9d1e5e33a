/** The dialog for all of a setup that is not cards: the round, the scores and the other players. */

import { make, on, one } from "../dom.js";
import { seatAt, state, teamAt } from "./state.js";

// As far as a link or a record can hold.
const MOST = { round: 99, score: 1_000_000, cards: 200, cuts: 8 };

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
const field = (label, control) => make("label", {}, make("span", {}, label), control);

/**
 * @param {string} id
 * @param {number | null} value
 * @param {[number, number]} range
 * @param {(value: number | null) => void} set gets null for an empty box
 * @param {string} [placeholder] what an empty box means, if it may be left empty
 */
function numberBox(id, value, [least, most], set, placeholder = "") {
  const box = make("input", { id, type: "number", min: `${least}`, max: `${most}`, value: `${value ?? ""}` });
  // The keyboard of digits alone has no minus sign.
  Object.assign(box, { placeholder, required: !placeholder, inputMode: least < 0 ? "" : "numeric" });
  box.oninput = () => box.validity.valid && set(box.value ? box.valueAsNumber : null);
  return box;
}

/**
 * @param {string} id
 * @param {string[]} labels
 * @param {number} chosen
 * @param {(chosen: number) => void} set
 */
function menu(id, labels, chosen, set) {
  const select = make("select", { id }, ...labels.map((label) => new Option(label)));
  select.selectedIndex = chosen;
  select.oninput = () => set(select.selectedIndex);
  return select;
}

/**
 * @param {string} legend
 * @param {...(Node | string)} fields
 */
const group = (legend, ...fields) => make("fieldset", {}, make("legend", {}, legend), ...fields);

function tableFields() {
  const { setup } = state.position;
  const { tables, seats, teams } = state.layout;
  const seating = `${setup.seating ?? [seats.length, teams.length]}`;
  const chosen = tables.findIndex((table) => `${table.seating}` === seating);
  const labels = tables.map(({ label }) => label);
  return [
    field(
      "Round",
      numberBox("round", setup.round, [1, MOST.round], (round) => (setup.round = round ?? 1)),
    ),
    field(
      "Table",
      menu("seating", labels, chosen, (n) => (setup.seating = tables[n]?.seating ?? null)),
    ),
  ];
}

/**
 * @param {string} name
 * @param {number} n
 */
function teamFields(name, n) {
  const team = teamAt(n);
  const score = numberBox(
    `score-${n}`,
    team.score || null,
    [-MOST.score, MOST.score],
    (x) => (team.score = x ?? 0),
    "0",
  );
  const cuts = numberBox(`cuts-${n}`, team.cuts || null, [0, MOST.cuts], (x) => (team.cuts = x ?? 0), "0");
  return group(name, field("Score before this round", score), field("Perfect cuts", cuts), openedFirstField(n));
}

/** @param {number} n */
function openedFirstField(n) {
  if (!state.layout.scoresOpening) return "";
  const team = teamAt(n);
  const choice = menu(`first-${n}`, ["No", "Yes"], Number(!!team.openedFirst), (at) => (team.openedFirst = at > 0));
  return field("Opened first", choice);
}

/** @param {number} n a seat */
function openedField(n) {
  if (!state.layout.eachOpens) return "";
  const team = teamAt(n % state.layout.teams.length);
  const choice = menu(
    `opened-${n}`,
    ["Has opened too", "Has yet to open"],
    Number(!!team.unopened?.includes(n)),
    (at) => {
      team.unopened = [...(team.unopened ?? []).filter((seat) => seat !== n), ...(at ? [n] : [])];
    },
  );
  return field("If the team has melds", choice);
}

/** @param {number} n */
function footMenu(n) {
  const seat = seatAt(n);
  const stages = [
    { label: "Not picked up", knee: null, foot: null, hasPlayedFoot: false },
    ...(state.layout.hasKnee ? [{ label: "Only the knee is up", knee: 0, foot: null, hasPlayedFoot: false }] : []),
    { label: "Picked up, not played", knee: 0, foot: 0, hasPlayedFoot: false },
    { label: "Playing from it", knee: 0, foot: 0, hasPlayedFoot: true },
  ];
  const waiting = state.layout.hasKnee && seat.knee.size === 0 ? 1 : 0;
  const chosen = seat.foot.size === 0 ? stages.length - (seat.hasPlayedFoot ? 1 : 2) : waiting;
  const labels = stages.map(({ label }) => label);
  return menu(`foot-${n}`, labels, chosen, (at) => {
    const { knee = null, foot = null, hasPlayedFoot = false } = stages[at] ?? {};
    [seat.knee.size, seat.foot.size, seat.hasPlayedFoot] = [knee, foot, hasPlayedFoot];
  });
}

/**
 * @param {string} name
 * @param {number} n
 */
function seatFields(name, n) {
  const { setup } = state.position;
  const { hand } = seatAt(n);
  const answers = [null, true, false];
  if (!n) {
    const labels = ["Not asked", "Partner said yes", "Partner said no"];
    const asked = menu(
      "asked",
      labels,
      answers.indexOf(setup.permission),
      (at) => (setup.permission = answers[at] ?? null),
    );
    const permission = state.layout.mustAsk ? field("May I go out?", asked) : "";
    return group("You", field("Foot", footMenu(n)), openedField(n), permission);
  }
  if (setup.out?.seat === n) {
    const { out } = setup;
    const undo = menu(`out-${n}`, ["Has gone out", "Still playing"], 0, (at) => {
      [setup.out, hand.size] = at ? [null, null] : [out, 0];
    });
    return group(name, field("This round", undo));
  }
  const held = numberBox(`held-${n}`, hand.size, [1, MOST.cards], (size) => (hand.size = size), "As dealt");
  return group(name, field("Foot", footMenu(n)), field("Cards held", held), openedField(n));
}

export class Details {
  /** @param {() => void} onChange */
  constructor(onChange) {
    /** @type {HTMLDialogElement} */
    this.dialog = one("#details");
    this.fields = one(".fields", this.dialog);
    this.drawnFor = "";
    on(this.dialog, "input", "input, select", onChange);
    on(this.dialog, "submit", "form", (_, event) => {
      event.preventDefault();
      this.dialog.close();
    });
  }

  open() {
    this.draw();
    this.dialog.showModal();
  }

  /** Draw the fields again if the table now has other players. */
  follow() {
    if (this.dialog.hasAttribute("open") && this.drawnFor !== JSON.stringify(state.layout)) this.draw();
  }

  draw() {
    const { seats, teams } = state.layout;
    const focused = this.fields.contains(document.activeElement) ? document.activeElement?.id : "";
    // Partners come first, since their feet bear on going out.
    const players = seats.map(seatFields);
    this.fields.replaceChildren(
      ...tableFields(),
      ...players.filter((_, n) => n % teams.length === 0),
      ...teams.map(teamFields),
      ...players.filter((_, n) => n % teams.length),
    );
    this.drawnFor = JSON.stringify(state.layout);
    if (focused) document.getElementById(focused)?.focus();
  }
}
