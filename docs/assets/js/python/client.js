// The page's way to the engine: one worker, started on first use, that is given one request at a time.

/** @typedef {import("./wire.js").Operations} Operations written by `python -m scripts.bridge_types` */
/**
 * @template {keyof Operations} Op
 * @typedef {{op: Op} & Operations[Op]["request"]} Request
 */
/**
 * @typedef {import("./worker.js").Cause} Cause
 * @typedef {{state: "idle" | "loading" | "ready" | "failed", fraction: number, cause?: Cause}} Status
 * @typedef {{json: string, resolve: (answer: unknown) => void, reject: (error: Error) => void, resent: boolean}} Ask
 */
/**
 * @typedef {object} Client
 * @property {Status} status
 * @property {Ask[]} asks while the status is "ready", the worker has the first of these
 * @property {Set<string>} suspects
 * @property {string[]} unfinished
 * @property {boolean} hasAnswered
 * @property {Worker} [worker]
 * @property {ReturnType<typeof setTimeout>} [watchdog]
 * @property {{json: string, answer: Promise<unknown>}} [foreseen]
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

/** @type {Client} */
const client = {
  status: { state: "idle", fraction: 0 },
  asks: [],
  suspects: new Set(),
  unfinished: [],
  hasAnswered: false,
};
/** @type {Set<(status: Status) => void>} */
const listeners = new Set();

/** The request was at fault. The message says how, in a player's words. */
export class InputError extends Error {
  name = "InputError";
}

/**
 * Ask `handfoot.bridge`. If the engine fails to load, the promise waits for a `retry()` that succeeds.
 * @template {keyof Operations} Op
 * @param {Request<Op>} request
 */
export const ask = (request) => /** @type {Promise<Operations[Op]["reply"]>} */ (answerTo(JSON.stringify(request)));

/**
 * @param {string} json
 * @returns {Promise<unknown>}
 */
function answerTo(json) {
  const early = client.foreseen;
  client.foreseen = undefined;
  if (early?.json === json) return early.answer;
  return new Promise((resolve, reject) => {
    client.asks.push({ json, resolve, reject, resent: false });
    if (client.status.state === "idle") start();
    else if (client.status.state === "ready" && client.asks.length === 1) sendNext();
  });
}

/**
 * Work out the answer to what will probably be asked next. The bridge keeps no state, so a wrong guess does no harm.
 * @template {keyof Operations} Op
 * @param {Request<Op>} request
 */
export function foresee(request) {
  if (client.status.state !== "ready") return undefined;
  const answer = ask(request);
  client.foreseen = { answer, json: JSON.stringify(request) };
  return answer.catch(() => undefined);
}

/**
 * Start loading now, so that the reader's first request need not wait.
 * @template {keyof Operations} Op
 * @param {Request<Op>} [request] One that has the engine load what this page will use. Its answer is dropped.
 */
export function warmUp(request) {
  if (client.status.state === "idle") ask({ op: "hello" }).catch(console.error);
  if (request) ask(request).catch(console.error);
}

/** Load again after a failure. At any other time this does nothing. */
export function retry() {
  if (client.status.state === "failed") start();
}

/** @param {(status: Status) => void} listener Called at once, and on each change. */
export function onStatus(listener) {
  listeners.add(listener);
  listener(client.status);
}

/**
 * Set the status and tell the listeners. Call this last: a listener may ask or retry.
 * @param {Status["state"]} state
 * @param {number} fraction
 * @param {Cause} [cause]
 */
function setStatus(state, fraction, cause) {
  if (state === client.status.state && fraction === client.status.fraction) return;
  client.status = { state, fraction, ...(cause && { cause }) };
  for (const listener of listeners) {
    try {
      listener(client.status);
    } catch (error) {
      console.error(error);
    }
  }
}

/** @param {number} milliseconds */
function expectWithin(milliseconds) {
  clearTimeout(client.watchdog);
  client.watchdog = setTimeout(() => {
    // A phone puts a hidden page's worker to sleep.
    if (document.hidden) return expectWithin(milliseconds);
    // The browser's cache would join a second request for a stalled file to the first.
    for (const address of client.unfinished) client.suspects.add(address);
    lose("it stopped responding", client.status.fraction < 1 ? "connection" : "slow");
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
 * Find the cause. A worker's error event does not say why its script did not run.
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
    client.worker = head.waitingWorker ?? new Worker(script, { type: "module" });
    head.waitingWorker = undefined;
    client.worker.onmessage = (event) => receive(event.data);
    client.worker.onerror = async (event) => {
      event.preventDefault();
      if (!event.message) lose("its script did not load", await whyItDidNotLoad(script));
      else lose(event.message, event.message.includes("SyntaxError") ? "old-browser" : "unknown");
    };
    // An iPad calls itself a Mac, and only a page can see the maker's name, so Macs are included.
    client.worker.postMessage({
      root,
      manifest,
      suspects: [...client.suspects],
      isApple: navigator.vendor.startsWith("Apple"),
    });
  } catch (error) {
    lose(String(error), "unknown");
  }
}

function sendNext() {
  clearTimeout(client.watchdog);
  if (!client.asks[0]) return;
  client.worker?.postMessage(client.asks[0].json);
  expectWithin(ANSWER_SILENCE_MS);
}

/** @param {import("./worker.js").Report} report */
function receive(report) {
  switch (report.type) {
    case "progress":
      client.unfinished = report.unfinished;
      if (client.status.state !== "loading") break;
      expectWithin(client.unfinished.length ? LOADING_SILENCE_MS : STARTING_SILENCE_MS);
      setStatus("loading", report.fraction);
      break;
    case "ready":
      client.suspects.clear();
      sendNext();
      setStatus("ready", 1);
      break;
    case "reply":
      settle(JSON.parse(report.json));
      sendNext();
      break;
    case "crash":
      client.asks.shift()?.reject(new Error(report.message));
      sendNext();
      break;
    case "broken":
      if (report.suspect) client.suspects.add(report.suspect);
      lose(report.message, report.cause);
  }
}

/** @param {{answer?: unknown, error?: string}} reply */
function settle(reply) {
  if (!client.hasAnswered) performance.mark("handfoot:engine-ready");
  client.hasAnswered = true;
  if (reply.error === undefined) client.asks.shift()?.resolve(reply.answer);
  else client.asks.shift()?.reject(new InputError(reply.error));
}

/**
 * Give up on this worker. One that had been running is replaced, which loses nothing: the bridge keeps no state.
 * @param {string} detail
 * @param {Cause} cause
 */
function lose(detail, cause) {
  const message = `The engine failed: ${detail}`;
  console.warn(message);
  clearTimeout(client.watchdog);
  if (client.worker) {
    client.worker.onmessage = null;
    client.worker.onerror = (event) => event.preventDefault();
    client.worker.terminate();
    client.worker = undefined;
  }
  if (client.status.state === "loading") {
    setStatus("failed", client.status.fraction, cause);
    return;
  }
  // A request that has ended two workers would end a third.
  if (client.asks[0]?.resent) client.asks.shift()?.reject(new Error(message));
  else if (client.asks[0]) client.asks[0].resent = true;
  if (client.asks.length) start();
  else setStatus("idle", 0);
}
