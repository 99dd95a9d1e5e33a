/** Which of the editor's questions are in view, how each is marked, and finding one by a word. */

import { all, make, on, one, setText } from "../dom.js";

/** @typedef {import("../python/wire.js").Operations["editor-check"]["reply"]} Answer */

const MOST_FOUND = 6;
const KEY_TAKES_MS = 100;
const editor = one("#editor");
const questions = all("[data-option]", editor);
/** Each folded question, with its fold, in the order of the form. */
const folded = questions.flatMap((question) => {
  const fold = question.closest("details");
  return fold ? [{ question, fold }] : [];
});

/** @param {Element} part @returns {HTMLInputElement[]} */
const boxesIn = (part) => all("input:not([type=checkbox]), textarea", part);
/** @param {Element} part */
const isFilled = (part) => boxesIn(part).some((box) => box.value);

/**
 * Set out the form for a draft that has just been opened: nothing that it has changed or written is folded away.
 * @param {Answer} answer
 */
export function arrange({ changed, shaping }) {
  for (const { question, fold } of folded) {
    const option = question.dataset.option ?? "";
    if (option in changed || shaping.includes(option)) fold.before(question);
    else if (!fold.contains(question)) putBack(question, fold);
  }
  for (const part of all(".note, .named-points", editor)) part.hidden = !isFilled(part);
  for (const button of all(".add-line", editor)) button.hidden = !nextLine(button);
  for (const button of all(".by-round", editor)) {
    const question = questionOf(button);
    setListing(question, !/^\d*$/.test(boxesIn(question)[0]?.value ?? ""));
  }
}

/** @param {HTMLElement} question @param {Element} fold */
function putBack(question, fold) {
  const later = questions.slice(questions.indexOf(question)).find((each) => fold.contains(each));
  fold.insertBefore(question, later ?? null);
}

/** @param {Element} part */
const questionOf = (part) => /** @type {HTMLElement} */ (part.closest(".question"));
/** @param {Element} button */
const nextLine = (button) => all(".named-points[hidden]", questionOf(button))[0];

/**
 * One number gets a phone's number pad. A list needs the keyboard, which has a comma.
 * @param {Element} question
 * @param {boolean} isListing
 */
function setListing(question, isListing) {
  question.classList.toggle("listing", isListing);
  one("input", question).inputMode = isListing ? "text" : "numeric";
}

/** @param {Answer} answer */
export function mark(answer) {
  const involved = "problem" in answer ? answer.involved : [];
  for (const question of questions) {
    const option = question.dataset.option ?? "";
    const isInvolved = involved.includes(option);
    question.classList.toggle("changed", option in answer.changed);
    question.classList.toggle("involved", isInvolved);
    setText(one(".was", question), answer.changed[option] ?? "");
    setText(one(".fault", question), answer.faults[option] ?? "");
    if ("hidden" in answer) setText(one(".reads", question), answer.readings[option] ?? "");
    else if (isInvolved) setText(one(".reads", question), "");
    if ("hidden" in answer || isInvolved) showParts(question, "hidden" in answer ? answer.hidden : []);
  }
  for (const note of all(".note", editor)) {
    if ("said" in answer) setText(one(".said", note), answer.said[note.dataset.note ?? ""] ?? "");
    note.classList.toggle("replacing", !!note.querySelector(":checked") && isFilled(note));
  }
}

/** @param {HTMLElement} question @param {string[]} hidden */
function showParts(question, hidden) {
  question.hidden = hidden.includes(question.dataset.option ?? "");
  for (const part of all(".parts-of label", question))
    part.hidden = hidden.includes(one("[name]", part).getAttribute("name") ?? "");
}

/** @param {HTMLElement} question */
export function reveal(question) {
  Object.assign(question.closest("details") ?? {}, { open: true });
  question.hidden = false;
  question.scrollIntoView({ block: "center" });
  const controls = all("input, select, textarea, button", question);
  controls.find((control) => control.offsetParent)?.focus({ preventScroll: true });
}

