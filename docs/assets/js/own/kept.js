/** Keeps what the engine draws for a reader's own house, so that the next look at it loads no Python. */

import { ROOT } from "../dom.js";

const CACHE = "handfoot-own-houses";

/**
 * Returns what was kept under the name, if it was drawn from the same things by this release. Otherwise draws it.
 * @template Parts
 * @param {string} name
 * @param {unknown[]} drawnFrom
 * @param {() => Promise<Parts>} draw
 * @returns {Promise<Parts>}
 */
export async function kept(name, drawnFrom, draw) {
  const stamp = JSON.stringify([...drawnFrom, document.documentElement.dataset.python]);
  const address = new URL(`own/${name}`, ROOT);
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const found = await (await cache?.match(address))?.json().catch(() => undefined);
  if (found?.stamp === stamp) return found.parts;
  const parts = await draw();
  if (parts) await cache?.put(address, new Response(JSON.stringify({ stamp, parts }))).catch(() => {});
  return parts;
}
