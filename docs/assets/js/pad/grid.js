/** The round's boxes: a row for each thing that scores, and the sides across. Each box names its key. */

import { all, make, one, setHidden, setText } from "../dom.js";
import { isFilled, isOut, outBonuses } from "./adding.js";
import { state, wayOf } from "./current.js";
import { MOST_TYPED } from "./games.js";
import { points } from "./numbers.js";
import { prefixOf } from "./sheet.js";
import { figure, isolated, sumIn } from "./words.js";

/**
 * @typedef {import("./current.js").View} View
 * @typedef {import("../python/wire.js").Box} Box
 * @typedef {{box: Box, title: HTMLElement, row: HTMLElement, inputs: HTMLInputElement[], faults: HTMLElement}} Row
 */

const table = one("#entry");
/** @type {{madeFor: string, data?: object, rows: Row[]}} */
const made = { madeFor: "", rows: [] };

/**
 * @param {string} label
 * @param {Record<string, string>} data
 * @param {string} [className]
 */
export function dataButton(label, data, className = "button") {
  const button = make("button", { className, type: "button" }, label);
  Object.assign(button.dataset, data);
  return button;
}

/**
 * @param {Element | undefined} input
 * @returns {{box: Box, side: number} | undefined}
 */
export function boxOf(input) {
  const row = made.rows.find(({ inputs }) => inputs.some((each) => each === input));
  return row && { box: row.box, side: row.inputs.indexOf(/** @type {HTMLInputElement} */ (input)) };
}

/** @param {number} side */
export const inputsOf = (side) => made.rows.flatMap(({ row, inputs }) => (row.hidden ? [] : (inputs[side] ?? [])));

/** @param {View} view */
export function drawGrid(view) {
  const { sheet, round } = view;
  const madeFor = JSON.stringify([view.game.id, view.game.house.rules, round.number, sheet.names.length]);
  if (madeFor !== made.madeFor) build(view);
  made.madeFor = madeFor;

  for (const [n, cell] of all("thead th[scope=col]", table).entries()) {
    setText(one("bdi", cell), sheet.names[n] ?? "");
    setText(one("b", cell), figure(round.sides[n]?.total, round.sides[n]));
  }
  table.classList.toggle("correcting", round.isDone && !!state.box);
  drawGoingOut(view);
  const way = wayOf(round);
  const shown = made.rows.filter(({ box, inputs }) => {
    const isAsked = way === "by_cards" ? box.part === "rest" : way === "by_value" || !box.addsTo;
    // Whatever has been entered stays in sight, however it was counted.
    return (
      isAsked || round.sides.some(({ typed }) => isFilled(typed[box.key])) || inputs.some((each) => each === state.box)
    );
  });
  const hasTitles = shown.some(({ box }) => box.addsTo);
  for (const row of made.rows) {
    const at = shown.indexOf(row);
    setHidden(row.row, at < 0);
    setHidden(row.title, at < 0 || !hasTitles || shown[at - 1]?.box.title === row.box.title);
    setText(one("th span", row.row), hintFor(row.box, view));
    fillRow(row, view);
  }
}

/**
 * @param {Box} box
 * @param {View} view
 */
function hintFor({ key, say }, { sheet, round }) {
  const byValue = sheet.data.boxes.filter(({ addsTo }) => addsTo?.[0] === key);
  if (byValue.some((box) => round.sides.some(({ typed }) => isFilled(typed[box.key])))) return "any not counted above";
  return byValue.length && wayOf(round) === "by_value" ? "or type the total" : say;
}

