/** The page of the reader's own houses: starting one, saving, sharing, and opening links and files. */

import { all, announce, make, on, one, ROOT } from "../dom.js";
import { download, onFile, textOf } from "../files.js";
import { chooseHouse, chosenHouse, listOwnHouses, onHouseChange } from "../house.js";
import { button, causeOf, tell } from "../messages.js";
import { warmUp } from "../python/client.js";
import { drawCodes } from "../qr.js";
import { newId, readText } from "../storage.js";
import { askEditor, check, closeEditor, currentDraft, edit, resumeDraft, showProblem } from "./editor.js";
import { partsFor } from "./pages.js";
import { ownHouses, removeHouse, saveHouse, unreadableHouses } from "./store.js";

/** @typedef {import("./store.js").OwnHouse} OwnHouse */

const MOST_BYTES = 64_000;
/** @param {string} id @returns {HTMLFormElement} */
const form = (id) => one(`#${id}`);

function listHouses() {
  const items = ownHouses().map((house) => {
    const isChosen = house.id === chosenHouse();
    const actions = [
      isChosen
        ? make("a", { className: "button primary", href: `${ROOT}rules/?rules=${house.id}` }, "Read its rules")
        : button("Use it", () => chooseHouse(house.id)),
      button("Change", () => begin({ text: house.rules }, house.id)),
      button("Share", () => share(house)),
      button("Delete", () => remove(house)),
    ];
    const title = make("b", {}, make("bdi", {}, house.name));
    return make(
      "li",
      {},
      title,
      isChosen ? " is in use across the site." : "",
      make("p", { className: "buttons" }, ...actions),
    );
  });
  one("#own-houses").replaceChildren(...items);
  one("#saved").hidden = !items.length;
}

function reportUnreadable() {
  for (const id of unreadableHouses()) {
    const text = "A house kept in this browser cannot be read. It is damaged, or from a newer version of the site.";
    tell(id, text, {
      "Download what is there": () => download(`${id}.txt`, readText(`own-house:${id}`) ?? "", "text/plain"),
      "Delete it": () => confirm("Delete it for good?") && removeHouse(id),
    });
  }
}

/** @param {OwnHouse} house */
function keep(house) {
  if (!saveHouse(house)) return false;
  listOwnHouses();
  chooseHouse(house.id, null);
  // Made now, while the engine is running, so that the rules open later without it.
  partsFor("reading", true);
  return true;
}

/** @param {OwnHouse} house */
function remove(house) {
  removeHouse(house.id);
  listOwnHouses();
  chooseHouse(chosenHouse(), null);
  tell("house", `${house.name} is deleted.`, { "Bring it back": () => keep(house) });
}

/**
 * Open the editor. If the source cannot be read, nothing changes.
 * @param {object} source
 * @param {string} [id]
 * @param {string} [greeting]
 */
async function begin(source, id, greeting) {
  try {
    const { base, fields, news } = await askEditor("start", source);
    const open = currentDraft();
    if (open && !confirm("You have a house that is not saved yet. Throw it away, and open this one?")) return;
    document.getElementById("message-house")?.remove();
    await edit({ base, fields, ...(id && { id }) });
    scrollTo(0, 0);
    one("#editor h2").focus({ preventScroll: true });
    if (greeting ?? news) tell("house", [greeting, news].join(" ").trim());
  } catch (error) {
    tell("house", `That house could not be opened, and nothing has changed. ${causeOf(error)}`);
  }
}

/** @param {string} [replacing] the id of a namesake that the reader has agreed to lose */
async function save(replacing) {
  const made = await check();
  if (!made) return showProblem();
  const id = currentDraft()?.id;
  const namesake = ownHouses().find((house) => house.name === made.name && house.id !== id);
  /** @param {string} as */
  const finish = (as) => {
    const house = { ...made, id: as, saved: new Date().toISOString() };
    if (!keep(house)) {
      tell("house", "This browser’s storage is blocked or full, so the house cannot be kept here.", {
        "Get its link or file": () => share(house),
      });
      return;
    }
    closeEditor();
    scrollTo(0, 0);
    tell("house", `${made.name} is saved. The rules, lessons, score pad and printed sheets now follow it.`);
  };
  if (namesake && namesake.id === replacing) return finish(replacing);
  if (!namesake || namesake.rules === made.rules) return finish(id ?? namesake?.id ?? `own-${newId()}`);
  tell("house", `You already have a different house called ${made.name}. Change this one’s name to keep both.`, {
    "Replace the old one": () => save(namesake.id),
  });
}

/** @param {OwnHouse} house */
async function share(house) {
  const { link, file } = await askEditor("share", { text: house.rules }).catch((error) => {
    tell("house", `${house.name} cannot be shared. ${error.message}`);
    return {};
  });
  if (!link) return;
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
  await drawCodes(dialog);
  dialog.showModal();
}

function openLink() {
  const [, link] = /^#house=(.*)/.exec(location.hash) ?? [];
  if (link === undefined) return;
  const news = "Someone has shared this house with you. Look it over, and save it if you want to use it.";
  begin({ link }, undefined, news).then(() => history.replaceState(null, "", location.pathname + location.search));
}

/** @type {Record<string, () => unknown>} */
const commands = {
  save,
  start: () => begin({ base: /** @type {HTMLSelectElement} */ (one("#base")).value }),
  find: () => begin({ answers: Object.fromEntries(new FormData(form("finder"))) }),
  upload: () => one("#upload").click(),
  cancel() {
    if (!confirm("Leave without saving?")) return;
    document.getElementById("message-house")?.remove();
    closeEditor();
    scrollTo(0, 0);
  },
};
on(document, "click", "[data-do]", (element) => commands[element.dataset.do ?? ""]?.());
for (const each of all("#content form")) each.addEventListener("submit", (event) => event.preventDefault());
onFile(one("#upload"), (file) =>
  textOf(file, MOST_BYTES, "64 kB").then(
    (text) => begin({ text }, undefined, `This is ${file.name}. Save it if you want to use it.`),
    (error) => tell("house", `${file.name} could not be opened, and nothing has changed. ${error.message}`),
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
