/**
 * The two ways into search. The header's button opens the dialog over the page. A page's own box has the dialog
 * unfold beneath it, so the focus never moves, and neither the keyboard nor dictation is interrupted.
 */

import { all, on, one } from "../dom.js";

/** @type {HTMLDialogElement} */
const dialog = one("#search");
/** @type {HTMLInputElement} */
const input = one("input", dialog);
const search = () => import("./dialog.js");

function fold() {
  dialog.removeAttribute("open");
  dialog.classList.remove("unfolded");
}

function openOverPage() {
  fold();
  // Inside the page it would take the page's styles.
  if (dialog.parentElement !== document.body) document.body.append(dialog);
  // Opened at once, inside the tap, or a phone will not raise its keyboard.
  dialog.showModal();
  input.select();
  search().then(({ refresh }) => refresh());
}

/** @param {HTMLElement} form @returns {boolean} whether its box holds a question */
function unfoldUnder(form) {
  input.value = /** @type {HTMLInputElement} */ (one("input", form)).value;
  if (dialog.hasAttribute("open") && !dialog.matches(".unfolded")) return false;
  if (!input.value.trim()) {
    fold();
    return false;
  }
  if (!dialog.matches(".unfolded") || form.nextElementSibling !== dialog) {
    form.after(dialog);
    dialog.className = "unfolded";
    dialog.setAttribute("open", "");
    // The keyboard leaves little room beneath the box.
    if (matchMedia("(pointer: coarse)").matches) form.scrollIntoView();
  }
  return true;
}

/** @param {HTMLElement} form */
function follow(form) {
  if (unfoldUnder(form)) search().then(({ refresh }) => refresh());
}

/** Shows the answers again to a reader who followed one and came back. */
function reopen() {
  const { search: left, ...others } = history.state ?? {};
  if (!left) return;
  history.replaceState(others, "");
  const form = left.isUnfolded ? all("form.ask")[0] : undefined;
  /** @type {HTMLInputElement} */ (form ? one("input", form) : input).value = left.asked;
  if (form) follow(form);
  else openOverPage();
}

one("#open-search").addEventListener("click", openOverPage);
input.addEventListener("input", () => search().then(({ refresh }) => refresh()));
on(document, "focusin", "form.ask", () => search().then(({ ready }) => ready()));
on(document, "focusin", "form.ask input", (element) => {
  const box = /** @type {HTMLInputElement} */ (element);
  const earlier = box.value;
  // A new question replaces the last. A tap places its caret after the focus, so this waits for it.
  if (earlier) setTimeout(() => box.value === earlier && box.select());
});
on(document, "click", "form.ask input", (box) => follow(/** @type {HTMLElement} */ (box.closest("form"))));
on(document, "input", "form.ask", follow);
on(document, "submit", "form.ask, #search form", (form, event) => {
  event.preventDefault();
  if (dialog.contains(form) || unfoldUnder(form)) search().then(({ submit }) => submit());
  else one("input", form).focus();
});
on(document, "click", "#search :is(li, nav) a", () => {
  const isUnfolded = dialog.matches(".unfolded");
  history.replaceState({ ...history.state, search: { asked: input.value, isUnfolded } }, "");
  if (isUnfolded) fold();
  else dialog.close();
});
on(document, "click", "#search .close-answers", fold);
addEventListener("popstate", reopen);
addEventListener("pageshow", reopen);
on(document, "keydown", "form.ask, #search.unfolded", (_, { key }) => {
  if (key !== "Escape" || !dialog.matches(".unfolded")) return;
  dialog.previousElementSibling?.querySelector("input")?.focus();
  fold();
});
// The answers cover the page, so they give way to it. A change of house in the header leaves them open.
for (const type of ["click", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const isElsewhere = target instanceof Element && !target.closest("form.ask, dialog, .site-header");
    // A tap on an answer's text gives the focus to the page that holds it.
    if (isElsewhere && dialog.matches(".unfolded") && (type === "click" || !target.contains(dialog))) fold();
  });
}

// A quick reader may have typed before this script arrived.
for (const form of all("form.ask")) if (form.contains(document.activeElement)) follow(form);
