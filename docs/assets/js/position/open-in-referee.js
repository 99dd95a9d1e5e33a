/** The link from another page's table to the same position in the referee. That page works the position out itself. */

import { ROOT } from "../dom.js";
import { chosenHouse } from "../house.js";

/** @typedef {import("../python/wire.js").OriginRequest["origin"]} Origin */

/**
 * Have the link lead to whatever the table shows at the moment that it is used.
 * @param {ParentNode} within holds the link, if its table can be opened
 * @param {() => Origin} origin
 */
export function linkToReferee(within, origin) {
  const link = within.querySelector("a.to-referee");
  if (!(link instanceof HTMLAnchorElement)) return;
  const aim = () => {
    const from = encodeURIComponent(JSON.stringify(origin()));
    link.href = new URL(`referee/table/?rules=${chosenHouse()}#from=${from}`, ROOT).href;
  };
  // A long press or a middle click opens it with no click.
  for (const type of ["pointerdown", "contextmenu", "click"]) link.addEventListener(type, aim);
}
