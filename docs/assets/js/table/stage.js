/** A table with its dock: what is shown, what is said, and which cards are chosen. */

import { all, announce, make, on, one, setHtml } from "../dom.js";
import { redraw } from "./motion.js";

/** @typedef {{action: string, cards: string[], place?: number}} Taps */

export class Stage {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.board = one(".board", element);
    this.words = one(".say", element);
    /** @type {HTMLElement[]} In the order tapped, which tells where a wild is meant to go. */
    this.chosen = [];
  }

  get cards() {
    return this.chosen.map((card) => card.dataset.card ?? "");
  }

  /** @param {string} html */
  draw(html) {
    const hadFocus = this.board.contains(document.activeElement);
    redraw(this.board, html);
    this.chosen = [];
    this.total("");
    if (hadFocus) this.focusTable();
  }

  focusTable() {
    const [next] = [
      ...all(".hand button", this.board),
      ...all(".dock button", this.element).filter((b) => b.offsetParent),
    ];
    next?.focus({ preventScroll: true });
  }

  /** @param {string} html */
  say(html) {
    setHtml(this.words, html);
    announce(
      all("p", this.words)
        .map((paragraph) => paragraph.textContent)
        .join(" "),
    );
  }

  /** @param {...(string | Node)} parts */
  sayPlainly(...parts) {
    this.words.replaceChildren(make("p", {}, ...parts));
    announce(this.words.textContent);
  }

  /** @param {string} text */
  total(text) {
    one(".chosen-cards", this.element).textContent = text;
  }

  /**
   * Show one set of controls, and keep the keyboard's place if it was in the set that goes.
   * @param {string} name
   */
  controls(name) {
    const sets = all(".dock > div:not(.say, .starting)", this.element);
    const hadFocus = sets.some((set) => !set.matches(`.${name}`) && set.contains(document.activeElement));
    for (const set of sets) set.hidden = !set.matches(`.${name}`);
    const [first] = [...all(`.${name} .primary`, this.element), ...all(`.${name} button`, this.element)];
    if (hadFocus) first?.focus({ preventScroll: true });
  }

  /**
   * Unlike `disabled`, this leaves the keyboard's focus where it is.
   * @param {string} command
   * @param {unknown} isOffered
   */
  offer(command, isOffered) {
    for (const button of all(`[data-do="${command}"]`, this.element)) button.ariaDisabled = `${!isOffered}`;
  }

  /** @param {Record<string, (button: HTMLElement) => unknown>} commands */
  onCommand(commands) {
    on(this.element, "click", "[data-do]:not([aria-disabled=true])", (button) =>
      commands[button.dataset.do ?? ""]?.(button),
    );
  }

  /**
   * @param {(cards: string[]) => Promise<string>} describe
   * @param {(taps: Taps) => unknown} act
   */
  onPlay(describe, act) {
    on(this.board, "click", "button.card", async (card) => {
      const wasChosen = this.chosen.includes(card);
      card.ariaPressed = `${!wasChosen}`;
      const chosen = wasChosen ? this.chosen.filter((each) => each !== card) : [...this.chosen, card];
      this.chosen = chosen;
      const text = await describe(this.cards);
      if (this.chosen !== chosen) return;
      this.total(text);
      announce(text);
    });
    on(this.element, "click", "[data-action]", ({ dataset }) => {
      act({ action: dataset.action ?? "", cards: this.cards, ...(dataset.place && { place: Number(dataset.place) }) });
    });
    on(this.board, "keydown", "button.card", (card, event) => {
      const [hand, step] = [all("button.card", this.board), { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
      if (step) hand[hand.indexOf(card) + step]?.focus();
    });
  }
}
