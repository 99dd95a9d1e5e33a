/** The list of what was recently deleted, for any page that deletes things. */

import { announce, make, one, setHidden, setText } from "../dom.js";
import { alarm, button } from "../messages.js";
import { bringBack, daysLeft, recentlyDeleted } from "./deleted.js";
import { dateOf, kindName, titleOf } from "./kinds.js";
import { discard, onChangeElsewhere } from "./store.js";

export class DeletedList {
  /**
   * @param {string[] | null} kinds null for all of them
   * @param {(name: string) => unknown} onBack hears the name of what has come back
   */
  constructor(kinds, onBack) {
    this.kinds = kinds;
    this.onBack = onBack;
    this.element = one("#recently-deleted");
    onChangeElsewhere("deleted:", () => this.draw());
    this.draw();
  }

  draw() {
    const entries = recentlyDeleted().filter(({ name }) => this.kinds?.includes(kindName(name)) ?? true);
    one("ul", this.element).replaceChildren(...entries.map((entry) => this.row(entry)));
    const summary = this.element.querySelector("summary");
    if (summary) setText(summary, `Recently deleted (${entries.length})`);
    setHidden(this.element, !entries.length);
  }

  /** @param {import("./deleted.js").Deleted} entry */
  row(entry) {
    const [title, days] = [titleOf(entry.name, entry.text), daysLeft(entry)];
    const when = `${entry.how} ${dateOf(entry.when)}. Kept ${days} more ${days === 1 ? "day" : "days"}.`;
    const forget = () => {
      if (confirm(`Delete this for good? ${title}`)) discard(entry.at);
      this.draw();
    };
    return make(
      "li",
      {},
      make("span", {}, make("b", {}, make("bdi", {}, title)), when),
      button("Restore", () => this.restore(entry.at)),
      button("Delete for good", forget),
    );
  }

  /** @param {string} at its name in Recently deleted */
  restore(at) {
    const name = bringBack(at);
    this.draw();
    if (!name) return alarm("restore", "That couldn’t be restored. This browser’s storage is blocked or full.");
    announce("Restored.");
    return this.onBack(name);
  }
}
