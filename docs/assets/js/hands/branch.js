/** Playing on from a step: the reader's own taps, with the computer in the other seats, as far as the count. */

import { one, setText } from "../dom.js";
import { houseRequest } from "../house-request.js";
import { foresee } from "../python/client.js";
import { askShowing } from "../python/starting.js";
import { StaleGuard } from "../stale.js";

export class Branch {
  /**
   * @param {import("../table/stage.js").Stage} stage
   * @param {string} hand
   * @param {() => void} leave shows the example again
   */
  constructor(stage, hand, leave) {
    this.stage = stage;
    this.hand = hand;
    this.step = "";
    /** @type {string[][]} Every seat's moves since the step, as they stood each time that the reader was to move. */
    this.stands = [];
    /** @type {import("../python/wire.js").BranchFrame[]} What is left to show of the count. */
    this.count = [];
    // Renewed whenever the table changes.
    this.guard = new StaleGuard();
    /** @type {typeof import("../python/client.js").ask} */
    this.ask = (request) => askShowing(stage.dock, request);
    stage.onPlay(
      (cards) => this.ask({ op: "hand-chosen", ...this.soFar(), cards }),
      (taps) => this.request({ op: "hand-act", ...this.soFar(), ...taps }),
      (taps) => foresee({ op: "hand-act", ...this.soFar(), ...taps }),
    );
    stage.onCommand({
      leave,
      undo: () => this.undo(),
      tally: () => (this.count.length ? this.tally() : this.start(this.step)),
    });
  }

  /** Return what every request carries. */
  soFar() {
    return { ...houseRequest(), hand: this.hand, step: this.step, moves: this.stands.at(-1) ?? [] };
  }

  /** @param {string} step its anchor */
  start(step) {
    this.stop();
    Object.assign(this, { step, stands: [] });
    this.stage.say("");
    this.stage.controls("playing");
    this.stage.offer("undo", false);
    return this.request({ op: "hand-show", ...this.soFar() });
  }

  /** Drop any reply that is on its way, and any word of the engine's progress. */
  stop() {
    this.guard.renew();
    this.stage.dock.querySelector(".starting")?.remove();
  }

  undo() {
    this.guard.renew();
    return this.request({ op: "hand-show", ...this.soFar(), moves: this.stands.at(-2) ?? [] }, 2);
  }

  /**
   * @param {import("../python/client.js").Request<"hand-show" | "hand-act">} request
   * @param {number} [replaced] how many of the latest stands give way to the reply's
   */
  async request(request, replaced = 0) {
    const isStale = this.guard.mark();
    const { say, board, moves, count } = await this.ask(request);
    if (isStale()) return;
    if (board && moves) {
      this.guard.renew();
      this.stands.splice(this.stands.length - replaced, replaced, moves);
      this.stage.draw(board);
    }
    this.stage.say(say);
    this.stage.offer("undo", this.stands.length > 1);
    this.count = count ?? [];
    if (count) this.offerTally();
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
