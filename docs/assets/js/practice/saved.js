/** The one practice game that is kept, and the link to a deal. */

import { ROOT } from "../dom.js";
import { tell } from "../messages.js";
import { look, read, Slot, setAside } from "../storage/store.js";

/** @typedef {import("../python/wire.js").PracticeGame} Game */

const LINK_VERSION = 1;
const FIRST_EDITION = 1;

export const saved = new Slot("practice");

/**
 * Return the saved game.
 * Looking does not count as catching up: only `sitDown` does that, once the engine has shown the game.
 */
export const savedGame = () => /** @type {Game | undefined} */ (read(saved.name));

export function reportUnreadable() {
  const { state } = look(saved.name);
  if (state === "newer") tell("saved", "Your game was saved by a newer version of this site. Reload to open it.");
  if (state !== "damaged") return;
  setAside(saved.name);
  tell("saved", "Your saved game couldn’t be read. We set it aside and didn’t delete it.");
}

/**
 * @param {Game} game
 * @param {import("../python/wire.js").SharedRound} shared
 */
export function dealLink({ house, seed, seats, round, scores }, { houseLink, edition }) {
  // The last word shows that nothing was cut off, and whether a house must follow.
  const deal = `#deal=${[LINK_VERSION, seed, seats, round, ...scores, houseLink ? "own" : "end"].join(".")}`;
  if (houseLink) return new URL(`practice/${deal}&${houseLink}`, ROOT).href;
  // Before the deal, so that a link that is cut off cannot lose it unnoticed.
  const marked = edition > FIRST_EDITION ? deal.replace("#", `#edition=${edition}&`) : deal;
  return new URL(`practice/?rules=${house.id}${marked}`, ROOT).href;
}

/** Return the deal in the page's address, if it has one. Throws if that cannot be read. */
export function linkedDeal() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("deal")) return undefined;
  const parts = (fields.get("deal") ?? "").split(".");
  const isWhole = parts.pop() === (fields.get("house") ? "own" : "end");
  const [version = 0, seed = NaN, seats = NaN, round = NaN, ...scores] = parts.map((n) => (n ? Number(n) : NaN));
  if (version > LINK_VERSION) throw new Error("It was made by a newer version of this site.");
  const edition = Number(fields.get("edition") ?? FIRST_EDITION);
  if (!isWhole || ![version, edition, seed, seats, round, ...scores].every(Number.isInteger))
    throw new Error("It’s cut off or damaged.");
  return { deal: { seed, seats, round, scores }, source: { link: fields.get("house"), edition } };
}
