/** Which puzzle belongs to a day. */

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * Return the puzzle for the date on the reader's own calendar. Each has its day before any comes back.
 * @param {string[]} ids
 * @param {Date} now
 */
export function puzzleOfTheDay(ids, now) {
  const days = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return ids[days % ids.length];
}
