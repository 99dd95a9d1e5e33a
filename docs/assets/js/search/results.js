/** Draws what was found: the answer in full, then the next best in brief. */

import { make, ROOT, setHtml } from "../dom.js";
import { asksTheSameWay } from "./polarity.js";

/** @typedef {import("./finder.js").Result} Result */

// In characters: about two lines on a phone.
const BRIEF = 75;

/** @param {{url: string, title: string}} entry @param {string} [text] */
export const linkTo = ({ url, title }, text = title) => make("a", { href: new URL(url, ROOT).href }, text);

/** @param {Result} result */
function heading(result) {
  const link = linkTo(result);
  link.className = "title";
  if (result.kind !== "Question") link.append(" ", make("small", {}, result.kind));
  return link;
}

/** @param {Result} result @param {...Node} parts */
function item(result, ...parts) {
  const element = make("li", {}, heading(result), ...parts);
  element.dataset.rule = result.rule;
  return element;
}

/**
 * @param {Result} result
 * @param {string} asked
 * @param {string[]} leads
 * @param {Map<string, {url: string, title: string}>} rules by id
 */
export function inFull(result, asked, leads, rules) {
  const answer = make("div", { className: "answer" });
  if (result.html) setHtml(answer, result.html);
  else answer.append(make("p", {}, result.text));
  if (!asksTheSameWay(asked, result.title)) answer.querySelector(".yes-no")?.remove();
  answer.prepend(...leads.map((text) => make("p", { className: "named-line" }, text)));
  const links = make("p", { className: "onward" });
  const own = rules.get(result.rule);
  if (own && result.kind !== "Rule") links.append(linkTo(own, `The rule: ${own.title}`));
  for (const id of result.related ?? []) {
    const rule = rules.get(id);
    if (rule) links.append(" ", linkTo(rule, `Related: ${rule.title}`));
  }
  return item(result, answer, links);
}

/** @param {string} text */
const opening = (text) => (text.length > BRIEF ? `${text.slice(0, text.lastIndexOf(" ", BRIEF))}…` : text);

/** @param {Result} result @param {string} asked */
export function inBrief(result, asked) {
  const text = asksTheSameWay(asked, result.title) ? result.text : result.text.replace(/^(Yes|No)\. /, "");
  return item(result, make("p", {}, opening(text)));
}
