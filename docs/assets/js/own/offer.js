/** Rules that came by link. They are shown to be read and used, and the editor's questions wait until asked for. */

import { on, one, setText } from "../dom.js";
import { chosenName } from "../house.js";
import { alarm, dismiss } from "../messages.js";

const editor = one("#editor");

/** @param {import("./editor.js").Draft} draft */
export function showOffer({ isOffered, fields }) {
  editor.classList.toggle("offered", !!isOffered);
  setText(one("[data-do=save]"), isOffered ? "Use these rules" : "Save");
  setText(one("[data-do=cancel]"), isOffered ? "Not now" : "Cancel");
  for (const part of ["name", "heading", "about"]) setText(one(`#offer-${part}`), fields[part] ?? "");
  dismiss("offer");
}

/**
 * Ask before a link leads away from an offer, since the next page would follow other rules.
 * @param {() => Promise<unknown>} accept
 */
export function askBeforeLeaving(accept) {
  const isOpen = () => !editor.hidden && editor.classList.contains("offered");
  on(document, "click", "a[href]", (element, event) => {
    const { origin, pathname, href } = /** @type {HTMLAnchorElement} */ (element);
    if (!isOpen() || origin !== location.origin || pathname === location.pathname) return;
    event.preventDefault();
    alarm("offer", `You aren’t using ${one("#offer-name").textContent} yet. That page would follow ${chosenName()}.`, {
      "Use them and go on": () => accept().then(() => editor.hidden && location.assign(withoutHouse(href))),
      "Go on without them": () => location.assign(href),
    });
  });
}

/** @param {string} address which may name the house that was in use */
function withoutHouse(address) {
  const url = new URL(address);
  url.searchParams.delete("rules");
  return url;
}
