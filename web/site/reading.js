// Says how the question was read, so that a misreading shows.
import { element } from "./dom.js";
import { counted, withShortNumbers } from "./prose.js";

/** The bridge looks for one more, to tell whether the list goes on. */
const mostShownOffers = 8;

/**
 * @param {Reading} reading
 * @returns {string}
 */
function describePiles({ count, piles }) {
  const [first] = piles;
  if (first && count === 1)
    return `1 pile of ${first.size ? BigInt(first.size).toLocaleString("en") : counted(first.digits, "digit")}.`;
  const sizes = piles.map(({ size, digits }) => size ?? `one of ${counted(digits, "digit")}`);
  return `${counted(count, "pile")}: ${sizes.join(", ")}${count > piles.length ? ", …" : "."}`;
}

/**
 * @param {Reading} reading
 * @returns {string}
 */
function listOffers({ piles, largest, offers, checkedTo }) {
  if (offers.length > mostShownOffers) return `${offers.slice(0, mostShownOffers).join(", ")}, …`;
  const list = offers.join(", ").replace(/, (\d+)$/, " or $1");
  const isComplete = Number(piles[largest]?.size) <= checkedTo;
  return isComplete ? `${list}.` : `${list}, and no other amount up to ${checkedTo.toLocaleString("en")}.`;
}

/**
 * @param {Reading} reading
 * @returns {string}
 */
function describeMoves(reading) {
  const { count, largest, offers, firstMove, isOver, splits, takesFromBoth } = reading;
  if (isOver) return "There is no legal move.";
  if (firstMove) return `The first legal move: ${firstMove}.`;
  if (!offers.length) return "";
  return [
    `A move${count > 1 ? ` on pile ${largest + 1}` : ""} may take ${listOffers(reading)}`,
    ...(splits ? ["The rule also has moves that split a pile."] : []),
    ...(takesFromBoth ? ["The rule also has moves on both piles."] : []),
  ].join(" ");
}

/**
 * @param {Reading} reading
 * @returns {HTMLElement}
 */
export function drawReading(reading) {
  return element("p", "reading", ...withShortNumbers(`Read as ${describePiles(reading)} ${describeMoves(reading)}`));
}
