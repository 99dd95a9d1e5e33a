/** Readies printed items for the browser to print. */

export { drawCodes as fit } from "../qr.js";
