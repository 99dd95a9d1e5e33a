/** Tells work that had to wait, for a reply or a pause, that the page has moved on without it. */
export class StaleGuard {
  changes = 0;

  /** @returns {() => boolean} whether `renew` has been called since now */
  mark() {
    const seen = this.changes;
    return () => seen !== this.changes;
  }

  /** Make all earlier work stale, and mark from here. */
  renew() {
    this.changes += 1;
    return this.mark();
  }
}
