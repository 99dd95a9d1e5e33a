/** The end of a round: the count, the result, and the review of the decisions that mattered most. */

import { one, setHidden } from "../dom.js";
import { askEngine } from "../python/starting.js";
import { currentGame, state } from "./state.js";
import { guard, showFrame, stage } from "./table.js";

/** @param {string} command */
const control = (command) => one(`[data-do=${command}]`, stage.dock);

export function prepareCount() {
  const isStale = guard.mark();
  offerCount(false, false, "Add up");
  state.counting = askEngine({ op: "practice-ending", game: currentGame() }).then((ending) => {
    if (!isStale()) state.count = { ...ending, at: -1, page: 0 };
  });
}

/**
 * @param {boolean} mayGoBack
 * @param {boolean} isResult
 * @param {string} onward
 */
function offerCount(mayGoBack, isResult, onward) {
  const skip = one(".counting .aside", stage.dock);
  skip.dataset.do = isResult ? "review" : "result";
  skip.textContent = isResult ? "Review" : "Skip";
  setHidden(skip, isResult && !state.count?.moments.length);
  stage.offer("back", mayGoBack);
  control("next").textContent = onward;
}

/** @param {number} at */
export function showCount(at) {
  const { count } = state;
  const frame = count?.frames[at];
  if (!count || !frame) return;
  guard.renew();
  state.retry = undefined;
  count.at = at;
  showFrame(frame, "counting");
  const onward = count.goesOn ? "Next round" : "Play again";
  offerCount(at > 0, isAtResult(), isAtResult() ? onward : "Next");
}

export const isAtResult = () => state.count?.at === (state.count?.frames.length ?? NaN) - 1;
const showResult = () => showCount((state.count?.frames.length ?? 1) - 1);

/** Return every screen of the review, each with the decision that it shows. */
export const reviewPages = () =>
  state.count?.moments.flatMap((moment) => moment.frames.map((frame) => ({ moment, frame }))) ?? [];

/** @param {number} page past either end leads back to the result */
function showReview(page) {
  const [pages, { count }] = [reviewPages(), state];
  const shown = pages[page];
  if (!count || !shown) return showResult();
  guard.renew();
  state.retry = undefined;
  count.page = page;
  showFrame(shown.frame, "reviewing");
  control("later").textContent = page === pages.length - 1 ? "Done" : "Next";
}

const page = () => state.count?.page ?? 0;

stage.onCommand({
  back: () => showCount((state.count?.at ?? 1) - 1),
  result: () => (state.count ? showResult() : state.counting?.then(showResult)),
  review: () => showReview(0),
  moment(button) {
    const wanted = state.count?.moments[Number(button.dataset.moment)];
    showReview(reviewPages().findIndex(({ moment }) => moment === wanted));
  },
  earlier: () => showReview(page() - 1),
  later: () => showReview(page() + 1),
  "come-back": () => showReview(page()),
});
