/** The practice page's one stage. */

import { one } from "../dom.js";
import { StaleGuard } from "../stale.js";
import { Stage } from "../table/stage.js";

export const stage = new Stage(one("#game .stage"));
/** Renewed whenever the table changes. */
export const guard = new StaleGuard();

/**
 * @param {import("../python/wire.js").Frame} frame
 * @param {string} controls
 */
export function showFrame({ board, say }, controls) {
  stage.draw(board);
  stage.controls(controls);
  stage.say(say);
}
