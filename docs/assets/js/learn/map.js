/** The course map: what is done, and where to continue. */

import { all, announce, on, one } from "../dom.js";
import { onHouseChange } from "../house.js";
import { DeletedList } from "../storage/deleted-list.js";
import { onChangeElsewhere } from "../storage/store.js";
import { progress, resetProgress } from "./progress.js";

function show() {
  const { done, last } = progress();
  const lessons = all("a[data-lesson]").flatMap((tile) => {
    const label = all("[data-parts]", tile).find((each) => each.offsetParent);
    const parts = label?.dataset.parts?.split(" ") ?? [];
    return label
      ? [{ tile, label, parts, left: parts.filter((part) => !done.has(`${tile.dataset.lesson}/${part}`)) }]
      : [];
  });
  for (const { label, parts, left } of lessons) {
    label.dataset.fresh ??= label.textContent ?? "";
    const started = left.length < parts.length ? `${parts.length - left.length} of ${parts.length} parts done` : "";
    label.textContent = left.length ? started || label.dataset.fresh : "✓ Done";
    label.classList.toggle("done", !left.length);
  }

  const from = Math.max(
    0,
    lessons.findIndex(({ tile }) => tile.dataset.lesson === last),
  );
  const next = [...lessons.slice(from), ...lessons].find(
    ({ tile, left }) => left.length && (!("sidePath" in tile.dataset) || tile.dataset.lesson === last),
  );
  /** @type {HTMLAnchorElement} */
  const link = one("#continue");
  const { tile, left } = next ?? lessons[0] ?? { tile: link, left: [] };
  link.href = `${tile.getAttribute("href")}${!left[0] || left[0] === "example" ? "" : `#try-${left[0]}`}`;
  if (lessons.every(({ parts, left }) => left.length === parts.length)) link.textContent = "Start the course";
  else if (next) link.textContent = `Continue: ${one("b", tile).textContent}`;
  else Object.assign(link, { textContent: "All done! Now practice", href: "../practice/" });
  one("[data-do=reset]").hidden = !done.size;
}

const deleted = new DeletedList(["progress"], show);
on(document, "click", "[data-do=reset]", () => {
  if (!confirm("Delete your progress in the lessons, hands and puzzles? It goes to Recently deleted.")) return;
  if (resetProgress() === undefined) return;
  deleted.draw();
  show();
  one("#continue").focus();
  announce("Your progress has been deleted.");
});
onHouseChange(show);
onChangeElsewhere("progress", show);
show();
