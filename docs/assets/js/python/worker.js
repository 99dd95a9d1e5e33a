// Runs the engine in Pyodide. The first message says where the files are, and each later one is a request.

/**
 * @typedef {{address: string, bytes: number}} Asset
 * @typedef {{files: Record<"loader" | "glue" | "wasm" | "stdlib" | "engine", Asset>, lock: object}} Manifest
 * @typedef {(asset: Asset, bytesSoFar: number) => void} Count
 * @typedef {{root: string, manifest: Manifest, suspects: string[], isApple: boolean}} Start
 *   `suspects` are the addresses that went wrong before, for which the browser's cache is not to be trusted.
 * @typedef {"connection" | "site" | "old-browser" | "switched-off" | "memory" | "slow" | "unknown"} Cause
 * @typedef {{type: "progress", fraction: number, unfinished: string[]}
 *   | {type: "ready"}
 *   | {type: "reply", json: string}
 *   | {type: "crash", message: string}
 *   | {type: "broken", message: string, cause: Cause, suspect?: string}} Report
 *   A crash spoils one request. A broken worker is of no more use.
 */

const ENGINE_PATH = "/engine.zip";
const REPORT_EVERY_MS = 200;

/** @param {Report} message */
const report = (message) => self.postMessage(message);

/** The host answered, but not with the file. */
class BadFile extends Error {}

/**
 * @param {unknown} error from running a file that arrived whole
 * @returns {Cause}
 */
function causeOf(error) {
  if (error instanceof RangeError || /out of (\w+ )?memory/i.test(`${error}`)) return "memory";
  return error instanceof SyntaxError || error instanceof WebAssembly.CompileError ? "old-browser" : "unknown";
}

/**
 * From iOS 18.3 Safari crashes on two small helpers that use WebAssembly's garbage collection (WebKit bug 293113).
 * Pyodide has stand-ins in JavaScript, and takes them if the helpers do not compile.
 */
