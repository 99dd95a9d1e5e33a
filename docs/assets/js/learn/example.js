/** Steps through frames that were made when the site was built, so it never waits for the engine. */

import { all, make, on, one, setText } from "../dom.js";
import { linkToReferee } from "../position/open-in-referee.js";
import { showHouses } from "../table/houses-dialog.js";
import { Stage } from "../table/stage.js";
import { Attempt } from "./attempt.js";

/**
 * @param {HTMLElement} frame
 * @param {boolean} showsHands
 */
function drawingOf(frame, showsHands) {
  const board = one(".board", frame);
  const source = board instanceof HTMLTemplateElement ? board.content : board;
  const drawing = make("div", {}, ...source.cloneNode(true).childNodes);
  if (!showsHands) for (const hand of all(".open-hand", drawing)) hand.remove();
  return drawing;
}

/**
 * @param {HTMLElement} part
 * @param {import("./lesson.js").Course} course
 * @returns {(step: number) => void} shows a step, counted from 1
 */
export function startExample(part, course) {
  const stage = new Stage(one(".stage", part));
  const frames = all(".frame", part);
  /** @type {HTMLInputElement[]} */
  const scrubbers = all(".scrubber", part);
  const [handsSwitch] = /** @type {HTMLInputElement[]} */ (all(".show-hands", part));
  const attempt = part.querySelector(".playing") && new Attempt(stage, course.lesson, () => `step-${step}`);
  let step = 0;
  /** @type {{view: string, draw: () => void} | undefined} Made as a finger lands on Next or Back. */
  let planned;

  const frame = () => frames[step - 1] ?? part;
  const comparison = () => frame().querySelector(":scope > template:not(.board)");
  const isStepping = () => !one(".stepping", stage.dock).hidden;

  /** @param {number} wanted a step that does not exist has no plan */
  function plan(wanted) {
    const [source, showsHands] = [frames[wanted - 1], !!handsSwitch?.checked];
    if (!source) return undefined;
    const view = `${wanted} ${showsHands} ${scrollY} ${innerWidth}`;
    if (planned?.view !== view) planned = { view, draw: stage.plan(drawingOf(source, showsHands)) };
    return planned;
  }

  /** @param {number} wanted */
  function show(wanted) {
    const isAsBuilt = step === 0 && wanted <= 1;
    // On arrival no card has moved, so none should slide.
    if (step === 0 && !isAsBuilt) stage.board.replaceChildren();
    step = Math.min(Math.max(wanted, 1), frames.length);
    attempt?.guard.renew();
    if (!isAsBuilt) {
      plan(step)?.draw();
      planned = undefined;
      stage.say(one(".say", frame()).innerHTML);
    }
    stage.controls("stepping");
    setText(one(".place", stage.dock), `${step} of ${frames.length}`);
    for (const scrubber of scrubbers) scrubber.value = `${step}`;
    const isLast = step === frames.length;
    setText(one("[data-do=next]", stage.dock), isLast ? course.onwardLabel(part) : "Next");
    stage.offer("back", step > 1);
    stage.offer("restart", step > 1);
    stage.offer("skip", !isLast);
    stage.offer("branch", "canBranch" in frame().dataset);
    stage.offer("houses", comparison());
    if (isLast) course.done(part);
  }

  /** @param {number} wanted */
  const go = (wanted) => course.go(`step-${Math.min(Math.max(wanted, 1), frames.length)}`);

  stage.onCommand({
    back: () => go(step - 1),
    next: () => (step < frames.length ? go(step + 1) : course.onward(part)),
    restart: () => go(1),
    skip: () => go(frames.findIndex((each, n) => n >= step && "turning" in each.dataset) + 1 || frames.length),
    houses: () => (isStepping() ? showHouses(comparison()?.innerHTML ?? "") : attempt?.compare()),
    branch() {
      planned = undefined;
      attempt?.rewind(0, "Your move. Tap cards, then a button. The example will wait for you.");
    },
    undo: () => attempt?.undo(),
    leave: () => show(step),
  });
  linkToReferee(part, () => {
    const at = { id: course.lesson, part: `step-${step}` };
    if (attempt && !isStepping()) return { kind: "lesson-move", ...at, moves: attempt.moves };
    return course.originAt?.(step) ?? { kind: "lesson", ...at, moves: [] };
  });
  on(stage.dock, "pointerdown", "[data-do=next]", () => plan(step + 1));
  on(stage.dock, "pointerdown", "[data-do=back]", () => plan(step - 1));
  handsSwitch?.addEventListener("change", () => {
    stage.element.classList.toggle("shows-hands", handsSwitch.checked);
    show(step);
  });
  on(part, "input", ".scrubber", () => go(Number(scrubbers[0]?.value)));
  course.onKey(part, (key) => {
    if (isStepping()) go(step + (key === "ArrowRight" ? 1 : -1));
  });
  return show;
}
