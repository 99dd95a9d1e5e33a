/** The page of the reader's own houses: starting one, saving, listing them, and opening links and files. */

import { all, announce, make, on, one, ROOT } from "../dom.js";
import { download, onFile, textOf } from "../files.js";
import { chooseHouse, chosenHouse, listOwnHouses, onHouseChange } from "../house.js";
import { button, causeOf, dismiss, tell } from "../messages.js";
import { warmUp } from "../python/client.js";
import { askEngine } from "../python/starting.js";
import { DeletedList } from "../storage/deleted-list.js";
import { dateOf } from "../storage/kinds.js";
import { newId, remove, textAt } from "../storage/store.js";
import { checklist } from "./checklist.js";
import { check, closeEditor, currentDraft, edit, resumeDraft, showProblem, showQuestions } from "./editor.js";
import { askBeforeLeaving } from "./offer.js";
import { partsFor } from "./pages.js";
import { reveal } from "./questions.js";
import { prepareToShare, share, showLink } from "./sharing.js";
import { idIn, ownHouses, saveHouse, storedName, unreadableHouses } from "./store.js";

/** @typedef {import("./store.js").OwnHouse} OwnHouse */

const LIMIT = { bytes: 64_000, words: "64 kB" };
/** @param {string} id @returns {HTMLFormElement} */
const form = (id) => one(`#${id}`);

function listHouses() {
  const houses = ownHouses().sort((a, b) => Number(b.id === chosenHouse()) - Number(a.id === chosenHouse()));
  one("#own-houses").replaceChildren(...houses.map(card));
  one("#saved").hidden = !houses.length;
  deleted.draw();
}

/** @param {OwnHouse} house */
function card(house) {
  const hasTwin = ownHouses().some(({ id, name }) => id !== house.id && name === house.name);
  const isChosen = house.id === chosenHouse();
  /** @param {string} label @param {string} page @param {string} className */
  const link = (label, page, className, anchor = "") =>
    make("a", { className, href: `${ROOT}${page}?rules=${house.id}${anchor}` }, label);
  /** @param {string} label @param {() => unknown} act @param {string} kind */
  const styled = (label, act, kind) => Object.assign(button(label, act), { className: `button ${kind}` });
  const main = isChosen
    ? [styled("Share", () => share(house), "primary"), link("Print", "print/", "button primary", "#cheat-sheet")]
    : [button("Use them", () => chooseHouse(house.id)), button("Share", () => share(house))];
  const others = [
    isChosen ? link("Read them", "rules/", "button plain") : "",
    "share" in navigator ? styled("Code or file", () => showLink(house), "plain") : "",
    styled("Delete", () => deleteHouse(house.id, house.name), "plain"),
  ];
  if (isChosen) prepareToShare(house);
  /** @param {string} [option] */
  const change = (option) => begin({ text: house.rules }, { changing: house, option });
  return make(
    "li",
    {},
    make("b", {}, make("bdi", {}, house.name)),
    isChosen ? " is in use on the whole site." : "",
    hasTwin ? make("p", { className: "remark" }, `Saved ${dateOf(house.saved)}.`) : "",
    isChosen && !house.isFromLink ? checklist(house, change, (rules) => confirmAnswers(house, rules)) : "",
    make(
      "p",
      { className: "buttons main" },
      ...main,
      button("Change", () => change()),
    ),
    make("p", { className: "buttons" }, ...others),
  );
}

/**
 * @param {OwnHouse} house
 * @param {string} rules the same house, with the answers that were offered for checking as its own
 */
function confirmAnswers(house, rules) {
  if (!saveHouse({ ...house, rules, saved: new Date().toISOString() }, true))
    return tell("house", "This browser’s storage is blocked or full, so that isn’t saved. You can still print.");
  dismiss("house");
  use(house.id);
  scrollTo(0, 0);
  one("#own-houses .primary").focus({ preventScroll: true });
  announce("Those answers are now your own.");
}

function reportUnreadable() {
  for (const id of unreadableHouses()) {
    const text =
      "A set of rules saved in this browser can’t be read. It’s damaged, or from a newer version of the site.";
    tell(id, text, {
      "Download what’s there": () => download(`${id}.txt`, textAt(storedName(id)) ?? "", "text/plain"),
      "Delete it": () => deleteHouse(id, "That set of rules"),
    });
  }
}

/** @param {string} id */
function use(id) {
  listOwnHouses();
  if (ownHouses().some((house) => house.id === id)) chooseHouse(id, null);
  // Made now, while the engine is running, so that the rules open later without it.
  partsFor("reading", true).catch(console.warn);
}

/**
 * @param {string} id
 * @param {string} name
 */
function deleteHouse(id, name) {
  const at = remove(storedName(id));
  listOwnHouses();
  chooseHouse(chosenHouse(), null);
  if (at) tell("house", `${name} is deleted.`, { "Bring it back": () => deleted.restore(at) });
}

/**
 * Open the editor. If the source cannot be read, nothing changes.
 * @param {import("../python/wire.js").Operations["editor-start"]["request"]} source
 * @param {{changing?: OwnHouse, greeting?: string, option?: string | undefined}} how `option` is the question to open at
 */
