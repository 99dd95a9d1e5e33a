/** The editor's form. It knows nothing of any option: the engine names the fields, and reads their text. */

import { all, announce, make, on, one, setHtml } from "../dom.js";
import { causeOf, tell } from "../messages.js";
import { askEngine } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import { discard, onChangeElsewhere, remove, Slot } from "../storage/store.js";

/**
 * @typedef {import("../python/wire.js").Draft & {id?: string, saved?: string}} Draft
 *   `id` is the saved house being changed, and `saved` when it was last saved
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field
 */

const stored = new Slot("house-draft");
const editor = one("#editor");
/** @type {{draft?: Draft}} */
const state = {};
const guard = new StaleGuard();

export const currentDraft = () => state.draft;

/** @param {Field} field */
const isTick = (field) => field.type === "checkbox";

/**
 * Open a draft in the editor. Any other unsaved house goes to Recently deleted.
 * @param {Draft} wanted
 */
export function edit(wanted) {
  stored.start(wanted);
  return show(wanted);
}

/** @param {Draft} wanted */
async function show(wanted) {
  state.draft = { ...wanted, fields: { ...wanted.fields } };
  for (const field of /** @type {Field[]} */ (all("[name]", editor))) {
    const text = state.draft.fields[field.name] ?? "";
    if (isTick(field)) Object.assign(field, { checked: !!text });
    else if (field.value !== text) field.value = text;
  }
  one("#shelf").hidden = true;
  editor.hidden = false;
  await check();
  // What is already changed, or noted, should not be hidden in a fold.
  for (const fold of /** @type {HTMLDetailsElement[]} */ (all("section details", editor))) {
    fold.open = !!fold.querySelector(".changed") || all("textarea", fold).some((note) => Reflect.get(note, "value"));
  }
}

function hide() {
  state.draft = undefined;
  editor.hidden = true;
  one("#shelf").hidden = false;
}

/** @param {boolean} isSaved as a house. Otherwise the answers go to Recently deleted. */
export function closeEditor(isSaved) {
  if (!stored.isBehind) (isSaved ? discard : remove)(stored.name);
  hide();
}

/** Show the unsaved house that storage holds. Every tab shows the same one. */
export function resumeDraft() {
  const saved = /** @type {Draft | undefined} */ (stored.read());
  if (!saved) return hide();
  return show(saved).catch((error) => {
    hide();
    tell("house", `Your unfinished rules couldn’t be opened. We’ve kept them. ${causeOf(error)}`);
  });
}

/** @returns {Promise<import("../python/wire.js").MadeHouse | undefined>} nothing if the draft has a fault */
export async function check() {
  if (!state.draft) return undefined;
  const isStale = guard.renew();
  const answer = await askEngine({ op: "editor-check", ...state.draft });
  if (isStale()) return undefined;
  const problem = "problem" in answer ? answer.problem : "";
  const involved = "problem" in answer ? answer.involved : [];
  for (const question of all("[data-option]", editor)) {
    const option = question.dataset.option ?? "";
    const isInvolved = involved.includes(option);
    question.classList.toggle("changed", option in answer.changed);
    question.classList.toggle("involved", isInvolved);
    one(".was", question).textContent = answer.changed[option] ?? "";
    one(".fault", question).textContent = answer.faults[option] ?? "";
    if ("hidden" in answer) question.hidden = answer.hidden.includes(option);
    else if (isInvolved) question.hidden = false;
  }
  const notice = one("#problem");
  const show = make("button", { className: "button plain", type: "button", onclick: showProblem }, "Show me");
  if (problem && notice.firstChild?.textContent !== problem) announce(problem);
  notice.replaceChildren(...(problem ? [problem, ...(involved.length ? [show] : [])] : []));
  if ("problem" in answer) return undefined;
  one("#summary").textContent = answer.summary;
  setHtml(one("#differences"), answer.differences);
  setHtml(one("#live-sheet"), answer.sheet);
  return answer.house;
}

export function showProblem() {
  const [question] = all(".involved", editor);
  if (!question) return;
  Object.assign(question.closest("details") ?? {}, { open: true });
  question.scrollIntoView({ block: "center" });
  one("[name]", question).focus({ preventScroll: true });
}

on(editor, "input", "[name]", (element) => {
  const field = /** @type {HTMLInputElement} */ (element);
  const text = isTick(field) && !field.checked ? "" : field.value;
  if (!state.draft) return;
  // Word of another tab's change may not have arrived yet.
  const isBehind = stored.isBehind;
  const latest = /** @type {Draft} */ ((isBehind && stored.read()) || state.draft);
  state.draft = { ...latest, fields: { ...latest.fields, [field.name]: text } };
  stored.save(state.draft);
  if (isBehind) show(state.draft);
  else check();
});
onChangeElsewhere(stored.name, () => stored.isBehind && resumeDraft());
