/** The page for backing up, restoring, and getting back what was deleted. */

import { make, on, one, setHidden } from "../dom.js";
import { download, onFile } from "../files.js";
import { followStoredChoice, listOwnHouses } from "../house.js";
import { button, causeOf, tell } from "../messages.js";
import { restoreBackup, saveBackup } from "./backup.js";
import { DeletedList } from "./deleted-list.js";
import { kindName, kindOf, titleOf } from "./kinds.js";
import { look, namesUnder, read, remove, textAt } from "./store.js";

/** @type {Record<string, [one: string, several: string]>} */
const NOUNS = {
  game: ["1 game", "games"],
  "own-house": ["1 set of rules", "sets of rules"],
  "house-draft": ["an unfinished set of rules", ""],
  practice: ["a practice game", ""],
  progress: ["your lesson progress", ""],
};

/** @param {string[]} kinds one for each thing */
function inWords(kinds) {
  const counted = Object.entries(NOUNS).flatMap(([kind, [single, several]]) => {
    const count = kinds.filter((each) => each === kind).length;
    return count > 1 ? `${count} ${several}` : count ? single : [];
  });
  return new Intl.ListFormat("en-US").format(counted);
}

/** @param {string} name */
function unreadableRow(name) {
  const text = textAt(name) ?? "";
  return make(
    "li",
    {},
    make("span", {}, make("b", {}, titleOf(name, text))),
    button("Download", () => download(`${name}.txt`, text, "text/plain")),
    button("Delete", () => {
      remove(name);
      draw();
    }),
  );
}

function draw() {
  const here = inWords(namesUnder().filter(read).map(kindName));
  one("#holdings").textContent = here ? `Saved in this browser: ${here}.` : "Nothing is saved in this browser yet.";
  const isWork = (/** @type {string} */ name) => !kindOf(name) || kindOf(name)?.title;
  const unreadable = namesUnder().filter((name) => isWork(name) && look(name).state !== "sound");
  one("#unreadable ul").replaceChildren(...unreadable.map(unreadableRow));
  setHidden(one("#unreadable"), !unreadable.length);
  deleted.draw();
  listOwnHouses();
}

/** @param {File} file */
async function restore(file) {
  try {
    const results = await restoreBackup(file);
    /** @param {string} wanted */
    const those = (wanted) => results.filter(({ outcome }) => outcome === wanted).map(({ kind }) => kind);
    const [added, aside, failed] = [inWords(those("added")), inWords(those("aside")), those("failed")];
    const news = [
      failed.length && `This browser’s storage is blocked or full. Not saved: ${inWords(failed) || "some settings"}.`,
      added && `Restored: ${added}.`,
      those("updated").length && `Brought up to date: ${inWords(those("updated"))}.`,
      aside && `Added to the lists below, so nothing here was replaced: ${aside}.`,
    ].filter(Boolean);
    const otherwise = those("added").length ? "Your settings are restored." : "Everything in it was already here.";
    tell("backup", news.join(" ") || otherwise);
  } catch (error) {
    tell("backup", `Nothing was restored from ${file.name}. ${causeOf(error)}`);
  }
  draw();
  followStoredChoice();
}

const deleted = new DeletedList(null, (name) => {
  draw();
  tell("restored", `Restored. ${titleOf(name, textAt(name))}`, {}, one("#restored"));
});
on(document, "click", "[data-do=back-up]", () => {
  saveBackup();
  tell("backup", "Look for the backup in your downloads. Email it to yourself, and it’s safe if you lose this device.");
});
on(document, "click", "[data-do=restore]", () => one("#backup-file").click());
onFile(one("#backup-file"), restore);
addEventListener("storage", draw);
draw();
