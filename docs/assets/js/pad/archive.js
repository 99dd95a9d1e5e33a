/** The list of saved games. */

import { afterPaint, make, one, setHidden, setText } from "../dom.js";
import { button, tell } from "../messages.js";
import { DeletedList } from "../storage/deleted-list.js";
import { dateOf } from "../storage/kinds.js";
import { onChangeElsewhere, remove } from "../storage/store.js";
import { isScored, place } from "./current.js";
import { allGames, idIn, loadGame, sheetOf, storedName } from "./games.js";
import { onDraw, open } from "./screen.js";
import { tableOf } from "./sheet.js";
import { exportGames } from "./transfer.js";
import { headline, isolated, listed, roundsInWords, standingsText } from "./words.js";

/** @typedef {import("./games.js").Game} Game */

// A long list would slow every tap, because the browser lays it out again.
const LISTED_AT_FIRST = 10;

class Archive {
  constructor() {
    /** The game that was on screen when the list was drawn. */
    this.listedFor = "";
    this.showsAll = false;
    /** @type {HTMLElement | undefined} The words about the game on screen. */
    this.current = undefined;
    this.deleted = new DeletedList(["game"], (name) => {
      open(idIn(name));
      this.list();
    });
  }

  list() {
    const games = allGames();
    const shown = games.filter(({ id }, n) => this.showsAll || n < LISTED_AT_FIRST || id === place.id);
    this.current = undefined;
    this.listedFor = place.id;
    one("#games").replaceChildren(...shown.map((game) => this.row(game)));
    setHidden(one("#more-games"), shown.length === games.length);
    setText(one("#more-games button"), `Show all ${games.length} games`);
  }

  listAll() {
    this.showsAll = true;
    this.list();
  }

  /** Redraw the current game's row. A tap changes only the game on screen, so the others are not read again. */
  followCurrent() {
    const game = loadGame(place.id);
    if (this.listedFor !== place.id || (game && !this.current)) this.list();
    else if (game) this.current?.replaceChildren(...about(game));
  }

  /** @param {Game} game */
  row(game) {
    const { id } = game;
    const words = make("span", {}, ...about(game));
    if (id === place.id) this.current = words;
    const show = () => {
      open(id);
      scrollTo(0, 0);
      one("#content").focus({ preventScroll: true });
    };
    return make(
      "li",
      {},
      words,
      id === place.id ? make("em", {}, "On screen") : button("Open", show),
      button("Download", () => exportGames([loadGame(id) ?? game])),
      button("Delete", () => this.delete(game)),
    );
  }

  /** @param {Game} game */
  delete({ id, started }) {
    const at = remove(storedName(id));
    if (at === undefined) return;
    if (id === place.id) open("");
    this.list();
    this.deleted.draw();
    const actions = { "Bring it back": () => this.deleted.restore(at) };
    if (at) tell("deleted", `The game of ${dateOf(started)} is deleted.`, actions, one("#games-news"));
  }
}

/**
 * Return a game's date, its names and totals, and who won.
 * @param {Game} game
 */
function about(game) {
  const sheet = sheetOf(game);
  const names = listed(tableOf(game.entries).names.map(isolated));
  const isAddedUp = sheet?.done.length && (sheet.leaders.length || !game.standing);
  const progress = sheet?.isOver ? "" : ` Not finished: ${roundsInWords(sheet?.done.length ?? 0)} played.`;
  const facts = isAddedUp
    ? `${standingsText(sheet)}.${progress}`
    : `${game.standing ?? `${names}. ${isScored(game) ? "Not finished" : "Not started"}.`}`;
  return [
    make("b", {}, `${dateOf(game.started)}${game.isCopy ? " (another copy)" : ""}`),
    ...(isAddedUp && sheet.isOver ? [make("b", { className: "winner" }, headline(sheet))] : []),
    `${facts} ${game.house.name} rules.`,
  ];
}

export const archive = new Archive();
onChangeElsewhere("game:", () => archive.list());
onDraw(() => afterPaint().then(() => archive.followCurrent()));
archive.list();
