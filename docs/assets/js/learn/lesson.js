/** A lesson's page: which part is showing, under which house, and moving on to the next lesson. */

import { all, announce, fetchText, make, on, one, setHtml } from "../dom.js";
import { chosenHouse, onHouseChange } from "../house.js";
import { houseRequest } from "../house-request.js";
import { isOwn } from "../own/store.js";
import { warmUp } from "../python/client.js";
import { askShowing, showStarting } from "../python/starting.js";
import { StaleGuard } from "../stale.js";
import { startExample } from "./example.js";
import { startExercise } from "./exercises.js";
import { markDone, progress } from "./progress.js";

/**
 * What a part may ask of the page.
 * @typedef {object} Course
 * @property {string} lesson
 * @property {(anchor: string) => void} go
 * @property {(part: HTMLElement) => void} done
 * @property {(part: HTMLElement) => void} onward
 * @property {(part: HTMLElement) => string} onwardLabel
 * @property {(part: HTMLElement, listener: (key: string) => void) => void} onKey
 * @property {(step: number) => import("../position/open-in-referee.js").Origin} [originAt] for steps that are no lesson's
 */

/**
 * @typedef {object} State
 * @property {string} path of the lesson that is open
 * @property {HTMLElement[]} parts
 * @property {(step: number) => void} [showStep] the worked example's
 * @property {(key: string) => void} [onArrow]
 */

/** @type {State} */
const state = { path: location.pathname, parts: [] };
const [following, opening] = [new StaleGuard(), new StaleGuard()];

const lessonId = () => one(".lesson").dataset.lesson ?? "";
/** @param {HTMLElement} part */
const nameOf = (part) => part.id.replace("try-", "") || "example";
/** @param {HTMLElement} part */
const after = (part) => state.parts[state.parts.indexOf(part) + 1];

/** @param {string} anchor */
function go(anchor) {
  history.replaceState(null, "", `#${anchor}`);
  showPart(true);
}

/** @param {boolean} isMove whether the reader asked for it, rather than arriving */
function showPart(isMove) {
  const { parts, showStep } = state;
  const part = parts.find(({ id }) => id && `#${id}` === location.hash) ?? parts[0];
  if (!part) return;
  const isNew = !part.matches(".current");
  for (const each of parts) each.classList.toggle("current", each === part);
  if (part.matches(".example")) showStep?.(Number(/^#step-(\d+)$/.exec(location.hash)?.[1] ?? 1));
  if (part.matches(".task")) showStarting(one(".dock", part));
  if (isNew) markParts();
  if (!part.matches(".example") && !isNew) one(".stage", part).scrollIntoView({ block: "end" });
  if (isMove && isNew) all(".ask", part)[0]?.focus({ preventScroll: true });
}

function markParts() {
  const { done } = progress();
  const links = all(".parts a");
  for (const [n, part] of state.parts.entries()) {
    links[n]?.toggleAttribute("data-done", done.has(`${lessonId()}/${nameOf(part)}`));
    if (links[n]) links[n].ariaCurrent = part.matches(".current") ? "step" : null;
  }
}

function start() {
  // First, so that the engine loads while the page is laid out.
  const tasks = all(".part.task").map(({ id }) => id);
  if (document.querySelector(".playing"))
    warmUp({ op: "lesson-prepare", ...houseRequest(), lesson: lessonId(), parts: tasks });
  Object.assign(state, { parts: all(".part"), showStep: undefined, onArrow: undefined });
  /** @type {Course} */
  const course = {
    lesson: lessonId(),
    go,
    done(part) {
      markDone(course.lesson, nameOf(part), true);
      markParts();
    },
    onward: (part) => (after(part) ? go(after(part)?.id ?? "") : one(".onward a").click()),
    onwardLabel(part) {
      if (after(part)) return part.matches(".example") ? "Your turn" : "Next";
      return document.querySelector(".onward [rel=next]") ? "Next lesson" : "Example hand";
    },
    onKey(part, listener) {
      state.onArrow = (key) => part.matches(".current") && listener(key);
    },
  };
  one(".lesson").classList.add("begun");
  for (const part of state.parts) {
    if (part.matches(".example")) state.showStep = startExample(part, course);
    else startExercise(part, course);
  }
  showPart(false);
}

/** @returns {Promise<string>} */
function lessonHtml() {
  if (!isOwn(chosenHouse())) return fetchText(`learn/${lessonId()}/${chosenHouse()}.txt`);
  return askShowing(one("#content"), { op: "pages-lesson", ...houseRequest(), lesson: lessonId() });
}

async function followHouse() {
  const isStale = following.renew();
  const [element, house] = [one(".lesson"), chosenHouse()];
  if (element.dataset.for !== house) {
    const html = await lessonHtml().catch(() => null);
    if (isStale()) return;
    setHtml(element, html ?? "");
    element.dataset.for = html ? house : "";
    if (!html) {
      const again = make("button", { className: "button", type: "button", onclick: followHouse }, "Try again");
      element.append(
        make("p", { className: "notice" }, "This lesson couldn’t be loaded. Check your connection. "),
        again,
      );
      element.removeAttribute("data-for");
    }
  }
  // Listeners hang on the parts, which are new unless this house's lesson was already running.
  if (!element.querySelector(".current")) start();
}

/**
 * Swap in another lesson without leaving the page, so that the engine keeps running.
 * @param {string} address
 * @param {boolean} isNewEntry
 */
async function openLesson(address, isNewEntry) {
  const isStale = opening.renew();
  const html = await fetchText(address).catch(() => null);
  if (isStale()) return;
  if (!html) return location.assign(address);
  const next = new DOMParser().parseFromString(html, "text/html");
  if (isNewEntry) history.pushState(null, "", new URL(location.search, address));
  state.path = location.pathname;
  document.title = next.title;
  one("#content").replaceChildren(...one("#content", next).childNodes);
  scrollTo(0, 0);
  one("h1").focus();
  announce(next.title);
  return followHouse();
}

on(document, "click", ".onward [rel=next]", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  openLesson(link.href, true);
});
on(document, "click", ".parts a, .jumps a", (link, event) => {
  event.preventDefault();
  go(link.getAttribute("href")?.slice(1) ?? "");
});
document.addEventListener("keydown", (event) => {
  const isElsewhere = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (/^Arrow(Left|Right)$/.test(event.key) && !isElsewhere && !event.altKey && !event.metaKey)
    state.onArrow?.(event.key);
});
addEventListener("popstate", () =>
  location.pathname === state.path ? showPart(true) : openLesson(location.href, false),
);
onHouseChange(followHouse);
followHouse();
