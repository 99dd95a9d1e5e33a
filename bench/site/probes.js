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

  // An urgent task posted from an animation frame is the first to run once that frame is laid out and painted.
  const painted = async () => {
    await new Promise(requestAnimationFrame);
    return scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
  };

  const changed = (element, isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve();
      });
      const attributeFilter = ["class", "aria-selected"];
      observer.observe(element, { subtree: true, childList: true, characterData: true, attributeFilter });
    });

  const MOST_WAIT_MS = 10_000;
  const ONCE_AND_FIRST = { capture: true, once: true, passive: false };

  // A card that is about to slide has no animation yet, only the transform that it will start from.
  const restingPoint = async (button) => {
    const until = performance.now() + MOST_WAIT_MS;
    do {
      if (performance.now() > until) throw new Error("The button never came to rest.");
      await painted();
    } while (button.style.transform || button.getAnimations().length);
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };

  const swallow = (landing) => {
    landing.stopImmediatePropagation();
    const lift = (event) => {
      event.stopImmediatePropagation();
      event.preventDefault();
      console.debug("astray");
    };
    addEventListener("touchend", lift, ONCE_AND_FIRST);
  };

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

    /** Enters a clean book on the pad's keys as soon as its box is in sight, and marks when the total is on screen. */
    async markFirstTotal(name) {
      const box = () => document.querySelector("[data-key$='.clean_books']");
      do await painted();
      while (!box()?.offsetParent);
      box().focus();
      document.querySelector("[data-press='1']").click();
      await painted();
      if (document.querySelector("#entry thead b").textContent === "500") performance.mark(name);
    },

    /**
     * Gives the point to tap, and logs the time from that tap to the paint of the change that it makes in `selector`.
     * A tap that lands elsewhere is kept from the page, and logs "astray".
     */
    async aim(button, selector, needsEngine, isTimed) {
      // A timed tap always waits for the guard against double taps to go, wherever that is.
      while (isTimed && document.querySelector(".tap-shield")) await painted();
      let point = await restingPoint(button);
      while (document.elementFromPoint(...point)?.matches(".tap-shield")) await painted();
      if (!button.contains(document.elementFromPoint(...point))) {
        button.scrollIntoView({ block: "center" });
        // A reader needs this long to find a button that has just been scrolled to.
        await new Promise((resolve) => setTimeout(resolve, 300));
        point = await restingPoint(button);
      }
      const before = replies;
      const time = async ({ timeStamp }) => {
        await changed(document.querySelector(selector), () => !needsEngine || replies > before);
        console.debug(`${(await painted()) - timeStamp}`);
      };
      const land = (event) => {
        if (button.contains(event.target)) addEventListener("pointerup", time, ONCE_AND_FIRST);
        else swallow(event);
      };
      addEventListener("pointerdown", land, ONCE_AND_FIRST);
      return point;
    },

    /** Logs the time from the next change to a text box to the paint of the results that it brings. */
    timeSearch() {
      // Results that are the same as before would not be drawn again.
      document.querySelector("#search li")?.classList.add("stale");
      const time = async ({ timeStamp }) => {
        const status = document.querySelector("#search [role=status]");
        await changed(document.querySelector("#search"), () => /answer/i.test(status.textContent));
        console.debug(`${(await painted()) - timeStamp}`);
      };
      addEventListener("input", time, ONCE_AND_FIRST);
    },

    /** The milliseconds that a fixed job takes. */
    yardstick() {
      const started = performance.now();
      JSON.parse(JSON.stringify(Array.from({ length: 10_000 }, (_, n) => ({ n, name: `card ${n}` }))));
      return performance.now() - started;
    },

    async offlineCacheFilled() {
      const root = new URL(`${document.documentElement.dataset.root}/`, location.href);
      const { askWorker } = await import(new URL("assets/js/offline.js", root));
      const houses = document.documentElement.dataset.builtWith.split(" ").map((id) => `house:${id}`);
      await askWorker({ op: "keep", groups: ["python", ...houses] });
      return true;
    },
  };
}
