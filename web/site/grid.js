// The pattern as a grid. A losing pile is filled in, and says so in its text too.
import { element } from "./dom.js";

/**
 * @param {Pattern} pattern
 * @returns {HTMLElement[]}
 */
function pileGrid({ kind, values }) {
  const cells = values.map((value, pile) => {
    const text = kind === "values" ? String(value) : value ? "W" : "L";
    return element("li", value ? "" : "losing", element("small", "", `${pile} `), text);
  });
  const key = kind === "values" ? "Each pile has its nim-value, which is 0 if it loses." : "W wins, and L loses.";
  return [
    element("ol", "piles", ...cells),
    element("p", "quiet", `The filled piles lose for the player to move. ${key}`),
  ];
}

/**
 * @param {number[]} values
 * @returns {HTMLElement[]}
 */
function pairGrid(values) {
  const side = Math.sqrt(values.length);
  const piles = [...Array(side).keys()];
  const head = (/** @type {number} */ pile) => element("th", "", String(pile));
  const cell = (/** @type {number | undefined} */ wins) => element("td", wins ? "" : "losing", wins ? "" : "L");
  const rows = piles.map((row) =>
    element("tr", "", head(row), ...values.slice(row * side, (row + 1) * side).map(cell)),
  );
  return [
    element("table", "pairs", element("tr", "", element("td", ""), ...piles.map(head)), ...rows),
    element(
      "p",
      "quiet",
      "Pile 1 is the row, and pile 2 the column. The filled positions lose for the player to move.",
    ),
  ];
}

/**
 * @param {Pattern} pattern
 * @returns {HTMLElement[]}
 */
export function drawGrid(pattern) {
  return pattern.kind === "pairs" ? pairGrid(pattern.values) : pileGrid(pattern);
}

/**
 * Makes each row a whole number of periods where that fits, so that the pattern stands in columns.
 * @param {HTMLElement} holder
 * @param {string | undefined} period
 */
export function alignGrid(holder, period) {
  const length = Number(period);
  const columns = (/** @type {number} */ most) => String(length <= most ? most - (most % length) : 10);
  holder.style.setProperty("--wide-columns", columns(17));
  holder.style.setProperty("--narrow-columns", columns(12));
}
