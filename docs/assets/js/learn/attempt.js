/** The reader's own moves in an exercise, or in a branch from the example. The engine judges each one. */

import { on } from "../dom.js";
import { houseRequest } from "../house-request.js";
import { foresee } from "../python/client.js";
import { askShowing } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import { showHouses } from "../table/houses-dialog.js";

const SHOW_ME_PAUSE_MS = 1400;

export class Attempt {
  /**
   * @param {import("../table/stage.js").Stage} stage
   * @param {string} lesson
   * @param {() => string} part
   * @param {() => void} [onSolved]
   */
  constructor(stage, lesson, part, onSolved) {
    this.stage = stage;
    this.lesson = lesson;
    this.part = part;
    this.onSolved = onSolved;
    /** @type {string[]} */
    this.moves = [];
    /** @type {string[]} The moves up to the last one tried, allowed or not. */
    this.tried = [];
    // Renewed whenever the table changes.
    this.guard = new StaleGuard();
    /** @type {typeof import("../python/client.js").ask} */
    this.ask = (request) => askShowing(stage.dock, request);
    stage.onPlay(
      (cards) => this.ask({ op: "lesson-chosen", ...this.soFar(), cards }),
      (taps) => this.act(taps),
      (taps) => foresee({ op: "lesson-act", ...this.soFar(), ...taps }),
    );
    on(stage.dock, "pointerdown", "[data-do=undo]", () =>
      foresee({ op: "lesson-show", ...this.soFar(), moves: this.moves.slice(0, -1) }),
    );
    this.offer();
  }

  /** Return what every request about this attempt carries. */
  soFar() {
    return { ...houseRequest(), lesson: this.lesson, part: this.part(), moves: this.moves };
  }

  offer() {
    this.stage.offer("undo", this.moves.length);
    for (const button of this.stage.dock.querySelectorAll(":is(.playing, .solved) [data-do=houses]")) {
      button.ariaDisabled = `${!this.tried.length}`;
    }
  }

  /** @param {import("../table/stage.js").Taps} taps */
  async act(taps) {
    const isStale = this.guard.mark();
    const reply = await this.ask({ op: "lesson-act", ...this.soFar(), ...taps });
    if (!isStale()) this.show(reply);
  }

  /** @param {import("../python/wire.js").Judgment} reply */
  show(reply) {
    if (reply.move) this.tried = [...this.moves, reply.move];
    if (reply.board) {
      this.guard.renew();
      this.moves = this.tried;
      this.stage.draw(reply.board);
    }
    this.stage.say(reply.say);
    this.offer();
    if (reply.status === "slip") this.stage.controls("slipped");
    if (reply.status === "solved") this.onSolved?.();
  }

  /**
   * Go back to the table as it was after this many moves.
   * @param {number} count
   * @param {string} words
   */
  async rewind(count, words) {
    const isStale = this.guard.renew();
    this.moves = this.moves.slice(0, count);
    this.tried = [];
    const { board } = await this.ask({ op: "lesson-show", ...this.soFar() });
    if (isStale()) return;
    this.stage.draw(board);
    this.stage.controls("playing");
    this.stage.sayPlainly(words);
    this.offer();
  }

  undo() {
    return this.rewind(this.moves.length - 1, "You took that move back.");
  }

  async compare() {
    showHouses(await this.ask({ op: "lesson-compare", ...this.soFar(), moves: this.tried }));
  }

  async showSolution() {
    await this.rewind(0, "Watch the cards.");
    const replies = await this.ask({ op: "lesson-solution", ...this.soFar() });
    for (const [n, reply] of replies.entries()) {
      const isStale = this.guard.mark();
      await new Promise((resolve) => setTimeout(resolve, n ? SHOW_ME_PAUSE_MS : SHOW_ME_PAUSE_MS / 3));
      if (isStale()) return;
      this.show(reply);
    }
  }
}
