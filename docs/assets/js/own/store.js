/** The reader's own houses, each stored with every option written out. */

import { namesUnder, read, write, writeText } from "../storage.js";

/** @typedef {{id: string, name: string, rules: string, saved: string}} OwnHouse */

const VERSION = 1;

/** @param {string} id */
export const isOwn = (id) => /^own-\w+$/.test(id);

/** @returns {OwnHouse[]} latest first. One that cannot be read is left in storage. */
export function ownHouses() {
  const stored = namesUnder("own-house:").map(
    (id) => /** @type {OwnHouse} */ ({ ...read(`own-house:${id}`, VERSION), id }),
  );
  const sound = stored.filter(
    ({ id, name, rules, saved }) => isOwn(id) && [name, rules, saved].every((text) => typeof text === "string"),
  );
  return sound.sort((a, b) => b.saved.localeCompare(a.saved));
}

/** @returns {string[]} the ids of those that are stored, but damaged or in a newer format */
export function unreadableHouses() {
  const sound = ownHouses().map(({ id }) => id);
  return namesUnder("own-house:").filter((id) => !sound.includes(id));
}

/**
 * The one that stands beside the built-in houses in tabs and comparisons: the chosen one, or else the latest.
 * @param {string} chosen
 */
export function featuredHouse(chosen) {
  const houses = ownHouses();
  return houses.find(({ id }) => id === chosen) ?? houses[0];
}

/**
 * @param {OwnHouse} house
 * @returns {boolean} false where storage is blocked or full
 */
export const saveHouse = (house) => write(`own-house:${house.id}`, VERSION, house);

/** @param {string} id */
export const removeHouse = (id) => writeText(`own-house:${id}`, null);
