/** The game on screen, and where in it the reader is. Drawing it never waits for the engine. */

import { all, make, one, setHtml } from "../dom.js";
import { chosenHouse, chosenName } from "../house.js";
import { InputError } from "../python/client.js";
import { askShowing } from "../python/starting.js";
import { newId, read, write } from "../storage.js";
import { dateOf, listGames } from "./archive.js";
import { dataButton, entryFields, fillFields } from "./form.js";
import { loadGame, saveGame, setAside, VERSION, withEntry } from "./games.js";
import { showResults, update } from "./results.js";

/** @typedef {import("./games.js").Game} Game */

/** A round of 0 is the latest. */
export const place = { id: "", round: 0, team: 1 };
/** @type {import("./results.js").Results | undefined} */
let results;
let drawn = "";
let latestAsk = 0;

/** A game is saved from its first entry, and until then follows the chosen house. */
function blankGame() {
  const starts = all("[data-new-game]").map((each) => JSON.parse(each.dataset.newGame ?? ""));
  const start = starts.find(({ house }) => house.id === chosenHouse()) ?? starts[0];
  return { version: VERSION, id: place.id, started: new Date().toISOString(), entries: {}, ...start };
}

/** @returns {Game} */
export const game = () => loadGame(place.id) ?? blankGame();

/**
 * @param {Game} of
 * @param {string} key
 * @returns {string}
 */
export function textAt(of, key) {
  const teams = /^[2-6]$/.test(of.entries.teams ?? "") ? of.entries.teams : "2";
  if (key === "teams") return teams ?? "";
  if (key === "players") return `${Math.max(Number(teams), Number(of.entries.players) || (teams === "2" ? 4 : 0))}`;
  return of.entries[key] ?? "";
}

/** @param {Game} of */
export function shownRound(of) {
  let latest = 1;
  while (of.entries[`round${latest}.done`]) latest += 1;
  // A game that is won has no round in play.
  return Math.min(place.round || latest, latest, results?.result ? results.rounds : latest);
}

/**
 * @param {string} op
 * @param {object} [more]
 */
export function askPad(op, more) {
  const { house, entries } = game();
  const request = { op: `pad-${op}`, rules: house.rules, entries, round: place.round, team: place.team, ...more };
  return askShowing(one("#starting"), request);
}

/**
 * @param {string} key
 * @param {string} text
 * @param {boolean} [isSameEdit]
 */
export function enter(key, text, isSameEdit = false) {
  saveGame(withEntry(game(), key, text, isSameEdit));
  return draw();
}

/** @param {string} id empty for a new game */
export function open(id) {
  if (id !== place.id) {
    Object.assign(place, { id: id || newId(), round: 0, team: 1 });
    results = undefined;
    for (const part of all("#scoreboard, #lines, #warnings, #itemised")) update(part, "");
    one("#outcome").hidden = true;
  }
  return draw();
}

/** Each tab resumes its own game, and a new tab the latest. */
export function resume() {
  const saved = history.state?.id ? history.state : read("pad", VERSION);
  const isSound = typeof saved?.id === "string" && Number.isInteger(saved.round) && Number.isInteger(saved.team);
  Object.assign(
    place,
    isSound ? { id: saved.id, round: Math.max(0, saved.round), team: Math.max(1, saved.team) } : { id: newId() },
  );
  return draw();
}

