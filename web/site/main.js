// Keeps the fields, the address and the results in step.
import { showAnalysis } from "./analysis.js";
import { showAnswer } from "./answer.js";
import { find, onSubmit } from "./dom.js";
import { clearErrors } from "./field-errors.js";
import { offerMatch, startMatch } from "./match.js";
import { showVerdict } from "./verdict.js";

const openingAddress = "rule=2%5Ek&piles=10%5E150";

const form = find("#question form", HTMLFormElement);
const rule = find("#rule", HTMLInputElement);
const piles = find("#piles", HTMLInputElement);
const misere = find("[name=misere]", HTMLInputElement);
const claim = find("#claim", HTMLInputElement);
const startPiles = find("#start-piles", HTMLInputElement);

/** The question that the results are for, as JSON. */
let shown = "";

/** @returns {Question} */
function typedQuestion() {
  return { rule: rule.value, piles: piles.value, misere: misere.checked };
}

/** @returns {boolean} */
function isEdited() {
  return JSON.stringify(typedQuestion()) !== shown;
}

function markEdits() {
  document.body.classList.toggle("edited", isEdited());
}

function showAll() {
  const question = typedQuestion();
  shown = JSON.stringify(question);
  markEdits();
  clearErrors(form);
  offerMatch(question);
  void showAnswer(question);
  void showAnalysis(question);
  void showVerdict(question, claim.value);
}

function writeAddress() {
  const address = new URLSearchParams({ rule: rule.value, piles: piles.value });
  if (misere.checked) address.set("misere", "1");
  if (claim.value.trim()) address.set("claim", claim.value);
  if (location.hash !== `#${address}`) history.pushState(null, "", `#${address}`);
}

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const address = given.has("rule") ? given : new URLSearchParams(openingAddress);
  // An input would drop a line end, and so join two numbers.
  const field = (/** @type {string} */ name) => (address.get(name) ?? "").replace(/[\r\n]/g, " ");
  rule.value = field("rule");
  piles.value = field("piles");
  claim.value = field("claim");
  misere.checked = address.has("misere") && !/^(0|false|no|off)$/i.test(field("misere"));
  showAll();
}

function solve() {
  writeAddress();
  showAll();
}

onSubmit(form, solve);
form.addEventListener("input", markEdits);
misere.addEventListener("change", solve);

onSubmit(find("#verdict form", HTMLFormElement), () => {
  writeAddress();
  if (isEdited()) showAll();
  else void showVerdict(typedQuestion(), claim.value);
});

onSubmit(find("#start", HTMLFormElement), ({ submitter }) => {
  const chosen = startPiles.value;
  if (isEdited()) solve();
  startPiles.value = chosen;
  void startMatch(typedQuestion(), submitter?.getAttribute("value") === "solver");
});

// A link to the present address changes nothing, though the fields may have been edited since.
for (const link of document.querySelectorAll("a"))
  link.addEventListener("click", () => link.href === location.href && readAddress());
addEventListener("hashchange", readAddress);
readAddress();
