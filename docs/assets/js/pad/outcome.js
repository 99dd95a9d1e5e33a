/** The finish: who won, the race, and the result as a message. */

import { all, announce, make, one, setHidden, setText } from "../dom.js";
import { copy, offerToShareSheet } from "../visit/share.js";
import { raceChart } from "./chart.js";
import { onDraw, onScreen } from "./screen.js";
import { endsAfter } from "./sheet.js";
import { dayOf, headline, isolated, marginOf, roundsInWords, standings } from "./words.js";

/** @typedef {import("./current.js").View} View */

let drawnFrom = "";

onDraw(({ sheet, isEntering }) => {
  const { done, data, totals, entries, isOver, leaders } = sheet;
  setHidden(one("#outcome"), !isOver || !leaders.length || isEntering);
  setHidden(one("#this-game [data-do=end]"), isOver || !done.length);
  for (const button of all("#this-game :is([data-do=share], [data-do=print], [data-do=csv])"))
    setHidden(button, !done.length);
  const isEarly = !endsAfter(done.length, totals, data, !!entries.extra_round);
  setHidden(one("[data-do=resume]"), !isEarly);
  setHidden(one("[data-do=extra]"), isEarly || endsAfter(done.length, totals, data, true));
  const from = JSON.stringify(isOver && [sheet.names, done.map(({ after }) => after)]);
  if (from === drawnFrom || one("#outcome").hidden) return;
  drawnFrom = from;
  setText(one("#result"), headline(sheet));
  const after = `${isEarly ? "Ended early, after" : "After"} ${roundsInWords(done.length)}.`;
  setText(one("#margin"), leaders.length > 1 ? after : `${after} Won by ${marginOf(sheet)}.`);
  one("#race").replaceChildren(raceChart(sheet));
  one("#shared").replaceChildren();
});

/** @param {View} view */
function resultText({ game, sheet }) {
  const title = `Hand and Foot, ${dayOf(game.started)} (${game.house.name} rules, ${roundsInWords(sheet.done.length)})`;
  return [title, headline(sheet), ...standings(sheet).map(({ name, total }) => `${isolated(name)}: ${total}`)].join(
    "\n",
  );
}

export async function shareResult() {
  const view = /** @type {View} */ (onScreen());
  const text = resultText(view);
  if (await offerToShareSheet({ text })) return;
  const isCopied = await copy(text);
  const words = isCopied ? "Copied. Paste it into a message." : "Copy this, and paste it into a message.";
  const box = make("textarea", { readOnly: true, value: text, rows: view.sheet.names.length + 4 });
  one(one("#outcome").hidden ? "#game-news" : "#shared").replaceChildren(
    make("label", { className: "stacked" }, words, box),
  );
  box.scrollIntoView({ block: "nearest" });
  if (!isCopied) box.select();
  announce(words);
}
