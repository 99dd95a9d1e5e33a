/** Hands a link to the device's share sheet, or failing that to the clipboard and the reader. */

import { announce, make } from "../dom.js";

/**
 * Return whether the device's own share sheet took it, or was closed by the reader.
 * @param {ShareData} shared
 */
export const offerToShareSheet = async (shared) =>
  navigator.share?.(shared).then(
    () => true,
    (error) => error.name === "AbortError",
  );

/**
 * Return whether the text reached the clipboard.
 * @param {string} text
 */
export const copy = async (text) =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );

/**
 * @param {string} url
 * @param {string} title
 * @param {Element} host where the link is shown if there is no share sheet
 */
export async function shareLink(url, title, host) {
  if (await offerToShareSheet({ url, title })) return;
  const isCopied = await copy(url);
  const words = isCopied ? "Link copied. Paste it into a message." : "Copy this link, and paste it into a message.";
  const box = make("input", { readOnly: true, value: url });
  host.replaceChildren(make("label", {}, words, box));
  if (!isCopied) box.select();
  announce(words);
}
