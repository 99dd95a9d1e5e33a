/** Each kind of thing that the site stores: its format's version, what a sound one looks like, and its name in a list. */

/**
 * @typedef {Record<string, any>} Value
 * @typedef {object} Kind
 * @property {number} version
 * @property {(value: Value, id: string) => boolean} isSound
 * @property {(value: Value) => string} [title] only the reader's own work has one, as against a choice
 * @typedef {{state: "sound", value: Value} | {state: "absent" | "newer" | "damaged", value?: undefined}} Found
 */

/** @param {unknown[]} values */
const areTexts = (...values) => values.every((value) => typeof value === "string");
/** @param {any} value */
const isMapOfTexts = (value) => value?.constructor === Object && Object.values(value).every((text) => areTexts(text));

/** @type {Intl.DateTimeFormat | undefined} */
let dates;

/** @param {string} time */
export function dateOf(time) {
  dates ??= new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });
  return Number.isNaN(Date.parse(time)) ? "on an unknown day" : dates.format(new Date(time));
}

/** @type {Kind} */
const CHOICE = { version: 1, isSound: () => true };

/** @type {Record<string, Kind>} By the part of the name before any colon. */
const KINDS = {
  house: CHOICE,
  paper: CHOICE,
  display: CHOICE,
  coach: CHOICE,
  pad: CHOICE,
  visit: CHOICE,
  game: {
    version: 1,
    isSound: ({ id, started, house, entries }, name) =>
      id === name &&
      /^[\w-]{1,40}$/.test(id) &&
      areTexts(started, house?.id, house?.name, house?.rules) &&
      isMapOfTexts(entries) &&
      !Number.isNaN(Date.parse(started)),
    title({ started, house, entries }) {
      const names = Object.keys(entries).flatMap((key) => (/^team\d\.name$/.test(key) && entries[key]) || []);
      return `Game of ${dateOf(started)}, ${house.name}${names.length ? ` (${names.join(", ")})` : ""}`;
    },
  },
  "own-house": {
    version: 1,
    isSound: ({ name, rules, saved }, id) => /^own-\w+$/.test(id) && areTexts(name, rules, saved),
    title: ({ name }) => `Rules: ${name}`,
  },
  "house-draft": {
    version: 1,
    isSound: ({ base, fields }) => areTexts(base) && isMapOfTexts(fields),
    title: ({ fields }) => `Unfinished rules: ${fields.name || "no name yet"}`,
  },
  practice: {
    version: 1,
    isSound: ({ house, moves }) =>
      areTexts(house?.id, house?.name, house?.rules) && Array.isArray(moves) && moves.every((move) => areTexts(move)),
    title: ({ house, round }) => `Practice game, ${house.name}, round ${round}`,
  },
  progress: {
    version: 1,
    isSound: ({ done }) => Array.isArray(done) && done.every((part) => areTexts(part)),
    title: () => "Your lesson progress",
  },
  deleted: {
    version: 1,
    isSound: ({ name, text, when }) => areTexts(name, text, when) && !Number.isNaN(Date.parse(when)),
  },
};

/** @param {string} name */
export const kindName = (name) => name.split(":")[0] ?? "";

/** @param {string} name */
export const kindOf = (name) => (Object.keys(KINDS).includes(kindName(name)) ? KINDS[kindName(name)] : undefined);

/**
 * @param {string} name
 * @param {string | null} text
 * @returns {Found} a kind that this release does not know counts as newer
 */
export function examine(name, text) {
  const kind = kindOf(name);
  if (text === null) return { state: "absent" };
  if (!kind) return { state: isSetAside(name) ? "damaged" : "newer" };
  try {
    const value = JSON.parse(text);
    if (value.version > kind.version) return { state: "newer" };
    const isSound = value.version === kind.version && kind.isSound(value, name.slice(name.indexOf(":") + 1));
    return isSound ? { state: "sound", value } : { state: "damaged" };
  } catch {
    return { state: "damaged" };
  }
}

/** @param {string} name */
export const isSetAside = (name) => name.startsWith("damaged:") || name === "practice-set-aside";

/**
 * @param {string} name
 * @param {string | null} text
 */
export function titleOf(name, text) {
  const { state, value } = examine(name, text);
  const unread = state === "newer" ? "Something from a newer version of this site" : "Something that couldn’t be read";
  return (value && kindOf(name)?.title?.(value)) ?? unread;
}
