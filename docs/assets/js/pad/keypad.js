/** The number keys, which rise from the foot of the screen while a box is in use. */

import { announce, on, one, setHidden, setText } from "../dom.js";
import { dismiss } from "../messages.js";
import { isFilled } from "./adding.js";
import { state } from "./current.js";
import { boxOf, inputsOf } from "./grid.js";
import { figure, sumIn } from "./words.js";

const keypad = one("#keypad");
/** @param {string} name */
const key = (name) => one(`[data-press="${name}"]`, keypad);
const GAP_PX = 6;
const typing = {
  /** Nothing has been typed since the box was reached, so a digit starts it afresh. */
  isFresh: false,
  /** The reader has said that this count has two digits. */
  isLong: false,
  /** A finger is on a box. The keys may rise under it, and must not take that tap for their own. */
  isChoosing: false,
};

/** A count of books or 3s is nearly always one digit. */
function takesOneDigit() {
  const { kind, addsTo } = boxOf(state.box)?.box ?? {};
  return kind === "count" && !addsTo && !typing.isLong;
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
  const asked = upNext ? `Next: ${boxOf(upNext)?.box.label}` : `${box.label}${takesOneDigit() ? ": how many?" : ""}`;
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
  function use(input) {
    state.box = input;
    state.editing = "";
    Object.assign(typing, { isFresh: true, isLong: false });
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
    if (isDigit && boxForMoreDigits()) next();
    const input = state.box;
    if (!input) return;
    const { length } = input.value;
    const isReplacing = isDigit && (typing.isFresh || takesOneDigit());
    const [from, to] = typing.isFresh
      ? [length, length]
      : [input.selectionStart ?? length, input.selectionEnd ?? length];
    if (isReplacing) input.setRangeText(text, 0, length, "end");
    else input.setRangeText(text, text || from < to ? from : Math.max(0, from - 1), to, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.scrollLeft = input.scrollWidth;
  }

  /** @type {Record<string, () => void>} */
  const commands = {
    next,
    erase: () => type(""),
    long() {
      if (boxForMoreDigits()) next();
      Object.assign(typing, { isLong: true, isFresh: true });
      draw();
      announce("Type the number, then tap Next.");
    },
    side() {
      const [first] = inputsOf((boxOf(state.box)?.side ?? 0) + 1);
      moveTo(first);
      if (!first) finish();
    },
    hide() {
      state.box?.blur();
      use(undefined);
    },
  };

  const entry = one("#entry");
  on(entry, "focusin", "input", (input) => input === state.box || use(/** @type {HTMLInputElement} */ (input)));
  // A second tap places the caret.
  on(entry, "pointerdown", "input.in-use", () => Object.assign(typing, { isFresh: false }));
  on(entry, "input", "input", () => Object.assign(typing, { isFresh: false }));
  on(entry, "keydown", "input", (_, event) => {
    if (event.key === "Enter") next();
    else if (event.key === "Escape") use(undefined);
    else return;
    event.preventDefault();
  });
  // The box keeps the focus.
  keypad.addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("pointerdown", ({ target }) => {
    typing.isChoosing = target instanceof Node && entry.contains(target);
  });
  on(keypad, "click", "[data-press]", ({ dataset: { press = "" } }) => {
    if (!typing.isChoosing) (commands[press] ?? (() => type(press)))();
  });
  /** @param {Event} event */
  const isElsewhere = ({ target }) =>
    !typing.isChoosing && target instanceof Element && target.isConnected && !target.closest("#entry, #keypad, #ways");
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
