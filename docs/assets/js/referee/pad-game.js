/** The game that is open on the score pad, whose rules, round and score the referee offers to use. */

import { loadGame } from "../pad/games.js";
import { ask, InputError } from "../python/client.js";
import { read } from "../storage/store.js";

/** @returns {Promise<NonNullable<import("./case.js").Case["game"]>[]>} one for each team */
export async function padOffers() {
  const id = read("pad")?.id;
  const game = typeof id === "string" ? loadGame(id) : undefined;
  if (!game) return [];
  const { house, entries } = game;
  const teams = await ask({ op: "referee-pad", rules: house.rules, entries }).catch((error) => {
    if (error instanceof InputError) return [];
    throw error;
  });
  return teams.map((team) => ({ house, team }));
}
