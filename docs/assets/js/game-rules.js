/** A game keeps the rules that it began with, so its links to a rule must not lead to the chosen house's. */

import { make, on, one, ROOT, setHtml } from "./dom.js";
import { button, causeOf } from "./messages.js";
import { askShowing } from "./python/starting.js";

/** @typedef {import("./python/wire.js").GameHouse} GameHouse */

const page = document.documentElement.dataset;
const RULES_PAGE = new URL("rules/", ROOT).href;

/**
 * Return the built-in houses' ids.
 * A club's own house is left out, because the club may have changed it since the game began.
 */
const builtIn = () => (page.houses ?? "").split(" ").slice(page.siteHouse ? 1 : 0);

/**
 * @param {GameHouse} house
 * @param {string} rule
 */
export async function showRule({ name, rules }, rule) {
  const words = make("div");
  /** @type {HTMLDialogElement} */
  const dialog = make(
    "dialog",
    { id: "game-rule", className: "md-typeset", ariaLabel: "This game’s rule" },
    make(
      "div",
      { className: "dialog-head" },
      make("span", { className: "remark" }, make("bdi", {}, name), " rules"),
      button("Close", () => dialog.close()),
    ),
    words,
  );
  document.getElementById(dialog.id)?.remove();
  dialog.addEventListener("close", () => dialog.remove());
  one("main").append(dialog);
  dialog.showModal();
  await askShowing(words, { op: "pages-rule", rules, rule }).then(
    (html) => setHtml(words, html),
    (error) => words.replaceChildren(causeOf(error)),
  );
}

/** @param {() => GameHouse | undefined} houseOfGame */
export function leadToRulesOf(houseOfGame) {
  on(document, "click", "main a[href]", (link, event) => {
    const house = houseOfGame();
    if (!house || !(link instanceof HTMLAnchorElement) || !link.hash || link.closest("#houses-dialog")) return;
    if (link.origin + link.pathname !== RULES_PAGE) return;
    if (builtIn().includes(house.id)) {
      link.search = `?rules=${house.id}`;
      return;
    }
    event.preventDefault();
    showRule(house, link.hash.slice(1));
  });
}
