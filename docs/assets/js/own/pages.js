/** Redraws a page's house-dependent parts to include the reader's own house. The engine's work is kept for next time. */

import { all, make, one, ROOT, setHtml } from "../dom.js";
import { chosenHouse } from "../house.js";
import { houseRequest } from "../house-request.js";
import { isOwn } from "./store.js";

/** @typedef {{slots: Record<string, string>, search?: Record<string, string>}} Parts */

const CACHE = "handfoot-own-houses";
const page = document.documentElement;
const problem = make("p", { className: "notice starting" });
let shown = "";

/**
 * @param {"reading" | "course"} group
 * @param {boolean} mayLoadEngine
 * @returns {Promise<Parts | undefined>}
 */
export async function partsFor(group, mayLoadEngine) {
  const request = houseRequest();
  // The parts hold for one text of the house, under one release of the engine.
  const stamp = JSON.stringify([request.own, request.siteHouse, page.dataset.python]);
  const address = new URL(`own/${request.own?.id}/${group}`, ROOT);
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await (await cache?.match(address))?.json().catch(() => undefined);
  if (kept?.stamp === stamp) return kept.parts;
  if (!mayLoadEngine) return undefined;
  const { askShowing } = await import("../python/starting.js");
  const parts = await askShowing(one("#content"), { op: `pages-${group}`, ...request });
  await cache?.put(address, new Response(JSON.stringify({ stamp, parts }))).catch(() => {});
  return parts;
}

export const ownAnswers = async () => (await partsFor("reading", true))?.search ?? {};

export async function showOwnHouse() {
  const wanted = JSON.stringify(houseRequest().own);
  if (!document.querySelector("[data-slot]")) return;
  problem.remove();
  // Set either way: the reader may come back to the house that is drawn while another is still on its way.
  if (page.classList.toggle("shows-own", shown === wanted)) return;
  const group = document.querySelector("[data-slot=course-map]") ? "course" : "reading";
  // A reader who is looking at a built-in house is not made to load Python for the sake of one more tab.
  const parts = await partsFor(group, isOwn(chosenHouse())).catch(explain);
  if (!parts || shown === wanted || wanted !== JSON.stringify(houseRequest().own)) return;
  for (const slot of all("[data-slot]")) setHtml(slot, parts.slots[slot.dataset.slot ?? ""] ?? "");
  const isArriving = !shown;
  shown = wanted;
  page.classList.add("shows-own");
  document.dispatchEvent(new Event("handfoot:house"));
  if (isArriving && location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** @param {Error} error */
function explain(error) {
  const link = make("a", { href: new URL("house/", ROOT).href }, "See your houses");
  problem.replaceChildren(`Your house cannot be shown. ${error.message} `, link);
  one("#content").append(problem);
  return undefined;
}
