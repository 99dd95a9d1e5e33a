/** The editor's form. It knows nothing of any option: the engine names the fields, and reads their text. */

import { all, announce, make, on, one, setHtml } from "../dom.js";
import { askShowing } from "../python/starting.js";
import { read, write, writeText } from "../storage.js";

/**
 * @typedef {{base: string, fields: Record<string, string>, id?: string}} Draft `id` is the saved house being changed
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field
 */

const VERSION = 1;
const editor = one("#editor");
/** @type {Draft | undefined} */
let draft;
let latestCheck = 0;

/**
 * @param {string} op
 * @param {object} request
 */
export const askEditor = (op, request) => askShowing(one("#starting"), { op: `editor-${op}`, ...request });

export const currentDraft = () => draft;

/** @param {Field} field */
const isTick = (field) => field.type === "checkbox";

/** @param {Draft} wanted */
export async function edit(wanted) {
  draft = { ...wanted };
  write("house-draft", VERSION, draft);
  for (const field of /** @type {Field[]} */ (all("[name]", editor))) {
    const text = draft.fields[field.name] ?? "";
    if (isTick(field)) Object.assign(field, { checked: !!text });
    else field.value = text;
  }
  one("#shelf").hidden = true;
  editor.hidden = false;
  await check();
  // What is already changed, or noted, should not be hidden in a fold.
  for (const fold of /** @type {HTMLDetailsElement[]} */ (all("section details", editor))) {
    fold.open = !!fold.querySelector(".changed") || all("textarea", fold).some((note) => Reflect.get(note, "value"));
  }
}

export function closeEditor() {
  draft = undefined;
  writeText("house-draft", null);
  editor.hidden = true;
  one("#shelf").hidden = false;
}

export function resumeDraft() {
  const saved = read("house-draft", VERSION);
  if (typeof saved?.base === "string" && saved.fields) edit(/** @type {Draft} */ (saved)).catch(closeEditor);
}

/** @returns {Promise<{name: string, rules: string} | undefined>} the house, unless something is wrong with it */
export async function check() {
  const mine = ++latestCheck;
  const answer = await askEditor("check", { ...draft });
  if (mine !== latestCheck) return undefined;
  for (const question of all("[data-option]", editor)) {
    const option = question.dataset.option ?? "";
    question.classList.toggle("changed", option in answer.changed);
    question.classList.toggle("involved", !!answer.involved?.includes(option));
    one(".was", question).textContent = answer.changed[option] ?? "";
    one(".fault", question).textContent = answer.faults[option] ?? "";
    if (answer.hidden || answer.involved?.includes(option)) question.hidden = !!answer.hidden?.includes(option);
  }
  const problem = one("#problem");
  const show = make("button", { className: "button plain", type: "button", onclick: showProblem }, "Show me");
  if (answer.problem && problem.firstChild?.textContent !== answer.problem) announce(answer.problem);
  problem.replaceChildren(...(answer.problem ? [answer.problem, ...(answer.involved.length ? [show] : [])] : []));
  if (!answer.house) return undefined;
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
  if (!draft) return;
  draft.fields[field.name] = isTick(field) && !field.checked ? "" : field.value;
  write("house-draft", VERSION, draft);
  check();
});
