(* The top of a Coq file, which is all that its reader must trust. It comes from the rule and the claim as they were
   written. src/explain/coq/file.c fills these. *)

(*@ part game *)
(*@ if splits *)
(*@ if code *)
Definition code := [$code]. (* bit j of entry k: a move may take k, and leave j piles that aren't empty *)
Definition cut (n a b : Z) := 0 <= a /\ 0 <= b /\ a + b <= n /\ Z.testbit (nth (Z.to_nat (n - a - b)) code 0) (Z.sgn a + Z.sgn b) = true.
(*@ else *)
Definition cut (n a b : Z) := 0 <= a < n /\ b = 0 \/ 0 < a /\ 0 < b /\ a + b = n. (* take any amount, or split the pile in two *)
(*@ end *)
Definition move (p q : list Z) := exists front n a b back, p = front ++ n :: back /\ q = front ++ a :: b :: back /\ cut n a b.
(*@ elif has_history *)
Definition allowed (n last turn take : Z) := $allowed.
Definition move (p q : list Z) := match p with [n; last; turn] => exists take, 0 < take <= n /\ allowed n last turn take /\ q = [n - take; take; turn + 1] | _ => False end.
(*@ else *)
Definition allowed (n take : Z) := $allowed.
Definition move (n m : Z) := 0 <= m < n /\ allowed n (n - m).
(*@ end *)
(*@ include outcomes_and_values *)

(*@ part outcomes_and_values *)
(*@ if misere *)
Inductive Losing (p : $position_type) : Prop := loses : (exists q, move p q) -> (forall q, move p q -> Winning q) -> Losing p
with Winning (p : $position_type) : Prop := wins q : move p q -> Losing q -> Winning p | stuck : (forall q, ~ move p q) -> Winning p.
(*@ elif defines_outcomes *)
Inductive Losing (p : $position_type) : Prop := loses : (forall q, move p q -> Winning q) -> Losing p
with Winning (p : $position_type) : Prop := wins q : move p q -> Losing q -> Winning p.
(*@ end *)
(*@ if defines_values *)
Inductive Value (p : $position_type) (v : Z) : Prop := least_not_reached : 0 <= v ->
  (forall q, move p q -> exists w, Value q w /\ w <> v) ->
  (forall w, 0 <= w < v -> exists q, move p q /\ Value q w) -> Value p v.
(*@ end *)

(*@ part condition: a claim, as it was written *)
(*@ if of_values *)
Definition $name (n : Z) := exists value, Value $pile value /\ $condition.
(*@ else *)
Definition $name (n : Z) := $condition.
(*@ end *)

(*@ part period_condition *)
(*@ if of_values *)
Definition $name (n : Z) := exists value, Value $pile value /\ ($claimed_start <= n -> Value $later_pile value).
(*@ else *)
Definition $name (n : Z) := $claimed_start <= n -> (Losing $later_pile <-> Losing $pile).
(*@ end *)

(*@ part rise_condition *)
Definition $name (n : Z) := exists value, Value $pile value /\ ($claimed_start <= n -> Value $later_pile (value + $claimed_rise)).

(*@ part automaton_condition *)
(*@ need run *)
(*@ if of_values *)
Definition $name (n : Z) := exists value, Value $pile value /\ value = run $base [$rows] [$labels] n.
(*@ else *)
Definition $name (n : Z) := Losing $pile <-> run $base [$rows] [$labels] n = 0.
(*@ end *)

(*@ part statement: the hole "helpers" has the functions that it needs *)
Set Warnings "-deprecated-from-Coq,-register-all". From Coq Require Import ZArith Znumtheory List. Import ListNotations. Open Scope Z_scope.
$helpers
$definitions
(*@ if counterexample *)
Definition Claim := (forall n, 0 <= n < $counterexample -> Holds n) /\ ~ Holds $counterexample. (* it is refuted *)
(*@ elif has_two_claims *)
Definition Claim := forall n, 0 <= n -> OutcomeHolds n /\ ValueHolds n.
(*@ else *)
Definition Claim := forall n, 0 <= n -> Holds n.
(*@ end *)

(*@ part proof: now "helpers" has the other functions, and the lemmas *)

(* The rest is the proof of Claim. Coq checks it, so it need not be read. *)

$helpers

(** * This game *)

(*@ if defines_outcomes *)
Lemma outcome_rules : OutcomeRules move $is_misere Losing Winning.
Proof. by_definition. Qed.
(*@ end *)
(*@ if defines_values *)
Lemma value_rules : ValueRules move Value.
Proof. by_definition. Qed.
(*@ end *)
$modules

Theorem claim : Claim.
(*@ if has_two_claims *)
Proof. split; [now apply ProofOfOutcomeHolds.holds | now apply ProofOfValueHolds.holds]. Qed.
(*@ else *)
Proof. exact ProofOfHolds.holds. Qed.
(*@ end *)
Check claim : Claim.
Print Assumptions claim.
