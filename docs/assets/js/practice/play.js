/** A round at the practice table: the reader's turns, the others' at a readable pace, and the count. */

import { on, one, setHidden, setHtml } from "../dom.js";
import { button, tell } from "../messages.js";
import { foresee, InputError } from "../python/client.js";
import { askEngine } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import { onChangeElsewhere, read, update as updateStored } from "../storage/store.js";
import { Stage } from "../table/stage.js";
import { saved, savedGame } from "./saved.js";
import { currentGame, state } from "./state.js";

/** @typedef {import("../python/wire.js").TableReply | import("../python/wire.js").Objection} Reply */

const PAUSE_MS = 900;
const MS_A_LETTER = 30;
const CONTROLS = { yours: "playing", others: "waiting", asked: "asked", over: "counting" };

const stage = new Stage(one("#game .stage"));
/** @type {HTMLInputElement} */
const coached = one("#coached");
/** @type {HTMLDetailsElement} */
const log = one("#log");
// Renewed whenever the table changes.
const guard = new StaleGuard();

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

const goToLobby = () => one("#game > .buttons [data-do=lobby]").click();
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
const play = (move) => advance({ op: "practice-act", game: currentGame(), move });
/** @param {string[]} moves */
const showAfter = (moves) => advance({ op: "practice-show", game: { ...currentGame(), moves } });

/** @param {Reply} reply */
function show(reply) {
  if (!("board" in reply)) {
    stage.say(reply.say);
    state.doubted = reply.doubted ?? "";
    stage.controls(state.doubted ? "doubting" : "playing");
    return;
  }
  const isStale = guard.renew();
  const game = { ...currentGame(), moves: reply.moves };
  state.game = game;
  if (saved.isBehind && savedGame()) return void catchUp();
  // Not `save`, which would refuse for good once another tab had deleted the game.
  saved.start(game, {});
  state.count = undefined;
  stage.isPlayingItself = reply.turn === "others";
  stage.draw(reply.board);
  stage.controls(CONTROLS[reply.turn]);
  stage.say(reply.say);
  stage.offer("undo", reply.mayUndo);
  setHidden(one(".dock [data-action=ask]"), !reply.mayAsk);
  setHidden(one(".dock [data-action=take]"), !reply.mayTake);
  showLog();
  if (reply.turn !== "others") state.isSkipping = false;
  if (reply.turn === "others") pause().then(() => (isStale() ? undefined : advance({ op: "practice-others", game })));
  if (reply.turn === "over") prepareCount();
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

async function prepareCount() {
  const isStale = guard.mark();
  stage.offer("back", false);
  one("[data-do=next]", stage.element).textContent = "Add up";
  const ending = await askEngine({ op: "practice-ending", game: currentGame() });
  if (!isStale()) state.count = { ...ending, at: -1 };
}

/** @param {number} at */
function showCount(at) {
  const { count, game } = state;
  if (!count || !game) return;
  const frame = count.frames[at];
  if (!frame) {
    if (count.goesOn) sitDown({ ...game, round: game.round + 1, scores: count.totals, moves: [] });
    else goToLobby();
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
}

async function hint() {
  const isStale = guard.mark();
  const { say, board, move } = await askEngine({ op: "practice-hint", game: currentGame() });
  if (isStale()) return;
  stage.draw(board);
  stage.say(say);
  const accept = button("Play that", () => play(move));
  accept.classList.add("accept");
  stage.words.prepend(accept);
  stage.controls("playing");
}

/** @type {(taps: import("../table/stage.js").Taps) => import("../python/client.js").Request<"practice-act">} */
const tapped = (taps) => ({ op: "practice-act", game: currentGame(), ...taps, isCoached: coached.checked });

stage.onPlay(
  (cards) => askEngine({ op: "practice-chosen", game: currentGame(), cards }),
  (taps) => advance(tapped(taps)),
  (taps) => foresee(tapped(taps)),
);
stage.onCommand({
  hint,
  undo: () => showAfter(currentGame().moves.slice(0, -1)),
  insist: () => play(state.doubted),
  rethink: () => showAfter(currentGame().moves),
  yes: () => play("ask yes"),
  no: () => play("ask no"),
  skip() {
    state.isSkipping = true;
    state.endPause?.();
  },
  back: () => showCount((state.count?.at ?? 1) - 1),
  next: () => showCount((state.count?.at ?? 0) + 1),
  result: () => showCount((state.count?.frames.length ?? 1) - 1),
});
log.addEventListener("toggle", showLog);
coached.checked = read("coach")?.isOn !== false;
on(document, "change", "#coached", () => updateStored("coach", () => ({ isOn: coached.checked })));
onChangeElsewhere(saved.name, () => !one("#game").hidden && saved.isBehind && catchUp());
