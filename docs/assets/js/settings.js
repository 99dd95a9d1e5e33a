/** The settings page: how cards look, and saving the site for offline use. */

import { all, announce, on, one, ROOT } from "./dom.js";
import { BUILT_WITH, chosenHouse, onHouseChange } from "./house.js";
import { askWorker, canWorkOffline, register } from "./offline.js";
import { isOwn } from "./own/store.js";
import { askToKeepStorage } from "./storage/browser.js";
import { update } from "./storage/store.js";

const page = document.documentElement;
/** @type {HTMLInputElement[]} */
const looks = all("[data-look]");
const [words, saveButton] = [one("#offline-state"), one("#save-offline")];
/** @type {HTMLProgressElement} */
const bar = one("#offline-progress");

for (const box of looks) box.checked = page.classList.contains(box.dataset.look ?? "");
on(document, "change", "[data-look]", (box) => {
  const look = box.dataset.look ?? "";
  const isOn = page.classList.toggle(look, /** @type {HTMLInputElement} */ (box).checked);
  update("display", (old) => ({ ...old, [look === "large-cards" ? "largeCards" : "fourColours"]: isOn }));
});

function groups() {
  const lessons = [...BUILT_WITH, chosenHouse()].map((id) => `lessons:${id}`);
  const pdfs = isOwn(chosenHouse()) ? "typesetter" : `print:${chosenHouse()}`;
  return ["core", "python", "maintainers", ...lessons, `house:${chosenHouse()}`, pdfs];
}

/** @param {import("./offline.js").Missing[]} files */
const sizeOf = (files) => files.reduce((sum, file) => sum + file.bytesSent, 0);

/** @param {string} [lead] */
async function showState(lead = "") {
  const missing = await askWorker({ op: "missing", groups: groups() });
  const megabytes = Math.max(0.1, sizeOf(missing) / 1e6).toFixed(1);
  words.textContent = missing.length
    ? `${lead}The rules are saved. The rest is a download of about ${megabytes} MB.`
    : "Everything is saved. The site now works with no connection.";
  saveButton.hidden = !missing.length;
  bar.hidden = true;
}

async function save() {
  const missing = await askWorker({ op: "missing", groups: groups() });
  Object.assign(bar, { hidden: false, max: sizeOf(missing), value: 0 });
  words.textContent = "Saving…";
  askToKeepStorage();
  try {
    for (const { path, bytes, bytesSent } of missing) {
      // Read here only to show progress: the service worker keeps it on the way through.
      const reader = (await fetch(new URL(path, ROOT))).body?.getReader();
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
        bar.value += (chunk.value.length / bytes) * bytesSent;
      }
    }
    await askWorker({ op: "keep", groups: groups() });
  } catch {
    // What has arrived is kept, and the state below says what has not.
  }
  await showState("Saving stopped partway. Check your connection and your free space, then try again. ");
  announce(words.textContent);
}

if (canWorkOffline) {
  const showFailure = () => {
    words.textContent =
      "The site couldn’t be saved. Check your connection and reload. A private window may not allow it.";
  };
  register().then((registration) => {
    const worker = registration?.installing;
    worker?.addEventListener(
      "statechange",
      () => worker.state === "redundant" && !registration.active && showFailure(),
    );
    return showState();
  }, showFailure);
  onHouseChange(() => showState());
  saveButton.addEventListener("click", () => bar.hidden && save());
} else {
  words.textContent = "Saving needs the published site, at a secure (https) address.";
}
