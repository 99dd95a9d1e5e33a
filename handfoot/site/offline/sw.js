// Serves one release of the site, whole. Files are kept under their hash, so a release never gives out another's
// file, and a file that two releases share is downloaded once.

/** @type {Record<string, [hash: string, bytes: number, bytesSent: number, group: string]>} Filled in by the build. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const openCache = () => caches.open(`handfoot-files:${ROOT}`);
const AT_ONCE = 4;
// Groups that are large, and of use only whole.
const PROGRAMS = ["python", "typesetter"];
const ASK_TO_UPDATE = `{
  const [{ serviceWorker }, { port1, port2 }] = [navigator, new MessageChannel()];
  serviceWorker.oncontrollerchange = () => location.reload();
  port1.onmessage = ({ data: isUpdating }) => isUpdating || location.reload();
  serviceWorker.controller?.postMessage({ op: "update-if-alone" }, [port2]);
  setTimeout(() => location.reload(), 1500);
}`;
const NOTICE_STYLE = `body { max-width: 36rem; margin: auto; padding: 1rem; font: 1.125rem/1.5 sans-serif;
  background: #fbf7ec; color: #1f2420 } h1 { font: 1.75rem Georgia, serif } a { display: block; padding: 0.6rem 0;
  color: #17603b } @media (prefers-color-scheme: dark) { body { background: #131a16; color: #ebe9dd } a { color: #86d9a6 } }`;
// A release is whole without a picture or a stray file that its host will not serve.
const NEEDED = /(^|\/|\.(js|css|json|wasm|zip|bin|ttf))$/;
/** @type {Map<string, Promise<unknown>>} */
const arriving = new Map();

class NotServed extends Error {}

/** @param {string} address */
const pathOf = (address) =>
  decodeURI(new URL(address).pathname.slice(new URL(ROOT).pathname.length)).replace(/index\.html$/, "");
/** @param {string} path */
const keyOf = (path) => `${ROOT}${path}?${FILES[path]?.[0]}`;
/** @param {string} path */
const kept = async (path) => (await openCache()).match(keyOf(path));
/** @param {(group: string, path: string) => boolean} isWanted */
const pathsWhere = (isWanted) =>
  Object.entries(FILES).flatMap(([path, file]) => (isWanted(file[3], path) ? [path] : []));

/**
 * Keep a response if it is this release's file, whole.
 * @param {string} path
 * @param {Response} response
 * @returns {Promise<Response | undefined>}
 */
async function store(path, response) {
  const body = await response.arrayBuffer();
  const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", body), 0, 8)];
  if (digest.map((byte) => byte.toString(16).padStart(2, "0")).join("") !== FILES[path]?.[0]) return undefined;
  const sound = new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  // With storage full the file is still good for now.
  await (await openCache()).put(keyOf(path), sound.clone()).catch(() => {});
  return sound;
}

/**
 * @template T
 * @param {string} path
 * @param {Promise<T>} download
 */
function noteArriving(path, download) {
  arriving.set(
    path,
    download.catch(() => {}).then(() => arriving.delete(path)),
  );
  return download;
}

/**
 * @param {string} path
 * @param {string} [address] as a page has asked for it already, which the browser's own cache will know
 */
async function obtain(path, address = ROOT + path) {
  await arriving.get(path);
  const download = async () => {
    const found = await kept(path);
    if (found) return found;
    for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
      const sound = await store(path, await fetch(address, { cache }));
      if (sound) return sound;
    }
    worker.registration.update().catch(() => {});
    throw new NotServed(`The server no longer has this release's ${path}`);
  };
  return noteArriving(path, download());
}

/**
 * @param {string[]} paths
 * @param {Map<string, string>} [addresses]
 */
