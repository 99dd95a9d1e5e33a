/** The page of the reader's own houses: starting one, saving, sharing, and opening links and files. */

import { all, announce, make, on, one, ROOT } from "../dom.js";
import { download, onFile, textOf } from "../files.js";
import { chooseHouse, chosenHouse, listOwnHouses, onHouseChange } from "../house.js";
import { button, causeOf, dismiss, tell } from "../messages.js";
import { warmUp } from "../python/client.js";
import { askEngine } from "../python/starting.js";
import { drawCodes } from "../qr.js";
import { DeletedList } from "../storage/deleted-list.js";
import { dateOf } from "../storage/kinds.js";
import { newId, remove, textAt } from "../storage/store.js";
import { check, closeEditor, currentDraft, edit, resumeDraft, showProblem } from "./editor.js";
import { partsFor } from "./pages.js";
import { idIn, ownHouses, saveHouse, storedName, unreadableHouses } from "./store.js";

/** @typedef {import("./store.js").OwnHouse} OwnHouse */

const LIMIT = { bytes: 64_000, words: "64 kB" };
/** @param {string} id @returns {HTMLFormElement} */
const form = (id) => one(`#${id}`);

function listHouses() {
  const items = ownHouses().map((house) => {
    const hasTwin = ownHouses().some(({ id, name }) => id !== house.id && name === house.name);
    const isChosen = house.id === chosenHouse();
    const actions = [
      isChosen
        ? make("a", { className: "button primary", href: `${ROOT}rules/?rules=${house.id}` }, "Read them")
        : button("Use them", () => chooseHouse(house.id)),
      button("Change", () => begin({ text: house.rules }, house)),
      button("Share", () => share(house)),
      button("Delete", () => deleteHouse(house.id, house.name)),
    ];
    const title = make("b", {}, make("bdi", {}, house.name));
    return make(
      "li",
      {},
      title,
      isChosen ? " is in use on the whole site." : "",
      hasTwin ? make("p", { className: "remark" }, `Saved ${dateOf(house.saved)}.`) : "",
      make("p", { className: "buttons" }, ...actions),
    );
  });
  one("#own-houses").replaceChildren(...items);
  one("#saved").hidden = !items.length;
  deleted.draw();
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
 * @param {OwnHouse} [changing]
 * @param {string} [greeting]
 */
async function begin(source, changing, greeting) {
  try {
    const { base, fields, news } = await askEngine({ op: "editor-start", ...source });
    const open = currentDraft();
    if (open && !confirm("You have rules that aren’t saved yet. Move them to Recently deleted, and open these?"))
      return;
    dismiss("house");
    // Not waited for: by then the reader may be typing, and must not lose their place.
    edit({ base, fields, ...(changing && { id: changing.id, saved: changing.saved }) });
    scrollTo(0, 0);
    one("#editor h2").focus({ preventScroll: true });
    if (greeting ?? news) tell("house", [greeting, news].join(" ").trim());
  } catch (error) {
    tell("house", `Those rules couldn’t be opened. Nothing has changed. ${causeOf(error)}`);
  }
}

/** @param {string} [replacing] the id of a different house that the reader has agreed to replace */
async function save(replacing) {
  const made = await check();
  if (!made) return showProblem();
  const { id, saved } = currentDraft() ?? {};
  // The house being changed is no rival, unless it has been saved again elsewhere since this began.
  const rival = ownHouses().find((house) =>
    house.id === id ? saved && house.saved !== saved : house.name === made.name,
  );
  if (rival && rival.rules !== made.rules && rival.id !== replacing) {
    const actions = { "Replace the old ones": () => save(rival.id) };
    if (rival.id !== id)
      return tell(
        "house",
        `You already have different rules called ${made.name}. Give these another name to keep both.`,
        actions,
      );
    return tell("house", `${rival.name} was changed in another tab after you opened it here.`, actions);
  }
  const house = { ...made, id: rival?.id ?? id ?? `own-${newId()}`, saved: new Date().toISOString() };
  if (!saveHouse(house)) {
    return tell("house", "This browser’s storage is blocked or full, so your rules aren’t saved.", {
      "Get a link or file": () => share(house),
    });
  }
  if (id && id !== house.id) remove(storedName(id));
  closeEditor(true);
  use(house.id);
  scrollTo(0, 0);
  const advice = "A browser can clear what it saves, so send yourself the link and keep it.";
  return tell("house", `${made.name} is saved, and the whole site now follows it. ${advice}`, {
    "Get the link": () => share(house),
  });
}

/** @param {OwnHouse} house */
async function share(house) {
  const shared = await askEngine({ op: "editor-share", text: house.rules }).catch((error) => {
    tell("house", `${house.name} can’t be shared. ${error.message}`);
  });
  if (!shared) return;
  const { link, file } = shared;
  /** @type {HTMLDialogElement} */
  const dialog = one("#share");
  const box = Object.assign(one("#share-link"), { value: new URL(link, ROOT).href });
  one("h2 bdi", dialog).textContent = house.name;
  const code = one(".qr", dialog);
  code.replaceChildren();
  code.dataset.address = link;
  one("#copy").textContent = "Copy the link";
  one("#copy").onclick = async () => {
    /** @type {HTMLInputElement} */ (one("#share-link")).select();
    const isCopied = await navigator.clipboard?.writeText(box.value).then(
      () => true,
      () => false,
    );
    one("#copy").textContent = isCopied ? "Copied" : "Selected: now copy it";
    announce(one("#copy").textContent);
  };
  one("#download").onclick = () => download(`${house.name}.toml`, file, "application/toml");
  drawCodes(dialog);
  dialog.showModal();
}

function openLink() {
  const [, link] = /^#house=(.*)/.exec(location.hash) ?? [];
  if (link === undefined) return;
  const news = "Someone shared their rules with you. Look them over, and tap Save if you want to use them.";
  begin({ link }, undefined, news).then(() => history.replaceState(null, "", location.pathname + location.search));
}

const deleted = new DeletedList(["own-house", "house-draft"], (name) =>
  name === "house-draft" ? resumeDraft() : use(idIn(name)),
);

/** @type {Record<string, () => unknown>} */
const commands = {
  save: () => save(),
  start: () => begin({ base: /** @type {HTMLSelectElement} */ (one("#base")).value }),
  find: () =>
    begin({ answers: Object.fromEntries([...new FormData(form("finder"))].map(([key, text]) => [key, `${text}`])) }),
  upload: () => one("#upload").click(),
  cancel() {
    if (!confirm("Leave without saving?")) return;
    dismiss("house");
    closeEditor(false);
    deleted.draw();
    scrollTo(0, 0);
  },
};
on(document, "click", "[data-do]", (element) => commands[element.dataset.do ?? ""]?.());
for (const each of all("#content form")) each.addEventListener("submit", (event) => event.preventDefault());
onFile(one("#upload"), (file) =>
  textOf(file, LIMIT).then(
    (text) => begin({ text }, undefined, `This is ${file.name}. Save it if you want to use it.`),
    (error) => tell("house", `${file.name} couldn’t be opened. Nothing has changed. ${error.message}`),
  ),
);
addEventListener("hashchange", openLink);
onHouseChange(listHouses);
if ([.../** @type {HTMLSelectElement} */ (one("#base")).options].some(({ value }) => value === chosenHouse())) {
  Object.assign(one("#base"), { value: chosenHouse() });
}
listHouses();
reportUnreadable();
resumeDraft();
openLink();
warmUp({ op: "load", page: "editor" });
