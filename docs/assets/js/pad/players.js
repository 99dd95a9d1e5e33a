/** Who is playing: how many scores to keep, their names, and who deals first. */

import { all, make, one, setHidden, setText } from "../dom.js";
import { onDraw } from "./screen.js";
import { tableOf } from "./sheet.js";

/** @type {HTMLDialogElement} */
const dialog = one("#players");
const LONGEST_NAME = 200;

export const showPlayers = () => dialog.showModal();

onDraw(({ sheet: { entries, data, done } }) => {
  const { names, usualNames, players } = tableOf(entries);
  if (all("#names input").length !== names.length) {
    const labels = names.map((_, n) => {
      const input = make("input", {
        maxLength: LONGEST_NAME,
        autocomplete: "off",
        autocapitalize: "words",
        dir: "auto",
      });
      input.dataset.key = `team${n + 1}.name`;
      return make("label", {}, `Name ${n + 1}`, input);
    });
    one("#names").replaceChildren(...labels);
    one("#first select").replaceChildren(...names.map((_, n) => new Option("", `${n + 1}`)));
  }
  for (const [n, input] of /** @type {HTMLInputElement[]} */ (all("#names input")).entries())
    if (input.placeholder !== usualNames[n]) input.placeholder = usualNames[n] ?? "";
  for (const [n, option] of all("#first option").entries()) setText(option, names[n] ?? "");
  setHidden(one("#leaving"), !done.length || names.length < 3);
  setHidden(one("#first"), !data.turns.jobs.length);
  setText(one("#first span"), `${data.turns.jobs[0]?.[0] ?? ""} in round 1`);

  const first = `${(((Number(entries.first) || 1) - 1) % names.length) + 1}`;
  /** @type {Record<string, string>} */
  const shown = { ...entries, teams: `${names.length}`, players: `${players}`, first };
  for (const input of /** @type {HTMLInputElement[]} */ (all("#players [data-key], #opening [data-key]"))) {
    const text = shown[input.dataset.key ?? ""] ?? "";
    // Setting even the same text would move the caret.
    if (input.value !== text) input.value = text;
  }
});

// A tap on a name is the natural way to change it.
one("#pad").addEventListener("click", ({ target }) => {
  const head = target instanceof Element && target.closest("thead th bdi")?.closest("th");
  if (!head) return;
  showPlayers();
  all("#names input")[head.cellIndex - 1]?.focus();
});
