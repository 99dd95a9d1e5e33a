/** All of the pad that entering a round does not need. It loads after the first drawing. */

import { announce, loadStyles, one } from "../dom.js";
import { onFile } from "../files.js";
import { leadToRulesOf } from "../game-rules.js";
import { chosenHouse } from "../house.js";
import { tell } from "../messages.js";
import { dateOf } from "../storage/kinds.js";
import { archive } from "./archive.js";
import { showBigScores } from "./big-scores.js";
import { isBlank } from "./checks.js";
import { downloadCsv } from "./csv.js";
import { change, chosenRules, game, isScored, place, wayOf } from "./current.js";
import { allGames, playsAlike, saveGame } from "./games.js";
import { shareResult } from "./outcome.js";
import { showPlayers } from "./players.js";
import "./record.js";
import { draw, onDraw, onScreen, open } from "./screen.js";
import { isInExtraRound } from "./sheet.js";
import "./sums.js";
import { exportGames, importGames } from "./transfer.js";

/** @typedef {import("./current.js").View} View */

/** @type {Promise<unknown> | undefined} */
let cardsLoading;

/** Counting by cards brings its own scripts and styles, and the engine. */
function loadCards() {
  cardsLoading ??= loadStyles("melds", "keypad", "verdicts").then(() => import("./cards.js"));
  return cardsLoading;
}

/**
 * Start a game for the same people.
 * @param {boolean} keepsRules or else it takes the chosen house's
 */
function startGame(keepsRules) {
  const { house, data, entries } = game();
  const isOtherRules = keepsRules && !playsAlike(house, chosenRules().house);
  const table = Object.entries(entries).filter(([key]) => /^(teams|players|first|usual_\w+|team\d\.name)$/.test(key));
  const hadScore = isScored(game());
  if (hadScore) open("");
  const kept = isOtherRules ? { house, data, keepsRulesUnder: chosenHouse() } : { keepsRulesUnder: "" };
  if (table.length || isOtherRules || !hadScore)
    saveGame({ ...game(), ...kept, entries: Object.fromEntries(table), undo: [] });
  draw();
  archive.list();
  scrollTo(0, 0);
  one("#round-title").focus({ preventScroll: true });
  announce(`New game started.${hadScore ? " The last one is under Saved games." : ""}`);
}

/** @param {Record<string, string>} changes that end the game, or take it up again */
function changeEnding(changes) {
  change(changes);
  place.round = 0;
  draw();
  scrollTo(0, 0);
  one(one("#outcome").hidden ? "#round-title" : "#result").focus();
}

function endGame() {
  const { sheet } = /** @type {View} */ (onScreen());
  const rounds = sheet.done.length;
  const end = () => changeEnding(rounds === sheet.data.end.rounds ? { extra_round: "" } : { ended_after: `${rounds}` });
  if (sheet.rounds[rounds]?.sides.every((side) => isBlank(side, sheet))) return end();
  const text = `Round ${rounds + 1} isn’t finished, so it won’t count. To count it, tap “Finish round ${rounds + 1}” first.`;
  return tell("end", text, { "End the game without it": end }, one(isInExtraRound(sheet) ? "#messages" : "#game-news"));
}

/** @type {Record<string, () => unknown>} */
export const commands = {
  players: showPlayers,
  "big-scores": showBigScores,
  again: () => startGame(true),
  new: () => startGame(false),
  end: endGame,
  extra: () => changeEnding({ extra_round: "yes" }),
  resume: () => changeEnding({ ended_after: "" }),
  share: shareResult,
  print: () => print(),
  csv: () => downloadCsv(/** @type {View} */ (onScreen())),
  more: () => archive.listAll(),
  export: () => exportGames(allGames()),
  import: () => one("#import").click(),
};

onDraw(({ round, isEntering }) => isEntering && wayOf(round) === "by_cards" && loadCards());
one("#opening").addEventListener("toggle", loadCards);
onFile(one("#import"), async (file) => {
  await importGames(file);
  archive.list();
  draw();
});
leadToRulesOf(() => game().house);
// The first date takes a phone a tenth of a second to write, and would fall on the first score.
dateOf(game().started);

// The browser lets go of the lock whenever the page is hidden, and may refuse it.
const keepAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", keepAwake);
one("#pad").addEventListener("click", keepAwake, { once: true });
keepAwake();
