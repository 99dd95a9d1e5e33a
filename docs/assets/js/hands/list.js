/** The list of example hands: which ones are done. */

import { all, one } from "../dom.js";
import { progress } from "../learn/progress.js";

function show() {
  const { done } = progress();
  for (const tile of all("a[data-lesson]")) {
    if (!done.has(`${tile.dataset.lesson}/example`)) continue;
    Object.assign(one(".progress", tile), { textContent: "✓ Done", className: "progress done" });
  }
}

// Also on coming Back from a hand, when the browser has kept this page as it was.
addEventListener("pageshow", show);
show();
