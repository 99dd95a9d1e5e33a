/** What every page runs. */

import { on, one } from "./dom.js";
import { onHouseChange } from "./house.js";
import { startOffline } from "./offline.js";
import { addWantedHouse } from "./own/pages.js";
import { namesUnder } from "./storage/store.js";
import "./search/boxes.js";
import "./tabs.js";

// A tap or a click opens the chooser instead of the native menu, which the keyboard still works.
for (const press of ["mousedown", "touchend"]) {
  one("#house-picker").addEventListener(press, async (event) => {
    if (!event.cancelable) return;
    event.preventDefault();
    (await import("./chooser.js")).openChooser();
  });
}
/** @type {HTMLDialogElement} */
const menu = one("#menu");
one("#open-menu").addEventListener("click", () => menu.showModal());
// Or Back would return to a page with its menu still open.
on(menu, "click", "a", () => menu.close());
on(document, "click", "dialog [data-close]", (element) => element.closest("dialog")?.close());
// A tap on the dimmed page counts as one on the dialog. These two hold nothing that closing would lose.
on(document, "click", "#menu, #chooser", (dialog, { target, clientX, clientY }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
  if (target === dialog && isOutside) dialog.closest("dialog")?.close();
});

onHouseChange(() => addWantedHouse());
addWantedHouse(true);
startOffline();
// Listing what was deleted drops whatever has had its 30 days.
if (namesUnder("deleted:").length) import("./storage/deleted.js").then(({ recentlyDeleted }) => recentlyDeleted());
