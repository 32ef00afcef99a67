import { element } from "./dom.js";
import { clearErrors } from "./field-errors.js";
import { Panel } from "./panel.js";
import { paragraphs, withShortNumbers } from "./prose.js";

const panel = new Panel("verdict");

/**
 * @param {Findings} findings
 * @returns {string}
 */
function headline({ verdict, counterexample, checkedTo, pilesNeeded }) {
  if (verdict === "proved") return `Proved for every ${pilesNeeded ? "position" : "n"}`;
  if (verdict === "refuted") return `Refuted at ${pilesNeeded ? `(${counterexample})` : `n = ${counterexample}`}`;
  return checkedTo ? `Undecided: it holds for ${pilesNeeded ? "totals" : "n"} up to ${checkedTo}` : "Undecided";
}

/**
 * @param {Question} question
 * @param {string} claim with none, it shows nothing
 */
export async function showVerdict(question, claim) {
  panel.clear();
  clearErrors(panel.section);
  const findings = claim.trim() && (await panel.ask("verdict", question, claim));
  if (!findings) return;
  const { verdict, reason, unchecked } = findings;
  panel.show(
    element("p", `headline ${verdict}`, ...withShortNumbers(headline(findings))),
    ...paragraphs(reason),
    ...paragraphs(unchecked && !reason?.includes(unchecked) ? unchecked : undefined),
  );
}
