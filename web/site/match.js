// A game against the solver. The library judges every move.
import { describeMove, drawBoard } from "./board.js";
import { element, find, onSubmit } from "./dom.js";
import { clearErrors } from "./field-errors.js";
import { Panel } from "./panel.js";
import { withShortNumbers } from "./prose.js";

const panel = new Panel("match");
const board = find("#board", HTMLElement);
const moveForm = find("#move", HTMLFormElement);
const startPiles = find("#start-piles", HTMLInputElement);
const take = find("#take", HTMLInputElement);
const split = find("#split", HTMLInputElement);
const from = find("#from", HTMLSelectElement);

/** @typedef {{ question: Question, moves: Move[], position: Position }} Match */

/** @type {Match | undefined} It is always the visitor's turn in it. */
let current;

/**
 * @param {Question} question
 * @param {Move[]} moves
 * @returns {Promise<Match | undefined>}
 */
async function replay(question, moves) {
  const lines = moves.flatMap((move) => [move.pile, move.take, move.split]);
  const position = await panel.ask("match", question, lines.join("\n"));
  return position && { question, moves, position };
}

/** @param {Position} position */
function fitMoveForm({ piles, takesFromBoth, splits }) {
  const chosen = from.value;
  from.replaceChildren(...piles.map((_, index) => new Option(`pile ${index + 1}`, String(index))));
  if (takesFromBoth) from.add(new Option("both", "both"));
  from.value = chosen;
  from.value ||= "0";
  find("#from-field", HTMLElement).hidden = piles.length < 2;
  find("#split-field", HTMLElement).hidden = !splits;
  take.value = "";
  split.value = "";
}

/**
 * @param {Match} match
 * @param {boolean} isYourTurn false only where the solver has no move
 * @param {string} news
 */
function present(match, isYourTurn, news) {
  const { position } = match;
  const hadFocus = board.contains(document.activeElement);
  current = position.best && match;
  board.replaceChildren(...drawBoard(position, playMove));
  fitMoveForm(position);
  moveForm.hidden = !current;
  panel.show(element("p", "", ...withShortNumbers(news)));
  if (current) {
    panel.result.append(element("p", "", "Your move."));
  } else {
    const stuck = isYourTurn ? "You have no move" : "The solver has no move";
    const winner = isYourTurn === position.moverWins ? "you win" : "the solver wins";
    panel.result.append(element("p", "headline", `${stuck}, so ${winner}`));
  }
  if (hadFocus || !current) (board.querySelector("button") ?? panel.result).focus();
}

/**
 * Nothing changes unless the solver's move is found too, so a match can go on after Stop.
 * @param {Match} match
 */
async function letSolverMove(match) {
  const { best } = match.position;
  if (!best) return present(match, false, "");
  const next = await replay(match.question, [...match.moves, best]);
  if (next) present(next, true, `The solver's move: ${describeMove(best, match.position)}.`);
}

/** @param {Move} move */
async function playMove(move) {
  clearErrors(panel.section);
  const next = current && (await replay(current.question, [...current.moves, move]));
  if (next) await letSolverMove(next);
}

function giveHint() {
  if (!current?.position.best) return;
  const { position } = current;
  const hint = position.moverWins ? describeMove(current.position.best, position) : "no move wins against best play";
  panel.show(element("p", "", ...withShortNumbers(`Hint: ${hint}.`)));
}

export function endMatch() {
  current = undefined;
  panel.clear();
  clearErrors(panel.section);
  board.replaceChildren();
  moveForm.hidden = true;
}

/**
 * Proposes piles that are small enough to play out.
 * @param {string} piles the question's
 */
export function proposePiles(piles) {
  clearErrors(find("#start", HTMLFormElement));
  const words = piles.trim().split(/\s+/);
  const areSmall = /\d/.test(piles) && !/\d{4}|[^\d\s,;[\]]/.test(piles);
  startPiles.value = areSmall ? piles : words.map((_, index) => 20 + 3 * index).join(" ");
}

/**
 * @param {Question} question whose piles it ignores
 * @param {boolean} solverStarts
 */
export async function startMatch(question, solverStarts) {
  const match = await replay({ ...question, piles: startPiles.value }, []);
  if (match && solverStarts) await letSolverMove(match);
  else if (match) present(match, true, "");
}

onSubmit(moveForm, () => playMove({ pile: from.value, take: take.value || "0", split: split.value || "0" }));
find("#hint", HTMLButtonElement).addEventListener("click", giveHint);
