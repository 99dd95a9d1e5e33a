/** A table with its dock: what is shown, what is said, and which cards are chosen. */

import { all, announce, make, on, one, setHidden, setHtml, setText } from "../dom.js";
import { clickOnLift } from "../lift.js";
import { parse } from "../patch.js";
import { StaleGuard } from "../stale.js";
import "./double-tap.js";
import { Follower } from "./follow.js";
import { landAll, planRedraw } from "./motion.js";

/** @typedef {Omit<import("../python/wire.js").GameTapsRequest, "game" | "isCoached">} Taps */

/**
 * Focusing lays the page out, so it waits until the caller has made its other changes.
 * @param {() => HTMLElement | null | undefined} find
 */
const focusSoon = (find) => queueMicrotask(() => find()?.focus({ preventScroll: true }));

/** @param {string} html */
const viewOf = (html) => `${scrollY} ${innerWidth} ${html}`;

export class Stage {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.board = one(".board", element);
    this.dock = one(".dock", element);
    this.words = one(".say", this.dock);
    /** @type {HTMLElement[]} In the order tapped, which tells where a wild is meant to go. */
    this.chosen = [];
    /** @type {{view: string, draw: () => void} | undefined} */
    this.prepared = undefined;
    this.choiceGuard = new StaleGuard();
    /** While the table changes by itself, a reader who has scrolled down past it is left there. */
    this.isPlayingItself = false;
    this.follower = new Follower(element, this.words, () => this.isPlayingItself);
    // Cards in flight would slow the tap that is coming.
    on(this.dock, "pointerdown", "button", landAll);
    clickOnLift(element, "button");
  }

  get cards() {
    return this.chosen.map((card) => card.dataset.card ?? "");
  }

  /** @param {string} html */
  draw(html) {
    const isPrepared = this.prepared?.view === viewOf(html);
    (isPrepared && this.prepared ? this.prepared.draw : this.plan(parse(html)))();
  }

  /**
   * Get a drawing ready while the finger is still down.
   * @param {unknown} reply to the move that it will probably make
   */
  prepare(reply) {
    const html = reply instanceof Object && "board" in reply && reply.board;
    if (typeof html === "string") this.prepared = { view: viewOf(html), draw: this.plan(parse(html)) };
  }

  /**
   * @param {HTMLElement} drawing its children are used up
   * @returns {() => void} draws it, provided that the table has not changed or scrolled since
   */
  plan(drawing) {
    const redraw = planRedraw(this.board, drawing);
    return () => {
      this.prepared = undefined;
      this.moveFocusFrom(this.board, this.words);
      redraw();
      this.chosen = [];
      this.choiceGuard.renew();
      this.total("");
      this.follower.follow();
    };
  }

  /** @param {...HTMLElement} parts that are about to change */
  moveFocusFrom(...parts) {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement && parts.some((part) => part.contains(focused)))) return;
    // Removing it would have the browser restyle a half-changed table.
    focused.blur();
    focusSoon(() => this.element.querySelector(".hand button:enabled, .dock button:not([hidden], .dock [hidden] *)"));
  }

  /** @param {string} html */
  say(html) {
    this.moveFocusFrom(this.words);
    setHtml(this.words, html);
    this.follower.follow();
    announce(
      all("p", this.words)
        .map((paragraph) => paragraph.textContent)
        .join(" "),
    );
  }

  /** @param {...(string | Node)} parts */
  sayPlainly(...parts) {
    this.words.replaceChildren(make("p", {}, ...parts));
    this.follower.follow();
    announce(this.words.textContent);
  }

  /** @param {string} text */
  total(text) {
    setText(one(".chosen-cards", this.dock), text);
  }

  /**
   * Show one set of controls, and keep the keyboard's place if it was in the set that goes.
   * @param {string} name
   */
  controls(name) {
    const sets = all(":scope > div:not(.say, .starting)", this.dock);
    const hadFocus = sets.some((set) => !set.matches(`.${name}`) && set.contains(document.activeElement));
    for (const set of sets) setHidden(set, !set.matches(`.${name}`));
    if (hadFocus) focusSoon(() => all(`.${name} .primary`, this.dock)[0] ?? all(`.${name} button`, this.dock)[0]);
  }

  /**
   * Offer or withhold a control. Unlike `disabled`, this leaves the keyboard's focus where it is.
   * @param {string} command
   * @param {unknown} isOffered
   */
  offer(command, isOffered) {
    for (const button of all(`[data-do="${command}"]`, this.dock)) button.ariaDisabled = `${!isOffered}`;
  }

  /** @param {boolean} isGiven whether a hint is showing, so that its button now plays it */
  offerHinted(isGiven) {
    const button = one("[data-do=hint]", this.dock);
    setText(button, isGiven ? "Do it for me" : "Hint");
    button.classList.toggle("accept", isGiven);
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
   * @param {(taps: Taps) => unknown} expect hears of a move as the finger lands, so that the engine has a head start
   */
  onPlay(describe, act, expect) {
    /** @type {(button: HTMLElement) => Taps} */
    const tapsOf = ({ dataset: { action = "", place } }) => ({
      action,
      cards: this.cards,
      ...(place && { place: +place }),
    });
    on(this.board, "click", "button.card", async (card) => {
      const wasChosen = this.chosen.includes(card);
      card.ariaPressed = `${!wasChosen}`;
      this.chosen = wasChosen ? this.chosen.filter((each) => each !== card) : [...this.chosen, card];
      const isStale = this.choiceGuard.renew();
      const text = await describe(this.cards);
      if (isStale()) return;
      this.total(text);
      announce(text);
    });
    on(this.element, "pointerdown", "[data-action]:enabled", async (button) =>
      this.prepare(await expect(tapsOf(button))),
    );
    on(this.element, "click", "[data-action]", (button) => act(tapsOf(button)));
    on(this.board, "keydown", "button.card", (card, event) => {
      const [hand, step] = [all("button.card", this.board), { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
      if (step) hand[hand.indexOf(card) + step]?.focus();
    });
  }
}
