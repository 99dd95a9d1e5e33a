/** The number keys, which rise from the foot of the screen while a box is in use. */

import { announce, on, one, setHidden, setText } from "../dom.js";
import { clickOnLift } from "../lift.js";
import { dismiss } from "../messages.js";
import { shieldFromTaps } from "../tap-shield.js";
import { isFilled } from "./adding.js";
import { state } from "./current.js";
import { boxOf, inputsOf } from "./grid.js";
import { figure, sumIn } from "./words.js";

const keypad = one("#keypad");
/** @param {string} name */
const key = (name) => one(`[data-press="${name}"]`, keypad);
const GAP_PX = 6;
// How long a key is deaf after it has moved on. “2, 2” is a usual pair of counts, so a digit waits only for a tremor.
const [DOUBLE_TAP_MS, TREMOR_MS] = [300, 200];
const typing = {
  /** Nothing has been typed since the box was reached, so a digit starts it afresh. */
  isFresh: false,
  /** The reader has said that this count has two digits. */
  isLong: false,
  /** A finger is on a box. The keys may rise under it, and must not take that tap for their own. */
  isChoosing: false,
};

/**
 * A count of books is nearly always one digit.
 * So is a penalty's, but points that stray into that must stay whole, and so be seen to be too many.
 */
function takesOneDigit() {
  const { kind, addsTo } = boxOf(state.box)?.box ?? {};
  return kind === "count" && !addsTo && !typing.isLong && !state.box?.closest(".rare");
}

/** Return the box that Next leads to. It passes over a total whose cards have just been counted by value. */
function nextBox() {
  const side = boxOf(state.box)?.side ?? 0;
  const inputs = inputsOf(side);
  const counted = inputs.flatMap((each) => (isFilled(each.value) && boxOf(each)?.box.addsTo?.[0]) || []);
  const later = inputs.slice(inputs.indexOf(/** @type {HTMLInputElement} */ (state.box)) + 1);
  return later.find((each) => each.value || !counted.includes(boxOf(each)?.box.key ?? "")) ?? inputsOf(side + 1)[0];
}

/**
 * Return the empty box that a further digit would go in, once a count has its one.
 * The keys do not move there sooner, or Next would skip a box for those who tap it after every number.
 */
function boxForMoreDigits() {
  const next = takesOneDigit() && !typing.isFresh && state.box?.value ? nextBox() : undefined;
  return next && !next.value && boxOf(next)?.side === boxOf(state.box)?.side ? next : undefined;
}

/** @param {import("./current.js").View | undefined} view */
export function drawKeypad(view) {
  const { box, side = 0 } = (view?.isEntering && boxOf(state.box)) || {};
  if (!box) state.box = undefined;
  setHidden(keypad, !box);
  document.documentElement.classList.toggle("has-keypad", !!box);
  const upNext = boxForMoreDigits();
  document.querySelector("#entry .up-next")?.classList.remove("up-next");
  upNext?.parentElement?.classList.add("up-next");
  if (!view || !box) return;
  const { sheet, round } = view;
  const text = round.sides[side]?.typed[box.key] ?? "";
  const added = sumIn(text, box.kind);
  const asked = upNext
    ? `Next: ${boxOf(upNext)?.box.label} (or 0)`
    : `${box.label}${box.kind === "count" ? ": how many?" : ""}`;
  setText(one("bdi", keypad), sheet.names[side] ?? "");
  setText(
    one("#keypad-box"),
    added ? `${text} = ${added}` : round.isDone ? `Round ${round.number}: ${box.label}` : asked,
  );
  setText(one("#keypad-total"), figure(round.sides[side]?.total, round.sides[side]));
  keypad.classList.toggle("one-digit", takesOneDigit());
  setText(one("bdi", key("side")), sheet.names[side + 1] ?? (round.isDone ? "Done" : "Finish"));
  key("side").classList.toggle("leads-on", side + 1 < sheet.names.length);
}

/** Scroll the box in use, and any message under it, clear of the keys. */
export function keepBoxInSight() {
  const row = state.box?.closest("tr");
  if (!state.box || !row) return;
  const under = /** @type {HTMLElement} */ (row.nextElementSibling);
  const [box, label, frame] = [edgesOf(state.box), edgesOf(one("th", row)), one("#entry-frame")];
  const keysTop = edgesOf(keypad).top - GAP_PX;
  // The page moves once, as the keys rise, to show as many rows as it can. After that it moves only when it must.
  const toShowAll = Math.min(edgesOf(frame).top, edgesOf(frame).bottom - keysTop);
  const toShowBox = Math.min(edgesOf(under.hidden ? row : under).bottom - keysTop, edgesOf(row).top - GAP_PX);
  const down = edgesOf(row).top < 0 ? Math.max(edgesOf(frame).top, toShowBox) : Math.max(toShowAll, toShowBox, 0);
  // The labels stay put at the left, unless very large text has put them above the boxes.
  const left = label.bottom > box.top + 1 ? label.right : edgesOf(frame).left;
  const across = Math.min(Math.max(box.right - edgesOf(frame).right, 0), box.left - left);
  if (Math.abs(down) >= 1) scrollBy(0, down);
  if (Math.abs(across) >= 1) frame.scrollBy(across, 0);
}

