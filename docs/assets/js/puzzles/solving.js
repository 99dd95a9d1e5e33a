/** One puzzle on the table: the reader's moves or picks, the hints, and the solution shown a move at a time. */

import { all, make, on, one, setHtml } from "../dom.js";
import { houseRequest } from "../house-request.js";
import { linkToReferee } from "../position/open-in-referee.js";
import { foresee } from "../python/client.js";
import { askShowing } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import { showHouses } from "../table/houses-dialog.js";
import { Stage } from "../table/stage.js";

/**
 * What a puzzle may ask of the page.
 * @typedef {object} Page
 * @property {string} rules as HTML
 * @property {() => void} solved
 * @property {() => void} onward
 */

/** @typedef {(isShown: boolean) => void} Finish */

/**
 * @param {HTMLElement} element
 * @param {import("../python/wire.js").Shown} puzzle
 * @param {Page} page
 */
export function startPuzzle(element, { id, hints }, page) {
  const stage = new Stage(element);
  let hintsGiven = 0;

  /** @type {Finish} */
  function finish(isShown) {
    if (!isShown) page.solved();
    stage.controls("solved");
    one("[data-do=onward]", element).focus({ preventScroll: true });
  }

  /** @param {number} given */
  function setHints(given) {
    hintsGiven = given;
    one("[data-do=hint]", element).textContent = given === hints.length ? "Show me" : given ? "Another hint" : "Hint";
  }

  const { reached, ...kind } = element.querySelector(".suspects")
    ? spotting(stage, finish)
    : playing(stage, id, finish);
  linkToReferee(one("#content"), () => ({ kind: "puzzle", id, ...reached() }));
  stage.onCommand({
    ...kind,
    onward: page.onward,
    rules: () => showHouses(page.rules, "Rules for this puzzle"),
    again() {
      if (!one(".solved", element).hidden || hintsGiven === hints.length) setHints(0);
      kind.again();
    },
    hint() {
      if (hintsGiven === hints.length) return kind.showMe();
      stage.say(`<p><b>Hint:</b> ${hints[hintsGiven]}</p>`);
      return setHints(hintsGiven + 1);
    },
  });
}

/**
 * @param {Stage} stage
 * @param {Finish} finish
 */
function spotting(stage, finish) {
  let tapped = 0;
  /**
   * @param {HTMLElement} suspect
   * @param {boolean} [isShown]
   */
  function answer(suspect, isShown = false) {
    if (one(".playing", stage.dock).hidden) return;
    tapped = all(".suspect", stage.board).indexOf(suspect);
    const reply = make("div", { innerHTML: suspect.nextElementSibling?.innerHTML ?? "" });
    if (isShown) one(".verdict", reply).remove();
    stage.say(reply.innerHTML);
    suspect.classList.add("tried");
    if ("right" in suspect.dataset) finish(isShown);
  }
  return {
    reached: () => ({ part: `${tapped}`, moves: [] }),
    answer,
    showMe: () => answer(one("[data-right]", stage.board), true),
    again() {
      for (const suspect of all(".tried", stage.board)) suspect.classList.remove("tried");
      stage.say("");
      stage.controls("playing");
    },
  };
}

/**
 * @param {Stage} stage
 * @param {string} puzzle
 * @param {Finish} finish
 */
function playing(stage, puzzle, finish) {
  const [startingBoard, startingWords] = [stage.board.innerHTML, stage.words.innerHTML];
  const [house, changes] = [houseRequest(), new StaleGuard()];
  /** @type {string[]} */
  let moves = [];
  const soFar = () => ({ ...house, puzzle, moves });

  /**
   * @param {Promise<import("../python/wire.js").PuzzleReply>} asked
   * @param {boolean} isShown
   */
  async function take(asked, isShown) {
    const isStale = changes.mark();
    const reply = await asked;
    if (isStale() || !stage.element.isConnected) return;
    if (reply.board) setTable(reply.move ? [...moves, reply.move] : moves, reply.board);
    stage.say(reply.say);
    if (reply.status === "slipped") stage.controls("slipped");
    if (reply.status === "solved") finish(isShown);
  }

  /**
   * @param {string[]} played
   * @param {string} board
   */
  function setTable(played, board) {
    changes.renew();
    moves = played;
    stage.draw(board);
    stage.offer("undo", moves.length);
  }

  /**
   * @param {string} controls
   * @param {string} words
   */
  function restart(controls, words) {
    setTable([], startingBoard);
    stage.controls(controls);
    stage.say(words);
  }

  async function undo() {
    const [isStale, earlier] = [changes.renew(), moves.slice(0, -1)];
    const board = await askShowing(stage.dock, { op: "puzzle-show", ...soFar(), moves: earlier });
    if (isStale() || !stage.element.isConnected) return;
    setTable(earlier, board);
    stage.controls("playing");
    stage.sayPlainly("You took that move back.");
  }

  stage.onPlay(
    (cards) => askShowing(stage.dock, { op: "puzzle-chosen", ...soFar(), cards }),
    (taps) =>
      one(".showing", stage.dock).hidden &&
      take(askShowing(stage.dock, { op: "puzzle-act", ...soFar(), ...taps }), false),
    (taps) => foresee({ op: "puzzle-act", ...soFar(), ...taps }),
  );
  on(stage.dock, "pointerdown", "[data-do=undo]", () =>
    foresee({ op: "puzzle-show", ...soFar(), moves: moves.slice(0, -1) }),
  );
  stage.offer("undo", false);
  // Python's progress is shown in the place of the opening words, so that nothing moves when it goes.
  stage.words.replaceChildren();
  askShowing(stage.dock, { op: "puzzle-show", ...soFar() }).then(() => {
    if (!stage.words.hasChildNodes()) setHtml(stage.words, startingWords);
  }, console.error);
  return {
    reached: () => ({ part: "", moves }),
    undo,
    again: () => restart("playing", startingWords),
    showMe: () => restart("showing", "<p>Here are the cards as they started. Tap Next to watch each play.</p>"),
    next: () => take(askShowing(stage.dock, { op: "puzzle-step", ...soFar() }), true),
  };
}
