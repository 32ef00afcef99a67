// A position as counters, with a button for each of the first moves.
import { button, element } from "./dom.js";
import { withShortNumbers } from "./prose.js";

const mostCounters = 100;

/**
 * @param {Move} move
 * @param {Position} position before it
 * @returns {string}
 */
export function describeMove({ pile, take, split }, position) {
  const name = pile === "both" ? "both piles" : `pile ${Number(pile) + 1}`;
  const source = position.piles.length > 1 ? ` from ${name}` : "";
  if (take === "0") return `split off ${split}${source}`;
  return `take ${take}${source}${split === "0" ? "" : `, splitting off ${split}`}`;
}

/**
 * @param {Position} position
 * @param {(move: Move) => void} play
 * @returns {HTMLElement[]}
 */
export function drawBoard(position, play) {
  return position.piles.map(({ size, offers }, index) => {
    const name = position.piles.length > 1 ? `Pile ${index + 1}: ` : "Pile: ";
    const drawn = Number(size) <= mostCounters ? Number(size) : 0;
    const counters = Array.from({ length: drawn }, () => element("i", ""));
    const buttons = offers.map((amount) => {
      const move = { pile: String(index), take: String(amount), split: "0" };
      const offer = button(`Take ${amount}`, () => play(move));
      if (position.piles.length > 1) offer.ariaLabel = `Take ${amount} from pile ${index + 1}`;
      return offer;
    });
    return element(
      "div",
      "pile",
      element("p", "size", name, ...withShortNumbers(size)),
      element("div", "counters", ...counters),
      element("div", "offers", ...buttons),
    );
  });
}
