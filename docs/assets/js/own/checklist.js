/** The inherited answers that a family is asked to look at before it prints. */

import { make } from "../dom.js";
import { button } from "../messages.js";
import { ask } from "../python/client.js";
import { kept } from "./kept.js";

/**
 * Return a box that fills once the engine has answered, and stays empty if there is nothing to check.
 * @param {import("./store.js").OwnHouse} house
 * @param {(option: string) => void} change
 * @param {(rules: string) => void} confirm
 */
export function checklist(house, change, confirm) {
  const box = make("div", { className: "checklist" });
  // Kept, or on each visit it would wait for the engine and then push the buttons from under a finger.
  const asked = kept(`${house.id}/checklist`, [house.rules], () => ask({ op: "editor-checklist", text: house.rules }));
  asked.then(({ inherited, baseName, confirmed }) => {
    if (!inherited.length) return;
    const rows = inherited.map(({ option, label, answer }) =>
      make("button", { type: "button", onclick: () => change(option) }, make("span", {}, label), make("b", {}, answer)),
    );
    const why = ` Tables often differ on what’s below, which you inherited from ${baseName}. Tap anything that’s wrong.`;
    box.append(
      make("p", {}, make("b", {}, "Check before you print."), why),
      ...rows,
      make(
        "p",
        { className: "buttons main" },
        button("That’s how we play", () => confirm(confirmed)),
      ),
    );
  }, console.warn);
  return box;
}
