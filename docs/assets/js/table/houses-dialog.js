/** The dialog over a table: every house's verdict side by side, or the rules that bear on it. */

import { make, one, setHtml } from "../dom.js";

const content = make("div");
const close = make("button", { className: "button", type: "button" }, "Close");
const title = make("h2", { id: "houses-title" });
const dialog = make(
  "dialog",
  { id: "houses-dialog", className: "md-typeset" },
  make("div", { className: "dialog-head" }, title, close),
  content,
);
dialog.setAttribute("aria-labelledby", title.id);
close.addEventListener("click", () => dialog.close());

/**
 * @param {string} html
 * @param {string} [heading]
 */
export function showHouses(html, heading = "Same cards, different rules") {
  title.textContent = heading;
  setHtml(content, html);
  if (dialog.open) return close.focus();
  one("main").append(dialog);
  dialog.showModal();
}

export const closeHouses = () => dialog.open && dialog.close();
