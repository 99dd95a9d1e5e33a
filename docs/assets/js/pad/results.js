/** Shows what the engine made of the game. */

import { all, announce, make, one, setHidden, setHtml, setText } from "../dom.js";
import { button } from "../messages.js";
import { update } from "../patch.js";

/**
 * @param {import("../python/wire.js").Results} results
 * @param {string} prefix
 */
export function showResults(results, prefix) {
  update(one("#needs"), results.needs);
  update(one("#scoreboard"), results.scoreboard);
  update(one("#lines"), results.lines);
  for (const [n, score] of all("#teams .button > span").entries()) setText(score, results.scores[n] ?? "");
  for (const input of all("#entry [data-key]")) {
    const field = input.dataset.key?.slice(prefix.length) ?? "";
    const fault = results.errors[field] ?? "";
    input.ariaInvalid = `${!!fault}`;
    const note = document.getElementById(`${input.id}-fault`);
    if (note) setText(note, fault);
    const understood = document.getElementById(`${input.id}-understood`);
    if (understood) update(understood, results.understood[field] ?? "");
  }
  setText(one("#strip-score"), one("#teams [aria-pressed=true] > span").textContent);
  setHidden(one("[data-do=steps]"), !results.hasSteps);
  setHidden(one("[data-do=houses]"), !results.hasCards);
  setHidden(one("#outcome"), !results.result);
  setText(one("#result"), results.result);
  setHidden(one("[data-do=extra]"), !results.mayPlayExtra);
}

/** @param {import("../python/wire.js").SumStep[]} steps */
export function stepThrough(steps) {
  const [words, sum] = [make("p", { className: "lead", role: "status" }), make("div")];
  let at = 0;
  /**
   * @param {number} to
   * @returns {void}
   */
  function show(to) {
    if (to >= steps.length) return dialog.close();
    at = Math.max(0, to);
    words.textContent = steps[at]?.say ?? "";
    setHtml(sum, steps[at]?.html ?? "");
    back.ariaDisabled = `${at === 0}`;
    next.textContent = at === steps.length - 1 ? "Done" : "Next";
  }
  const [back, next] = [button("Back", () => show(at - 1)), button("Next", () => show(at + 1))];
  Object.assign(next, { className: "button primary", autofocus: true });
  const controls = make(
    "p",
    { className: "buttons" },
    back,
    next,
    button("Close", () => dialog.close()),
  );
  /** @type {HTMLDialogElement} */
  const dialog = make("dialog", { className: "md-typeset", ariaLabel: "The sum, step by step" }, controls, words, sum);
  dialog.addEventListener("close", () => dialog.remove());
  if (!steps.length) return announce("There’s nothing to add up yet.");
  one("main").append(dialog);
  show(0);
  dialog.showModal();
}
