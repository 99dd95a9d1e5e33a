/** The table while it is being set up. A zone is a place for cards, named as the engine names it: "meld-0-2". */

import { all, make, one } from "../dom.js";
import { seatAt, state, teamAt } from "./state.js";

/** @typedef {import("../referee/keypad.js").Keypad} Keypad */
/** @typedef {{keypad: Keypad, zone: string, faulty: string}} Look */

const USUAL_PILE_SIZES = 60;

/** @param {string} named a key of the keypad, perhaps with one very card after it: "KS=KH" */
export const kindOf = (named) => named.split("=")[0] ?? "";

/** @param {string} zone */
export function stackAt(zone) {
  const [name] = zone.split("-");
  if (name === "hand" || name === "knee" || name === "foot") return seatAt(0)[name];
  return name === "pile" ? state.position.setup.pile : undefined;
}

/**
 * Return the zone's own list of cards. That of a meld not yet begun belongs to nothing.
 * @param {string} zone
 */
export function cardsAt(zone) {
  const [name, team, place] = zone.split("-");
  if (name === "meld") return teamAt(Number(team)).melds[Number(place)] ?? [];
  return stackAt(zone)?.cards ?? teamAt(Number(team)).threes;
}

/** @param {string} zone */
export function nameOf(zone) {
  const [name = "", team, place] = zone.split("-");
  const side = state.layout.teams[Number(team)];
  if (name === "meld") return `${side}, ${cardsAt(zone).length ? `meld ${Number(place) + 1}` : "new meld"}`;
  if (name === "threes") return `${side}, 3s laid down`;
  if (name === "hand") return isInFoot() ? "Your foot" : "Your hand";
  return name === "pile" ? "Top discard" : `Your ${name}`;
}

export const isInFoot = () => seatAt(0).foot.size === 0;
/** @param {number} count */
export const cardCount = (count) => (count === 1 ? "1 card" : `${count} cards`);

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, string>} attributes
 */
function marked(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * Return the cards with their places in the list, in the keypad's order.
 * @param {string[]} cards
 * @param {Keypad} keypad
 */
function inOrder(cards, keypad) {
  const kinds = all("[data-kind]", keypad.element).map((key) => key.dataset.kind);
  return cards
    .map((named, at) => ({ kind: kindOf(named), at }))
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}

/**
 * Return one card, and how many like it there are, so that a team's melds take few rows.
 * @param {string} kind
 * @param {string[]} kinds
 * @param {Keypad} keypad
 */
function counted(kind, kinds, keypad) {
  const count = kinds.filter((each) => each === kind).length;
  return make("span", { className: "alike" }, keypad.fan([kind]), count > 1 ? `×${count}` : "");
}

/**
 * @param {string} zone
 * @param {string} whenEmpty
 * @param {Look} look
 * @param {string} [instead] words in place of its cards
 */
function chip(zone, whenEmpty, { keypad, zone: chosen, faulty }, instead) {
  const kinds = inOrder(cardsAt(zone), keypad).map(({ kind }) => kind);
  const isCounted = /^(meld|threes)/.test(zone);
  const cards = isCounted ? [...new Set(kinds)].map((kind) => counted(kind, kinds, keypad)) : [keypad.fan(kinds)];
  const shown = instead || !kinds.length ? [instead ?? whenEmpty] : cards;
  const className = `zone${kinds.length ? "" : " empty"}${zone === faulty ? " faulty" : ""}`;
  return marked(make("button", { type: "button", className, id: `zone-${zone}` }, ...shown), {
    "data-zone": zone,
    "aria-pressed": `${zone === chosen}`,
    "aria-label": `${nameOf(zone)}: ${instead ?? (kinds.map((kind) => keypad.nameOf(kind)).join(", ") || whenEmpty)}`,
  });
}

/**
 * @param {string} name
 * @param {...(Node | string)} parts
 */
function row(name, ...parts) {
  const element = make("div", { className: "row" }, make("b", {}, name), make("div", {}, ...parts));
  return marked(element, { role: "group", "aria-label": name });
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} isOn
 */
const toggle = (id, label, isOn) =>
  make("label", { className: "switch" }, make("input", { type: "checkbox", id, defaultChecked: isOn }), label);

/**
 * @param {number} team
 * @param {Look} look
 */
function teamRow(team, look) {
  const { melds, threes } = teamAt(team);
  return row(
    state.layout.teams[team] ?? "",
    ...[...melds, []].map((_, place) => chip(`meld-${team}-${place}`, "+ Meld", look)),
    state.layout.laysThrees || threes.length ? chip(`threes-${team}`, "+ 3s", look) : "",
  );
}

/** @param {Look} look */
function pileRow(look) {
  const size = state.position.setup.pile.size ?? 1;
  const sizes = Array.from({ length: Math.max(USUAL_PILE_SIZES, size) + 1 }, (_, n) =>
    make("option", { value: `${n}`, defaultSelected: n === size }, n ? cardCount(n) : "Empty"),
  );
  const menu = marked(make("select", { id: "pile-size" }, ...sizes), { "aria-label": "Cards in the discard pile" });
  return row("Discard pile", chip("pile", "+ Top card", look, size ? undefined : "+ Top card"), menu);
}

/**
 * Return the hand. While it is chosen its cards are spread out, so that any one can be taken back.
 * @param {Look} look
 */
function handRows(look) {
  const [cards, zone] = [cardsAt("hand-0"), "hand-0"];
  if (look.zone !== zone || !cards.length) return [row(nameOf(zone), chip(zone, "+ Cards", look))];
  const buttons = inOrder(cards, look.keypad).map(({ kind, at }) =>
    marked(make("button", { type: "button" }, one(".card", look.keypad.key(kind)).cloneNode(true)), {
      "data-at": `${at}`,
      "aria-label": `Take back ${look.keypad.nameOf(kind)}`,
    }),
  );
  return [
    row(nameOf(zone), chip(zone, "", look, cardCount(cards.length)), make("span", {}, "Tap one to take it back")),
    make("div", { className: "spread suitless" }, ...buttons),
  ];
}

/** @param {Look} look */
function stackRows(look) {
  const [hasKnee, isKneeUp] = [state.layout.hasKnee && !isInFoot(), seatAt(0).knee.size === 0];
  const knee = row(
    "Your knee",
    isKneeUp ? "" : chip("knee-0", "+ Cards", look),
    toggle("in-knee", "Picked up", isKneeUp),
  );
  const foot = isInFoot()
    ? make("div", { className: "row" }, make("b"), toggle("in-foot", "I’m in my foot", true))
    : row("Your foot", chip("foot-0", "+ Cards", look), toggle("in-foot", "I’m in my foot", false));
  return hasKnee ? [knee, foot] : [foot];
}

/** @param {Look} look */
export function drawZones(look) {
  const { setup } = state.position;
  const summary = `Round ${setup.round}, scores, players…`;
  const details = marked(make("button", { type: "button", className: "zone" }, summary), { "data-do": "details" });
  return make(
    "div",
    {},
    make("div", { className: "top" }, details, toggle("has-drawn", "I’ve drawn", setup.phase === "play")),
    ...state.layout.teams.slice(1).map((_, n) => teamRow(n + 1, look)),
    pileRow(look),
    teamRow(0, look),
    ...handRows(look),
    ...stackRows(look),
  );
}
