// What passes between the page and the worker. The replies are written in ../bridge/.

interface Question {
  rule: string;
  piles: string;
  misere: boolean;
}

interface Failure {
  kind: "input" | "undecided" | "stopped" | "broken";
  message: string;
  /** The name of the input at fault, and the byte in it. */
  field?: string;
  offset?: number;
}

/** One way to read a field, and the text that says only that. */
interface Choice {
  label: string;
  text: string;
}

interface Reading {
  count: number;
  /** The first few. A long one has no size. */
  piles: { digits: number; size?: string }[];
  /** The index of the pile that the offers are from. */
  largest: number;
  /** Each amount up to `checkedTo` that may be taken. */
  offers: number[];
  checkedTo: number;
  /** Only where there are no offers. */
  firstMove?: string;
  isOver?: boolean;
  takesFromBoth: boolean;
  splits: boolean;
}

interface Answer {
  firstWins: boolean;
  move?: string;
  reason?: string;
  /** Why the move or the reason is missing. */
  obstacle?: string;
}

interface Pattern {
  /** Pairs are the outcomes of a square of positions, row by row. A loss is always 0. */
  kind: "values" | "outcomes" | "pairs";
  values: number[];
}

/** Numbers that may be huge are in decimal text. */
interface Findings {
  preperiod?: string;
  period?: string;
  aperiodic?: string;
  automatonBase?: string;
  numeration?: string;
  /** 0, unless the rule's piles are played together. */
  pilesNeeded: number;
  formula?: string;
  proof?: string;
  verdict?: "proved" | "refuted" | "undecided";
  counterexample?: string;
  checkedTo?: string;
  reason?: string;
  unchecked?: string;
}

interface Move {
  /** Counted from 0, or "both". */
  pile: string;
  take: string;
  split: string;
}

interface Pile {
  size: string;
  /** The first few amounts that may be taken. */
  offers: number[];
}

interface Position {
  piles: Pile[];
  moverWins: boolean;
  /** Absent once the game is over. */
  best?: Move;
  takesFromBoth: boolean;
  splits: boolean;
}

interface Replies {
  reading: Reading;
  answer: Answer;
  pattern: Pattern;
  proof: Findings;
  verdict: Findings;
  match: Position;
}

type Reply<Topic extends keyof Replies> = Replies[Topic] | { failure: Failure };

interface Task extends Question {
  topic: keyof Replies;
  detail: string;
}

/** A total of 0 is unknown. */
interface Progress {
  done: number;
  total: number;
}

type WorkerMessage = { progress: Progress } | { reply: Reply<keyof Replies> } | { unloaded: true };
