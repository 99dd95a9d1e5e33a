/** The page for any position: whether it is being set up or played, under which house, and sharing it. */

import { make, on, one, ROOT, setHidden } from "../dom.js";
import { download } from "../files.js";
import { leadToRulesOf } from "../game-rules.js";
import { chosenHouse, chosenName, onHouseChange } from "../house.js";
import { alarm, button, causeOf, dismiss } from "../messages.js";
import { ask, warmUp } from "../python/client.js";
import { askShowing } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import { shareLink } from "../visit/share.js";
import { asksForPosition, positionInAddress } from "./address.js";
import { Editor } from "./editor.js";
import { keep, keptHere, keptLast } from "./keeping.js";
import { Playing } from "./playing.js";
import { freshPosition, soFar, state } from "./state.js";

/** @typedef {import("./state.js").Position} Position */

// Renewed whenever the position changes.
const changes = new StaleGuard();
const editor = new Editor(edited);
const playing = new Playing(moved, edit);
const entry = one(".entry", editor.element);
let isChecking = false;
let followed = chosenHouse();

/** @param {"opening" | "editor" | "playing"} id */
function showOnly(id) {
  for (const each of ["opening", "editor", "playing"]) setHidden(one(`#${each}`), each !== id);
  for (const tools of [".keeping", ".sending"]) setHidden(one(tools), id === "opening");
  if (id !== "playing") playing.line.stop();
}

const hasMoved = () => !!state.position.stands?.at(-1)?.length;

function moved() {
  changes.renew();
  setHidden(one("[data-do=rewind]"), !hasMoved());
  keep();
}

async function edited() {
  state.position.isOpened = undefined;
  state.link = "";
  dismiss("position");
  moved();
  // Taps made while Python loads share one check, so that they don't hold up the first answer.
  if (isChecking) return;
  isChecking = true;
  try {
    while (!state.link && !editor.element.hidden) {
      const checked = await check(ask);
      if (checked) editor.showFault(checked.fault);
    }
  } finally {
    isChecking = false;
  }
  if (!editor.element.hidden) keep();
}

/**
 * Learn the setup's house, link and layout. Return nothing if the position has changed meanwhile.
 * @param {typeof ask} askEngine
 */
async function check(askEngine) {
  const isStale = changes.mark();
  const checked = await askEngine({ op: "position-check", ...soFar() });
  if (isStale()) return undefined;
  Object.assign(state.position, { kept: checked.kept, isChosen: checked.isChosen });
  Object.assign(state, { layout: checked.layout, link: checked.link });
  editor.details.follow();
  const words = make("span", {}, "This position uses ", make("bdi", {}, checked.kept.name), " rules.");
  const other = make("p", { className: "notice" }, words, button(`Use ${chosenName()}`, useChosenHouse));
  one("#whose-rules").replaceChildren(checked.isChosen ? "" : other);
  return checked;
}

/**
 * Show the position: on the table if it has been played and can be, and otherwise in the editor.
 * @param {Position} position
 * @param {boolean} [isNewEntry] whether Back should lead to the one that is showing now
 */
async function show(position, isNewEntry = false) {
  changes.renew();
  Object.assign(state, { position, link: "" });
  setHidden(one("[data-do=rewind]"), !hasMoved());
  if (isNewEntry) keep(true);
  showOnly(position.stands ? "opening" : "editor");
  editor.start();
  const checked = await check(position.stands ? (request) => askShowing(one("#opening"), request) : ask);
  if (!checked) return;
  if (position.stands && !checked.fault) return sitDown();
  const wasToPlay = !!position.stands;
  position.stands = undefined;
  showOnly("editor");
  editor.showFault(checked.fault, wasToPlay);
  // A page that nobody has touched keeps its plain address.
  if (isNewEntry || wasToPlay || keptHere()) keep();
}

async function sitDown() {
  showOnly("playing");
  await playing.start().catch((error) => {
    alarm(
      "position",
      `The moves you tried couldn’t be played again, so here’s the table before them. ${causeOf(error)}`,
    );
    return show({ ...state.position, stands: undefined });
  });
}

