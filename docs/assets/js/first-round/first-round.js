/** The guided round. Every step was played when the site was built, so a tap is only compared with the one asked for. */

import { all, fetchText, make, one, setHtml, setText } from "../dom.js";
import { chosenHouse, onHouseChange } from "../house.js";
import { markDone } from "../learn/progress.js";
import { isOwn } from "../own/store.js";
import { StaleGuard } from "../stale.js";
import { Stage } from "../table/stage.js";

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
 * @returns {number} how many cards are still to be chosen, or -1 if a chosen one is not wanted
 */
function stillToChoose(chosen, wanted) {
  const left = [...wanted];
  for (const card of chosen) {
    const at = left.indexOf(rankOf(card));
    if (at < 0) return -1;
    left.splice(at, 1);
  }
  return left.length;
}

/** @param {HTMLElement} round */
function start(round) {
  const stage = new Stage(one(".stage", round));
  /** @type {HTMLTemplateElement[]} */
  const frames = all(":scope > template", round);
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
    const isElsewhere = step === 1 && round.dataset.shown !== chosenHouse();
    const whose = make("p", { className: "remark" }, `This round uses the ${round.dataset.name} rules.`);
    stage.draw(one(".board", content).innerHTML);
    stage.say((isElsewhere ? whose.outerHTML : "") + one(".say", content).innerHTML);
    stage.controls(dataset.wants ? "playing" : step < frames.length ? "stepping" : "finished");
    stage.offer("back", step > 1);
    for (const each of all(".place", round)) setText(each, `${step} of ${frames.length}`);
    point(!wantedRanks().length);
    if (step === frames.length) markDone("first-round", "example");
  }

  /** @param {number} wanted */
  function go(wanted) {
    history.replaceState(null, "", `#step-${wanted}`);
    show();
  }

  /** @param {string} words */
  function nudge(words) {
    const toDo = one(".to-do", frame().content).outerHTML;
    stage.say(`<p>${make("span", {}, words).outerHTML} ${toDo}</p>`);
  }

  stage.onPlay(
    async (cards) => {
      const left = stillToChoose(cards, wantedRanks());
      point(!left);
      if (left < 0) return "Not that one. Tap it again to put it back.";
      if (!cards.length) return "";
      return left ? `${left} more to tap.` : `Now tap ${wantedButton().textContent}.`;
    },
    ({ action, cards, place: meld }) => {
      const { wants, onto } = frame().dataset;
      const left = wants === "draw" ? 0 : stillToChoose(cards, wantedRanks());
      if (action !== wants) nudge("In this round, we’ll show you each move.");
      else if (left < 0) nudge("One of those isn’t a gold card. Tap it again to put it back.");
      else if (left) nudge(cards.length ? "There’s more gold to tap first." : "Choose your cards first.");
      else if (meld !== undefined && `${meld}` !== onto) nudge("They don’t go on that meld.");
      else go(step + 1);
    },
    () => {},
  );
  stage.onCommand({ back: () => go(step - 1), next: () => go(step + 1), restart: () => go(1) });
  state.show = show;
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
