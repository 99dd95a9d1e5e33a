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
on(document, "click", "dialog [data-close]", (element) => element.closest("dialog")?.close());

onHouseChange(() => addWantedHouse());
addWantedHouse(true);
startOffline();
// Listing what was deleted drops whatever has had its 30 days.
if (namesUnder("deleted:").length) import("./storage/deleted.js").then(({ recentlyDeleted }) => recentlyDeleted());
