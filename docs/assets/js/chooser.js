/** The list of rules to choose from, with a line on each. A native menu has room only for their names. */

import { make, one, ROOT } from "./dom.js";
import { chosenHouse } from "./house.js";

/** @param {HTMLOptionElement} option */
function choice(option) {
  const about = make("span", {}, option.dataset.about ?? "Your own rules.");
  const button = make("button", { type: "button" }, make("b", {}, option.text), about);
  Object.assign(button.dataset, { choose: option.value, close: "" });
  // The focus brings it into sight, however far down the list it is.
  if (option.value === chosenHouse()) Object.assign(button, { ariaCurrent: "true", autofocus: true });
  return make("li", {}, button);
}

export function openChooser() {
  /** @type {HTMLSelectElement} */
  const picker = one("#house-picker");
  const close = make("button", { type: "button", className: "button" }, "Close");
  close.dataset.close = "";
  const dialog = make(
    "dialog",
    { id: "chooser" },
    make("div", { className: "dialog-head" }, make("h2", { id: "chooser-title" }, "Whose rules?"), close),
    make("ul", {}, ...[...picker.options].map(choice)),
    make("a", { href: new URL("house/", ROOT).href }, "None of these? Enter your own rules"),
  );
  dialog.setAttribute("aria-labelledby", "chooser-title");
  document.getElementById("chooser")?.remove();
  document.body.append(dialog);
  dialog.showModal();
}
