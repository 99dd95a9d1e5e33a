/** The referee's page: cards and facts go to the engine at every change, and its ruling or its next question comes back. */

import { all, announce, make, on, one, setHtml } from "../dom.js";
import { leadToRulesOf } from "../game-rules.js";
import { onHouseChange } from "../house.js";
import { houseRequest } from "../house-request.js";
import { InputError } from "../python/client.js";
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
const follower = new Follower(root);
const asking = new StaleGuard();

const linkedQuestion = () => /** @type {const} */ (["lay", "pile", "out"]).find((each) => location.hash === `#${each}`);

/** @type {{case: Case, offers: NonNullable<Case["game"]>[], keeping?: number, hasAnswered?: boolean}} */
const state = { case: history.state?.version === 1 ? history.state : newCase(linkedQuestion() ?? "lay"), offers: [] };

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
  const asked = { ...houseRequest(), game: game?.house, text, isMelds: field === "melds" };
  const groups = await askEngine({ op: "referee-typed", ...asked }).catch(explain);
  if (!groups) return false;
  const cards = groups.flat();
  if (field === "top" && cards.length !== 1) {
    explain(new InputError("Only one card is on top. Type that one first, and then your hand."));
    return false;
  }
  change((now) => {
    forgetWhatCardsChange(now);
    if (field === "melds") now.melds = [...now.melds.filter((meld) => meld.length), ...groups];
    else if (field === "top") Object.assign(now, { top: cards, field: "hand" });
    else now.hand.push(...cards);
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

/** @param {Case["question"]} question */
const turnTo = (question) =>
  change((now) => Object.assign(now, { question, field: question === "pile" && !now.top.length ? "top" : "hand" }));

const compare = async () => showHouses(await askEngine({ op: "referee-compare", ...request() }));

/** @type {Record<string, () => unknown>} */
const commands = {
  again: () => change((now) => Object.assign(now, newCase(now.question))),
  book: () => change(({ melds }) => melds.at(-1)?.length && !melds.at(-1)?.includes(BOOK) && melds.at(-1)?.push(BOOK)),
  another: () => change(({ melds }) => melds.at(-1)?.length && melds.push([])),
  "show-melds"() {
    closeHouses();
    change((now) => (now.field = "melds"));
    keypad.key("AS").focus({ preventScroll: true });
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
on(root, "click", "[data-field]", ({ dataset }) => change((now) => Object.assign(now, { field: dataset.field })));
on(document, "click", "[data-fact]", (button) => {
  const { fact = "", value, summary = "" } = button.dataset;
  change((now) => (now.facts[fact] = { value: Number(value), summary }));
  if (button.closest("dialog")) compare();
});
on(root, "click", "[data-forget]", ({ dataset: { forget = "" } }) =>
  change((now) => (forget === "game" ? delete now.game : delete now.facts[forget])),
);
on(document, "click", "a[href]", keep);
addEventListener("pagehide", keep);
addEventListener("hashchange", () => turnTo(linkedQuestion() ?? state.case.question));
// Choosing rules at the top of the page says that the score pad's are not wanted.
onHouseChange(() => change((now) => delete now.game));
leadToRulesOf(() => state.case.game?.house);

drawCase(state.case, keypad);
rule();
padOffers().then((offers) => {
  state.offers = offers;
  if (offers.length) rule();
});
