/** The reader's own houses, each stored with every option written out. */

import { namesUnder, read, update } from "../storage/store.js";

/** @typedef {{id: string, name: string, rules: string, saved: string, isFromLink?: boolean}} OwnHouse */

const PREFIX = "own-house:";

/** @param {string} id */
export const isOwn = (id) => /^own-\w+$/.test(id);

/** @returns {OwnHouse[]} latest first. One that cannot be read is left in storage. */
export function ownHouses() {
  const sound = namesUnder(PREFIX).filter(read);
  return sound
    .map((name) => /** @type {OwnHouse} */ ({ ...read(name), id: idIn(name) }))
    .sort((a, b) => b.saved.localeCompare(a.saved));
}

/** Return the ids of those that are stored, but damaged or in a newer format. */
export const unreadableHouses = () =>
  namesUnder(PREFIX)
    .filter((name) => !read(name))
    .map(idIn);

/** @param {string} id */
export const storedName = (id) => PREFIX + id;
/** @param {string} name */
export const idIn = (name) => name.slice(PREFIX.length);

/**
 * Return the one that stands beside the built-in houses in tabs and comparisons: the chosen one, or else the latest.
 * @param {string} chosen
 */
export function featuredHouse(chosen) {
  const houses = ownHouses();
  return houses.find(({ id }) => id === chosen) ?? houses[0];
}

/**
 * Save a house. Rules that it had before go to Recently deleted.
 * @param {OwnHouse} house
 * @param {boolean} [playsTheSame] as before, and so there is nothing to keep
 * @returns {boolean} false, with nothing changed, where storage is blocked or full
 */
export function saveHouse(house, playsTheSame = false) {
  const name = storedName(house.id);
  return update(name, () => house, { isReplacing: !playsTheSame && read(name)?.rules !== house.rules, mustLast: true });
}

/**
 * Return a house as the engine is told of one side of a visit: by its id, and its text if it is the reader's own.
 * @param {string} id
 */
export const sideOf = (id) => ({
  id,
  rules: isOwn(id) ? ownHouses().find((house) => house.id === id)?.rules : undefined,
});
