/** Readies printed items for the browser to print. */

import { all } from "../dom.js";
import { drawCodes } from "../qr.js";

const PIXELS_AN_INCH = 96;

/**
 * Draws the QR codes, and takes the largest type at which every side fits either paper.
 * @param {HTMLElement} printable
 */
export function fit(printable) {
  drawCodes(printable);
  for (const sheet of all(".paper[data-sizes]", printable)) {
    const room = (sheet.dataset.shape?.startsWith("card") ? 4.5 : 9.9) * PIXELS_AN_INCH;
    for (const size of sheet.dataset.sizes?.split(" ") ?? []) {
      sheet.style.setProperty("--size", `${size}pt`);
      if (sheet.offsetHeight && all(".leaf", sheet).every((leaf) => leaf.offsetHeight <= room)) break;
    }
  }
}
