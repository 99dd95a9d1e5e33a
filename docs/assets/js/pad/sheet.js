/** A game's score sheet, worked out from what was typed and the engine's data. It touches neither page nor storage. */

import { addUp, forRound } from "./adding.js";

/**
 * @typedef {import("./adding.js").PadData} PadData
 * @typedef {import("./adding.js").Side} Side
 * @typedef {Record<string, string>} Entries
 * @typedef {(number | undefined)[]} Totals one for each side. It is unknown while any of its rounds has no score.
 * @typedef {{number: number, isDone: boolean, sides: Side[], before: Totals, after: Totals}} Round
 */
/**
 * @typedef {object} Sheet
 * @property {Entries} entries
 * @property {PadData} data
 * @property {string[]} names
 * @property {number} players
 * @property {Round[]} rounds those that are done, then the one in play unless the game is over
 * @property {Round[]} done
 * @property {Totals} totals
 * @property {boolean} isOver
 * @property {number[]} leaders from 0. There are none before the first round, or while a total is unknown.
 */

export const MOST_SIDES = 8;
const MOST_ROUNDS = 99;
const SIDE_KEY = /^(round[1-9]\d?\.team[1-8]\.)(\w+)$/;

/** @type {(round: number, side: number) => string} The start of a side's keys. Sides count from 0 here, and from 1 there. */
export const prefixOf = (round, side) => `round${round}.team${side + 1}.`;

/** @param {Entries} entries */
export function tableOf(entries) {
  /** @type {(text: string | undefined, otherwise: number) => number} */
  const size = (text, otherwise) => (/^[2-8]$/.test(text ?? "") ? Number(text) : otherwise);
  const [usualTeams, usualPlayers] = [size(entries.usual_teams, 2), size(entries.usual_players, 4)];
  const teams = size(entries.teams, usualTeams);
  const isTwoTeams = teams === 2 && usualTeams !== usualPlayers;
  const players = Math.max(teams, size(entries.players, isTwoTeams || teams === usualTeams ? usualPlayers : teams));
  const usualNames = isTwoTeams ? ["We", "They"] : Array.from({ length: teams }, (_, n) => `Player ${n + 1}`);
  const names = usualNames.map((usual, n) => entries[`team${n + 1}.name`]?.trim() || usual);
  return { players, usualNames, names };
}

/**
 * @param {Entries} entries
 * @param {PadData} data
 * @param {import("./adding.js").Readings} readings
 * @returns {Sheet}
 */
export function readSheet(entries, data, readings) {
  const { names, players } = tableOf(entries);
  /** @type {Map<string, Record<string, string>>} */
  const typed = new Map();
  for (const [key, text] of Object.entries(entries)) {
    const [, prefix, field = ""] = SIDE_KEY.exec(key) ?? [];
    if (prefix) typed.set(prefix, Object.assign(typed.get(prefix) ?? {}, { [field]: text }));
  }

  /** @type {Round[]} */
  const rounds = [];
  /** @type {Totals} */
  let totals = names.map(() => 0);
  let isOver = false;
  for (let number = 1; number <= MOST_ROUNDS; number += 1) {
    const isDone = !!entries[`round${number}.done`];
    // A correction may end a race sooner, but rounds that were played stay on the sheet.
    if (isOver && !isDone) break;
    const sides = names.map((_, n) => addUp(typed.get(prefixOf(number, n)) ?? {}, data, { number, isDone }, readings));
    const after = sides.map(({ total }, n) => plus(totals[n], total));
    rounds.push({ number, isDone, sides, before: totals, after });
    if (!isDone) break;
    totals = after;
    isOver = entries.ended_after === `${number}` || endsAfter(number, totals, data, !!entries.extra_round);
  }
  const done = rounds.filter((round) => round.isDone);
  const leaders = done.length ? leadersOf(totals) : [];
  return {
    entries,
    data,
    names,
    players,
    rounds,
    done,
    totals,
    isOver: isOver && rounds.length === done.length,
    leaders,
  };
}

/** @type {(one: number | undefined, other: number | undefined) => number | undefined} */
const plus = (one, other) => (one === undefined || other === undefined ? undefined : one + other);

/** @param {Totals} totals */
function leadersOf(totals) {
  const best = Math.max(...totals.map((total) => total ?? Number.NaN));
  return totals.flatMap((total, side) => (total === best ? side : []));
}

/**
 * Return whether the house's game is over after this round.
 * @param {number} number
 * @param {Totals} totals
 * @param {PadData} data
 * @param {boolean} wantsExtraRound
 */
export function endsAfter(number, totals, { end }, wantsExtraRound) {
  if (number >= end.rounds + Number(end.hasExtraRound && wantsExtraRound)) return true;
  const leaders = leadersOf(totals);
  return !!end.target && leaders.length === 1 && (totals[leaders[0] ?? 0] ?? 0) >= end.target;
}

/**
 * @param {Sheet} sheet
 * @param {Round} round
 * @returns {Totals} what each side needs to open
 */
export function minimumsIn({ data }, { number, before }) {
  const { minimums, steps } = data.opening;
  if (!steps.length) return before.map(() => forRound(minimums, number));
  return before.map((total) => (total === undefined ? total : minimums[steps.filter((step) => total >= step).length]));
}

/**
 * @param {Sheet} sheet
 * @param {number} round
 * @returns {[job: string, name: string][]} such as who deals
 */
export function turnsIn({ data, names, entries }, round) {
  const first = /^[1-8]$/.test(entries.first ?? "") ? Number(entries.first) - 1 : 0;
  return data.turns.jobs.map(([job, after]) => [job, names[(first + round - 1 + after) % names.length] ?? ""]);
}

/** @param {Sheet} sheet */
export const isInExtraRound = ({ data, done, isOver }) => !isOver && done.length >= data.end.rounds;
