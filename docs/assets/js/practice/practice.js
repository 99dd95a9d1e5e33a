/** The practice page: starting, resuming and sharing a game. */

import { all, make, on, one } from "../dom.js";
import { download, onFile, textOf } from "../files.js";
import { leadToRulesOf } from "../game-rules.js";
import { chosenHouse, chosenName, linkedHouse, onHouseChange } from "../house.js";
import { houseRequest } from "../house-request.js";
import { causeOf, dismiss, tell } from "../messages.js";
import { warmUp } from "../python/client.js";
import { askEngine } from "../python/starting.js";
import { DeletedList } from "../storage/deleted-list.js";
import { shareLink } from "../visit/share.js";
import { getUp, openSaved, sitDown } from "./play.js";
import { dealLink, linkedDeal, reportUnreadable, savedGame } from "./saved.js";
import { currentGame, state } from "./state.js";
import { stopWatching, watch } from "./watch.js";

const RECORD_LIMIT = { bytes: 256_000, words: "256 kB" };
/** @type {HTMLFormElement} */
const lobby = one("#lobby");
const deleted = new DeletedList(["practice"], resume);

function showLobby() {
  dismiss("replace");
  deleted.draw();
  dismiss("house");
  getUp();
  stopWatching();
  lobby.hidden = false;
  one("#resume").hidden = !savedGame();
  scrollTo(0, 0);
}

/**
 * @param {Pick<import("./saved.js").Game, "seed" | "seats" | "round" | "scores">} [deal] from a link
 * @param {Partial<import("../python/wire.js").DealHouseRequest>} [source] the link's house
 */
async function newGame(deal, source) {
  const wishes = new FormData(lobby);
  const seats = /** @type {HTMLSelectElement[]} */ (all(".seats-wanted")).find((menu) => menu.offsetParent);
  const game = {
    house: await askEngine({ op: "practice-house", ...houseRequest(), ...source }),
    seed: Math.floor(Math.random() * 1e9),
    seats: Number(seats?.value ?? 4),
    round: 1,
    scores: [],
    level: `${wishes.get("level")}`,
    isWholeGame: !deal && wishes.get("length") === "game",
    moves: [],
    ...deal,
  };
  await sitDown(game, true);
  all("#game .dock button")
    .find((button) => button.offsetParent)
    ?.focus({ preventScroll: true });
}

async function askThenDeal() {
  const game = savedGame();
  const isUnderWay = game && (game.moves.length || game.round > 1) && !(await isFinished(game));
  if (!isUnderWay) return newGame();
  const text = `You’re in round ${game.round} of a game. A new deal moves it to Recently deleted.`;
  return tell("replace", text, { "Deal a new game": () => newGame(), "Keep playing": resume }, one("#question"));
}

/** @param {import("./saved.js").Game} game */
async function isFinished(game) {
  const reply = await askEngine({ op: "practice-show", game }).catch(() => undefined);
  return reply?.turn === "over" && !(await askEngine({ op: "practice-ending", game })).goesOn;
}

async function resume() {
  if (!savedGame()) return showLobby();
  lobby.hidden = true;
  await openSaved(showLobby);
}

/** @param {string} house the one that the link named, whatever is chosen by the time that it is played */
async function openLinkedDeal(house) {
  /** @param {unknown} error */
  const explain = (error) => tell("deal", `That link couldn’t be opened. Nothing has changed. ${causeOf(error)}`);
  try {
    const linked = linkedDeal();
    if (!linked) return resume();
    const start = () => newGame(linked.deal, { house, ...linked.source }).catch(explain);
    showLobby();
    if (!savedGame()) await start();
    else
      tell("deal", "This link is for a deal. Playing it moves your saved game to Recently deleted.", {
        "Play the deal": start,
      });
  } catch (error) {
    showLobby();
    explain(error);
  }
  history.replaceState(null, "", location.pathname + location.search);
}

const share = () => askEngine({ op: "practice-share", game: currentGame() });

/** @type {Record<string, () => unknown>} */
const commands = {
  deal: askThenDeal,
  resume,
  lobby() {
    showLobby();
    one("[data-do=deal]").focus({ preventScroll: true });
  },
  open: () => one("#record").click(),
  record: async () => download("hand-and-foot-round.toml", (await share()).record, "application/toml"),
  async link() {
    const host = one("#deal-link");
    await shareLink(dealLink(currentGame(), await share()), "A Hand and Foot deal", host);
    host.prepend(make("p", { className: "remark" }, "Anyone with this link gets the same cards."));
  },
};
on(document, "click", ":is(#lobby, #game-options, #watching > p) [data-do]", (button) =>
  commands[button.dataset.do ?? ""]?.(),
);
onFile(one("#record"), async (file) => {
  try {
    dismiss("record");
    const text = await textOf(file, RECORD_LIMIT);
    watch(await askEngine({ op: "practice-watch", text }), text);
    lobby.hidden = true;
  } catch (error) {
    tell("record", `${file.name} couldn’t be opened. ${causeOf(error)}`);
  }
});
onHouseChange(() => {
  dismiss("house");
  if (one("#game").hidden || chosenHouse() === currentGame().house.id) return;
  const kept = `This game keeps the ${currentGame().house.name} rules it started with.`;
  tell("house", `${kept} Your next game will use ${chosenName()}.`, { "New game": showLobby });
});
leadToRulesOf(() => {
  const watched = document.querySelector("#watching [data-game-house]")?.getAttribute("data-game-house");
  return watched ? JSON.parse(watched) : state.game?.house;
});
addEventListener("hashchange", () => /[#&]deal=/.test(location.hash) && openLinkedDeal(chosenHouse()));
warmUp({ op: "load", page: "practice" });
reportUnreadable();
openLinkedDeal(linkedHouse || chosenHouse());
