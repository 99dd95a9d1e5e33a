/** The referee's page: cards and facts go to the engine at every change, and its ruling or its next question comes back. */

import { all, announce, make, on, one, setHidden, setHtml } from "../dom.js";
import { leadToRulesOf } from "../game-rules.js";
import { onHouseChange } from "../house.js";
import { houseRequest } from "../house-request.js";
import { InputError, onStatus } from "../python/client.js";
import { askEngine } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import "../table/double-tap.js";
import { Follower } from "../table/follow.js";
import { closeHouses, showHouses } from "../table/houses-dialog.js";
import { addCard, asRequest, BOOK, eraseCard, forgetWhatCardsChange, newCase } from "./case.js";
import { Keypad } from "./keypad.js";
import { padOffers } from "./pad-game.js";
import { drawCase, offerOfPad } from "./screen.js";

/** @typedef {import("./case.js").Case} Case */

// Safari throws if the history is rewritten at every tap.
const KEEP_AFTER_MS = 350;
const root = one("#referee");
const verdict = one("#verdict");
const follower = new Follower(root, verdict);
const asking = new StaleGuard();

const linkedQuestion = () => /** @type {const} */ (["lay", "pile", "out"]).find((each) => location.hash === `#${each}`);

/**
 * @typedef {object} State
 * @property {Case} case
 * @property {Partial<Record<Case["question"], Case>>} setAside the other questions' cards
 * @property {NonNullable<Case["game"]>[]} offers from the score pad
 * @property {number} [keeping]
 * @property {boolean} [hasAnswered]
 */

/** @type {State} */
const state = {
  case: history.state?.version === 1 ? history.state : newCase(linkedQuestion() ?? "lay"),
  setAside: {},
  offers: [],
};

const request = () => ({ ...houseRequest(), ...asRequest(state.case) });

/** Keep the case with this page of the history, so that a reload or a look at a rule loses nothing. */
function keep() {
  clearTimeout(state.keeping);
  history.replaceState(state.case, "", `#${state.case.question}`);
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof InputError)) throw error;
  verdict.replaceChildren(make("p", { className: "notice" }, error.message));
  announce(error.message);
}

async function rule() {
  const isStale = asking.renew();
  // A ruling on other cards must not be shown across the table.
  const { game, hand, top, question } = state.case;
  const hasCards = hand.length || top.length;
  if (state.hasAnswered) verdict.classList.add("stale");
  else verdict.innerHTML = one(`[data-start=${hasCards ? "begun" : question}]`, root).innerHTML;
  const html = await askEngine({ op: "referee-verdict", ...request() }).catch(explain);
  if (isStale()) return;
  state.hasAnswered = true;
  verdict.classList.remove("stale");
  if (!html) return;
  const hadFocus = document.activeElement === verdict || verdict.contains(document.activeElement);
  setHtml(verdict, html);
  const isUseful = !hasCards || verdict.querySelector("[data-fact=round], [data-fact=score]");
  if (!game && isUseful) verdict.append(offerOfPad(state.offers, (offer) => change((now) => (now.game = offer))));
  if (hadFocus) (all(".options button", verdict)[0] ?? verdict).focus({ preventScroll: true });
  follower.follow();
  const said = all(".said, .remedy, .wanted, .notice", verdict).map((each) => each.textContent);
  announce([one("[data-field][aria-pressed=true] .spoken", root).textContent?.slice(2), ...said].join(". "));
}

/** @param {(now: Case) => unknown} edit */
function change(edit) {
  edit(state.case);
  if (document.activeElement?.closest(".facts")) verdict.focus({ preventScroll: true });
  drawCase(state.case, keypad);
  clearTimeout(state.keeping);
  state.keeping = setTimeout(keep, KEEP_AFTER_MS);
  return rule();
}

