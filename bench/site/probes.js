// Runs before each page's own scripts, and watches them without changing what they do.

{
  let replies = 0;
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      probes.workersStarted += 1;
      this.addEventListener("message", ({ data }) => {
        if (data.type === "reply") replies += 1;
      });
    }
  };

  // A message posted from an animation frame is handled once that frame is laid out and painted.
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  const changed = (element, isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(element, { subtree: true, childList: true, attributeFilter: ["class"] });
    });

  const observed = (type, listener) =>
    new PerformanceObserver((list) => list.getEntries().forEach(listener)).observe({ type, buffered: true });

  window.probes = {
    workersStarted: 0,

    marked: (name) =>
      new Promise((resolve) => observed("mark", (mark) => mark.name === name && resolve(mark.startTime))),

    async layoutShift() {
      let total = 0;
      observed("layout-shift", ({ value }) => {
        total += value;
      });
      await new Promise((resolve) => setTimeout(resolve, 200));
      return total;
    },

    /** Presses Next as soon as the example has started, and marks when the second step is on screen. */
    async markFirstStep(name) {
      await changed(document, () => document.querySelector(".example.current"));
      document.querySelector(".example [data-do=next]").click();
      await painted();
      if (document.querySelector(".example .place").textContent.startsWith("2 of")) performance.mark(name);
    },

    /** `tapped` becomes the time from the next tap to the paint of the change that it makes in `selector`. */
    timeTap(selector, needsEngine) {
      this.tapped = new Promise((resolve) => {
        const time = async ({ timeStamp }) => {
          const before = replies;
          await changed(document.querySelector(selector), () => !needsEngine || replies > before);
          resolve((await painted()) - timeStamp);
        };
        addEventListener("pointerup", time, { capture: true, once: true });
      });
    },

    async offlineCacheFilled() {
      const root = new URL(`${document.documentElement.dataset.root}/`, location.href);
      const { askWorker } = await import(new URL("assets/js/offline.js", root));
      await askWorker({ op: "keep", groups: ["python"] });
      return true;
    },
  };
}
