/** The two things that the pad needs Python for: a house that it has no data for, and typed cards. */

import { tell } from "../messages.js";
import { InputError } from "../python/client.js";
import { askEngine } from "../python/starting.js";
import { CARD_BOXES, readingKey } from "./adding.js";
import { game, place } from "./current.js";
import { loadGame, saveGame, sheetOf } from "./games.js";
import { follow, open } from "./screen.js";

/** @typedef {import("./games.js").Game} Game */

const MOST_REMEMBERED = 200;
/** @type {Map<string, Promise<import("../python/wire.js").CardsRead>>} */
const asked = new Map();
let isReading = false;

/**
 * @param {string} rules
 * @param {"melds" | "left"} box
 * @param {string} text
 */
export function readCards(rules, box, text) {
  const key = JSON.stringify([rules, box, text]);
  if (asked.size > MOST_REMEMBERED) asked.clear();
  const answer = asked.get(key) ?? askEngine({ op: "pad-read", rules, box, text });
  asked.set(key, answer);
  return answer;
}

/**
 * Return what the game lacks before it can be added up. Throws InputError if its rules cannot be read.
 * @param {Game} of
 * @returns {Promise<Pick<Game, "data" | "readings">>}
 */
export async function whatIsLacking(of) {
  const { rules } = of.house;
  const data = sheetOf(of)?.data ?? (await askEngine({ op: "pad-data", rules }));
  const readings = { ...of.readings };
  for (const [box, text] of sheetOf({ ...of, data })?.rounds.flatMap(({ sides }) =>
    sides.flatMap(({ unread }) => unread),
  ) ?? []) {
    const { counts, say } = await readCards(rules, box, text);
    readings[readingKey(box, text)] = { counts, say };
  }
  return { data, readings };
}

/** @param {Game} of */
function readingsInUse({ entries, readings = {} }) {
  const keys = Object.entries(entries).flatMap(([key, text]) =>
    Object.values(CARD_BOXES).flatMap((box) => (key.endsWith(`.${box}`) ? readingKey(box, text) : [])),
  );
  return Object.fromEntries(keys.filter((key) => readings[key]).map((key) => [key, readings[key]]));
}

/** Have the engine read what the game on screen lacks, and keep that with the game. */
export async function readGameOnScreen() {
  // Keystrokes that pile up while the engine loads need only the last one's answer, which the next drawing asks for.
  if (isReading) return;
  isReading = true;
  const before = game();
  try {
    const lacking = await whatIsLacking(before);
    // Read again: there may have been more typing, here or in another tab.
    const now = loadGame(before.id);
    if (now?.house.rules === before.house.rules) {
      const read = { ...now, ...lacking, readings: { ...now.readings, ...lacking.readings } };
      saveGame({ ...read, readings: readingsInUse(read) }, { isQuiet: true });
    } else if (now && place.id === now.id) saveGame(game(), { isQuiet: true });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tell("damaged", `That game couldn’t be opened. We’ve kept it as it was. ${error.message}`);
    if (place.id === before.id) open("");
  } finally {
    isReading = false;
  }
  follow(true);
}
