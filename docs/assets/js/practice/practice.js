/** The practice page: starting, resuming and sharing a game. */

import { all, make, on, one } from "../dom.js";
import { download, onFile, textOf } from "../files.js";
import { chosenHouse, chosenName, onHouseChange } from "../house.js";
import { houseRequest } from "../house-request.js";
import { causeOf, tell } from "../messages.js";
import { InputError, warmUp } from "../python/client.js";
import { askTable, currentGame, getUp, sitDown } from "./play.js";
import { dealLink, linkedDeal, savedGame, setAside } from "./saved.js";
import { stopWatching, watch } from "./watch.js";

const MOST_RECORD_BYTES = 256_000;
/** @type {HTMLFormElement} */
const lobby = one("#lobby");

function showLobby() {
  document.getElementById("message-house")?.remove();
  getUp();
  stopWatching();
  lobby.hidden = false;
  one("#resume").hidden = !savedGame();
  scrollTo(0, 0);
}

/**
 * @param {object} [deal] from a link
 * @param {string | null} [link] its house, if that is not a built-in one
 */
async function newGame(deal, link) {
  const wishes = new FormData(lobby);
  const seats = /** @type {HTMLSelectElement[]} */ (all(".seats-wanted")).find((menu) => menu.offsetParent);
  await sitDown({
    house: await askTable("house", { ...houseRequest(), link }),
    seed: Math.floor(Math.random() * 1e9),
    seats: Number(seats?.value ?? 4),
    round: 1,
    scores: [],
    level: `${wishes.get("level")}`,
    isWholeGame: !deal && wishes.get("length") === "game",
    moves: [],
    ...deal,
  });
  all("#game .dock button")
    .find((button) => button.offsetParent)
    ?.focus({ preventScroll: true });
}

async function resume() {
  const game = savedGame();
  if (!game) return showLobby();
  lobby.hidden = true;
  await sitDown(game).catch((error) => {
    setAside(error instanceof InputError ? error.message : "It is damaged.");
    showLobby();
  });
}

async function openLinkedDeal() {
  /** @param {unknown} error */
  const explain = (error) => tell("deal", `That link could not be opened, and nothing has changed. ${causeOf(error)}`);
  try {
    const linked = linkedDeal();
    if (!linked) return resume();
    const start = () => newGame(linked.deal, linked.link).catch(explain);
    showLobby();
    if (!savedGame()) await start();
    else
      tell("deal", "This link holds a deal. Playing it replaces the game that you have saved.", {
        "Play the deal": start,
      });
  } catch (error) {
    showLobby();
    explain(error);
  }
  history.replaceState(null, "", location.pathname + location.search);
}

/** @type {Record<string, () => unknown>} */
const commands = {
  deal: () => newGame(),
  resume,
  lobby() {
    showLobby();
    one("[data-do=deal]").focus({ preventScroll: true });
  },
  open: () => one("#record").click(),
  record: async () => download("hand-and-foot-round.toml", (await askTable("share")).record, "application/toml"),
  async link() {
    const value = dealLink(currentGame(), (await askTable("share")).houseLink);
    const isCopied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    document.getElementById("message-link")?.remove();
    tell("link", `Anyone with this link is dealt the same cards.${isCopied ? " It has been copied." : ""}`);
    one("#message-link p").after(make("input", { id: "deal-link", value, readOnly: true, ariaLabel: "The link" }));
  },
};
on(document, "click", ":is(#lobby, #game > .buttons, #watching > p) [data-do]", (button) =>
  commands[button.dataset.do ?? ""]?.(),
);
onFile(one("#record"), async (file) => {
  try {
    watch(await askTable("watch", { text: await textOf(file, MOST_RECORD_BYTES, "256 kB") }));
    lobby.hidden = true;
  } catch (error) {
    tell("record", `${file.name} could not be opened. ${causeOf(error)}`);
  }
});
onHouseChange(() => {
  document.getElementById("message-house")?.remove();
  if (one("#game").hidden || chosenHouse() === currentGame().house.id) return;
  const kept = `This game keeps the ${currentGame().house.name} rules that it began with.`;
  tell("house", `${kept} Your next game will use ${chosenName()}.`, { "New game": showLobby });
});
addEventListener("hashchange", () => location.hash.startsWith("#deal=") && openLinkedDeal());
warmUp({ op: "load", page: "practice" });
openLinkedDeal();