/** @param {Game} of */
function drawFields(of) {
  const teams = Array.from({ length: Number(textAt(of, "teams")) }, (_, n) => n + 1);
  place.team = Math.min(place.team, teams.length);
  const usual = teams.map((n) => (teams.length === 2 ? ["We", "They"][n - 1] : `Player ${n}`) ?? "");
  const names = teams.map((n) => of.entries[`team${n}.name`]?.trim() || (usual[n - 1] ?? ""));
  const round = shownRound(of);
  const prefix = `round${round}.team${place.team}.`;
  const isCards = of.entries[`${prefix}mode`] === "cards";

  if (all("#names input").length !== teams.length) {
    const inputs = teams.map((n) =>
      make("input", { maxLength: 200, placeholder: usual[n - 1] ?? "", autocomplete: "off" }),
    );
    for (const [n, input] of inputs.entries()) input.dataset.key = `team${n + 1}.name`;
    one("#names").replaceChildren(...inputs.map((input, n) => make("label", {}, `Name ${n + 1}`, input)));
    one("#teams").replaceChildren(...teams.map((n) => dataButton("", { team: `${n}` })));
    for (const button of all("#teams .button")) button.append(make("bdi"), " ", make("span"));
  }
  const layout = JSON.stringify([prefix, isCards, of.form]);
  if (layout !== drawn && Array.isArray(of.form?.groups)) {
    const focus = all("#entry button").indexOf(/** @type {HTMLElement} */ (document.activeElement));
    one("#entry").replaceChildren(...entryFields(of.form, prefix, isCards));
    all("#entry button")[focus]?.focus({ preventScroll: true });
    drawn = layout;
  }
  fillFields(one("#pad"), (key) => textAt(of, key));
  for (const [n, button] of all("#teams .button").entries()) {
    button.ariaPressed = `${n + 1 === place.team}`;
    one("bdi", button).textContent = names[n] ?? "";
  }
  for (const name of all(".team-name")) name.textContent = names[place.team - 1] ?? "";

  const isDone = !!of.entries[`round${round}.done`];
  one("#round-title").textContent = `${isDone ? "Correcting round" : "Round"} ${round}`;
  one("[data-do=next-team]").textContent = `Next: ${names[place.team % teams.length]}`;
  const finish = results?.warnings ? "Count it anyway" : `Finish round ${round}`;
  one("[data-do=finish]").textContent = isDone ? "Done correcting" : finish;
  one("[data-do=undo]").ariaDisabled = `${!of.undo?.length}`;
  one("[data-do=houses]").hidden = !isCards;
  return prefix;
}

/** @param {Game} of */
function drawHouse(of) {
  const isElsewhere = of.house.id !== chosenHouse();
  const words = `${of.house.name} rules, ${dateOf(of)}.${isElsewhere ? ` A game keeps its rules: start a new one to score by ${chosenName()}.` : ""}`;
  const line = one("#game-house");
  line.className = isElsewhere ? "notice" : "remark";
  line.textContent = loadGame(of.id) ? words : `${of.house.name} rules.`;
}

/** @returns {Promise<import("./results.js").Results | undefined>} */
export async function draw() {
  const before = game();
  drawFields(before);
  drawHouse(before);
  if (!results) one("#needs").textContent = `${before.needs ?? `Round 1 ${before.form?.firstNeeds ?? ""}`}`;
  history.replaceState({ ...place }, "");
  write("pad", VERSION, place);
  if (!results) listGames(place.id, open);

  // Keystrokes that pile up while the engine loads need only the last one's answer.
  const ask = ++latestAsk;
  if (!results) await askShowing(one("#starting"), { op: "hello" });
  if (ask !== latestAsk) return undefined;
  const answer = await askPad("show").catch((error) => {
    if (!(error instanceof InputError)) throw error;
    setAside(place.id);
    open("");
  });
  if (ask !== latestAsk || !answer) return undefined;
  results = answer;

  // Read again: another tab may have written while the engine worked.
  const saved = loadGame(place.id);
  const of = { ...(saved ?? before), form: answer.form, standing: answer.standing };
  showResults(answer, drawFields(of), of.house.id);
  const isChanged = saved && (saved.standing !== of.standing || !saved.form);
  const needs = place.round ? of.needs : (one("#needs").textContent ?? "");
  if (saved && (isChanged || saved.needs !== needs)) saveGame({ ...of, ...(needs && { needs }) });
  listGames(place.id, open);
  const cards = textAt(of, "opening_check");
  setHtml(one("#opening-verdict"), cards && (await askPad("opening", { cards })));
  return answer;
}
