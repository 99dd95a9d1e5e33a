/** A round at the practice table: the reader's turns, the others' at a readable pace, and new tries from the review. */

import { all, on, one, setHidden, setHtml } from "../dom.js";
import { dismiss, tell } from "../messages.js";
import { linkToReferee } from "../position/open-in-referee.js";
import { foresee, InputError } from "../python/client.js";
import { askEngine } from "../python/starting.js";
import { onChangeElsewhere, read, update as updateStored } from "../storage/store.js";
import { isAtResult, prepareCount, reviewPages, showCount } from "./ending.js";
import { saved, savedGame } from "./saved.js";
import { currentGame, gameOnTable, state } from "./state.js";
import { guard, showFrame, stage } from "./table.js";

/** @typedef {import("../python/wire.js").TableReply | import("../python/wire.js").Objection} Reply */

const PAUSE_MS = 900;
const MS_A_LETTER = 30;
const CONTROLS = { yours: "playing", others: "waiting", asked: "asked", over: "counting" };

/** @type {HTMLInputElement} */
const coached = one("#coached");
/** @type {HTMLDetailsElement} */
const log = one("#log");

/**
 * Put a game on the table. Nothing is replaced unless the engine can show the game.
 * @param {import("./saved.js").Game} game
 * @param {boolean} [isNew] the saved game then goes to Recently deleted
 */
export async function sitDown(game, isNew = false) {
  const isStale = guard.renew();
  const reply = await askEngine({ op: "practice-show", game }).catch((error) => {
    if (!isStale()) throw error;
  });
  if (isStale() || !reply) return;
  if (isNew) saved.start(game);
  else if (game === savedGame()) saved.read();
  state.game = game;
  state.retry = undefined;
  dismiss("record");
  one("#deal-link").replaceChildren();
  one("#lobby").hidden = true;
  one("#game").hidden = false;
  one("#game-house").textContent = `${game.house.name} rules, against ${game.level} opponents.`;
  state.isSkipping = false;
  show(reply);
}

/** @param {() => void} onRefusal leads away from the table */
export async function openSaved(onRefusal) {
  const game = savedGame();
  if (!game) return;
  await sitDown(game).catch((error) => {
    onRefusal();
    const cause = error instanceof InputError ? error.message : "It may be damaged.";
    tell("saved", `Your saved game couldn’t be opened. We’ve kept it as it was. ${cause}`);
  });
}

const goToLobby = () => one("#game-options [data-do=lobby]").click();
/** Reopen the saved game. Another tab has played on, or dealt again, and its game is the one that counts. */
const catchUp = () => openSaved(goToLobby);

export function getUp() {
  guard.renew();
  one("#game").hidden = true;
}

/**
 * @template {"practice-show" | "practice-act" | "practice-others"} Op
 * @param {import("../python/client.js").Request<Op>} request
 */
async function advance(request) {
  const isStale = guard.mark();
  const reply = await askEngine(request);
  if (!isStale()) show(reply);
}

/** @param {string} move */
const play = (move) => advance({ op: "practice-act", game: gameOnTable(), move });
/** @param {string[]} moves */
const showAfter = (moves) => advance({ op: "practice-show", game: { ...currentGame(), moves } });

/** @param {Reply} reply */
function show(reply) {
  offerHinted("");
  if (!("board" in reply)) {
    stage.say(reply.say);
    state.doubted = reply.doubted ?? "";
    stage.controls(state.doubted ? "doubting" : "playing");
    return;
  }
  if (state.retry) return void showTry(reply, state.retry);
  const isStale = guard.renew();
  const game = { ...currentGame(), moves: reply.moves };
  state.game = game;
  if (saved.isBehind && savedGame()) return void catchUp();
  // Not `save`, which would refuse for good once another tab had deleted the game.
  saved.start(game, {});
  state.count = undefined;
  drawTable(reply);
  showLog();
  if (reply.turn !== "others") state.isSkipping = false;
  if (reply.turn === "others") pause().then(() => (isStale() ? undefined : advance({ op: "practice-others", game })));
  if (reply.turn === "over") prepareCount();
}

