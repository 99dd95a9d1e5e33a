/** Draws what the reader has entered. None of it waits for the engine. */

import { all, make, one, setHidden, setText } from "../dom.js";
import { BOOK } from "./case.js";

const root = one("#referee");
const HAND_LABELS = { lay: "To lay down", pile: "In your hand", out: "Your last cards" };

/**
 * @param {import("./keypad.js").Keypad} keypad
 * @param {string} name
 * @param {string[][]} groups
 */
function drawField(keypad, name, groups) {
  const field = one(`[data-field=${name}]`, root);
  const drawn = groups.map((group) => {
    const fan = keypad.fan(group.filter((kind) => kind !== BOOK));
    if (group.includes(BOOK)) fan.append(make("span", { className: "is-book" }, "Book"));
    return fan;
  });
  one(".cards", field).replaceChildren(...drawn);
  const names = groups.map((group) => group.map((kind) => (kind === BOOK ? "a book" : keypad.nameOf(kind))).join(", "));
  setText(one(".spoken", field), `: ${names.join("; ") || "no cards"}`);
  return field;
}

/**
 * @param {string} fact
 * @param {string} summary
 */
function chip(fact, summary) {
  const button = make("button", { className: "fact", type: "button" }, make("bdi", {}, summary));
  button.dataset.forget = fact;
  button.ariaLabel = `${summary}. Change this`;
  return button;
}

/**
 * @param {import("./case.js").Case} shown
 * @param {import("./keypad.js").Keypad} keypad
 */
export function drawCase({ question, field, top, hand, melds, facts, game }, keypad) {
  for (const tab of all("[data-question]", root)) tab.ariaPressed = `${tab.dataset.question === question}`;
  setHidden(drawField(keypad, "top", top.length ? [top] : []), question !== "pile");
  setText(one("b", drawField(keypad, "hand", hand.length ? [hand] : [])), HAND_LABELS[question]);
  setHidden(drawField(keypad, "melds", melds), field !== "melds" && !melds.length);
  for (const each of all("[data-field]", root)) each.ariaPressed = `${each.dataset.field === field}`;
  setHidden(one(".meld-keys", root), field !== "melds");
  keypad.box.placeholder = field === "melds" ? "Or type" : "Or type: two kings, a joker";

  const chips = Object.entries(facts).map(([fact, { summary }]) => chip(fact, summary));
  if (game) chips.unshift(chip("game", `${game.house.name}, round ${game.team.round}`));
  const again = make("button", { className: "button plain", type: "button" }, "Start over");
  again.dataset.do = "again";
  const whole = make("a", { className: "button plain", href: "table/" }, "Or set up a whole table");
  const hasAny = chips.length || top.length || hand.length || melds.length;
  one(".facts", root).replaceChildren(...chips, hasAny ? again : whole);
}

/**
 * @param {NonNullable<import("./case.js").Case["game"]>[]} offers
 * @param {(offer: NonNullable<import("./case.js").Case["game"]>) => void} accept
 */
export function offerOfPad(offers, accept) {
  const { house, team } = offers[0] ?? {};
  if (!house || !team) return "";
  const buttons = offers.map((offer) => {
    const total = offer.team.score.toLocaleString("en-US").replace("-", "−");
    const label = [make("bdi", {}, offer.team.name), ` ${total}`];
    return make("button", { className: "button", type: "button", onclick: () => accept(offer) }, ...label);
  });
  const words = ["Use the score pad’s game? ", make("bdi", {}, house.name), `, round ${team.round}. Who’s asking?`];
  return make(
    "div",
    { className: "pad-offer" },
    make("p", {}, ...words),
    make("div", { className: "buttons" }, ...buttons),
  );
}