/** @type {typeof ask} */
const askInView = (request) => askShowing(state.position.stands ? playing.stage.dock : entry, request);

/** Return whether the setup is a table that can be played. If not, the editor says why. */
async function isPlayable() {
  if (state.position.stands) return true;
  const checked = await check(askInView);
  if (checked?.fault) editor.showFault(checked.fault, true);
  return !!checked && !checked.fault;
}

async function play() {
  if (state.position.stands || !(await isPlayable())) return;
  dismiss("position");
  changes.renew();
  keep();
  state.position = { ...state.position, stands: [] };
  keep(true);
  await sitDown();
  playing.stage.dock.querySelector("button")?.focus({ preventScroll: true });
}

async function edit() {
  const isStale = changes.renew();
  const setup = await askInView({ op: "position-edit", ...playing.now() });
  if (isStale()) return;
  show({ setup, kept: state.position.kept }, true);
  scrollTo(0, 0);
  editor.chip()?.focus({ preventScroll: true });
  editor.keepInSight();
}

/** Put the same cards under the chosen house. Moves made under other rules can't be taken back, except by Back. */
async function useChosenHouse() {
  const [isStale, { stands, setup }] = [changes.renew(), state.position];
  const now = stands?.at(-1)?.length ? await askInView({ op: "position-current", ...playing.now() }) : setup;
  if (!isStale()) show({ setup: now, stands: stands && [] }, !!stands);
}

async function share() {
  // The share sheet opens only straight after a tap, so a link that is known is not waited for.
  if (!state.link) await check(askInView);
  if (!state.link) return;
  const host = one("#shared");
  host.replaceChildren();
  await shareLink(new URL(state.link, ROOT).href, "A Hand and Foot position", host);
  const which = "This link shows the table as it lies now. To send it as it was, tap “Undo every move” first.";
  if (hasMoved()) host.prepend(make("p", { className: "remark" }, which));
  if (!host.hasChildNodes()) return;
  /** @type {HTMLDialogElement} */ (one("#sharing")).showModal();
  host.querySelector("input")?.select();
}

async function record() {
  if (!(await isPlayable())) return;
  const text = await askInView({ op: "position-record", ...soFar(), moves: state.position.stands?.at(-1) ?? [] });
  download("hand-and-foot-position.toml", text, "application/toml");
}

function clear() {
  keep();
  const earlier = state.position;
  show(freshPosition(), true);
  scrollTo(0, 0);
  editor.chip()?.focus({ preventScroll: true });
  alarm("position", "The table has been cleared.", { "Bring it back": () => show(earlier, true) });
}

async function followAddress() {
  dismiss("position");
  const here = keptHere();
  if (here) return show(here);
  const last = keptLast();
  // Cards that were being entered under the chosen house follow a choice made since.
  const entered = last?.isChosen && !last.stands ? { setup: last.setup } : (last ?? state.position);
  if (!asksForPosition()) return show(entered);
  const isStale = changes.renew();
  showOnly("opening");
  try {
    const opened = await positionInAddress(one("#opening"));
    if (!isStale()) await show({ ...opened, stands: [], isOpened: true });
  } catch (error) {
    if (isStale()) return;
    await show(entered);
    alarm("position", `${causeOf(error)}${last ? " Your own table is as you left it." : ""}`);
  }
}

/** @type {Record<string, () => unknown>} */
const commands = { play, share, record, clear, rewind: () => show({ ...state.position, stands: [] }, true) };
on(document, "click", ":is(.guide, .keeping, .sending) [data-do]", (control) => commands[control.dataset.do ?? ""]?.());
addEventListener("popstate", () => (location.hash === "#content" ? keep() : followAddress()));
onHouseChange(() => {
  if (followed === chosenHouse()) return;
  followed = chosenHouse();
  // A link that is still being read brings its own house.
  if (one("#opening").hidden) useChosenHouse();
});
leadToRulesOf(() => state.position.kept);
warmUp({ op: "load", page: "position" });
followAddress();
