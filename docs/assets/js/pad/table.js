/** Keeps the saved game, the screen and the engine's answer in step. */

import { afterPaint, all, one } from "../dom.js";
import { tell } from "../messages.js";
import { update } from "../patch.js";
import { foresee, InputError } from "../python/client.js";
import { askEngine } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import { newId } from "../storage/store.js";
import { Archive } from "./archive.js";
import { game, keepPlace, onScreen, place, shownRound, state, textAt } from "./current.js";
import { loadGame, saveGame, withEntry } from "./games.js";
import { showResults } from "./results.js";
import { drawKeptNeeds, drawScreen } from "./screen.js";

/** @typedef {import("../python/wire.js").Results} Results */

const guard = new StaleGuard();
export const archive = new Archive(open);

/** @type {(key: string, text: string) => void} Gives the engine a head start on what is about to be entered. */
export const expectEntry = (key, text) =>
  foresee({ op: "pad-show", ...onScreen(), entries: { ...game().entries, [key]: text } });

/**
 * @param {string} key
 * @param {string} text
 * @param {boolean} [isSameEdit]
 */
export function enter(key, text, isSameEdit = false) {
  if ((game().entries[key] ?? "") !== text) saveGame(withEntry(game(), key, text, isSameEdit));
  return draw();
}

/** @param {string} id empty for a new game */
export function open(id) {
  if (id !== place.id) {
    Object.assign(place, { id: id || newId(), round: 0, team: 1 });
    state.hasAnswer = false;
    for (const part of all("#scoreboard, #lines, #warnings")) update(part, "");
    one("#outcome").hidden = true;
    archive.list();
  }
  return draw();
}

export const draw = () => refresh(true);
/** Show the stored game, for a change made in another tab. Writing back could overwrite that tab's next keystroke. */
export function follow() {
  archive.list();
  return refresh(false);
}

/**
 * @param {boolean} mayWrite
 * @returns {Promise<Results | undefined>} nothing if a later change has overtaken this one
 */
async function refresh(mayWrite) {
  drawScreen(game());
  if (mayWrite) keepPlace();
  // These were about the game as it stood.
  for (const part of all("#question, #itemised")) part.replaceChildren();

  // Keystrokes that pile up while the engine loads need only the last one's answer.
  const isStale = guard.renew();
  if (!state.hasAnswer) {
    drawKeptNeeds(game());
    await askEngine({ op: "hello" });
  }
  if (isStale()) return undefined;
  const answer = await askEngine({ op: "pad-show", ...onScreen() }).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    if (isStale()) return;
    tell("damaged", `That game couldn’t be opened. We’ve kept it as it was. ${error.message}`);
    open("");
  });
  if (isStale() || !answer) return undefined;
  state.hasAnswer = true;
  showAndKeep(answer, mayWrite);
  const cards = textAt(game(), "opening_check");
  update(one("#opening-verdict"), cards && (await askEngine({ op: "pad-opening", ...onScreen(), cards })));
  return answer;
}

/**
 * @param {Results} answer
 * @param {boolean} mayWrite
 */
function showAndKeep(answer, mayWrite) {
  // Read again: another tab may have written while the engine worked.
  const before = game();
  const { form, standing, wonAfter } = answer;
  const of = { ...before, form, standing, wonAfter };
  update(one("#warnings"), answer.warnings);
  showResults(answer, drawScreen(of));
  if (!place.round) of.needs = { round: shownRound(of), text: one("#needs").textContent ?? "" };
  // An unscored game is always dated now, which is no reason to save it.
  const saved = loadGame(of.id);
  const kept = { ...of, started: saved?.started ?? of.started };
  if (mayWrite && saved && JSON.stringify(kept) !== JSON.stringify(saved)) saveGame(kept, { isQuiet: true });
  afterPaint().then(() => archive.followCurrent());
  document.dispatchEvent(new Event("handfoot:scored"));
}