/** @param {View} view */
function build({ sheet, round }) {
  const { names, data } = sheet;
  /** @type {(className: string, ...content: Node[]) => HTMLElement} */
  const across = (className, ...content) =>
    make("tr", { className }, make("td", { colSpan: names.length + 1 }, ...content));
  made.rows = data.boxes.map((box, at) => {
    const inputs = names.map((_, n) => numberBox(prefixOf(round.number, n) + box.key));
    const label = make("th", { scope: "row" }, box.label, " ", make("span"));
    const isRare = at > data.boxes.findIndex(({ key }) => key === "left_points");
    const row = make("tr", { className: isRare ? "rare" : "" }, label, ...inputs.map((input) => make("td", {}, input)));
    const faults = across("faults", ...inputs.map(({ id }) => make("p", { id: `${id}-fault`, className: "fault" })));
    return { box, title: across("title", make("b", {}, box.title)), row, inputs, faults };
  });
  const heads = names.map(() => make("th", { scope: "col" }, make("bdi"), make("b")));
  const outs = names.map((_, n) => make("td", {}, dataButton("", { out: `${n}` })));
  const ways = make(
    "div",
    { className: "segments" },
    ...data.ways.map(([way, label]) => dataButton(label, { outBy: way })),
  );
  const corner = [dataButton("Players", { do: "players" }), make("strong", {}, `Correcting round ${round.number}`)];
  const bonuses = outBonuses(data, round.number).map((bonus) => `+${points(bonus)}`);
  const wentOut = make("th", { scope: "row" }, "Went out ", make("span", {}, bonuses.join(" or ") || "no bonus"));
  table.replaceChildren(
    make("thead", {}, make("tr", {}, make("td", {}, ...corner), ...heads)),
    make(
      "tbody",
      {},
      make("tr", {}, wentOut, ...outs),
      across("out-by", ways),
      ...made.rows.flatMap(({ title, row, faults }) => [title, row, faults]),
    ),
  );
}

/** @param {string} key */
function numberBox(key) {
  // A phone's own number keys have no plus, minus or Next, so the pad brings its own.
  const input = make("input", { id: key, inputMode: "none", size: 1, maxLength: MOST_TYPED });
  Object.assign(input, { autocomplete: "off", spellcheck: false });
  input.dataset.key = key;
  input.setAttribute("aria-describedby", `${key}-fault`);
  return input;
}

/** @param {View} view */
function drawGoingOut({ sheet, round }) {
  for (const [n, button] of all("[data-out]", table).entries()) {
    const isPressed = isOut(round.sides[n]?.typed ?? {});
    button.ariaPressed = `${isPressed}`;
    button.ariaLabel = `${sheet.names[n]}: Went out`;
  }
  const way = round.sides.find(({ typed }) => isOut(typed))?.typed.out;
  setHidden(one(".out-by", table), !way || sheet.data.ways.length < 2);
  for (const button of all("[data-out-by]", table)) button.ariaPressed = `${button.dataset.outBy === way}`;
}

/**
 * @param {Row} row
 * @param {View} view
 */
function fillRow({ box, inputs, faults }, { game, sheet, round }) {
  for (const [n, input] of inputs.entries()) {
    const [side, name] = [round.sides[n], sheet.names[n] ?? ""];
    const [text, error] = [game.entries[input.id] ?? "", side?.errors[box.key]];
    // Setting even the same text would move the caret.
    if (input.value !== text) input.value = text;
    const isFromCards = !!side?.asCards.includes(box.part);
    setAttribute(input, "placeholder", isFromCards ? `${side?.entered[box.key] || ""}` : "");
    setAttribute(input, "aria-label", `${name}: ${box.addsTo ? `${box.title}, ` : ""}${box.label}`);
    setAttribute(input.parentElement ?? input, "data-sum", input === state.box ? "" : sumIn(text, box.kind));
    setAttribute(input, "aria-invalid", `${!!error}`);
    setAttribute(
      input,
      "class",
      `${input === state.box ? "in-use " : ""}${isFromCards && isFilled(text) ? "unscored" : ""}`,
    );
    setText(all("p", faults)[n] ?? faults, error ? `${isolated(name)}: ${error}` : "");
  }
  setHidden(faults, !faults.textContent);
}

/** @type {(element: Element, name: string, value: string) => void} Setting the same value again would restyle it. */
function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
