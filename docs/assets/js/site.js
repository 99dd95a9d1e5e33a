/** What every page runs. */

import { on, one } from "./dom.js";
import { onHouseChange } from "./house.js";
import { startOffline } from "./offline.js";
import { addWantedHouse } from "./own/pages.js";
import { namesUnder } from "./storage/store.js";
import "./tabs.js";

async function openSearch() {
  /** @type {HTMLDialogElement} */
  const dialog = one("#search");
  // Opened at once, inside the tap, or a phone will not raise its keyboard.
  dialog.showModal();
  (await import("./search/dialog.js")).refresh();
}

one("#open-search").addEventListener("click", openSearch);
// A tap or a click opens the chooser instead of the native menu, which the keyboard still works.
for (const press of ["mousedown", "touchend"]) {
  one("#house-picker").addEventListener(press, async (event) => {
    if (!event.cancelable) return;
    event.preventDefault();
    (await import("./chooser.js")).openChooser();
  });
}
on(document, "click", "dialog [data-close], #search li a", (element) => element.closest("dialog")?.close());

onHouseChange(() => addWantedHouse());
addWantedHouse(true);
startOffline();
// Listing what was deleted drops whatever has had its 30 days.
if (namesUnder("deleted:").length) import("./storage/deleted.js").then(({ recentlyDeleted }) => recentlyDeleted());
