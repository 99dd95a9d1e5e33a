/** Turns each rule's row of house links into tabs, all following the one choice of house. */

import { all, on } from "./dom.js";
import { chooseHouse, chosenHouse, onHouseChange } from "./house.js";
import { clickOnLift } from "./lift.js";

/** @type {{tabs: HTMLElement[], marked: string}} Every tab on the page, and the house whose tabs are selected. */
const state = { tabs: [], marked: "" };

function describeTabs() {
  state.tabs = all("[data-tab]");
  for (const [n, strip] of all(".tabs").entries()) {
    strip.role = "tablist";
    strip.ariaLabel = "Whose rules";
    const panels = all(".panel", strip.parentElement ?? strip);
    for (const [m, tab] of all("[data-tab]", strip).entries()) {
      Object.assign(tab, { id: `tab-${n}-${m}`, role: "tab", ariaSelected: "false", tabIndex: -1 });
      tab.setAttribute("aria-controls", `panel-${n}-${m}`);
      Object.assign(panels[m] ?? {}, { id: `panel-${n}-${m}`, role: "tabpanel" });
      panels[m]?.setAttribute("aria-labelledby", tab.id);
    }
  }
}

function syncTabs() {
  // An added house brings new rows of tabs.
  if (!state.tabs[0]?.isConnected) describeTabs();
  const chosen = chosenHouse();
  for (const tab of state.tabs) {
    const house = tab.getAttribute("data-tab");
    if (house === chosen) Object.assign(tab, { ariaSelected: "true", tabIndex: 0 });
    else if (house === state.marked) Object.assign(tab, { ariaSelected: "false", tabIndex: -1 });
  }
  state.marked = chosen;
}

clickOnLift(document, "[data-tab]");
on(document, "click", "[data-tab]", (tab, event) => {
  event.preventDefault();
  // The rule that is being read stays, even under a house that has no use for it.
  for (const heading of all("h3.kept")) heading.classList.remove("kept");
  tab.closest("[data-slot]")?.previousElementSibling?.classList.add("kept");
  chooseHouse(tab.dataset.tab ?? "", tab);
});

on(document, "keydown", "[data-tab]", (tab, event) => {
  const tabs = all("[data-tab]", tab.parentElement ?? tab);
  const at = tabs.indexOf(tab);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1, " ": at }[event.key];
  if (to === undefined || event.altKey) return;
  event.preventDefault();
  tabs.at(to)?.focus({ preventScroll: true });
  tabs.at(to)?.click();
});

onHouseChange(syncTabs);
syncTabs();