async function begin(source, { changing, greeting, option } = {}) {
  try {
    const { base, fields, news } = await askEngine({ op: "editor-start", ...source });
    const open = currentDraft();
    const isOffered = "link" in source;
    if (
      open &&
      !open.isOffered &&
      !confirm("You have rules that aren’t saved yet. Move them to Recently deleted, and open these?")
    )
      return;
    dismiss("house");
    // Not waited for: by then the reader may be typing, and must not lose their place.
    edit({
      base,
      fields,
      isOffered,
      ...(changing && { id: changing.id, saved: changing.saved, isAsSaved: true }),
    }).then(() => option && reveal(one(`[data-option="${option}"]`)));
    scrollTo(0, 0);
    one(isOffered ? "#offer h2" : ".questions h2").focus({ preventScroll: true });
    if (greeting ?? news) tell("house", [greeting, news].join(" ").trim());
  } catch (error) {
    tell("house", `Those rules couldn’t be opened. Nothing has changed. ${causeOf(error)}`);
  }
}

/** @param {string} [replacing] the id of a different house that the reader has agreed to replace */
async function save(replacing) {
  const made = await check();
  if (!made) return showProblem();
  const { id, saved, isOffered } = currentDraft() ?? {};
  // The house being changed is no rival, unless it has been saved again elsewhere since this began.
  const rival = ownHouses().find((house) =>
    house.id === id ? saved && house.saved !== saved : house.name === made.name,
  );
  if (rival && rival.rules !== made.rules && rival.id !== replacing) {
    const actions = { "Replace the old ones": () => save(rival.id) };
    const keepBoth = () => {
      showQuestions();
      tell("house", "Give these another name, and then save them.", actions);
    };
    if (isOffered) {
      const text = `You already have different rules called ${made.name}. If these are newer, replace the old ones.`;
      return tell("house", text, { ...actions, "Keep both": keepBoth });
    }
    if (rival.id !== id)
      return tell(
        "house",
        `You already have different rules called ${made.name}. Give these another name to keep both.`,
        actions,
      );
    return tell("house", `${rival.name} was changed in another tab after you opened it here.`, actions);
  }
  const house = {
    ...made,
    id: rival?.id ?? replacing ?? id ?? `own-${newId()}`,
    saved: new Date().toISOString(),
    ...(isOffered && { isFromLink: true }),
  };
  if (!saveHouse(house)) {
    return tell("house", "This browser’s storage is blocked or full, so your rules aren’t saved.", {
      "Get a link or file": () => showLink(house),
    });
  }
  // Whatever name it ends up with, it takes the place of the house that was changed and of the one to be replaced.
  for (const old of new Set([id, replacing])) if (old && old !== house.id) remove(storedName(old));
  closeEditor(true);
  use(house.id);
  scrollTo(0, 0);
  dismiss("offer");
  focusShelf();
  if (isOffered) {
    return tell("house", `${made.name} is saved. The rules, score pad and printed sheets now follow it.`, {
      "Read the rules": () => location.assign(new URL(`rules/?rules=${house.id}`, ROOT)),
    });
  }
  const why = id
    ? "Links that you’ve sent still have the old rules, so share these."
    : "A browser can forget, so send yourself the link.";
  return tell("house", `${made.name} is saved. ${why}`, { "Share the link": () => share(house) });
}

const focusShelf = () =>
  all("#shelf .button")
    .find((each) => each.offsetParent)
    ?.focus({ preventScroll: true });

function openLink() {
  const [, link] = /^#house=(.*)/.exec(location.hash) ?? [];
  if (link === undefined) return;
  begin({ link }).then(() => history.replaceState(null, "", location.pathname + location.search));
}

const deleted = new DeletedList(["own-house", "house-draft"], (name) =>
  name === "house-draft" ? resumeDraft() : use(idIn(name)),
);

/** @type {Record<string, () => unknown>} */
const commands = {
  save: () => save(),
  edit: showQuestions,
  start: () => begin({ base: /** @type {HTMLSelectElement} */ (one("#base")).value }),
  find() {
    // The finder's fields are named apart from the editor's, as in "finder.draw".
    const answers = [...new FormData(form("finder"))].map(([name, text]) => [name.split(".").pop(), `${text}`]);
    return begin({ answers: Object.fromEntries(answers) });
  },
  upload: () => one("#upload").click(),
  cancel() {
    const { isOffered, isAsSaved = false } = currentDraft() ?? {};
    if (!isOffered && !isAsSaved && !confirm("Leave without saving?")) return;
    dismiss("offer");
    dismiss("house");
    closeEditor(isAsSaved);
    deleted.draw();
    scrollTo(0, 0);
    focusShelf();
  },
};
on(document, "click", "[data-do]", (element) => commands[element.dataset.do ?? ""]?.());
for (const each of all("#content form")) each.addEventListener("submit", (event) => event.preventDefault());
onFile(one("#upload"), (file) =>
  textOf(file, LIMIT).then(
    (text) => begin({ text }, { greeting: `This is ${file.name}. Save it if you want to use it.` }),
    (error) => tell("house", `${file.name} couldn’t be opened. Nothing has changed. ${error.message}`),
  ),
);
addEventListener("hashchange", openLink);
askBeforeLeaving(save);
onHouseChange(listHouses);
if ([.../** @type {HTMLSelectElement} */ (one("#base")).options].some(({ value }) => value === chosenHouse())) {
  Object.assign(one("#base"), { value: chosenHouse() });
}
listHouses();
reportUnreadable();
resumeDraft();
openLink();
warmUp({ op: "load", page: "editor" });
