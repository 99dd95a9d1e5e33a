/** The browser's print dialog, which an iPhone or iPad opens only straight after a tap. */

import { alarm, dismiss } from "../messages.js";

let hasOpened = false;
addEventListener("beforeprint", () => {
  hasOpened = true;
  dismiss("print");
});

/** Print, for something that was not ready at the tap. Where the browser refuses, the reader is offered another. */
export function printLate() {
  hasOpened = false;
  print();
  if (!hasOpened) alarm("print", "It’s ready to print.", { "Print now": () => print() });
}
