/** Draws a QR code in each place that asks for one. */

import { renderSVG } from "../vendor/uqr-0.1.3.js";
import { all, ROOT } from "./dom.js";

const SHORT_ADDRESS = 110;
const LONG_ADDRESS = 400;
// Past this a code is too fine for a phone to read from paper.
const LONGEST_ADDRESS = 900;

/**
 * Return the code as SVG, or nothing if it would be of no use.
 * @param {string} address from the site's root
 * @param {number} border in squares
 */
export function codeFor(address, border) {
  const { href, hash } = new URL(address, ROOT);
  // A built-in house's page is worth a code only once the site is published. A link that holds a house always is.
  const isPublished = document.querySelector("link[rel=canonical]");
  return (isPublished || hash) && href.length <= LONGEST_ADDRESS ? renderSVG(href, { border }) : "";
}

/** @param {ParentNode} within */
export function drawCodes(within) {
  for (const place of all(".qr:empty", within)) {
    const { href } = new URL(place.dataset.address ?? "", ROOT);
    place.innerHTML = codeFor(href, 1);
    if (!place.innerHTML) continue;
    place.classList.toggle("dense", href.length > SHORT_ADDRESS);
    place.classList.toggle("densest", href.length > LONG_ADDRESS);
    Object.assign(place, { role: "img", ariaLabel: "QR code for these rules" });
  }
}
