/** Files to and from the reader's own device. */

import { make } from "./dom.js";

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  make("a", { href, download: name.replace(/[\\/:*?"<>|\s]+/g, "-") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A file's text, however it was saved. One over the limit is refused without being read.
 * @param {File} file
 * @param {number} mostBytes
 * @param {string} limit the same, in words
 */
export async function textOf(file, mostBytes, limit) {
  if (file.size > mostBytes) throw new Error(`It is larger than ${limit}, which is the limit.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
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
