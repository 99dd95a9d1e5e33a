/** Steps through a hand's frames, and its answers. They were made with the site, so it never waits for the engine. */

import { all, make, on, one, setHidden, setText } from "../dom.js";
import { markDone } from "../learn/progress.js";
import { linkToReferee } from "../position/open-in-referee.js";
import { Stage } from "../table/stage.js";
import { Branch } from "./branch.js";

/** @param {HTMLElement} part a template, or an element that shows on paper */
const copyOf = (part) => (part instanceof HTMLTemplateElement ? part.content : part).cloneNode(true).childNodes;

export class Stepper {
  /**
   * @param {HTMLElement} story
   * @param {string} hand
   * @param {string} onwardLabel for Next at the last step
   */
  constructor(story, hand, onwardLabel) {
    this.hand = hand;
    this.onwardLabel = onwardLabel;
    this.stage = new Stage(one(".stage", story));
    this.branch = new Branch(this.stage, hand, () => this.show(this.frame.id));
    this.frames = all(".frame", story);
    this.steps = all(".frame:not([data-aside])", story);
    this.frame = one(".frame", story);
    this.hasBegun = false;
    this.choices = one(".choices", this.stage.dock);
    /** @type {{view: string, draw: () => void} | undefined} Made as a finger lands on Next or Back. */
    this.planned = undefined;
    this.stage.onCommand({
      back: () => this.stepBy(-1),
      next: () => (this.neighbor(1) ? this.stepBy(1) : one(".onward a").click()),
      restart: () => this.go("step-1"),
      choose: (button) => this.go(button.dataset.step ?? ""),
      branch: () => this.branch.start(this.frame.id),
    });
    linkToReferee(story, () => {
      const moves = this.control(".stepping").hidden ? this.branch.line.moves : [];
      return { kind: "hand", id: hand, part: this.frame.id, moves };
    });
    on(this.stage.dock, "pointerdown", "[data-do=next]", () => this.plan(this.neighbor(1)));
    on(this.stage.dock, "pointerdown", "[data-do=back]", () => this.plan(this.neighbor(-1)));
  }

  /** The step's number. An answer that the hand does not follow has its question's. */
  get number() {
    return Number(this.frame.id.split("-")[1]);
  }

  /** @param {number} by 1 or -1 */
  neighbor(by) {
    const isBackToQuestion = by < 0 && "aside" in this.frame.dataset;
    return this.steps[this.number - 1 + (isBackToQuestion ? 0 : by)];
  }

  /** @param {number} by 1 or -1 */
  stepBy(by) {
    const wanted = this.neighbor(by);
    if (wanted && !this.control(".stepping").hidden) this.go(wanted.id);
  }

  /** @param {string} anchor */
  go(anchor) {
    history.replaceState(null, "", `#${anchor}`);
    this.show(anchor);
  }

  /** @param {HTMLElement | undefined} frame */
  plan(frame) {
    if (!frame) return undefined;
    const view = `${frame.id} ${scrollY} ${innerWidth}`;
    if (this.planned?.view !== view)
      this.planned = { view, draw: this.stage.plan(make("div", {}, ...copyOf(one(".board", frame)))) };
    return this.planned;
  }

  /** @param {string} anchor one that this hand lacks leads to the nearest step */
  show(anchor) {
    const nearest = Math.min(Number(/^step-(\d+)/.exec(anchor)?.[1]) || 1, this.steps.length);
    this.frame = this.frames.find(({ id }) => id === anchor) ?? this.steps[nearest - 1] ?? this.frame;
    this.branch.stop();
    // On arrival no card has moved, so none should slide.
    if (this.hasBegun) this.plan(this.frame)?.draw();
    else if (this.number > 1) this.stage.board.replaceChildren(...copyOf(one(".board", this.frame)));
    this.hasBegun = true;
    this.planned = undefined;
    this.stage.say(one(".say", this.frame).innerHTML);
    this.stage.controls("stepping");
    this.offerChoices();
    this.offerSteps();
    if (!this.neighbor(1)) markDone(this.hand, "example");
  }

  /** A question's buttons stay while its answers are read, so that one can be compared with another. */
  offerChoices() {
    const { question = "" } = this.frame.dataset;
    if (this.choices.dataset.question !== question) {
      if (this.choices.contains(document.activeElement)) this.control("[data-do=next]").focus({ preventScroll: true });
      this.choices.replaceChildren(...(question ? copyOf(one(`#${question} .offered`)) : []));
      this.choices.dataset.question = question;
    }
    setHidden(this.choices, !question);
    for (const button of all("button", this.choices)) button.ariaPressed = `${button.dataset.step === this.frame.id}`;
  }

  offerSteps() {
    const canBranch = "canBranch" in this.frame.dataset;
    const isCounting = !canBranch && !this.frame.dataset.question;
    const [gone, shown] = (isCounting ? ["branch", "restart"] : ["restart", "branch"]).map((name) =>
      this.control(`[data-do=${name}]`),
    );
    if (gone === document.activeElement) this.control("[data-do=next]").focus({ preventScroll: true });
    for (const button of [gone, shown]) button?.toggleAttribute("hidden", button === gone);
    setText(this.control(".place"), `${this.number} of ${this.steps.length}`);
    setText(this.control("[data-do=next]"), this.neighbor(1) ? "Next" : this.onwardLabel);
    this.stage.offer("back", this.neighbor(-1));
    this.stage.offer("branch", canBranch);
  }

  /** @param {string} selector */
  control(selector) {
    return one(selector, this.stage.dock);
  }
}
