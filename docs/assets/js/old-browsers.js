/** Fills in the little that the site uses and iOS 15.0 or Firefox 115 lacks. */

if (!Array.prototype.at) {
  Object.defineProperty(Array.prototype, "at", {
    /** @param {number} place */
    value(place) {
      return this[place < 0 ? this.length + place : place];
    },
  });
}

for (const name of "role ariaCurrent ariaDisabled ariaInvalid ariaLabel ariaPressed ariaSelected".split(" ")) {
  const attribute = name.replace("aria", "aria-").toLowerCase();
  if (name in Element.prototype) continue;
  Object.defineProperty(Element.prototype, name, {
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value === null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}

// A <dialog> is then an unknown element, which chrome.css lays over the page.
if (!("showModal" in document.createElement("dialog"))) {
  Object.assign(HTMLElement.prototype, {
    /** @this {HTMLElement} */
    showModal() {
      this.setAttribute("role", "dialog");
      this.classList.add("stand-in");
      this.toggleAttribute("open", true);
      /** @type {HTMLElement | null} */ (this.querySelector("[autofocus], input, button"))?.focus();
    },
    /** @this {HTMLElement} */
    close() {
      this.toggleAttribute("open", false);
      this.dispatchEvent(new Event("close"));
    },
  });
}
