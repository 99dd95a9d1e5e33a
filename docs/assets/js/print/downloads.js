/** "Download PDF", which a plain link cannot do offline or in an iPhone's home-screen app. */

import { on } from "../dom.js";
import { download } from "../files.js";
import { alarm } from "../messages.js";

on(document, "click", ".item a[download]", async (link, event) => {
  // A link with `download` passes the service worker by.
  if (!(navigator.serviceWorker?.controller || Reflect.get(navigator, "standalone"))) return;
  event.preventDefault();
  const { href, pathname } = /** @type {HTMLAnchorElement} */ (link);
  const response = await fetch(href).catch(() => undefined);
  if (response?.ok) download(pathname.split("/").at(-1) ?? "", await response.blob(), "application/pdf");
  else alarm("pdf", "This PDF isn’t saved for offline, so it needs a connection. Print works without one.");
});