function refuseGarbageCollectedHelpers() {
  /** @param {any} bytes */
  function check(bytes) {
    if (/trampoline_call|JsvError/.test(new TextDecoder().decode(bytes))) throw new WebAssembly.CompileError("Refused");
    return bytes;
  }
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(check(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}

/**
 * @param {Asset[]} assets
 * @returns {Count} Call it as bytes arrive. They count unzipped, as the manifest's sizes do.
 */
function progressMeter(assets) {
  const missing = new Map(assets.map((asset) => [asset.address, asset.bytes]));
  const bytesMissing = () => [...missing.values()].reduce((sum, bytes) => sum + bytes, 0);
  const total = bytesMissing();
  let told = -Infinity;
  return (asset, bytesSoFar) => {
    if (bytesSoFar < asset.bytes) missing.set(asset.address, asset.bytes - bytesSoFar);
    else missing.delete(asset.address);
    // The page draws each report, which takes time from the start-up that it reports on.
    if (missing.has(asset.address) && performance.now() - told < REPORT_EVERY_MS) return;
    told = performance.now();
    report({ type: "progress", fraction: 1 - bytesMissing() / total, unfinished: [...missing.keys()] });
  };
}

/**
 * Read a response to its end. Pyodide waits forever on a file that is cut off, so this is where that is noticed.
 * @param {Response} response
 * @param {Asset} asset
 * @param {Count} count
 */
async function watch(response, asset, count) {
  if (!response.ok || !response.body) throw new BadFile(`status ${response.status}`);
  const reader = response.body.getReader();
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    count(asset, bytes);
  }
  if (bytes !== asset.bytes) throw new BadFile(`${bytes} bytes arrived, not ${asset.bytes}`);
}

/**
 * Return the response as WebAssembly.
 * Browsers compile WebAssembly as it arrives only under its own type, which some hosts do not know.
 * @param {Response} response
 */
function asWasm(response) {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return typed ? response : new Response(response.body, { headers });
}

/**
 * @param {Start} start
 * @returns {Promise<(request: string) => string>}
 */
async function load({ root, manifest: { files, lock }, suspects, isApple }) {
  if (isApple) refuseGarbageCollectedHelpers();
  const count = progressMeter(Object.values(files));
  /** @param {Asset} asset */
  const url = (asset) => new URL(asset.address, root).href;
  /** @type {(asset: Asset, error: unknown, cause: Cause) => Promise<never>} The page ends this worker. */
  const blame = ({ address }, error, cause) =>
    new Promise(() => report({ type: "broken", message: `${address}: ${error}`, cause, suspect: address }));
  /** @type {Map<Asset, Promise<void>>} Each is settled only if its file arrives whole. */
  const arrivals = new Map();
  /** @param {Asset} asset */
  const download = (asset) => {
    // An address never changes its content, so a cached copy needs no check with the server.
    const response = fetch(url(asset), { cache: suspects.includes(asset.address) ? "reload" : "force-cache" });
    const arrival = response.then((arrived) => watch(arrived.clone(), asset, count));
    arrivals.set(
      asset,
      arrival.catch((error) => blame(asset, error, error instanceof BadFile ? "site" : "connection")),
    );
    return response;
  };
  /** @type {(asset: Asset, error: unknown) => Promise<never>} The browser is at fault only if the file is sound. */
  const blameRunning = async (asset, error) => {
    if (!arrivals.has(asset)) download(asset);
    await arrivals.get(asset);
    // A sound script that cannot be imported has been sent under the wrong type.
    return blame(asset, error, error instanceof TypeError ? "site" : causeOf(error));
  };
  /** @param {Asset} asset */
  const script = async (asset) => {
    // An import cannot be told to pass the cache by, so the cached copy is replaced first.
    if (suspects.includes(asset.address)) {
      download(asset);
      await arrivals.get(asset);
    }
    const module = await import(url(asset)).catch((error) => blameRunning(asset, error));
    count(asset, asset.bytes);
    return module;
  };

  // Everything starts at once. Pyodide takes no downloads as arguments, so its own calls are answered with these.
  const wasm = download(files.wasm).then(asWasm);
  const compiled = WebAssembly.compileStreaming(wasm).catch((error) => blameRunning(files.wasm, error));
  const started = new Map([
    [url(files.wasm), wasm],
    [url(files.stdlib), download(files.stdlib)],
  ]);
  const engine = download(files.engine).then((response) => response.arrayBuffer());
  // A failure is reported by `download`, long before these are awaited.
  for (const pending of [...started.values(), engine]) pending.catch(() => {});
  const [{ loadPyodide }, glue] = await Promise.all([script(files.loader), script(files.glue)]);
  self.fetch = (address) => started.get(String(address)) ?? Promise.reject(new Error(`Unexpected fetch: ${address}`));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return {
      module,
      instance: await WebAssembly.instantiate(module, imports).catch((error) => blameRunning(files.wasm, error)),
    };
  };

  const pyodide = await loadPyodide({
    createPyodideModule: glue.default,
    indexURL: new URL(".", url(files.wasm)).href,
    stdLibURL: url(files.stdlib),
    lockFileContents: lock,
  });
  started.clear();
  pyodide.FS.writeFile(ENGINE_PATH, new Uint8Array(await engine));
  pyodide.pyimport("sys").path.insert(0, ENGINE_PATH);
  return pyodide.pyimport("handfoot.bridge").handle;
}

/**
 * @param {(request: string) => string} handle
 * @param {string} request
 * @returns {Report}
 */
function answer(handle, request) {
  try {
    return { type: "reply", json: handle(request) };
  } catch (error) {
    // Python survives its own exceptions. Anything else, such as running out of stack, is the end of it.
    const survived = error instanceof Error && error.name === "PythonError";
    const message = String(error);
    return survived ? { type: "crash", message } : { type: "broken", message, cause: causeOf(error) };
  }
}

self.onmessage = async ({ data }) => {
  try {
    const handle = await load(data);
    self.onmessage = (event) => report(answer(handle, event.data));
    report({ type: "ready" });
  } catch (error) {
    report({ type: "broken", message: String(error), cause: causeOf(error) });
  }
};
