/** Bringing something in from a file, or back from Recently deleted, without losing what is already here. */

import { examine, isSetAside, kindName, kindOf } from "./kinds.js";
import { deletedText, look, namesUnder, newDeletedName, newId, put, read, textAt, update } from "./store.js";

/**
 * @typedef {import("./kinds.js").Value} Value
 * @typedef {"added" | "here" | "aside" | "failed" | "earlier" | "updated"} Outcome "aside" is in Recently deleted, or
 *   with what is unreadable. The last two are for a copy of a game here, from before or after it.
 */

const LASTING = { mustLast: true };

/** @type {Record<string, {sameness: (value: Value) => string, newId: () => string}>} The kinds that there are many of. */
const COLLECTIONS = {
  game: {
    sameness: ({ started, house, entries }) =>
      JSON.stringify([
        started,
        house.rules,
        ...Object.entries(entries)
          .filter(([, text]) => text)
          .sort(),
      ]),
    newId,
  },
  "own-house": { sameness: ({ rules }) => rules, newId: () => `own-${newId()}` },
};

/** @param {boolean} isSaved @param {Outcome} [outcome] @returns {Outcome} */
const unlessFailed = (isSaved, outcome = "added") => (isSaved ? outcome : "failed");

/**
 * Return whether one copy of a game came before another: the later one has each of its entries, or can undo to it.
 * @param {Value} earlier
 * @param {Value} later
 */
function leadsTo(earlier, later) {
  const steps = new Set(
    (Array.isArray(later.undo) ? later.undo : []).map((step) => JSON.stringify(step?.slice?.(0, 2))),
  );
  const isKept = (/** @type {[string, string]} */ [key, text]) =>
    !text || later.entries[key] === text || steps.has(JSON.stringify([key, text]));
  return (
    earlier.started === later.started &&
    earlier.house.rules === later.house.rules &&
    Object.entries(earlier.entries).every(isKept)
  );
}

export class Merger {
  /** @param {string} [from] the entry in Recently deleted that is being restored, which is no copy of itself */
  constructor(from) {
    this.from = from;
    /** What is already here, whatever its id. */
    this.known = new Set(
      namesUnder().flatMap((name) => {
        const [collection, value] = [COLLECTIONS[kindName(name)], read(name)];
        return (value && collection?.sameness(value)) ?? [];
      }),
    );
  }

  /**
   * @param {string} name
   * @param {string} text
   * @returns {{outcome: Outcome, name: string}} and the name that it now has
   */
  add(name, text) {
    const [{ value }, collection] = [examine(name, text), COLLECTIONS[kindName(name)]];
    if (!value || !collection) return { outcome: addSingle(name, text, value, this.from), name };
    if (this.known.has(collection.sameness(value))) return { outcome: "here", name };
    const here = read(name);
    const isCopy = kindName(name) === "game" && !!here && !this.from;
    if (isCopy && leadsTo(value, here)) return { outcome: "earlier", name };
    if (isCopy && leadsTo(here, value)) {
      const isUpdated = update(name, () => value, { ...LASTING, isReplacing: true });
      if (isUpdated) this.known.add(collection.sameness(value));
      return { outcome: unlessFailed(isUpdated, "updated"), name };
    }
    // Any other that differs from what is saved under its id goes beside it.
    const id = textAt(name) === null ? name.slice(name.indexOf(":") + 1) : collection.newId();
    const free = `${kindName(name)}:${id}`;
    const isSaved = update(
      free,
      () => ({ ...value, id, ...(kindName(name) === "game" && here && { isCopy: true }) }),
      LASTING,
    );
    if (isSaved) this.known.add(collection.sameness(value));
    return { outcome: unlessFailed(isSaved), name: free };
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @param {Value | undefined} value
 * @param {string | undefined} from
 * @returns {Outcome}
 */
function addSingle(name, text, value, from) {
  const here = read(name);
  if (textAt(name) === text) return "here";
  if (look(name).state === "absent") return unlessFailed(put(name, text, LASTING), value ? "added" : "aside");
  if (value && here && name === "progress") {
    const done = [...new Set([...here.done, ...value.done])];
    return done.length === new Set(here.done).size
      ? "here"
      : unlessFailed(update(name, () => ({ ...here, done }), LASTING));
  }
  // This browser's own choices stand.
  if (kindOf(name) && !kindOf(name)?.title) return "here";
  const kept = namesUnder()
    .filter((each) => each !== from)
    .map((each) => (isSetAside(each) ? textAt(each) : read(each)?.text));
  if (kept.includes(text)) return "here";
  if (!value) return unlessFailed(put(`damaged:${newId()}`, text, LASTING), "aside");
  return unlessFailed(put(newDeletedName(), deletedText(name, text, "From a backup"), LASTING), "aside");
}