/** @param {Element} element */
const edgesOf = (element) => element.getBoundingClientRect();

/**
 * @param {{draw: () => void, finish: () => void}} pad
 */
export function startKeypad({ draw, finish }) {
  /** @param {HTMLInputElement | undefined} input */
  function choose(input) {
    Object.assign(state, { box: input, editing: "" });
    Object.assign(typing, { isFresh: true, isLong: false });
  }

  /** @param {HTMLInputElement | undefined} input */
  function use(input) {
    choose(input);
    input?.select();
    // Word that the cards could not be read would cover the keys.
    if (input) dismiss("engine");
    draw();
    // Not sooner, or the tap that chose the box would end on something else.
    requestAnimationFrame(keepBoxInSight);
  }

  /** @param {HTMLElement | undefined} input or nothing, after the last box */
  function moveTo(input) {
    (input ?? one("[data-do=finish]")).focus({ preventScroll: !!input });
    if (!input) use(undefined);
  }

  const next = () => moveTo(nextBox());

  /** @param {string} text empty to take back a character */
  function type(text) {
    const isDigit = /\d/.test(text);
    const onward = isDigit && boxForMoreDigits();
    if (onward) {
      // Chosen first, so that the pad is drawn once, with the digit.
      choose(onward);
      onward.focus({ preventScroll: true });
    }
    const input = state.box;
    if (!input) return;
    const { length } = input.value;
    const isReplacing = isDigit && (typing.isFresh || takesOneDigit());
    // Always at the end: a finger puts the caret anywhere.
    input.setRangeText(text, isReplacing ? 0 : Math.max(0, text ? length : length - 1), length, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.scrollLeft = input.scrollWidth;
  }

  /** @type {Record<string, () => void>} */
  const commands = {
    next,
    erase: () => type(""),
    long() {
      Object.assign(typing, { isLong: true, isFresh: true });
      draw();
      announce("Type the number, then tap Next.");
    },
    side() {
      const { side = 0, box } = boxOf(state.box) ?? {};
      const inputs = inputsOf(side + 1);
      // A side that has been begun is being filled in across the rows.
      const isBegun = inputs.some(({ value }) => value);
      if (inputs.length) moveTo(inputs.find((each) => !isBegun || boxOf(each)?.box === box));
      else finish();
    },
    hide() {
      state.box?.blur();
      use(undefined);
    },
  };

  const entry = one("#entry");
  on(entry, "focusin", "input", (input) => input === state.box || use(/** @type {HTMLInputElement} */ (input)));
  // A tap on the box in use starts it afresh, as on any other. A mouse may still place the caret, for a keyboard.
  on(entry, "pointerdown", "input.in-use", (input, { pointerType }) => {
    typing.isFresh = true;
    if (pointerType === "touch") input.addEventListener("click", () => use(state.box), { once: true });
  });
  on(entry, "input", "input", () => Object.assign(typing, { isFresh: false }));
  on(entry, "keydown", "input", (_, event) => {
    if (event.key === "Enter") next();
    else if (event.key === "Escape") use(undefined);
    else return;
    event.preventDefault();
  });
  // The box keeps the focus.
  clickOnLift(keypad, "[data-press]", { keepsFocus: true });
  keypad.addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("pointerdown", ({ target }) => {
    typing.isChoosing = target instanceof Node && entry.contains(target);
  });
  on(keypad, "click", "[data-press]", (button) => {
    if (typing.isChoosing) return;
    const [press, edges] = [button.dataset.press ?? "", edgesOf(button)];
    (commands[press] ?? (() => type(press)))();
    if (["next", "side", "hide"].includes(press)) shieldFromTaps(edges, DOUBLE_TAP_MS);
    else if (boxForMoreDigits()) shieldFromTaps(edges, TREMOR_MS);
  });
  /** @param {Event} event */
  const isElsewhere = ({ target }) =>
    !typing.isChoosing &&
    target instanceof Element &&
    target.isConnected &&
    !target.closest("#entry, #keypad, #ways, .tap-shield");
  // On an iPhone a tapped button takes no focus, so the box would keep it.
  document.addEventListener("click", (event) => isElsewhere(event) && state.box?.blur(), { capture: true });
  // After a click, not before it: closing moves the page, and with it what the finger is on.
  document.addEventListener("click", (event) => {
    if (state.box && isElsewhere(event) && document.activeElement !== state.box) use(undefined);
    typing.isChoosing = false;
  });
  document.addEventListener("keydown", ({ key }) => {
    // Tab goes on to another box, which raises the keys again, or else to something that they might cover.
    if (key === "Tab" && state.box) use(undefined);
  });
}
