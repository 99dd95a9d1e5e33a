/** Playing on from a table: the reader's own taps, with the computer in the other seats, as far as the count. */

import { one, setText } from "../dom.js";
import { StaleGuard } from "../stale.js";

/** @typedef {import("../python/wire.js").OnwardReply} OnwardReply */

/** @template {OnwardReply} Reply */
export class PlayingOn {
  /**
   * @param {import("./stage.js").Stage} stage
   * @param {(moves: string[], isUndo: boolean) => Promise<Reply>} show asks for the table after these moves
   * @param {(reply: Reply) => void} [onShown]
   */
  constructor(stage, show, onShown) {
    this.stage = stage;
    this.show = show;
    this.onShown = onShown;
    /** @type {string[][]} Every seat's moves since the start, as they stood each time that the reader was to move. */
    this.stands = [];
    /** @type {import("../python/wire.js").OnwardFrame[]} What is left to show of the count. */
    this.count = [];
    // Renewed whenever the table changes.
    this.guard = new StaleGuard();
    stage.onCommand({
      undo: () => this.undo(),
      tally: () => (this.count.length ? this.tally() : this.start()),
    });
  }

  get moves() {
    return this.stands.at(-1) ?? [];
  }

  /** @param {string[][]} [stands] to take up where the reader left off */
  start(stands = []) {
    this.stop();
    this.stands = [...stands];
    this.stage.say("");
    this.stage.controls("playing");
    this.stage.offer("undo", false);
    return this.receive(this.show(this.moves, false), Math.min(stands.length, 1));
  }

  /** Drop any reply that is on its way, and any word of the engine's progress. */
  stop() {
    this.guard.renew();
    this.stage.dock.querySelector(".starting")?.remove();
  }

  undo() {
    this.guard.renew();
    return this.receive(this.show(this.stands.at(-2) ?? [], true), 2);
  }

  /**
   * @param {Promise<Reply>} asked
   * @param {number} [replaced] how many of the latest stands give way to the reply's
   */
  async receive(asked, replaced = 0) {
    const isStale = this.guard.mark();
    const reply = await asked;
    if (isStale()) return;
    const { say, board, moves, count } = reply;
    if (board && moves) {
      this.guard.renew();
      this.stands.splice(this.stands.length - replaced, replaced, moves);
      this.stage.draw(board);
      this.stage.controls("playing");
    }
    this.stage.say(say);
    this.stage.offer("undo", this.stands.length > 1);
    this.count = count ?? [];
    if (count) this.offerTally();
    this.onShown?.(reply);
  }

  tally() {
    const { say = "", board = "" } = this.count.shift() ?? {};
    this.stage.draw(board);
    this.stage.say(say);
    this.offerTally();
  }

  offerTally() {
    this.stage.controls("tallying");
    setText(one("[data-do=tally]", this.stage.dock), this.count.length ? "Next" : "Try again");
  }
}
