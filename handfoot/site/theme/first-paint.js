{
  const page = document.documentElement;
  Object.assign(page.dataset, document.currentScript?.dataset);
  page.classList.replace("no-js", "js");

  let stored = "";
  /** @type {string[]} */
  let own = [];
  try {
    own = Object.keys(localStorage).flatMap((key) => /^handfoot:own-house:(own-\w+)$/.exec(key)?.[1] ?? []);
    const display = JSON.parse(localStorage.getItem("handfoot:display") ?? "{}");
    page.classList.toggle("large-cards", display?.largeCards === true);
    page.classList.toggle("four-colours", display?.fourColours === true);
  } catch {
    // The cards look as usual.
  }
  try {
    stored = JSON.parse(localStorage.getItem("handfoot:house") ?? "{}").house;
  } catch {
    // Storage that is blocked or corrupt means no earlier choice.
  }
  const linked = new URLSearchParams(location.search).get("rules")?.trim().toLowerCase();
  // After Back, the address holds an older choice than storage does.
  const visit = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
  const wishes = visit?.type === "back_forward" ? [stored, linked] : [linked, stored];
  const known = [...(page.dataset.houses ?? "").split(" "), ...own];
  page.dataset.house = [page.dataset.pinned, ...wishes].find((id) => id && known.includes(id)) ?? known[0];
  page.classList.toggle("awaits-house", !page.dataset.builtWith?.split(" ").includes(page.dataset.house ?? ""));
}
