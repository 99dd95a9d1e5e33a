/** Sharing an own house: through the device's share sheet, or as a link, a code and a file. */

import { announce, one, ROOT } from "../dom.js";
import { download } from "../files.js";
import { causeOf, tell } from "../messages.js";
import { ask } from "../python/client.js";
import { askEngine } from "../python/starting.js";
import { drawCodes } from "../qr.js";
import { copy, offerToShareSheet } from "../visit/share.js";

/** @typedef {import("./store.js").OwnHouse} OwnHouse */

/** @type {Map<string, import("../python/wire.js").SharedHouse>} By the house's text. */
const prepared = new Map();

/**
 * Make the link ahead of the tap, since a phone opens its share sheet only straight after one.
 * @param {OwnHouse} house
 */
export function prepareToShare({ rules }) {
  if (!prepared.has(rules))
    ask({ op: "editor-share", text: rules }).then((shared) => prepared.set(rules, shared), console.warn);
}

/** @param {OwnHouse} house */
const sharedOf = ({ name, rules }) =>
  prepared.get(rules) ??
  askEngine({ op: "editor-share", text: rules }).catch((error) => {
    tell("house", `${name} can’t be shared. ${causeOf(error)}`);
  });

/** @param {OwnHouse} house */
export async function share(house) {
  const shared = await sharedOf(house);
  if (
    shared &&
    !(await offerToShareSheet({ url: new URL(shared.link, ROOT).href, title: `Hand and Foot: ${house.name}` }))
  )
    await showLink(house);
}

/** @param {OwnHouse} house */
export async function showLink(house) {
  const shared = await sharedOf(house);
  if (!shared) return;
  /** @type {HTMLDialogElement} */
  const dialog = one("#share");
  /** @type {HTMLInputElement} */
  const box = one("#share-link");
  box.value = new URL(shared.link, ROOT).href;
  one("h2 bdi", dialog).textContent = house.name;
  const code = one(".qr", dialog);
  code.replaceChildren();
  code.dataset.address = shared.link;
  one("#copy").textContent = "Copy the link";
  one("#copy").onclick = async () => {
    box.select();
    one("#copy").textContent = (await copy(box.value)) ? "Copied" : "Selected: now copy it";
    announce(one("#copy").textContent);
  };
  one("#download").onclick = () => download(`${house.name}.toml`, shared.file, "application/toml");
  drawCodes(dialog);
  dialog.showModal();
}
