/** Shows new HTML by changing only what differs. On an old phone, drawing a whole table again is too slow for a tap. */

import morphdom from "../vendor/morphdom-2.7.8.js";
import { rooted } from "./dom.js";

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = `<div>${rooted(html)}</div>`;
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/**
 * @param {Element} element
 * @param {Element} wanted its children are used up
 * @param {(node: Node) => string | undefined} [nameOf] a node with a name is kept only for one of the same name
 */
export function patch(element, wanted, nameOf = () => undefined) {
  morphdom(element, wanted, {
    childrenOnly: true,
    getNodeKey: nameOf,
    onBeforeElUpdated: (was, now) => !was.isEqualNode(now),
  });
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Patch the HTML in, for an element that nothing else writes to. What has not changed keeps the keyboard's focus.
 * @param {Element} element
 * @param {string} html
 */
export function update(element, html) {
  if (shown.get(element) !== html) patch(element, parse(html));
  shown.set(element, html);
}
