/** The race: each side's running total, round by round. The lines differ by their dashes as well as their color. */

import { make } from "../dom.js";
import { points } from "./numbers.js";

const [WIDTH, HEIGHT, LEFT, EDGE, BOTTOM, LINE_HEIGHT] = [340, 130, 62, 12, 26, 18];

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  element.append(...children);
  return element;
}

/** @param {import("./sheet.js").Sheet} sheet */
export function raceChart({ names, done }) {
  const series = names.map((_, side) => [0, ...done.map(({ after }) => after[side] ?? 0)]);
  const [low, high] = [Math.min(...series.flat()), Math.max(...series.flat())];
  /** @param {number} round */
  const x = (round) => Math.round(LEFT + ((WIDTH - LEFT - EDGE) * round) / done.length);
  /** @param {number} total */
  const y = (total) => Math.round(EDGE + ((HEIGHT - EDGE - BOTTOM) * (high - total)) / (high - low || 1));

  const hasRoomForZero = Math.min(y(low) - y(0), y(0) - y(high)) > LINE_HEIGHT;
  const levels = [...new Set([low, high, ...(hasRoomForZero ? [0] : [])])];
  const every = Math.floor(done.length / 9) + 1;
  const chart = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "Running totals, round by round. The table has the numbers.",
    },
    ...levels.flatMap((level) => [
      svg("path", { class: "level", d: `M${LEFT} ${y(level)}H${WIDTH - EDGE}` }),
      svg("text", { x: LEFT - 6, y: y(level) + 5, "text-anchor": "end" }, points(level)),
    ]),
    svg("text", { x: LEFT - 6, y: HEIGHT - 4, "text-anchor": "end" }, "Round"),
    ...done
      .filter(({ number }) => (done.length - number) % every === 0)
      .map(({ number }) => svg("text", { x: x(number), y: HEIGHT - 4, "text-anchor": "middle" }, `${number}`)),
    ...series.map((totals, side) =>
      svg("path", {
        class: `series s${side}`,
        d: `M${totals.map((total, round) => `${x(round)} ${y(total)}`).join("L")}`,
      }),
    ),
  );
  const keys = names.map((name, side) => {
    const swatch = svg(
      "svg",
      { viewBox: "0 0 28 8", "aria-hidden": "true" },
      svg("path", { class: `series s${side}`, d: "M1 4H27" }),
    );
    return make("span", {}, swatch, make("bdi", {}, name));
  });
  return make("div", { className: "race" }, chart, make("p", {}, ...keys));
}
