import { element } from "./dom.js";
import { Panel } from "./panel.js";
import { paragraphs, sentence, withShortNumbers } from "./prose.js";
import { drawReading } from "./reading.js";

const panel = new Panel("answer");

/**
 * @param {Answer} answer
 * @returns {string}
 */
function headline({ firstWins, move, obstacle }) {
  if (!firstWins) return "The second player wins";
  if (move) return `The first player wins: ${move}`;
  return obstacle ? "The first player wins" : "The first player wins, with no move to make";
}

export function withholdAnswer() {
  panel.clear();
  panel.show(element("p", "quiet", "Choose a reading above first."));
}

/** @param {Question} question */
export async function showAnswer(question) {
  panel.clear();
  const reading = await panel.ask("reading", question);
  if (!reading) return;
  panel.show(drawReading(reading));
  const answer = await panel.ask("answer", question);
  if (!answer) return;
  panel.result.append(element("p", "headline", ...withShortNumbers(headline(answer))), ...paragraphs(answer.reason));
  if (answer.obstacle) panel.result.append(element("p", "", `The rest is undecided. ${sentence(answer.obstacle)}`));
}
