/** The list of saved games. */

import { make, one, setHidden, setText } from "../dom.js";
import { button, tell } from "../messages.js";
import { DeletedList } from "../storage/deleted-list.js";
import { dateOf } from "../storage/kinds.js";
import { remove } from "../storage/store.js";
import { place } from "./current.js";
import { allGames, idIn, loadGame, storedName } from "./games.js";
import { exportGames } from "./transfer.js";

/** @typedef {import("./games.js").Game} Game */

// A long list would slow every tap, because the browser lays it out again.
const LISTED_AT_FIRST = 10;

export class Archive {
  /** @param {(id: string) => unknown} open */
  constructor(open) {
    this.open = open;
    this.showsAll = false;
    /** @type {HTMLElement | undefined} The words about the game on screen. */
    this.current = undefined;
    this.deleted = new DeletedList(["game"], (name) => {
      this.open(idIn(name));
      this.list();
    });
  }

  list() {
    const games = allGames();
    const listed = games.filter(({ id }, n) => this.showsAll || n < LISTED_AT_FIRST || id === place.id);
    this.current = undefined;
    one("#games").replaceChildren(...listed.map((game) => this.row(game)));
    setHidden(one("#more-games"), listed.length === games.length);
    setText(one("#more-games button"), `Show all ${games.length} games`);
  }

  listAll() {
    this.showsAll = true;
    this.list();
  }

  /** Redraw the current game's row. A tap changes only the game on screen, so the others are not read again. */
  followCurrent() {
    const game = loadGame(place.id);
    if (game && this.current) this.current.replaceChildren(...about(game));
    else if (game) this.list();
  }

  /** @param {Game} game */
  row(game) {
    const { id } = game;
    const words = make("span", {}, ...about(game));
    if (id === place.id) this.current = words;
    const open = () => {
      this.open(id);
      scrollTo(0, 0);
    };
    return make(
      "li",
      {},
      words,
      id === place.id ? "On screen" : button("Open", open),
      button("Export", () => exportGames([loadGame(id) ?? game])),
      button("Delete", () => this.delete(game)),
    );
  }

  /** @param {Game} game */
  delete({ id, started }) {
    const at = remove(storedName(id));
    if (at === undefined) return;
    if (id === place.id) this.open("");
    this.list();
    this.deleted.draw();
    const actions = { "Bring it back": () => this.deleted.restore(at) };
    if (at) tell("deleted", `The game of ${dateOf(started)} is deleted.`, actions, one("#games-news"));
  }
}

/** @param {Game} game */
const about = (game) => [make("b", {}, `${dateOf(game.started)}, ${game.house.name}`), `${game.standing ?? ""}`];
