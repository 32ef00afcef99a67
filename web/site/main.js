// Keeps the fields, the address and the results in step.
import { readAddress, writeAddress } from "./address.js";
import { clearAnalysis, showAnalysis } from "./analysis.js";
import { showAnswer, withholdAnswer } from "./answer.js";
import { find, onSubmit } from "./dom.js";
import { asksAbout, fillFromAddress, withdrawDoubt } from "./doubts.js";
import { showExamples } from "./examples.js";
import { clearErrors } from "./field-errors.js";
import { endMatch, proposePiles, startMatch } from "./match.js";
import { ignoreRepeatedPresses } from "./repeats.js";
import { showVerdict } from "./verdict.js";
import { joinContinuedLines } from "./wraps.js";

const openingQuestion = { rule: "2^k", piles: "10^150" };

const form = find("#question form", HTMLFormElement);
const rule = find("#rule", HTMLInputElement);
const piles = find("#piles", HTMLInputElement);
const misere = find("[name=misere]", HTMLInputElement);
const claim = find("#claim", HTMLInputElement);
const startPiles = find("#start-piles", HTMLInputElement);

/** What the results are for: the question as JSON, and the claim. */
const shown = { question: "", claim: "" };

/** Whether that question is still in doubt, and so has no results. */
let isInDoubt = false;

/** @returns {Question} */
function typedQuestion() {
  return { rule: rule.value, piles: piles.value, misere: misere.checked };
}

/** @returns {boolean} */
function isEdited() {
  return JSON.stringify(typedQuestion()) !== shown.question;
}

/** A result that is not for what is typed fades, and is hidden from the pointer, the keyboard and screen readers. */
function markEdits() {
  const edited = isEdited();
  for (const result of document.querySelectorAll(".result, #board, #move")) result.toggleAttribute("inert", edited);
  find("#verdict .result", HTMLElement).inert = edited || claim.value !== shown.claim;
}

function testClaim() {
  shown.claim = claim.value;
  markEdits();
  void showVerdict(typedQuestion(), isInDoubt ? "" : claim.value);
}

function showAll() {
  const question = typedQuestion();
  shown.question = JSON.stringify(question);
  isInDoubt = [rule, piles].filter((input) => asksAbout(input, settle)).length > 0;
  clearErrors(form);
  endMatch();
  testClaim();
  if (isInDoubt) {
    withholdAnswer();
    clearAnalysis();
  } else {
    void showAnswer(question);
    void showAnalysis(question);
  }
}

function recordQuestion() {
  const address = writeAddress(typedQuestion(), claim.value);
  if (location.hash !== address) history.pushState(null, "", address);
}

function solve() {
  showAll();
  if (!isInDoubt) recordQuestion();
}

function settle() {
  offerMatch();
  solve();
}

function offerMatch() {
  withdrawDoubt(startPiles);
  proposePiles(piles.value);
}

function followAddress() {
  const address = location.hash.slice(1);
  const read = (/** @type {string} */ name) => readAddress(address, name).map(joinContinuedLines);
  for (const input of [rule, piles, claim]) fillFromAddress(input, read(input.name));
  if (!read("rule").length) {
    rule.value = openingQuestion.rule;
    piles.value ||= openingQuestion.piles;
  }
  misere.checked = read("misere").some((text) => !/^(0|false|no|off)$/i.test(text));
  offerMatch();
  showAll();
}

/** @param {boolean} solverStarts */
function play(solverStarts) {
  if (isEdited() || isInDoubt) solve();
  endMatch();
  if (isInDoubt) find(".doubt button", HTMLButtonElement).focus();
  else if (!asksAbout(startPiles, () => play(solverStarts))) void startMatch(typedQuestion(), solverStarts);
}

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const joined = joinContinuedLines(target.value);
  if (joined !== target.value) target.value = joined;
  withdrawDoubt(target);
  if (target === piles) offerMatch();
  markEdits();
});

onSubmit(form, solve);
misere.addEventListener("change", solve);

onSubmit(find("#verdict form", HTMLFormElement), () => {
  if (isEdited() || isInDoubt) return solve();
  recordQuestion();
  testClaim();
});

onSubmit(find("#start", HTMLFormElement), ({ submitter }) => play(submitter?.getAttribute("value") === "solver"));

ignoreRepeatedPresses();
showExamples();
// A link to the present address changes nothing, though the fields may have been edited since.
for (const link of document.querySelectorAll("a"))
  link.addEventListener("click", () => link.href === location.href && followAddress());
addEventListener("hashchange", followAddress);
followAddress();
