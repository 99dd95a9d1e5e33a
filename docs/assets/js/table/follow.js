/** Keeps the foot of a screenful, such as a table with its dock, at the foot of the screen. */

export class Follower {
  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} words the part of it that says what to do
   * @param {() => boolean} [mayLeave] whether a reader who has scrolled down past it is left there
   */
  constructor(element, words, mayLeave = () => false) {
    this.element = element;
    this.words = words;
    this.mayLeave = mayLeave;
    // An observer runs once the page is laid out and before it is painted, so following costs no layout.
    this.observer = new ResizeObserver(() => this.scroll());
    this.observer.observe(element);
    this.ask = element.querySelector(":scope > .ask");
    /** The question that the reader has begun on. Any other has yet to be read. */
    this.begun = "";
    for (const type of ["pointerdown", "keydown"])
      element.addEventListener(type, () => (this.begun = this.ask?.textContent ?? ""));
    document.documentElement.classList.add("has-dock");
  }

  /** Have it all on the screen by the next frame. Where it is too tall, a new question or its words come before its foot. */
  follow() {
    this.observer.unobserve(this.element);
    this.observer.observe(this.element);
  }

  /** Let the header show again, for an element that has become short. */
  giveRoomBack() {
    this.element.style.removeProperty("--above");
  }

  scroll() {
    const { top, bottom, height } = this.element.getBoundingClientRect();
    if (!height || (this.mayLeave() && top < 0 && bottom < innerHeight * 0.8)) return;
    this.takeRoomAbove(top, innerHeight - height);
    const toFoot = this.element.getBoundingClientRect().bottom - innerHeight;
    const first = this.ask?.textContent && this.ask.textContent !== this.begun ? this.ask : this.words;
    const overhang = height > innerHeight ? Math.min(toFoot, first.getBoundingClientRect().top) : toFoot;
    if (Math.abs(overhang) >= 1) scrollBy(0, overhang);
  }

  /**
   * On a phone, grow over the whole of the header, or of the title too, and stay so.
   * Otherwise they would be cut in half, at a different place with every step.
   * @param {number} top
   * @param {number} room that the screen has left above the element
   */
  takeRoomAbove(top, room) {
    const heading = document.querySelector(".way-back")?.parentElement;
    if (!heading?.firstElementChild?.clientHeight || room <= 1 || room >= top + scrollY - 2) return;
    const withTitle = top - heading.getBoundingClientRect().top;
    const above = `${room >= withTitle - 1 ? withTitle : 0}px`;
    if (this.element.style.getPropertyValue("--above") === above) return;
    // An observer may not resize what it watches.
    this.observer.unobserve(this.element);
    this.element.style.setProperty("--above", above);
    requestAnimationFrame(() => this.observer.observe(this.element));
  }
}