async function obtainAll(paths, addresses) {
  const waiting = [...paths];
  const drain = async () => {
    for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
      const isNeeded = NEEDED.test(path);
      await obtain(path, addresses?.get(path)).catch((error) => {
        if (isNeeded || !(error instanceof NotServed)) throw error;
      });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
}

/** Keep the core, and this release's form of all that the reader had kept from the last. */
async function install() {
  const had = (await (await openCache()).keys()).map(({ url }) => pathOf(url));
  const programs = PROGRAMS.filter((name) => had.some((path) => path.startsWith(`assets/${name}/`)));
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  await obtainAll(
    pathsWhere((group, path) => group === "core" || had.includes(path) || programs.includes(group)),
    new Map(pages.filter(({ url }) => url.startsWith(ROOT)).map(({ url }) => [pathOf(url), url])),
  );
}

async function activate() {
  const [cache, current] = [await openCache(), new Set(Object.keys(FILES).map((path) => new URL(keyOf(path)).href))];
  // A still newer release may be filling the cache already.
  if (!worker.registration.installing) {
    for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request);
  }
  await worker.clients.claim();
}

/**
 * @param {string} body
 * @param {ResponseInit} [init]
 */
function notice(body, init) {
  const head =
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  const html = `${head}<title>Hand and Foot</title><style>${NOTICE_STYLE}</style>${body}`;
  return new Response(html, { ...init, headers: { "Content-Type": "text/html", ...init?.headers } });
}

/**
 * Answer a request for a large file. Its address never changes its content, so it streams to the page as it is kept.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function stream(event, path) {
  if (event.request.cache !== "reload") await arriving.get(path);
  const found = await kept(path);
  if (found) return found;
  const response = await fetch(event.request);
  event.waitUntil(noteArriving(path, store(path, response.clone())).catch(() => {}));
  return response;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function navigate({ request }, path) {
  // A new release takes over between pages, and only when no other tab is on the old one. The one tab that is open
  // may be the one that is moving on, or another. That shows only once this page has loaded, so it asks again.
  const others = worker.registration.waiting && !path.endsWith(".pdf") && (await worker.clients.matchAll());
  if (others && others.length < 2) return notice(`<p>Updating…<script>${ASK_TO_UPDATE}</script>`);
  if (`${path}/` in FILES) return Response.redirect(`${ROOT}${path}/${new URL(request.url).search}`);
  return (path in FILES ? obtain(path) : fetch(request)).catch(() => insteadOf(path));
}

/** @param {string} path of a page that is not kept, and cannot be fetched */
function insteadOf(path) {
  // The rulebook says all that a house's own page does.
  const [, house] = /^houses\/([^/]+)\/$/.exec(path) ?? [];
  if (house && path in FILES) return Response.redirect(`${ROOT}rules/?rules=${house}`);
  const words = `<h1>Not saved for offline</h1><p>This needs a connection. The rules and the cheat sheet don’t.</p>
    <a href="">Try again</a><a href="${ROOT}rules/">Read the rules</a><a href="${ROOT}print/">Print a cheat sheet</a>
    <a href="${ROOT}settings/#with-no-signal">Save more for next time</a>`;
  return notice(words, { status: 503 });
}

/** @param {{op: string, groups?: string[], paths?: string[]}} message */
async function answer({ op, groups = [], paths = [] }) {
  if (op === "take-over") return worker.skipWaiting();
  if (op === "update-if-alone") {
    const isAlone = (await worker.clients.matchAll()).length < 2;
    if (isAlone) worker.registration.waiting?.postMessage({ op: "take-over" });
    return isAlone;
  }
  const asked = pathsWhere((group, path) => groups.includes(group) || paths.includes(path));
  if (op === "keep") await obtainAll(asked).catch(() => {});
  const have = new Set((await (await openCache()).keys()).map(({ url }) => url));
  const missing = asked.filter((path) => !have.has(new URL(keyOf(path)).href));
  return missing.map((path) => ({ path, bytes: FILES[path]?.[1], bytesSent: FILES[path]?.[2] }));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(answer(event.data).then((reply) => event.ports[0]?.postMessage(reply))),
);
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = pathOf(url);
  if (mode === "navigate") event.respondWith(navigate(event, path));
  else if (FILES[path]?.[3] === "python" || (path in FILES && path.endsWith(".bin")))
    event.respondWith(stream(event, path));
  else if (path in FILES) event.respondWith(obtain(path));
});
