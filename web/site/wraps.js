// A long number that is pasted may have been wrapped, and an input turns its line ends into spaces.
import { counted } from "./prose.js";

/** Short numbers, and a few longer ones, are what people type as piles. */
const leastWidth = 5;
const leastDigits = 41;

/**
 * Removes the backslash and line end with which bc wraps a number.
 * @param {string} text
 * @returns {string}
 */
export function joinContinuedLines(text) {
  return text.replace(/\\\s+/g, "");
}

/**
 * The readings of the first run of numerals that looks wrapped; none if there is no such run.
 * @param {string} text
 * @param {string} noun what each number is
 * @returns {Choice[]}
 */
export function wrapChoices(text, noun) {
  for (const { 0: run, index } of text.matchAll(/\d(?:[\d\s]*\d)?/g)) {
    const lines = run.split(/\s+/);
    const whole = lines.join("");
    const width = lines.reduce((most, line) => Math.max(most, line.length), 0);
    // A margin may be ragged, and the first line may have lost a label.
    const isFull = (/** @type {string} */ line) => line.length >= 0.9 * width;
    const wraps = lines.slice(0, -1).filter(isFull).length;
    if (!wraps || 2 * wraps < lines.length - 1 || width < leastWidth || whole.length < leastDigits) continue;

    // If several numbers were wrapped, each ends in a short line.
    const several = lines
      .map((line) => (isFull(line) ? line : `${line} `))
      .join("")
      .trim()
      .split(" ");
    const readings = several.length > 1 ? [[whole], several, lines] : [[whole], lines];
    return readings.map((numbers) => ({
      label: numbers.length > 1 ? counted(numbers.length, noun) : `One ${noun} of ${counted(whole.length, "digit")}`,
      // With commas it is in no doubt, here or in a link.
      text: text.slice(0, index) + numbers.join(", ") + text.slice(index + run.length),
    }));
  }
  return [];
}
