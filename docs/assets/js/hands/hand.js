/** An example hand's page: under which house it is shown, and which step the address names. */

import { fetchText, make, one, setHtml } from "../dom.js";
import { chosenHouse, onHouseChange } from "../house.js";
import { houseRequest } from "../house-request.js";
import { button } from "../messages.js";
import { isOwn } from "../own/store.js";
import { StaleGuard } from "../stale.js";
import { Stepper } from "./stepper.js";

const holder = one(".example-hand");
const hand = holder.dataset.hand ?? "";
const following = new StaleGuard();
/** @type {{stepper?: Stepper}} */
const state = {};

/** @returns {Promise<string>} */
async function handHtml() {
  if (!isOwn(chosenHouse())) return fetchText(`learn/${hand}/${chosenHouse()}.txt`);
  const { askShowing } = await import("../python/starting.js");
  return askShowing(one("#content"), { op: "hand-page", ...houseRequest(), hand });
}

function explainFailure() {
  const words = make("p", { className: "notice" }, "This hand couldn’t be loaded. Check your connection.");
  holder.replaceChildren(words, button("Try again", followHouse));
  holder.removeAttribute("data-for");
}

async function followHouse() {
  const [isStale, house] = [following.renew(), chosenHouse()];
  if (holder.dataset.for !== house) {
    const html = await handHtml().catch(() => null);
    if (isStale()) return;
    state.stepper?.branch.stop();
    state.stepper = undefined;
    if (!html) return explainFailure();
    setHtml(holder, html);
    holder.dataset.for = house;
  }
  state.stepper ??= new Stepper(one(".story", holder), hand, holder.dataset.onward ?? "");
  state.stepper.show(location.hash.slice(1));
}

document.addEventListener("keydown", (event) => {
  const isElsewhere = event.target instanceof Element && event.target.closest("input, select, dialog");
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !isElsewhere && !event.altKey && !event.metaKey) state.stepper?.stepBy(by);
});
addEventListener("hashchange", () => {
  if (location.hash !== "#content") state.stepper?.show(location.hash.slice(1));
});
onHouseChange(followHouse);
followHouse();
