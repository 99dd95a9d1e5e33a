/** Makes a PDF on the reader's device, for what the build cannot know: an own house, or what changes between two. */

import { announce, make } from "../dom.js";
import { download } from "../files.js";
import { button, causeOf, dismiss, tell } from "../messages.js";
import { askWorker, canWorkOffline } from "../offline.js";
import { ask, onStatus, retry } from "../python/client.js";
import { codeFor } from "../qr.js";
import { chosenPaper } from "./paper.js";

/**
 * @typedef {Omit<import("../python/wire.js").PdfRequest, "paper" | "siteHouse">} Wanted
 * @typedef {import("./typesetter-worker.js").Report} Report
 * @typedef {import("./typesetter-worker.js").Cause | "rules"} Cause
 */

const MOST_LETTERS_SHOWN = 40;
/** @type {Record<Cause, (detail: string) => string>} */
const CAUSES = {
  connection: () => "The PDF maker couldn’t be loaded. Check your connection.",
  site: () => "The PDF maker couldn’t be loaded, because part of this site is missing or damaged.",
  device: () => "The PDF maker couldn’t run on this device. It may be too old, or short of memory.",
  rules: (message) => message,
  letters: (letters) => `The PDF maker has no type for ${[...letters].slice(0, MOST_LETTERS_SHOWN).join("")}.`,
};

/** @type {{stop: () => void, fail: (cause: Cause, detail: string) => void}} Of the PDF that is being made. */
const state = { stop: () => {}, fail: () => {} };

onStatus(({ cause }) => {
  if (cause) state.fail(cause === "connection" || cause === "site" ? cause : "device", "");
});

/**
 * @param {Wanted} wanted
 * @param {Element} host where its progress shows
 * @param {() => unknown} printInstead prints the same item from the browser
 */
export function makePdf(wanted, host, printInstead) {
  state.stop();
  dismiss("pdf");
  const worker = new Worker(new URL("typesetter-worker.js", import.meta.url), { type: "module" });
  const bar = make("progress", { max: 1, value: 0, ariaLabel: "Making your PDF" });
  const words = make(
    "p",
    { className: "remark" },
    "Making your PDF. The first one needs a big download, so Wi-Fi is best.",
  );
  const progress = make("div", { className: "starting screen-only" }, words, bar, button("Cancel", stop));
  const job = { name: "", isOver: false };

  // A worker for each PDF, because Typst never gives back its memory.
  function stop() {
    job.isOver = true;
    worker.terminate();
    progress.remove();
  }

  /**
   * @param {Cause} cause
   * @param {string} detail
   */
  function fail(cause, detail) {
    if (job.isOver) return;
    stop();
    console.warn(cause, detail);
    const mayPass = cause !== "letters" && cause !== "rules";
    const again = () => makePdf(wanted, host, printInstead);
    const text = `${CAUSES[cause](detail)} Your browser can print it instead, more plainly, and can save that as a PDF.`;
    tell("pdf", text, { "Print instead": printInstead, ...(mayPass && { "Try again": again }) }, host);
  }

  /** @param {BlobPart} bytes */
  function finish(bytes) {
    stop();
    const save = () => download(job.name, bytes, "application/pdf");
    save();
    // A browser may hold back a download that comes long after the tap.
    tell("pdf", "Your PDF is ready. Look in your downloads.", { "Download again": save }, host);
    if (canWorkOffline) askWorker({ op: "keep", groups: ["typesetter"] });
  }

  worker.onerror = () => fail("connection", "");
  worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
    if (data.type === "pdf") finish(data.bytes);
    else if (data.type === "failure") fail(data.cause, data.detail);
    else if (data.fraction < 1) bar.value = data.fraction;
    else bar.removeAttribute("value");
  };
  Object.assign(state, { stop, fail });
  host.append(progress);
  progress.scrollIntoView({ block: "nearest" });
  announce(words.textContent);

  retry();
  const { siteHouse } = document.documentElement.dataset;
  ask({ op: "pages-pdf", ...wanted, paper: chosenPaper(), siteHouse }).then(
    ({ name, address, data }) => {
      job.name = name;
      worker.postMessage({ ...JSON.parse(data), qr: codeFor(address, 0) });
    },
    (error) => fail("rules", causeOf(error)),
  );
}
