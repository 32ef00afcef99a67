// What holds of the rule, whatever the piles: its pattern, and the proof of that.
import { element } from "./dom.js";
import { alignGrid, drawGrid } from "./grid.js";
import { Panel } from "./panel.js";
import { paragraphs, withShortNumbers } from "./prose.js";

const patternPanel = new Panel("pattern");
const proofPanel = new Panel("proof");

/**
 * @param {Findings} findings
 * @returns {string}
 */
function summary({ period, preperiod, automatonBase, numeration, aperiodic, formula }) {
  if (period) return `repeat with period ${period}, from pile ${preperiod}`;
  if (automatonBase) return `follow from the digits in base ${automatonBase}`;
  if (numeration)
    return `follow from the digits in ${numeration === "fibonacci" ? "Fibonacci" : "a quadratic"} numeration`;
  if (aperiodic) return "have no period";
  return formula ? "have a formula" : "are undecided";
}

/**
 * @param {Findings} findings
 * @param {string} [earlierProof]
 * @returns {HTMLElement[]}
 */
function argument({ formula, aperiodic, proof, reason, unchecked }, earlierProof) {
  const isRepeated = proof !== undefined && earlierProof?.includes(proof);
  return [
    ...(formula ? [element("p", "formula", element("code", "", formula))] : []),
    ...paragraphs(aperiodic),
    ...paragraphs(isRepeated ? "The argument above proves this." : (proof ?? reason)),
    ...paragraphs(unchecked && !proof?.includes(unchecked) ? unchecked : undefined),
  ];
}

export function clearAnalysis() {
  patternPanel.clear();
  proofPanel.clear();
}

/** @param {Question} question */
export async function showAnalysis(question) {
  clearAnalysis();
  alignGrid(patternPanel.result, undefined);
  const pattern = await patternPanel.ask("pattern", question);
  if (!pattern) return;
  patternPanel.show(...drawGrid(pattern));
  const outcomes = await proofPanel.ask("proof", question);
  if (!outcomes) return;
  alignGrid(patternPanel.result, outcomes.period);
  proofPanel.show(element("h3", "", ...withShortNumbers(`The outcomes ${summary(outcomes)}`)), ...argument(outcomes));
  const values = pattern.kind === "values" && (await proofPanel.ask("proof", question, "values"));
  if (!values) return;
  alignGrid(patternPanel.result, values.period ?? outcomes.period);
  const title = element("summary", "", `The nim-values ${summary(values)}`);
  proofPanel.result.append(element("details", "", title, ...argument(values, outcomes.proof)));
}
