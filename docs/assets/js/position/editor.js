/** Setting up the table: which zone the keypad fills, and what each tap does to the setup. None of it waits for Python. */

import { all, announce, make, on, one, setHtml } from "../dom.js";
import { causeOf } from "../messages.js";
import { patch } from "../patch.js";
import { askShowing } from "../python/starting.js";
import { Keypad } from "../referee/keypad.js";
import { Details } from "./details.js";
import { seatAt, soFar, state, teamAt } from "./state.js";
import { cardCount, cardsAt, drawZones, isInFoot, kindOf, nameOf, stackAt } from "./zones.js";

const HAND = "hand-0";
/** @type {Record<string, string>} */
const ASKED = {
  hand: "Tap its cards. Places you leave blank are dealt.",
  knee: "Tap any cards you know.",
  foot: "Tap any cards you know.",
  pile: "Tap the card.",
  meld: "Tap its cards. A new rank starts a new meld.",
  threes: "Tap each one.",
};

export class Editor {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.element = one("#editor");
    this.zones = one(".zones", this.element);
    this.words = one(".words", this.element);
    this.zone = HAND;
    /** @type {import("../python/wire.js").EditorFault | null} */
    this.fault = null;
    this.details = new Details(() => this.afterChange());
    this.keypad = new Keypad(one(".keypad", this.element), {
      card: (kind) => this.tap(kind),
      erase: () => this.takeBack(cardsAt(this.zone).length - 1),
      text: (text) => this.type(text),
    });
    on(this.zones, "click", "[data-zone]", (chip) => this.choose(chip.dataset.zone ?? HAND));
    on(this.zones, "click", "[data-at]", (card) => this.takeBack(Number(card.dataset.at)));
    on(this.zones, "click", "[data-do=details]", () => this.details.open());
    on(this.zones, "change", "input, select", (control) => this.set(/** @type {HTMLInputElement} */ (control)));
    on(this.element, "click", "[data-do=empty]", () => this.takeBack(0, Infinity));
  }

  start() {
    Object.assign(this, { zone: HAND, fault: null });
    this.draw();
  }

  draw() {
    const look = { keypad: this.keypad, zone: this.zone, faulty: this.fault?.zone ?? "" };
    const focused = this.zones.contains(document.activeElement) && document.activeElement;
    patch(this.zones, drawZones(look));
    // The zone may have gone with its team, or with the foot.
    if (!this.chip()) return this.choose(HAND);
    if (focused && focused !== document.activeElement) (document.getElementById(focused.id) ?? this.chip())?.focus();
    if (this.fault) return setHtml(this.words, this.fault.say);
    const asked = ASKED[this.zone.split("-")[0] ?? ""] ?? "";
    this.words.replaceChildren(make("p", {}, make("b", {}, `${nameOf(this.zone)}.`), " ", asked));
  }

  chip() {
    return document.getElementById(`zone-${this.zone}`);
  }

  /** Have the zone that is being filled show above the keypad. */
  keepInSight() {
    const shown = all(".spread", this.zones)[0] ?? this.chip();
    const { top = 0, bottom = 0 } = shown?.getBoundingClientRect() ?? {};
    const entry = one(".entry", this.element).getBoundingClientRect();
    const floor = entry.left < this.zones.getBoundingClientRect().right ? entry.top : innerHeight;
    if (bottom > floor) scrollBy(0, bottom - floor + 4);
    else if (top < 0 && bottom - top < floor) scrollBy(0, top - 4);
  }

  /** @param {string} zone */
  choose(zone) {
    const isLeavingMeld = zone !== this.zone && this.zone.startsWith("meld");
    this.zone = zone;
    this.draw();
    this.keepInSight();
    announce(`${nameOf(zone)}. Add cards with the keypad below.`);
    // A meld that was let off while it was being entered is judged now.
    if (isLeavingMeld) this.onChange();
  }

  /**
   * @param {import("../python/wire.js").EditorFault | null} fault
   * @param {boolean} [isFinal] whether the reader has asked to play. If so, the keypad turns to the fault.
   */
  showFault(fault, isFinal = false) {
    const earlier = this.fault?.say;
    const isBeingEntered = fault?.isUnfinished && fault.zone === this.zone && fault.say !== earlier;
    this.fault = isBeingEntered && !isFinal ? null : fault;
    if (isFinal && fault?.zone) this.zone = fault.zone;
    this.draw();
    if (isFinal) this.keepInSight();
    if (this.fault && (isFinal || this.fault.say !== earlier)) announce(this.words.textContent);
  }

  /** @param {string} [told] what has been done to the zone */
  afterChange(told) {
    this.draw();
    if (told) {
      this.keepInSight();
      announce(`${told} ${nameOf(this.zone)}: ${cardCount(cardsAt(this.zone).length)}.`);
    }
    this.onChange();
  }

  /** @param {string} kind */
  tap(kind) {
    // Kings and then queens can only mean two melds. The keys say which cards are wild.
    const rankOf = (/** @type {string} */ named) =>
      this.keypad.key(kindOf(named)).querySelector(".card:not(.wild) b")?.textContent;
    const held = cardsAt(this.zone).map(rankOf).find(Boolean);
    if (held && rankOf(kind) && held !== rankOf(kind)) this.turnToNewMeld();
    this.add([kind]);
    this.afterChange(`Added ${this.keypad.nameOf(kind)}.`);
  }

  turnToNewMeld() {
    const [name, team] = this.zone.split("-");
    if (name === "meld") this.zone = `meld-${team}-${teamAt(Number(team)).melds.length}`;
  }

  /** @param {string[]} kinds */
  add(kinds) {
    const [name, team] = this.zone.split("-");
    const { pile } = state.position.setup;
    if (!kinds.length) return;
    if (name === "pile") Object.assign(pile, { cards: kinds.slice(0, 1), size: pile.size || 1 });
    else if (name === "meld" && !cardsAt(this.zone).length) teamAt(Number(team)).melds.push(kinds);
    else cardsAt(this.zone).push(...kinds);
    if (name === "hand") seatAt(0).hand.size = null;
  }

  /**
   * @param {number} at
   * @param {number} [count]
   */
  takeBack(at, count = 1) {
    const [name, team, place] = this.zone.split("-");
    const cards = cardsAt(this.zone);
    const taken = cards.splice(at, count).map((named) => this.keypad.nameOf(kindOf(named)));
    if (!taken.length) return announce(`${nameOf(this.zone)} has no cards to take back.`);
    if (name === "meld" && !cards.length) {
      teamAt(Number(team)).melds.splice(Number(place), 1);
      // Erasing the slip that started this meld goes back to the one before.
      if (count === 1 && Number(place)) this.zone = `meld-${team}-${Number(place) - 1}`;
      else this.turnToNewMeld();
    }
    this.fault = null;
    this.afterChange(`Took back ${taken.join(", ")}.`);
  }

  /** @param {string} text */
  async type(text) {
    const { zone } = this;
    const { position } = state;
    const areMelds = zone.startsWith("meld") && !cardsAt(zone).length;
    try {
      const lists = await askShowing(one(".entry", this.element), { op: "position-read", ...soFar(), text, areMelds });
      // A second Enter may have been pressed while Python was loading.
      if (position !== state.position || this.keypad.box.value !== text) return false;
      if (zone === "pile" && lists.flat().length > 1)
        throw new Error("Name just the top card. Choose the size of the pile beside it.");
      this.zone = zone;
      for (const kinds of lists) {
        if (areMelds) this.turnToNewMeld();
        this.add(kinds);
      }
      this.afterChange(`Added ${cardCount(lists.flat().length)}.`);
      return true;
    } catch (error) {
      this.words.replaceChildren(make("p", { className: "fault" }, causeOf(error)));
      announce(causeOf(error));
      return false;
    }
  }

  /** @param {HTMLInputElement} control */
  set({ id, checked, value }) {
    const { setup } = state.position;
    const stack = stackAt(id.replace("in-", ""));
    if (id === "has-drawn") setup.phase = checked ? "play" : "draw";
    else if (id === "pile-size") setup.pile.size = Number(value);
    else if (stack) stack.size = checked ? 0 : null;
    if (id === "in-foot") seatAt(0).hasPlayedFoot = isInFoot();
    this.afterChange();
  }
}
