/** The fields for one team's round. Each names its key, and the page saves whatever is typed under it. */

import { all, make } from "../dom.js";

/** @typedef {import("../python/wire.js").Form} Form */

/** Past the engine's limit, so that a huge paste is refused in words but cannot fill the storage. */
export const MOST_TYPED = 11_000;
const RANK_KEYS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];
const WIDE_KEYS = { Joker: "JK", "Red 3": "3H", "Black 3": "3S" };

/**
 * @param {any} value
 * @returns {value is Form}
 */
export function isForm(value) {
  /** @type {(list: unknown, test: (item: any) => boolean) => boolean} */
  const every = (list, test) => Array.isArray(list) && list.every(test);
  const isGroup = (/** @type {any} */ group) => every(group?.fields, (field) => typeof field?.key === "string");
  return every(value?.groups, isGroup) && every(value.ways, Array.isArray);
}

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
 * @param {string} title
 * @param {Node[]} content
 */
const fieldset = (title, ...content) => make("fieldset", {}, make("legend", {}, title), ...content);

/**
 * @param {string} key
 * @param {[string, string][]} choices
 */
function segments(key, choices) {
  return make(
    "div",
    { className: "segments" },
    ...choices.map(([value, label]) => dataButton(label, { sets: key, value })),
  );
}

/**
 * @template {HTMLInputElement | HTMLTextAreaElement} T
 * @param {T} input
 * @param {string} key
 */
function wired(input, key) {
  Object.assign(input, { id: key, autocomplete: "off", spellcheck: false, autocapitalize: "off" });
  input.dataset.key = key;
  input.setAttribute("aria-describedby", `${key}-fault`);
  return { input, fault: make("p", { id: `${key}-fault`, className: "fault" }) };
}

/**
 * @param {string} prefix
 * @param {import("../python/wire.js").Field} field
 */
function count(prefix, { key, label, each, isTotal }) {
  const box = make("input", { inputMode: "numeric", placeholder: "0", enterKeyHint: "next", maxLength: MOST_TYPED });
  const { input, fault } = wired(box, prefix + key);
  input.classList.toggle("total", !!isTotal);
  /** @type {(sign: string, step: string, name: string) => HTMLElement[]} */
  const stepper = (sign, step, name) => {
    const button = dataButton(sign, { steps: prefix + key, step });
    // The arrow keys do the same from the box, which saves two stops for each field.
    return isTotal ? [] : [Object.assign(button, { ariaLabel: `${name}: ${label}`, tabIndex: -1 })];
  };
  const caption = make("label", { htmlFor: input.id }, label, " ", make("span", {}, each ?? ""));
  return make(
    "div",
    { className: "count" },
    caption,
    ...stepper("−", "-1", "One fewer"),
    input,
    ...stepper("+", "1", "One more"),
    fault,
  );
}

/**
 * @param {string} key
 * @param {string} title
 * @param {string} help
 * @param {boolean} isMelds
 */
function cardsBox(key, title, help, isMelds) {
  const { input, fault } = wired(make("textarea", { rows: isMelds ? 4 : 2, maxLength: MOST_TYPED }), key);
  const keys = [
    ...RANK_KEYS.map((rank) => dataButton(rank, { types: key, text: rank })),
    ...Object.entries(WIDE_KEYS).map(([label, text]) => dataButton(label, { types: key, text }, "button wide")),
    ...(isMelds ? [dataButton("New meld", { types: key, text: "\n" }, "button wide")] : []),
    dataButton("Delete", { types: key, text: "" }, "button wide"),
  ];
  const understood = make("div", { id: `${key}-understood`, className: "understood" });
  const label = make("label", { className: "cards-box" }, make("span", { className: "remark" }, help), input);
  return fieldset(title, label, fault, make("div", { className: "keypad" }, ...keys), understood);
}

/**
 * @param {Form} form
 * @param {string} prefix such as "round1.team2."
 * @param {boolean} isCards
 */
export function entryFields(form, prefix, isCards) {
  /** @param {boolean} isAlways */
  const groups = (isAlways) =>
    form.groups
      .filter((group) => group.isAlways === isAlways)
      .map(({ title, fields }) => fieldset(title, ...fields.map((field) => count(prefix, field))));
  const boxes = () => [
    cardsBox(`${prefix}melds`, "Melds", "Type or tap the melds, such as “seven kings, five 9s and two 2s”.", true),
    cardsBox(`${prefix}left`, "Leftover cards", "Every card still in the team’s hands and feet.", false),
  ];
  return [
    ...groups(true),
    fieldset("Went out", segments(`${prefix}out`, [["", "No"], ...form.ways])),
    fieldset(
      "Enter this round as",
      segments(`${prefix}mode`, [
        ["", "Counts"],
        ["cards", "Cards"],
      ]),
    ),
    ...(isCards ? boxes() : groups(false)),
  ];
}

/**
 * @param {HTMLElement} within
 * @param {(key: string) => string} textAt
 */
export function fillFields(within, textAt) {
  for (const input of /** @type {HTMLInputElement[]} */ (all("[data-key]", within))) {
    const text = textAt(input.dataset.key ?? "");
    // Setting even the same text would move the caret.
    if (input.value !== text) input.value = text;
  }
  for (const button of all("[data-sets]", within)) {
    button.ariaPressed = `${textAt(button.dataset.sets ?? "") === button.dataset.value}`;
  }
}

/**
 * Return the text after a key of the card pad is tapped. The empty key deletes.
 * @param {string} text
 * @param {string} key
 */
export function afterKey(text, key) {
  if (!key) return text.replace(/(?:[ ,]*[^\s,]+[ ,]*|\n)$/, "");
  // Commas keep "4, K" from reading as four kings.
  return key === "\n" || !text.trim() || text.endsWith("\n") ? text + key : `${text.replace(/[ ,]+$/, "")}, ${key}`;
}
