/** The editor's form. It knows nothing of any option: the engine names the fields, and reads their text. */

import { all, announce, make, on, one, setHtml, setText } from "../dom.js";
import { causeOf, tell } from "../messages.js";
import { askEngine } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import { discard, onChangeElsewhere, remove, Slot } from "../storage/store.js";
import { showOffer } from "./offer.js";
import { arrange, mark, reveal } from "./questions.js";

/**
 * @typedef {import("../python/wire.js").Draft & {id?: string, saved?: string, isOffered?: boolean, isAsSaved?: boolean}} Draft
 *   `id` is the saved house being changed, and `saved` when it was last saved. `isOffered` is for a link's house,
 *   until the reader asks for the questions. `isAsSaved` holds until an answer is changed
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field
 */

const stored = new Slot("house-draft");
const editor = one("#editor");
/** @type {{draft?: Draft, isArranged?: boolean, isChecking?: boolean}} */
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

/**
 * @param {Field} field
 * @param {string} text
 */
function fill(field, text) {
  if (isTick(field)) Object.assign(field, { checked: !!text });
  else if (field.value !== text) field.value = text;
}

const fields = () => /** @type {Field[]} */ (all("[name]", editor));

/** @param {Draft} wanted */
async function show(wanted) {
  state.draft = { ...wanted, fields: { ...wanted.fields } };
  state.isArranged = false;
  for (const field of fields()) fill(field, state.draft.fields[field.name] ?? "");
  showOffer(state.draft);
  one("#shelf").hidden = true;
  editor.hidden = false;
  await check();
}

/** Bring out the questions, if the draft is only on offer. */
export function showQuestions() {
  if (!state.draft?.isOffered) return;
  state.draft = { ...state.draft, isOffered: false };
  if (!stored.isBehind) stored.save(state.draft);
  showOffer(state.draft);
  scrollTo(0, 0);
  one(".questions h2").focus({ preventScroll: true });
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
  for (const field of fields()) if (field.name in answer.implied) fill(field, answer.implied[field.name] ?? "");
  if (!state.isArranged) arrange(answer);
  state.isArranged = true;
  mark(answer);
  setText(one("#base-name"), answer.baseName);
  const notice = one("#problem");
  const show = make("button", { className: "button plain", type: "button", onclick: showProblem }, "Show me");
  if (problem && notice.firstChild?.textContent !== problem) announce(problem);
  notice.replaceChildren(...(problem ? [problem, ...(involved.length ? [show] : [])] : []));
  if ("problem" in answer) return undefined;
  one("#summary").textContent = answer.summary;
  setText(one("#differs-from"), `Everything else is as in this site’s ${answer.baseName} rules.`);
  setHtml(one("#differences"), answer.differences);
  setHtml(one("#live-sheet"), answer.sheet);
  return answer.house;
}

/** Check the draft, but never queue a check for each keystroke: a phone would fall behind the typing. */
async function checkOnceFree() {
  if (state.isChecking) return;
  state.isChecking = true;
  try {
    let checked;
    while (checked !== state.draft) {
      checked = state.draft;
      await check();
    }
  } finally {
    state.isChecking = false;
  }
}

export function showProblem() {
  showQuestions();
  const [question] = all(".involved", editor);
  if (question) reveal(question);
}

on(editor, "input", "[name]", (element) => {
  const field = /** @type {HTMLInputElement} */ (element);
  const text = isTick(field) && !field.checked ? "" : field.value;
  if (!state.draft) return;
  // Word of another tab's change may not have arrived yet.
  const isBehind = stored.isBehind;
  const latest = /** @type {Draft} */ ((isBehind && stored.read()) || state.draft);
  // An answer that has been touched is the family's own, even if it is put back as it was.
  const option = field.closest("[data-option]")?.getAttribute("data-option");
  const own = option ? { [`confirmed.${option}`]: "on" } : {};
  state.draft = { ...latest, isAsSaved: false, fields: { ...latest.fields, ...own, [field.name]: text } };
  stored.save(state.draft);
  if (isBehind) show(state.draft);
  else checkOnceFree();
});
onChangeElsewhere(stored.name, () => stored.isBehind && resumeDraft());
