/** The two kinds of exercise: a task that is played, and a question with a choice of answers. */

import { all, make, one } from "../dom.js";
import { linkToReferee } from "../position/open-in-referee.js";
import { showHouses } from "../table/houses-dialog.js";
import { Stage } from "../table/stage.js";
import { Attempt } from "./attempt.js";

/**
 * @param {HTMLElement} part
 * @param {import("./lesson.js").Course} course
 */
export function startExercise(part, course) {
  const stage = new Stage(one(".stage", part));
  const hints = all(".hints li", part);
  let hintsGiven = 0;

  function solved() {
    course.done(part);
    one("[data-do=onward]", part).textContent = course.onwardLabel(part);
    stage.controls("solved");
    one("[data-do=onward]", part).focus({ preventScroll: true });
  }

  /** @param {number} given */
  function setHints(given) {
    hintsGiven = given;
    const label = given ? "Another hint" : "Hint";
    one("[data-do=hint]", part).textContent = given < hints.length ? label : "Show me";
  }

  const { moves, ...kind } = part.matches(".task")
    ? task(part, stage, course.lesson, solved)
    : quiz(part, stage, solved);
  linkToReferee(part, () => ({ kind: "lesson", id: course.lesson, part: part.id, moves: moves() }));
  stage.onCommand({
    ...kind,
    onward: () => course.onward(part),
    again() {
      setHints(0);
      kind.again();
    },
    hint() {
      const hint = hints[hintsGiven];
      if (!hint) return kind.showMe();
      stage.sayPlainly(make("b", {}, "Hint: "), ...hint.cloneNode(true).childNodes);
      return setHints(hintsGiven + 1);
    },
  });
  setHints(0);
}

/**
 * @param {HTMLElement} part
 * @param {Stage} stage
 * @param {string} lesson
 * @param {() => void} solved
 */
function task(part, stage, lesson, solved) {
  const attempt = new Attempt(stage, lesson, () => part.id, solved);
  return {
    moves: () => attempt.moves,
    undo: () => attempt.undo(),
    again: () => attempt.rewind(0, "From the start."),
    houses: () => attempt.compare(),
    showMe: () => attempt.showSolution(),
  };
}

/**
 * @param {HTMLElement} part
 * @param {Stage} stage
 * @param {() => void} solved
 */
function quiz(part, stage, solved) {
  /** @param {HTMLElement} button */
  function answer(button) {
    stage.say(button.nextElementSibling?.innerHTML ?? "");
    if ("right" in button.dataset) solved();
    else button.ariaDisabled = "true";
  }
  return {
    moves: () => [],
    answer,
    again() {
      stage.offer("answer", true);
      stage.say("");
      stage.controls("playing");
    },
    houses: () => showHouses(one(":scope > template", part).innerHTML),
    showMe() {
      const right = one("[data-right]", part);
      const words = make("div", { innerHTML: right.nextElementSibling?.innerHTML ?? "" });
      one(".verdict", words).replaceWith(
        make("b", {}, `Answer: ${right.textContent?.replace(/\.$/, "")}.`),
        make("br"),
      );
      stage.say(words.innerHTML);
      solved();
    },
  };
}
