/** Small helpers for finding and making elements. */

import "./old-browsers.js";

/** The site's root, fixed now because the address may change later. */
export const ROOT = new URL(`${document.documentElement.dataset.root}/`, location.href);

/**
 * Return the one element that the page is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function one(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
export function all(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(name, properties = {}, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/**
 * Listen for an event from any element that matches, now or later.
 * @template {keyof HTMLElementEventMap} K
 * @param {HTMLElement | Document} within
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: HTMLElementEventMap[K]) => void} listener
 */
export function on(within, type, selector, listener) {
  within.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) listener(element, /** @type {HTMLElementEventMap[K]} */ (event));
  });
}

/** @param {string} html from the engine, in which "~/" stands for the site's root */
export const rooted = (html) => html.replaceAll('="~/', `="${ROOT.pathname}`);

/**
 * @param {Element} element
 * @param {string} html from the engine
 */
export function setHtml(element, html) {
  element.innerHTML = rooted(html);
}

/**
 * Set an element's text. It leaves unchanged text alone, which spares the browser a layout.
 * @param {Element} element
 * @param {string | null} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Hide or show an element. Unlike setting `hidden`, this restyles nothing if the element is hidden already.
 * @param {Element} element
 * @param {boolean} isHidden
 */
export function setHidden(element, isHidden) {
  element.toggleAttribute("hidden", isHidden);
}

/**
 * Say something through the page's one live region.
 * @param {string | null} text
 */
export function announce(text) {
  const region = one("#announcer");
  // A repeat of the same words would not be spoken.
  region.textContent = region.textContent === text ? `${text}\u00a0` : text;
  // Whatever is worth announcing may also have moved the page.
  revealFocus();
}

/** Resolve after the next paint, for work that a tap's result need not wait for. */
export const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** @param {string} address from the site's root */
export async function fetchText(address) {
  const response = await fetch(new URL(address, ROOT));
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  return response.text();
}

/**
 * Add style sheets to the page. It resolves once each has loaded, or failed to.
 * @param {string[]} names
 */
export const loadStyles = (...names) =>
  Promise.all(
    names.map((name) => {
      const link = make("link", { rel: "stylesheet", href: new URL(`assets/css/${name}.css`, ROOT).href });
      document.head.append(link);
      return new Promise((done) => Object.assign(link, { onload: done, onerror: done }));
    }),
  );

/** Once the page has settled, bring the keyboard's place back into sight. A finger or a mouse is left alone. */
function revealFocus() {
  requestAnimationFrame(() => {
    // A text box matches even when it was tapped.
    const focused = document.activeElement;
    if (!CSS.supports("selector(:focus-visible)")) return;
    if (!focused?.matches(":focus-visible:not(input, textarea, select)")) return;
    if (!isInSight(focused)) focused.scrollIntoView({ block: "nearest" });
  });
}

/**
 * Return whether its middle is on the screen, with nothing over it.
 * @param {Element} element
 */
export function isInSight(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}
