/** The position on the shared table: the reader's moves, the coach's hints and the referee's verdicts. */

import { one, setHidden } from "../dom.js";
import { foresee } from "../python/client.js";
import { askShowing } from "../python/starting.js";
import { showHouses } from "../table/houses-dialog.js";
import { PlayingOn } from "../table/playing-on.js";
import { Stage } from "../table/stage.js";
import { soFar, state } from "./state.js";

export class Playing {
  /**
   * @param {() => void} onMove
   * @param {() => void} edit
   */
  constructor(onMove, edit) {
    this.onMove = onMove;
    this.element = one("#playing");
    const stage = new Stage(one(".stage", this.element));
    this.stage = stage;
    this.hinted = "";
    /** @type {typeof import("../python/client.js").ask} */
    this.ask = (request) => askShowing(stage.dock, request);
    /** @type {PlayingOn<import("../python/wire.js").PositionReply>} */
    this.line = new PlayingOn(
      stage,
      (moves, isUndo) => this.ask({ op: "position-show", ...soFar(), moves, isUndo }),
      (reply) => this.shown(reply),
    );
    stage.onPlay(
      (cards) => this.ask({ op: "position-chosen", ...this.now(), cards }),
      (taps) => this.line.receive(this.ask({ op: "position-act", ...this.now(), ...taps })),
      (taps) => foresee({ op: "position-act", ...this.now(), ...taps }),
    );
    stage.onCommand({
      edit,
      hint: () => (this.hinted ? this.accept() : this.hint()),
      rulings: () => this.showRulings(),
    });
  }

  now() {
    return { ...soFar(), moves: this.line.moves };
  }

  start() {
    setHidden(one("[data-action=ask]", this.stage.dock), !state.layout.mustAsk);
    setHidden(one("[data-action=take]", this.stage.dock), !state.layout.hasPile);
    // No card has moved, so none should slide.
    this.stage.board.replaceChildren();
    return this.line.start(state.position.stands);
  }

  /** @param {import("../python/wire.js").PositionReply} reply */
  shown({ link, isWaiting }) {
    this.offerHinted("");
    if (isWaiting) this.stage.controls("waiting");
    if (!link) return;
    state.position.stands = this.line.stands;
    state.link = link;
    this.onMove();
  }

  async hint() {
    const isStale = this.line.guard.mark();
    const { say, board, move = "" } = await this.ask({ op: "position-hint", ...this.now() });
    if (isStale()) return;
    if (board) this.stage.draw(board);
    this.stage.say(say);
    this.offerHinted(move);
  }

  accept() {
    return this.line.receive(this.ask({ op: "position-accept", ...this.now(), move: this.hinted }));
  }

  /** @param {string} move the hint's button plays it, or asks the coach if there is none */
  offerHinted(move) {
    this.hinted = move;
    this.stage.offerHinted(Boolean(move));
  }

  async showRulings() {
    const isStale = this.line.guard.mark();
    const html = await this.ask({ op: "position-rulings", ...this.now() });
    if (!isStale()) showHouses(html, "The referee says");
  }
}