/** @param {string} text */
async function addTyped(text) {
  const { field, game } = state.case;
  const asked = { ...houseRequest(), game: game?.house, text, field };
  const typed = await askEngine({ op: "referee-typed", ...asked }).catch(explain);
  if (!typed) return false;
  if (typed.top.length) turnTo("pile");
  change((now) => {
    forgetWhatCardsChange(now);
    if (typed.top.length) Object.assign(now, { top: typed.top, field: "hand" });
    now.hand.push(...typed.hand);
    now.melds = [...now.melds.filter((meld) => meld.length), ...typed.melds];
  });
  return true;
}

const keypad = new Keypad(one(".keypad", root), {
  card: (kind) =>
    change((now) => {
      forgetWhatCardsChange(now);
      addCard(now, kind, (each) => !!keypad.key(each).querySelector(".wild"));
    }),
  erase: () => change(eraseCard),
  text: addTyped,
});

/**
 * Each question keeps its own cards, since the next one is often another player's. Only the round carries over.
 * @param {Case["question"]} question
 */
function turnTo(question) {
  state.setAside[state.case.question] = state.case;
  const { game, facts } = state.case;
  state.case = state.setAside[question] ?? {
    ...newCase(question),
    game,
    facts: { ...(facts.round && { round: facts.round }) },
  };
  follower.giveRoomBack();
  change(() => {});
}

const compare = async () => showHouses(await askEngine({ op: "referee-compare", ...request() }));

/** @type {Record<string, () => unknown>} */
const commands = {
  again() {
    follower.giveRoomBack();
    change((now) => Object.assign(now, newCase(now.question)));
  },
  book: () => change(({ melds }) => melds.at(-1)?.length && !melds.at(-1)?.includes(BOOK) && melds.at(-1)?.push(BOOK)),
  another: () => change(({ melds }) => melds.at(-1)?.length && melds.push([])),
  "show-melds"() {
    closeHouses();
    change((now) => (now.field = "melds"));
    verdict.focus({ preventScroll: true });
  },
  "go-out": () =>
    change((now) => {
      delete now.facts.keeps;
      Object.assign(now, { hand: [...(now.question === "pile" ? now.top : []), ...now.hand], top: [] });
      Object.assign(now, { question: "out", field: "hand" });
    }),
  houses: compare,
};

on(document, "click", ":is(#referee, #houses-dialog) [data-do]", (button) => commands[button.dataset.do ?? ""]?.());
on(root, "click", "[data-question]", (tab) => turnTo(/** @type {Case["question"]} */ (tab.dataset.question)));
on(root, "click", "[data-field]", (field, { target }) =>
  change((now) => {
    const tapped = all(".card", field).findIndex((card) => target instanceof Node && card.contains(target));
    if (now.field === "hand" && field.dataset.field === "hand" && tapped >= 0) now.hand.splice(tapped, 1);
    Object.assign(now, { field: field.dataset.field });
  }),
);
on(document, "click", "[data-fact]", (button) => {
  const { fact = "", value, summary = "" } = button.dataset;
  change((now) => (now.facts[fact] = { value: Number(value), summary }));
  if (button.closest("dialog")) compare();
});
on(root, "click", "[data-meld]", ({ dataset }) =>
  change((now) => {
    now.melds.splice(-1, 1, dataset.meld?.split(" ") ?? []);
    now.isCountingWilds = "isSize" in dataset;
  }),
);
on(root, "click", "[data-forget]", ({ dataset: { forget = "" } }) =>
  change((now) => (forget === "game" ? delete now.game : delete now.facts[forget])),
);
on(document, "click", "a[href]", keep);
addEventListener("pagehide", keep);
addEventListener("hashchange", () => turnTo(linkedQuestion() ?? state.case.question));
// Choosing rules at the top of the page says that the score pad's are not wanted.
onHouseChange(() => change((now) => delete now.game));
onStatus(({ cause }) => {
  setHidden(one("#look-it-up"), !cause);
  setHidden(verdict, !!cause);
});
leadToRulesOf(() => state.case.game?.house);

drawCase(state.case, keypad);
rule();
padOffers().then((offers) => {
  state.offers = offers;
  if (offers.length) rule();
});
