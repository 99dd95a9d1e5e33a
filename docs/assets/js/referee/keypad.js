/** The keypad of ranks, which works before Python has loaded. */

import { make, on, one } from "../dom.js";
import { clickOnLift } from "../lift.js";

export class Keypad {
  /**
   * @param {HTMLElement} element
   * @param {object} hear
   * @param {(kind: string) => void} hear.card
   * @param {() => void} hear.erase
   * @param {(text: string) => Promise<boolean>} hear.text resolves to whether it was read. If not, it stays in the box.
   */
  constructor(element, hear) {
    this.element = element;
    /** @type {HTMLInputElement} */
    this.box = one("input", element);
    clickOnLift(element, ".key");
    on(element, "click", "[data-kind]", (key) => hear.card(key.dataset.kind ?? ""));
    on(element, "click", "[data-do=erase]", hear.erase);
    on(element, "submit", "form", async (_, event) => {
      event.preventDefault();
      const text = this.box.value;
      if (!text.trim() || !(await hear.text(text)) || this.box.value !== text) return;
      this.box.value = "";
      // A phone's own keyboard would cover the result.
      if (matchMedia("(pointer: coarse)").matches) this.box.blur();
    });
  }

  /** @param {string} kind */
  key(kind) {
    return one(`[data-kind="${kind}"]`, this.element);
  }

  /** @param {string} kind */
  nameOf(kind) {
    return this.key(kind).getAttribute("aria-label") ?? "";
  }

  /**
   * Return the cards, overlapping.
   * @param {string[]} kinds
   */
  fan(kinds) {
    const faces = kinds.map((kind) => one(".card", this.key(kind)).cloneNode(true));
    return make("span", { className: "fan suitless" }, ...faces);
  }
}
