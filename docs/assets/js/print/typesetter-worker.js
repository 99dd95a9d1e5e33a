// Sets one PDF with Typst. It starts to download at once, and its one message brings the document.

/**
 * @typedef {object} Index
 * @property {string} glue
 * @property {{address: string, bytes: number}} wasm
 * @property {string[]} fonts
 * @property {Record<string, string>} templates
 * @property {Record<string, string>} pips
 */
/**
 * @typedef {"connection" | "site" | "device" | "letters"} Cause
 * @typedef {{type: "progress", fraction: number}
 *   | {type: "pdf", bytes: Uint8Array<ArrayBuffer>}
 *   | {type: "failure", cause: Cause, detail: string}} Report
 */

const FOLDER = new URL("../../typesetter/", import.meta.url);
const FULL_DIAGNOSTICS = 3;
// Typst gives these no glyph of their own.
const UNSEEN = /[\s\p{Cf}\p{Variation_Selector}]/u;

/** @param {Report} message */
const report = (message) => self.postMessage(message);

class Failure extends Error {
  /**
   * @param {Cause} reason
   * @param {string} detail
   */
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

/** @param {unknown} error */
const lostConnection = (error) => Promise.reject(new Failure("connection", `${error}`));

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(new URL(address, FOLDER), { cache: "no-cache" }).catch(lostConnection);
  if (!response.ok) throw new Failure("site", `${response.status} for ${address}`);
  return response;
}

/** @param {Index["wasm"]} wasm */
async function compilerBytes({ address, bytes }) {
  const reader = (await fetched(address)).body?.getReader();
  const chunks = [];
  let arrived = 0;
  for (let chunk = await reader?.read().catch(lostConnection); chunk?.value; ) {
    chunks.push(chunk.value);
    arrived += chunk.value.length;
    report({ type: "progress", fraction: arrived / bytes });
    chunk = await reader?.read().catch(lostConnection);
  }
  if (arrived !== bytes) throw new Failure("site", `${arrived} bytes of ${address} arrived, not ${bytes}`);
  return new Response(new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function load() {
  /** @type {Index} */
  const index = await (await fetched("index.json")).json();
  const [typst, wasm, ...fonts] = await Promise.all([
    import(new URL(index.glue, FOLDER).href).catch(lostConnection),
    compilerBytes(index.wasm),
    ...index.fonts.map(async (address) => new Uint8Array(await (await fetched(address)).arrayBuffer())),
  ]);
  await typst.default({ module_or_path: wasm });
  const builder = new typst.TypstCompilerBuilder();
  builder.set_dummy_access_model();
  for (const font of fonts) await builder.add_raw_font(font);
  const compiler = await builder.build();
  for (const [name, text] of Object.entries(index.templates)) compiler.add_source(`/${name}`, text);
  /** @type {number[][]} */
  const coverages = fonts.map((font) => typst.get_font_info(font).info[0].coverage);
  return { compiler, coverages, pips: index.pips };
}

/**
 * @param {number[]} runs of code points that a font lacks and has, by turns
 * @param {string} letter
 */
function covers(runs, letter) {
  let left = letter.codePointAt(0) ?? 0;
  for (const [n, run] of runs.entries()) {
    if (left < run) return n % 2 === 1;
    left -= run;
  }
  return false;
}

const loading = load();
loading.catch(fail);

/** @param {unknown} error */
function fail(error) {
  const isKnown = error instanceof Failure;
  report({ type: "failure", cause: isKnown ? error.reason : "device", detail: isKnown ? error.message : `${error}` });
}

/** @param {object} data */
async function typeset(data) {
  const { compiler, coverages, pips } = await loading;
  const json = JSON.stringify({ ...data, pips });
  // Typst would print an empty box for each, without a word.
  const lacking = [...new Set(json)].filter((each) => !UNSEEN.test(each) && !coverages.some((c) => covers(c, each)));
  if (lacking.length) throw new Failure("letters", lacking.join(" "));
  const { result, diagnostics } = compiler.compile("/document.typ", [["document", json]], "pdf", FULL_DIAGNOSTICS);
  if (!result) throw new Failure("site", JSON.stringify(diagnostics));
  report({ type: "pdf", bytes: result });
}

self.onmessage = ({ data }) => typeset(data).catch(fail);
