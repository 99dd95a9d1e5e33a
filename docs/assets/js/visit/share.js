/** Hands a link to the device's share sheet, or failing that to the clipboard and the reader. */

import { announce, make } from "../dom.js";

/**
 * @param {string} url
 * @param {string} title
 * @param {Element} host where the link is shown if there is no share sheet
 */
export async function shareLink(url, title, host) {
  const isSettled = await navigator.share?.({ url, title }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
  if (isSettled) return;
  const isCopied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  const words = isCopied ? "Link copied. Paste it into a message." : "Copy this link, and paste it into a message.";
  const box = make("input", { readOnly: true, value: url });
  host.replaceChildren(make("label", {}, words, box));
  if (!isCopied) box.select();
  announce(words);
}