/** @param {import("../python/wire.js").TableReply} reply */
function drawTable(reply) {
  stage.isPlayingItself = reply.turn === "others";
  showFrame(reply, CONTROLS[reply.turn]);
  stage.offer("undo", reply.mayUndo);
  setHidden(one("[data-action=ask]", stage.dock), !reply.mayAsk);
  setHidden(one("[data-action=take]", stage.dock), !reply.mayTake);
  setHidden(one(".playing [data-do=come-back]", stage.dock), !state.retry);
  if (reply.totals === state.totals) return;
  state.totals = reply.totals;
  for (const totals of all(".totals", stage.dock)) setHtml(totals, reply.totals);
}

/** @returns {Promise<void>} */
function pause() {
  return new Promise((resolve) => {
    state.endPause = resolve;
    setTimeout(resolve, state.isSkipping ? 0 : PAUSE_MS + MS_A_LETTER * (stage.words.textContent?.length ?? 0));
  });
}

async function showLog() {
  if (log.open) setHtml(one("ol", log), await askEngine({ op: "practice-log", game: currentGame() }));
}

/** Go on from the count: to its next step, the next round, or a new game. */
async function goOn() {
  if (!state.count) await state.counting;
  const { count, game } = state;
  if (!count || !game) return;
  if (!isAtResult()) showCount(count.at + 1);
  else if (count.goesOn) sitDown({ ...game, round: game.round + 1, scores: count.totals, moves: [] });
  else goToLobby();
}

async function hint() {
  const isStale = guard.mark();
  const reply = await askEngine({ op: "practice-hint", game: gameOnTable() });
  if (isStale()) return;
  showFrame(reply, "playing");
  offerHinted(reply.move);
}

/** @param {string} move the hint's button plays it, or gives a hint again if there is none */
function offerHinted(move) {
  state.hinted = move;
  stage.offerHinted(Boolean(move));
}

function tryAgain() {
  const moment = reviewPages()[state.count?.page ?? 0]?.moment;
  if (!moment) return;
  state.retry = { moment, moves: currentGame().moves.slice(0, moment.at) };
  guard.renew();
  return showAfter(state.retry.moves);
}

/**
 * @param {import("../python/wire.js").TableReply} reply
 * @param {NonNullable<typeof state.retry>} retry
 */
async function showTry(reply, retry) {
  const isStale = guard.renew();
  const { at, played, prompt } = retry.moment;
  retry.moves = reply.moves;
  const hasMoved = reply.moves.length > at;
  const verdict = hasMoved && (await askEngine({ op: "practice-compare", game: gameOnTable(), at, played }));
  if (isStale()) return;
  if (verdict) showFrame(verdict, "tried");
  else drawTable({ ...reply, say: hasMoved ? reply.say : prompt, mayUndo: hasMoved && reply.mayUndo, totals: "" });
}

/** @type {(taps: import("../table/stage.js").Taps) => import("../python/client.js").Request<"practice-act">} */
const tapped = (taps) => ({ op: "practice-act", game: gameOnTable(), ...taps, isCoached: coached.checked });

stage.onPlay(
  (cards) => askEngine({ op: "practice-chosen", game: gameOnTable(), cards }),
  (taps) => advance(tapped(taps)),
  (taps) => foresee(tapped(taps)),
);
stage.onCommand({
  hint: () => (state.hinted ? play(state.hinted) : hint()),
  undo: () => showAfter(gameOnTable().moves.slice(0, -1)),
  insist: () => play(state.doubted),
  rethink: () => showAfter(gameOnTable().moves),
  yes: () => play("ask yes"),
  no: () => play("ask no"),
  skip() {
    state.isSkipping = true;
    state.endPause?.();
  },
  next: goOn,
  more() {
    one("#game-options").scrollIntoView({ block: "center" });
    one("#game-options button").focus({ preventScroll: true });
  },
  retry: tryAgain,
});
linkToReferee(one("#game"), () => {
  const game = gameOnTable();
  // The review shows the table as it was before a decision.
  const reviewed = one(".reviewing", stage.dock).hidden ? undefined : reviewPages()[state.count?.page ?? 0];
  return { kind: "practice", game: { ...game, moves: game.moves.slice(0, reviewed?.moment.at) } };
});
log.addEventListener("toggle", showLog);
coached.checked = read("coach")?.isOn !== false;
on(document, "change", "#coached", () => updateStored("coach", () => ({ isOn: coached.checked })));
onChangeElsewhere(saved.name, () => !one("#game").hidden && saved.isBehind && catchUp());