const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");
/** Words that players type, and the stems that the questions have for them. */
const SAME = new Map([
  ...NUMBERS.map((word, number) => /** @type {const} */ ([word, `${number}`])),
  ...Object.entries({ sixe: "6", deuce: "2", trey: "3", canasta: "book", penaltie: "penalty", bonuse: "bonu" }),
]);

/** @param {string} text */
const stemsOf = (text) =>
  (text.toLowerCase().match(/[a-z\d]+/g) ?? [])
    .map((word) => word.replace(/(.)s$/, "$1"))
    .map((stem) => SAME.get(stem) ?? stem);
/** @param {HTMLElement} question */
const askedBy = (question) => one("legend, label > span", question).textContent ?? "";

/**
 * Return the questions that have every word: in the question itself, then in its names, its answers, and its rule.
 * @param {string} typed
 */
function matching(typed) {
  const wanted = stemsOf(typed);
  /** @param {string} text */
  const hasAll = (text) =>
    wanted.every((word) => [...stemsOf(text), ...text.toLowerCase().split(" ")].some((each) => each.startsWith(word)));
  const open = all(".questions section .question:not([hidden], .note)", editor);
  /** @param {HTMLElement} question */
  const answersTo = (question) =>
    all("select[name] option, .parts-of label:not([hidden])", question).map((part) => part.textContent);
  /** @type {((question: HTMLElement) => string)[]} */
  const ways = [
    askedBy,
    (each) => `${askedBy(each)} ${each.dataset.names ?? ""}`,
    (each) => `${askedBy(each)} ${each.dataset.names ?? ""} ${answersTo(each)}`,
    (each) => `${askedBy(each)} ${each.dataset.names ?? ""} ${answersTo(each)} ${each.dataset.also ?? ""}`,
  ];
  return [...new Set(ways.flatMap((textOf) => open.filter((each) => hasAll(textOf(each)))))].slice(0, MOST_FOUND);
}

on(editor, "input", "#find-question", (box) => {
  const typed = /** @type {HTMLInputElement} */ (box).value.trim();
  /** @param {string} label @param {HTMLElement} question */
  const way = (label, question) =>
    make("button", { className: "button plain", type: "button", onclick: () => reveal(question) }, label);
  const found = typed ? matching(typed).map((question) => way(askedBy(question), question)) : [];
  const noteInstead = way("No question asks about that. Add it as a note.", questionOf(one("#add-note")));
  one("#found").replaceChildren(...(typed && !found.length ? [noteInstead] : found));
});
/** @param {HTMLElement} element */
function addNote(element) {
  const menu = /** @type {HTMLSelectElement} */ (element);
  const rule = menu.value;
  menu.value = "";
  if (rule) reveal(one(`[data-note="${rule}"]`));
}
// A key changes a closed list at once. Its reader is still looking, until Enter or Tab.
let isLooking = false;
on(editor, "keydown", "#add-note", (menu, event) => {
  if (["Enter", "Tab"].includes(event.key) && /** @type {HTMLSelectElement} */ (menu).value) {
    event.preventDefault();
    return addNote(menu);
  }
  isLooking = true;
  return setTimeout(() => (isLooking = false), KEY_TAKES_MS);
});
on(editor, "change", "#add-note", (menu) => isLooking || addNote(menu));
on(editor, "click", ".by-round", (button) => {
  setListing(questionOf(button), true);
  one("input", questionOf(button)).focus();
});
on(editor, "click", ".add-line", (button) => {
  const line = nextLine(button);
  if (!line) return;
  line.hidden = false;
  button.hidden = !nextLine(button);
  one("input", line).focus();
});
// A new number replaces the old. A tap places its caret after the focus, so this waits for it.
on(editor, "focusin", "input[inputmode=numeric]", (element) => {
  const box = /** @type {HTMLInputElement} */ (element);
  const earlier = box.value;
  setTimeout(() => box.value === earlier && box === document.activeElement && box.select());
});
