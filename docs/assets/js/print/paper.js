/** Which paper the reader prints on. */

import { read } from "../storage/store.js";

const LETTER_COUNTRIES = ["US", "CA", "MX", "PH"];

/** Return the paper that the reader chose, or else their country's. */
export function chosenPaper() {
  // Not Intl.Locale, which throws on a system's "C" or "en-US@posix". With no country named, the game's own is assumed.
  const country =
    /[-_]([a-z]{2})\b/i.exec(navigator.language)?.[1]?.toUpperCase() ??
    (/^(en|c)\b|^$/i.test(navigator.language) ? "US" : "");
  return `${read("paper")?.paper ?? (LETTER_COUNTRIES.includes(country) ? "letter" : "a4")}`;
}
