/** Files to and from the reader's own device. */

import { make, ROOT } from "./dom.js";
import { alarm } from "./messages.js";

/** @typedef {{bytes: number, words: string}} Limit */

const MOST_NESTING = 8;
const MOST_LISTS = 200_000;

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  const file = new File([content], name.replace(/[\\/:*?"<>|\s]+/g, "-"), { type });
  // A file that opens in an iPhone's home-screen app fills it, with no way back.
  if (Reflect.get(navigator, "standalone") && navigator.canShare?.({ files: [file] })) return void share(file);
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
function share(file) {
  navigator.share({ files: [file] }).catch((error) => {
    // The share sheet opens only straight after a tap.
    if (error.name !== "AbortError") alarm("file", "Your file is ready.", { "Save it": () => share(file) });
  });
}

/**
 * Return a file's text, however it was saved. One over the limit is refused without being read.
 * @param {File} file
 * @param {Limit} limit
 */
export async function textOf(file, limit) {
  if (file.size > limit.bytes) throw new Error(`It’s larger than ${limit.words}, which is the limit.`);
  await import(new URL("assets/vendor/language-encoding-2.4.0.js", ROOT).href);
  const { encoding } = await Reflect.get(window, "languageEncoding")(file);
  return new TextDecoder(encoding ?? "windows-1252").decode(await file.arrayBuffer());
}

/**
 * @param {File} file
 * @param {Limit} limit
 * @param {string} what it should be, such as "a backup from this site"
 * @returns {Promise<any>}
 */
export async function jsonIn(file, limit, what) {
  const text = await textOf(file, limit);
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`It’s cut off, or isn’t ${what}.`);
  }
}

/**
 * Throw if the text is nested too deep. This comes before parsing, which could take more memory than a phone has.
 * @param {string} json
 */
export function checkNesting(json) {
  let [depth, lists, isInText] = [0, 0, false];
  for (let at = 0; at < json.length; at += 1) {
    const mark = json[at];
    if (mark === "\\") at += 1;
    else if (mark === '"') isInText = !isInText;
    else if (!isInText && (mark === "]" || mark === "}")) depth -= 1;
    else if (!isInText && (mark === "[" || mark === "{") && (++depth > MOST_NESTING || ++lists > MOST_LISTS))
      throw new Error(`Its lists are nested more than ${MOST_NESTING} deep, or are too many.`);
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {(file: File) => unknown} listener
 */
export function onFile(input, listener) {
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (file) await listener(file);
    // So that choosing the same file again is heard.
    input.value = "";
  });
}
