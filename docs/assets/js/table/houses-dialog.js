/** "Same cards, different rules": every house's verdict, side by side. */

import { make, one, setHtml } from "../dom.js";

const content = make("div");
const close = make("button", { className: "button", type: "button" }, "Close");
const title = make("h2", { id: "houses-title" }, "Same cards, different rules");
const dialog = make(
  "dialog",
  { id: "houses-dialog", className: "md-typeset" },
  make("header", {}, title, close),
  content,
);
dialog.setAttribute("aria-labelledby", title.id);
close.addEventListener("click", () => dialog.close());

/** @param {string} html */
export function showHouses(html) {
  setHtml(content, html);
  one("main").append(dialog);
  dialog.showModal();
}
