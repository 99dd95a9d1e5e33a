/** Counting by the cards themselves, a side at a time, and the check on an opening. Both need the engine. */

import { all, make, on, one, setHidden, setText } from "../dom.js";
import { houseRequest } from "../house-request.js";
import { update } from "../patch.js";
import { askEngine } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import { showHouses } from "../table/houses-dialog.js";
import { change, game, place, wayOf } from "./current.js";
import { readCards } from "./engine.js";
import { dataButton } from "./grid.js";
import { draw, onDraw, onScreen } from "./screen.js";
import { minimumsIn, prefixOf } from "./sheet.js";
import { figure } from "./words.js";

/** @typedef {import("./current.js").View} View */

/** @type {Record<string, string>} The keys that do not simply type their rank. */
const NAMED_KINDS = { "3S": "black 3", "3H": "red 3", JK: "joker" };
const cards = one("#cards");
const [drawing, judging] = [new StaleGuard(), new StaleGuard()];
/** Each tap waits for the one before, since taking back a card asks the engine. */
let taps = Promise.resolve();

/** @param {Element} within */
const boxIn = (within) => /** @type {HTMLTextAreaElement} */ (one("textarea", within.closest("fieldset") ?? within));
/** @type {(box: HTMLElement) => "melds" | "left"} */
const nameOf = (box) => (box.dataset.key?.endsWith(".melds") ? "melds" : "left");

/** @param {View} view */
async function drawCards({ game: of, sheet, round, isEntering }) {
  const isStale = drawing.renew();
  setHidden(cards, !isEntering || wayOf(round) !== "by_cards");
  if (cards.hidden) return;
  const shown = Math.min(place.team, sheet.names.length) - 1;
  const side = round.sides[shown];
  if (all("#teams .button").length !== sheet.names.length)
    one("#teams").replaceChildren(...sheet.names.map((_, n) => dataButton("", { team: `${n + 1}` })));
  for (const [n, button] of all("#teams .button").entries()) {
    button.ariaPressed = `${n === shown}`;
    if (!button.firstElementChild) button.append(make("bdi"), " ", make("span"));
    setText(one("bdi", button), sheet.names[n] ?? "");
    setText(one("span", button), figure(round.sides[n]?.total, round.sides[n]));
  }
  const boxes = all("fieldset", cards).map((fieldset) => {
    const [box, name] = [boxIn(fieldset), fieldset.dataset.box ?? ""];
    box.dataset.key = box.id = prefixOf(round.number, shown) + name;
    if (box.value !== (of.entries[box.id] ?? "")) box.value = of.entries[box.id] ?? "";
    setText(one("legend bdi", fieldset), sheet.names[shown] ?? "");
    // What was said of the last keystroke stands until this one has been read.
    if (!side?.unread.some(([unread]) => unread === name)) {
      box.ariaInvalid = `${!!side?.errors[name]}`;
      setText(one(".fault", fieldset), side?.errors[name] ?? "");
    }
    return { box, understood: one(".understood", fieldset) };
  });
  setHidden(one("[data-compare]"), !boxes.some(({ box }) => box.value.trim()));
  for (const { box, understood } of boxes) {
    const { html } = await readCards(of.house.rules, nameOf(box), box.value);
    if (isStale()) return;
    update(understood, html);
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @param {boolean} [isTyping]
 */
function enter(key, text, isTyping) {
  const modeKey = key.replace(/\w+$/, "mode");
  const mode = game().entries[modeKey] === "cards" ? "cards" : "by_cards";
  change({ [modeKey]: mode, [key]: text }, isTyping ? key : "");
  draw();
}

/**
 * @param {HTMLElement} button
 * @param {(text: string, box: "melds" | "left") => string | Promise<string>} edited
 */
function tap(button, edited) {
  const box = boxIn(button);
  const [key, name, id] = [box.id, nameOf(box), place.id];
  taps = taps.then(async () => {
    const before = game().entries[key] ?? "";
    const text = await edited(before, name);
    if (place.id === id && before === (game().entries[key] ?? "")) enter(key, text);
  });
}

/** @param {View} view */
async function judgeOpening({ game: of, sheet, round }) {
  const [isStale, typed] = [judging.renew(), of.entries.opening_check ?? ""];
  if (!one("#opening").hasAttribute("open")) return;
  const minimums = minimumsIn(sheet, round);
  const verdicts = [];
  for (const minimum of typed.trim() ? new Set(minimums) : []) {
    const total = round.before[minimums.indexOf(minimum)] ?? 0;
    const html = await askEngine({
      op: "pad-opening",
      rules: of.house.rules,
      cards: typed,
      round: round.number,
      total,
    });
    const names = sheet.names.filter((_, n) => minimums[n] === minimum);
    verdicts.push(
      names.length < minimums.length ? make("h3", {}, make("bdi", {}, names.join(", "))).outerHTML + html : html,
    );
  }
  if (!isStale()) update(one("#opening-verdict"), verdicts.join(""));
}

for (const keypad of all(".keypad", cards))
  keypad.append(/** @type {HTMLTemplateElement} */ (one("#rank-keys")).content.cloneNode(true));
one(".ranks", cards).append(dataButton("New meld", { newMeld: "" }));
on(cards, "input", "textarea", (box) => enter(box.id, /** @type {HTMLTextAreaElement} */ (box).value, true));
on(cards, "click", "[data-kind]", (button) => {
  const kind = button.dataset.kind ?? "";
  const card = NAMED_KINDS[kind] ?? kind.slice(0, -1);
  // Commas keep "4, K" from reading as four kings.
  tap(button, (text) => (!text.trim() || text.endsWith("\n") ? text + card : `${text.replace(/[ ,]+$/, "")}, ${card}`));
});
on(cards, "click", "[data-do=erase]", (button) =>
  tap(button, (text, box) => askEngine({ op: "pad-erase", rules: game().house.rules, box, text })),
);
on(cards, "click", "[data-new-meld]", (button) =>
  tap(button, (text) => (/(^|\n)\s*$/.test(text) ? text : `${text}\n`)),
);
on(cards, "click", "[data-team]", ({ dataset }) => {
  place.team = Number(dataset.team);
  draw();
});
on(cards, "click", "[data-compare]", async () => {
  const { game: of, round } = /** @type {View} */ (onScreen());
  const shown = { rules: of.house.rules, entries: of.entries, round: round.number, team: place.team };
  showHouses(await askEngine({ op: "pad-compare", ...shown, ...houseRequest() }));
});
one("#opening").addEventListener("toggle", draw);
onDraw(drawCards);
onDraw(judgeOpening);
