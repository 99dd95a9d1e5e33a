/** A round at the practice table: the reader's turns, the others' at a readable pace, and the count. */

import { on, one, setHidden, setHtml } from "../dom.js";
import { button } from "../messages.js";
import { update } from "../patch.js";
import { foresee } from "../python/client.js";
import { askShowing } from "../python/starting.js";
import { onChangeElsewhere, read, update as updateStored } from "../storage/store.js";
import { Stage } from "../table/stage.js";
import { saved, savedGame } from "./saved.js";

/**
 * @typedef {import("./saved.js").Game} Game
 * @typedef {object} Reply
 * @property {string} say
 * @property {string} [board]
 * @property {string} [doubted] a move that the coach has stopped
 * @property {string[]} moves
 * @property {string} needs
 * @property {"yours" | "others" | "asked" | "over"} turn
 * @property {boolean} mayUndo
 * @property {boolean} mayAsk
 * @property {boolean} mayTake
 */

const PAUSE_MS = 900;
const MS_A_LETTER = 30;
const CONTROLS = { yours: "playing", others: "waiting", asked: "asked", over: "counting" };

const stage = new Stage(one("#game .stage"));
/** @type {HTMLInputElement} */
const coached = one("#coached");
/** @type {HTMLDetailsElement} */
const log = one("#log");

/** @type {Game} */
let game;
// Raised whenever the table changes, so that an answer or a pause that belongs to an older table is dropped.
let era = 0;
let isSkipping = false;
let endPause = () => {};
let doubted = "";
/** @type {{frames: {say: string, board: string}[], totals: number[], goesOn: boolean, at: number} | undefined} */
let count;

export const currentGame = () => game;

/**
 * @param {string} op
 * @param {object} [more]
 */
const request = (op, more) => ({ op: `practice-${op}`, game, ...more });
/** @type {(op: string, more?: object) => Promise<any>} */
export const askTable = (op, more) => askShowing(one("#starting"), request(op, more));

/**
 * Nothing is replaced unless the engine can show the game.
 * @param {Game} wanted
 * @param {boolean} [isNew] the saved game then goes to Recently deleted
 */
export async function sitDown(wanted, isNew = false) {
  const mine = ++era;
  const reply = await askTable("show", { game: wanted });
  if (mine !== era) return;
  if (isNew) saved.start(wanted);
  game = wanted;
  one("#lobby").hidden = true;
  one("#game").hidden = false;
  one("#game-house").textContent = `${game.house.name} rules, against ${game.level} opponents.`;
  isSkipping = false;
  show(reply);
}

/** Another tab has played on, or dealt again, and its game is the one that counts. */
async function catchUp() {
  const latest = savedGame();
  if (latest) await sitDown(latest);
}

export function getUp() {
  era += 1;
  one("#game").hidden = true;
}

/**
 * @param {string} op
 * @param {object} [more]
 */
async function advance(op, more) {
  const mine = era;
  const reply = await askTable(op, more);
  if (mine === era) show(reply);
}

/** The dock grows with what it says, and on a phone would cover the hand. */
const keepHandInView = () => stage.element.scrollIntoView({ block: "end" });

/** @param {Reply} reply */
function show(reply) {
  if (reply.board === undefined) {
    stage.say(reply.say);
    doubted = reply.doubted ?? "";
    stage.controls(doubted ? "doubting" : "playing");
    keepHandInView();
    return;
  }
  const mine = ++era;
  game = { ...game, moves: reply.moves };
  if (saved.isBehind && savedGame()) return void catchUp();
  saved.save(game);
  count = undefined;
  stage.draw(reply.board);
  stage.controls(CONTROLS[reply.turn]);
  stage.say(reply.say);
  update(one("#needs"), reply.needs);
  stage.offer("undo", reply.mayUndo);
  setHidden(one(".dock [data-action=ask]"), !reply.mayAsk);
  setHidden(one(".dock [data-action=take]"), !reply.mayTake);
  showLog();
  if (reply.turn !== "others") isSkipping = false;
  if (reply.turn === "yours") keepHandInView();
  if (reply.turn === "others") pause().then(() => (mine === era ? advance("others") : undefined));
  if (reply.turn === "over") prepareCount();
}

/** @returns {Promise<void>} */
function pause() {
  return new Promise((resolve) => {
    endPause = resolve;
    setTimeout(resolve, isSkipping ? 0 : PAUSE_MS + MS_A_LETTER * (stage.words.textContent?.length ?? 0));
  });
}

async function showLog() {
  if (log.open) setHtml(one("ol", log), await askTable("log"));
}

async function prepareCount() {
  const mine = era;
  stage.offer("back", false);
  one("[data-do=next]", stage.element).textContent = "Add up";
  const ending = await askTable("ending");
  if (mine === era) count = { ...ending, at: -1 };
}

/** @param {number} at */
function showCount(at) {
  if (!count) return;
  const frame = count.frames[at];
  if (!frame) {
    if (count.goesOn) sitDown({ ...game, round: game.round + 1, scores: count.totals, moves: [] });
    else one("#game > .buttons [data-do=lobby]").click();
    return;
  }
  count.at = at;
  stage.draw(frame.board);
  stage.say(frame.say);
  const isLast = at === count.frames.length - 1;
  stage.offer("back", at > 0);
  stage.offer("result", !isLast);
  const onward = count.goesOn ? "Next round" : "Play again";
  one("[data-do=next]", stage.element).textContent = isLast ? onward : "Next";
  stage.element.scrollIntoView({ block: isLast ? "start" : "end" });
}

async function hint() {
  const mine = era;
  const { say, board, move } = await askTable("hint");
  if (mine !== era) return;
  stage.draw(board);
  stage.say(say);
  const accept = button("Play that", () => advance("act", { move }));
  accept.classList.add("accept");
  stage.words.prepend(accept);
  stage.controls("playing");
  keepHandInView();
}

stage.onPlay(
  (cards) => askTable("chosen", { cards }),
  (taps) => advance("act", { ...taps, isCoached: coached.checked }),
  (taps) => foresee(request("act", { ...taps, isCoached: coached.checked })),
);
stage.onCommand({
  hint,
  undo: () => advance("show", { game: { ...game, moves: game.moves.slice(0, -1) } }),
  insist: () => advance("act", { move: doubted }),
  rethink: () => advance("show"),
  yes: () => advance("act", { move: "ask yes" }),
  no: () => advance("act", { move: "ask no" }),
  skip() {
    isSkipping = true;
    endPause();
  },
  back: () => showCount((count?.at ?? 1) - 1),
  next: () => showCount((count?.at ?? 0) + 1),
  result: () => showCount((count?.frames.length ?? 1) - 1),
});
log.addEventListener("toggle", showLog);
coached.checked = read("coach")?.isOn !== false;
on(document, "change", "#coached", () => updateStored("coach", () => ({ isOn: coached.checked })));
onChangeElsewhere(saved.name, () => !one("#game").hidden && saved.isBehind && catchUp());
