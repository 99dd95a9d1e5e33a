/** The guided round. Every step was played when the site was built, so a tap is only compared with the one asked for. */

import { all, announce, fetchText, make, one, ROOT, setHtml, setText } from "../dom.js";
import { chosenHouse, onHouseChange } from "../house.js";
import { markDone } from "../learn/progress.js";
import { isOwn } from "../own/store.js";
import { StaleGuard } from "../stale.js";
import { Stage } from "../table/stage.js";
import { fragmentFor } from "../visit/link.js";

const place = one("#first-round");
const asBuilt = place.innerHTML;
const following = new StaleGuard();
/** @type {{house: string, show?: () => void}} */
const state = { house: one(".guided", place).dataset.shown ?? "" };

/** @param {string} card such as "10H" */
const rankOf = (card) => card.replace(/[SHDC]$/, "");
const linkedStep = () => Number(/^#step-(\d+)$/.exec(location.hash)?.[1] ?? 1);

/**
 * @param {string[]} chosen
 * @param {string[]} wanted ranks
 * @returns {{left: number, stray: number}} how many are still to be chosen, and the place of one that is not wanted
 */
function compared(chosen, wanted) {
  const left = [...wanted];
  const stray = chosen.findIndex((card) => {
    const at = left.indexOf(rankOf(card));
    return at < 0 || !left.splice(at, 1);
  });
  return { left: left.length, stray };
}

/**
 * Return a line of HTML for a round that is not under the chosen rules.
 * @param {HTMLElement} round
 */
function whoseRules({ dataset: { shown = "", name } }) {
  if (shown === chosenHouse()) return "";
  const href = new URL(`compare/${fragmentFor([chosenHouse(), shown])}`, ROOT).href;
  const changes = make("a", { href }, "See how yours differ");
  return make("p", { className: "remark" }, `Shown under ${name} rules. `, changes).outerHTML;
}

/** @param {HTMLElement} round */
function start(round) {
  const stage = new Stage(one(".stage", round));
  /** @type {HTMLTemplateElement[]} */
  const frames = all(":scope > template", round);
  /** @type {HTMLAnchorElement} */
  const toReferee = one(".to-referee", round);
  let step = 1;

  const frame = () => /** @type {HTMLTemplateElement} */ (frames[step - 1]);
  const wantedRanks = () => frame().dataset.ranks?.split(" ").filter(Boolean) ?? [];
  const wantedButton = () => one(`.dock [data-action=${frame().dataset.wants}]`, round);

  /** @param {boolean} isReady whether only the button is left to tap */
  function point(isReady) {
    for (const button of all(".actions button", round)) {
      button.classList.toggle("primary", isReady && button.dataset.action === frame().dataset.wants);
    }
  }

  function show() {
    step = Math.min(Math.max(linkedStep(), 1), frames.length);
    const { content, dataset } = frame();
    const isAtAnEnd = step === 1 || step === frames.length;
    stage.draw(one(".board", content).innerHTML);
    stage.say((isAtAnEnd ? whoseRules(round) : "") + one(".say", content).innerHTML);
    stage.controls(dataset.wants ? "playing" : step < frames.length ? "stepping" : "finished");
    stage.offer("back", step > 1);
    for (const each of all(".place", round)) setText(each, `${step} of ${frames.length}`);
    point(!wantedRanks().length);
    toReferee.hash = dataset.position ?? "";
    if (step === frames.length) markDone("first-round", "example");
  }

  /** @param {number} wanted */
  function go(wanted) {
    history.replaceState(null, "", `#step-${wanted}`);
    show();
  }

  /** Return what to tap next. It goes under the hand, so that the step's own words stay. */
  function nextTap() {
    const { left, stray } = compared(stage.cards, wantedRanks());
    const name = stage.chosen[stray]?.getAttribute("aria-label")?.split(/ of |,/)[0];
    if (name) return `Not the ${name}. Tap it again to put it back.`;
    if (left) return stage.cards.length ? `${left} more to tap.` : "First tap the gold cards in your hand.";
    return `Now tap ${wantedButton().textContent}.`;
  }

  const isReady = () => {
    const { left, stray } = compared(stage.cards, wantedRanks());
    return frame().dataset.wants === "draw" || (!left && stray < 0);
  };

  stage.onPlay(
    async () => {
      point(isReady());
      return nextTap();
    },
    ({ action, place: meld }) => {
      const { wants, onto } = frame().dataset;
      const isElsewhere = meld !== undefined && `${meld}` !== onto;
      if (action === wants && isReady() && !isElsewhere) return go(step + 1);
      stage.total(nextTap());
      return announce(nextTap());
    },
    () => {},
  );
  stage.onCommand({ back: () => go(step - 1), next: () => go(step + 1), restart: () => go(1) });
  state.show = show;
  // On arrival no card has moved, so none should slide.
  if (linkedStep() > 1) stage.board.replaceChildren();
  show();
}

/** An own house would need Python, so it gets the round that came with the page. So does a reader who is offline. */
async function followHouse() {
  const [isStale, house] = [following.renew(), chosenHouse()];
  if (house !== state.house) {
    const html = isOwn(house) ? null : await fetchText(`learn/first-round/${house}.txt`).catch(() => null);
    if (isStale()) return;
    setHtml(place, html ?? asBuilt);
    Object.assign(state, { house, show: undefined });
  }
  if (!state.show) start(one(".guided", place));
}

addEventListener("hashchange", () => state.show?.());
onHouseChange(followHouse);
followHouse();
