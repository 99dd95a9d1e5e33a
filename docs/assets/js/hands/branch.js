/** Playing on from a step of an example hand. */

import { houseRequest } from "../house-request.js";
import { foresee } from "../python/client.js";
import { askShowing } from "../python/starting.js";
import { PlayingOn } from "../table/playing-on.js";

export class Branch {
  /**
   * @param {import("../table/stage.js").Stage} stage
   * @param {string} hand
   * @param {() => void} leave shows the example again
   */
  constructor(stage, hand, leave) {
    this.hand = hand;
    this.step = "";
    /** @type {typeof import("../python/client.js").ask} */
    const ask = (request) => askShowing(stage.dock, request);
    /** @type {PlayingOn<import("../python/wire.js").OnwardReply>} */
    this.line = new PlayingOn(stage, (moves) => ask({ op: "hand-show", ...this.soFar(), moves }));
    stage.onPlay(
      (cards) => ask({ op: "hand-chosen", ...this.soFar(), cards }),
      (taps) => this.line.receive(ask({ op: "hand-act", ...this.soFar(), ...taps })),
      (taps) => foresee({ op: "hand-act", ...this.soFar(), ...taps }),
    );
    stage.onCommand({ leave });
  }

  /** Return what every request carries. */
  soFar() {
    return { ...houseRequest(), hand: this.hand, step: this.step, moves: this.line.moves };
  }

  /** @param {string} step its anchor */
  start(step) {
    this.step = step;
    return this.line.start();
  }

  stop() {
    this.line.stop();
  }
}
