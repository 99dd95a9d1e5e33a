/** The reader's own moves in an exercise, or in a branch from the example. The engine judges each one. */

import { on } from "../dom.js";
import { houseRequest } from "../house-request.js";
import { foresee } from "../python/client.js";
import { askShowing } from "../python/starting.js";
import { showHouses } from "../table/houses-dialog.js";

const SHOW_ME_PAUSE_MS = 1400;

/** @typedef {{status: string, say: string, move?: string, board?: string}} Reply */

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
    // Raised whenever the table changes, so that a slow answer about an older table is dropped.
    this.era = 0;
    stage.onPlay(
      (cards) => this.ask("chosen", { cards }),
      (taps) => this.act(taps),
      (taps) => foresee(this.request("act", taps)),
    );
    on(stage.dock, "pointerdown", "[data-do=undo]", () =>
      foresee(this.request("show", { moves: this.moves.slice(0, -1) })),
    );
    this.offer();
  }

  /**
   * @param {string} op
   * @param {object} [more]
   */
  request(op, more) {
    const { lesson, moves } = this;
    return { op: `lesson-${op}`, ...houseRequest(), lesson, part: this.part(), moves, ...more };
  }

  /**
   * @param {string} op
   * @param {object} [more]
   */
  ask(op, more) {
    return askShowing(this.stage.dock, this.request(op, more));
  }

  offer() {
    this.stage.offer("undo", this.moves.length);
    for (const button of this.stage.dock.querySelectorAll(":is(.playing, .solved) [data-do=houses]")) {
      button.ariaDisabled = `${!this.tried.length}`;
    }
  }

  /** @param {import("../table/stage.js").Taps} taps */
  async act(taps) {
    const era = this.era;
    const reply = await this.ask("act", taps);
    if (era === this.era) this.show(reply);
  }

  /** @param {Reply} reply */
  show(reply) {
    if (reply.move) this.tried = [...this.moves, reply.move];
    if (reply.board) {
      this.era += 1;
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
    const era = ++this.era;
    this.moves = this.moves.slice(0, count);
    this.tried = [];
    const { board } = await this.ask("show");
    if (era !== this.era) return;
    this.stage.draw(board);
    this.stage.controls("playing");
    this.stage.sayPlainly(words);
    this.offer();
  }

  undo() {
    return this.rewind(this.moves.length - 1, "That move is taken back.");
  }

  async compare() {
    showHouses(await this.ask("compare", { moves: this.tried }));
  }

  async showSolution() {
    await this.rewind(0, "Watch the cards.");
    /** @type {Reply[]} */
    const replies = await this.ask("solution");
    for (const [n, reply] of replies.entries()) {
      const era = this.era;
      await new Promise((resolve) => setTimeout(resolve, n ? SHOW_ME_PAUSE_MS : SHOW_ME_PAUSE_MS / 3));
      if (era !== this.era) return;
      this.show(reply);
    }
  }
}
