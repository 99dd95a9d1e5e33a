// The page's way to the engine: one worker, started on first use, that is given one request at a time.

/**
 * @typedef {import("./worker.js").Cause} Cause
 * @typedef {{state: "idle" | "loading" | "ready" | "failed", fraction: number, cause?: Cause}} Status
 * @typedef {{json: string, resolve: (answer: any) => void, reject: (error: Error) => void, resent: boolean}} Ask
 */

// Neither a stalled download nor a worker that the system has ended raises an event. Only silence shows them.
const LOADING_SILENCE_MS = 30_000;
// Once all has arrived there is nothing to report, and an old phone may compile for a long while.
const STARTING_SILENCE_MS = 240_000;
const ANSWER_SILENCE_MS = 45_000;
// Pyodide needs this, which came with iOS 16.4. As a literal it would stop this whole script from loading.
const LOOKBEHIND = "(?<=.)";

// Resolved now, because the page's address may change later without a load.
const page = document.documentElement.dataset;
const root = new URL(`${page.root || "."}/`, location.href).href;

/** What the page's head has left for this script. */
const head = /** @type {{waitingWorker?: Worker}} */ (globalThis);

/** @type {Status} */
let status = { state: "idle", fraction: 0 };
/** @type {Set<(status: Status) => void>} */
const listeners = new Set();
/** @type {Ask[]} While the state is "ready", the worker has the first of these. */
const asks = [];
/** @type {Set<string>} */
const suspects = new Set();
/** @type {string[]} */
let unfinished = [];
/** @type {Worker | undefined} */
let worker;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;
let answered = false;
/** @type {{json: string, answer: Promise<any>} | undefined} */
let foreseen;

/** The request was at fault. The message says how, in a player's words. */
export class InputError extends Error {
  name = "InputError";
}

/**
 * Ask `handfoot.bridge`. If the engine fails to load, the promise waits for a `retry()` that succeeds.
 * @param {object} request
 * @returns {Promise<any>}
 */
export function ask(request) {
  const json = JSON.stringify(request);
  const early = foreseen;
  foreseen = undefined;
  if (early?.json === json) return early.answer;
  return new Promise((resolve, reject) => {
    asks.push({ json, resolve, reject, resent: false });
    if (status.state === "idle") start();
    else if (status.state === "ready" && asks.length === 1) sendNext();
  });
}

/**
 * Work out the answer to what will probably be asked next. The bridge keeps no state, so a wrong guess does no harm.
 * @param {object} request
 */
export function foresee(request) {
  if (status.state !== "ready") return;
  foreseen = { answer: ask(request), json: JSON.stringify(request) };
  foreseen.answer.catch(() => {});
}

/**
 * Start loading now, so that the reader's first request need not wait.
 * @param {object} [request] One that has the engine load what this page will use. Its answer is dropped.
 */
export function warmUp(request) {
  if (status.state === "idle") ask({ op: "hello" }).catch(console.error);
  if (request) ask(request).catch(console.error);
}

/** Load again after a failure. At any other time this does nothing. */
export function retry() {
  if (status.state === "failed") start();
}

/** @param {(status: Status) => void} listener Called at once, and on each change. */
export function onStatus(listener) {
  listeners.add(listener);
  listener(status);
}

/**
 * Call this last: a listener may ask or retry.
 * @param {Status["state"]} state
 * @param {number} fraction
 * @param {Cause} [cause]
 */
function setStatus(state, fraction, cause) {
  if (state === status.state && fraction === status.fraction) return;
  status = { state, fraction, ...(cause && { cause }) };
  for (const listener of listeners) {
    try {
      listener(status);
    } catch (error) {
      console.error(error);
    }
  }
}

/** @param {number} milliseconds */
function expectWithin(milliseconds) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    // A phone puts a hidden page's worker to sleep.
    if (document.hidden) return expectWithin(milliseconds);
    // The browser's cache would join a second request for a stalled file to the first.
    for (const address of unfinished) suspects.add(address);
    lose("it stopped responding", status.fraction < 1 ? "connection" : "slow");
  }, milliseconds);
}

/** @returns {Cause | undefined} why it is no use downloading Python */
function whyItCannotRun() {
  if (typeof WebAssembly === "undefined") return "switched-off";
  try {
    RegExp(LOOKBEHIND);
    return undefined;
  } catch {
    return "old-browser";
  }
}

/**
 * A worker's error event does not say why its script did not run.
 * @param {URL} script
 * @returns {Promise<Cause>}
 */
const whyItDidNotLoad = (script) =>
  fetch(script, { cache: "reload" }).then(
    () => "site",
    () => "connection",
  );

function start() {
  expectWithin(LOADING_SILENCE_MS);
  setStatus("loading", 0);
  const cause = whyItCannotRun();
  if (cause) return lose("this browser cannot run it", cause);
  try {
    const [manifest, script] = [JSON.parse(page.python ?? ""), new URL("worker.js", import.meta.url)];
    worker = head.waitingWorker ?? new Worker(script, { type: "module" });
    head.waitingWorker = undefined;
    worker.onmessage = (event) => receive(event.data);
    worker.onerror = async (event) => {
      event.preventDefault();
      if (!event.message) lose("its script did not load", await whyItDidNotLoad(script));
      else lose(event.message, event.message.includes("SyntaxError") ? "old-browser" : "unknown");
    };
    // An iPad calls itself a Mac, and only a page can see the maker's name, so Macs are included.
    worker.postMessage({ root, manifest, suspects: [...suspects], isApple: navigator.vendor.startsWith("Apple") });
  } catch (error) {
    lose(String(error), "unknown");
  }
}

function sendNext() {
  clearTimeout(watchdog);
  if (!asks[0]) return;
  worker?.postMessage(asks[0].json);
  expectWithin(ANSWER_SILENCE_MS);
}

/** @param {import("./worker.js").Report} report */
function receive(report) {
  switch (report.type) {
    case "progress":
      unfinished = report.unfinished;
      if (status.state !== "loading") break;
      expectWithin(unfinished.length ? LOADING_SILENCE_MS : STARTING_SILENCE_MS);
      setStatus("loading", report.fraction);
      break;
    case "ready":
      suspects.clear();
      sendNext();
      setStatus("ready", 1);
      break;
    case "reply":
      settle(JSON.parse(report.json));
      sendNext();
      break;
    case "crash":
      asks.shift()?.reject(new Error(report.message));
      sendNext();
      break;
    case "broken":
      if (report.suspect) suspects.add(report.suspect);
      lose(report.message, report.cause);
  }
}

/** @param {{answer?: unknown, error?: string}} reply */
function settle(reply) {
  if (!answered) performance.mark("handfoot:engine-ready");
  answered = true;
  if (reply.error === undefined) asks.shift()?.resolve(reply.answer);
  else asks.shift()?.reject(new InputError(reply.error));
}

/**
 * Give up on this worker. One that had been running is replaced, which loses nothing: the bridge keeps no state.
 * @param {string} detail
 * @param {Cause} cause
 */
function lose(detail, cause) {
  const message = `The engine failed: ${detail}`;
  console.warn(message);
  clearTimeout(watchdog);
  if (worker) {
    worker.onmessage = null;
    worker.onerror = (event) => event.preventDefault();
    worker.terminate();
    worker = undefined;
  }
  if (status.state === "loading") {
    setStatus("failed", status.fraction, cause);
    return;
  }
  // A request that has ended two workers would end a third.
  if (asks[0]?.resent) asks.shift()?.reject(new Error(message));
  else if (asks[0]) asks[0].resent = true;
  if (asks.length) start();
  else setStatus("idle", 0);
}
