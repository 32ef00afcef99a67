// The library's words, as the page shows them.
import { element } from "./dom.js";

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {string} message
 * @returns {string}
 */
export function sentence(message) {
  return message.replace(/^[a-z](?=[a-z']| [a-z]{2})/, (first) => first.toUpperCase()).replace(/(?<![.?:])$/, ".");
}

/**
 * A block whose lines are indented is a table.
 * @param {string | undefined} text
 * @returns {HTMLElement[]}
 */
export function paragraphs(text) {
  return (text?.split(/\n\n|\n(?! )/) ?? [])
    .filter((block) => block.trim())
    .map((block) => {
      if (!block.includes("\n") && !block.startsWith(" ")) return element("p", "", sentence(block));
      const table = element("pre", "", block);
      table.tabIndex = 0; // it may scroll
      return table;
    });
}

/**
 * A long number is shown by its ends, and opens in full.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function withShortNumbers(text) {
  return text.split(/(\d{41,})/).map((part, index) => {
    if (index % 2 === 0) return part;
    const short = element("button", "number", `${part.slice(0, 12)}…${part.slice(-6)} (${part.length} digits)`);
    short.type = "button";
    short.title = "Show every digit";
    short.addEventListener("click", () => short.replaceWith(element("span", "digits", part)));
    return short;
  });
}
