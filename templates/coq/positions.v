(* A file for a game on several piles, or on one pile and its history. src/explain/coq/positions.c fills these. *)

(*@ part moves_of_places *)
Definition allowed ($places $next_places : Z) := $allowed.
(*@ if has_ended *)
Definition ended ($places : Z) := $has_ended.
(*@ end *)
Definition move (p q : list Z) := match p, q with [$place_list], [$next_list] => Forall (Z.le 0) q /\ p <> q /\ $goes_on | _, _ => False end.
(*@ include outcomes_and_values *)

(*@ part condition_on_piles *)
(*@ if of_values *)
Definition $name ($piles : Z) := exists value, Value $pile value /\ $condition.
(*@ else *)
Definition $name ($piles : Z) := $condition.
(*@ end *)

(*@ part automaton_of_piles *)
(*@ need label *)
(*@ if of_values *)
Definition $name ($piles : Z) := exists value, Value $pile value /\ value = label $numeration [$rows] [$labels] [$labelled].
(*@ else *)
Definition $name ($piles : Z) := Losing $pile <-> label $numeration [$rows] [$labels] [$labelled] = 0.
(*@ end *)

(*@ part statement_of_piles *)
Set Warnings "-deprecated-from-Coq,-register-all". From Coq Require Import ZArith List. Import ListNotations. Open Scope Z_scope.
$helpers
$definitions
(*@ if counterexample *)
Definition Claim := (forall $piles, $naturals -> $earlier -> Holds $piles) /\ ~ Holds $counterexample. (* it is refuted *)
(*@ elif has_two_claims *)
Definition Claim := forall $piles, $naturals -> OutcomeHolds $piles /\ ValueHolds $piles.
(*@ else *)
Definition Claim := forall $piles, $naturals -> Holds $piles.
(*@ end *)

(*@ part module_of_piles *)
(*@ need positions *)

Module ProofOf$name.
Local Instance in_use : numeration := Build_numeration $numeration eq_refl.
Definition rule : condition := $rule_tree.
Definition size : term := $size_tree.
(*@ if solution_tree *)
Definition solution : term := $solution_tree.
(*@ else *)
Definition solution : term := Label [$rows] [$labels] [$tracks].
(*@ end *)
Lemma is_rule : IsRule $place_count move rule.
Proof. by_lengths move. Qed.
Lemma solved : is_solution $place_count rule size solution $limit $asked = true.
Proof. run_check. Qed.
(*@ if condition *)
Definition claim : condition := $claim_tree.
Lemma same_claim $piles : $naturals -> $covered -> $name $piles <-> Satisfies (in_turn 0 $pile []) claim.
(*@ else *)
Lemma holds $piles : $naturals -> $name $piles.
(*@ end *)
Proof.
  intros. assert (position : Covered $place_count size $limit $pile) by (split; [is_position | trivial]). unfold $name.
(*@ if of_values *)
  rewrite (the_value _ _ _ (position_value _ _ _ is_rule _ _ _ value_rules solved _ position)).
(*@ if of_outcomes *)
  rewrite ?(position_loses_by_value _ _ _ is_rule _ _ _ outcome_rules solved _ position).
(*@ end *)
(*@ else *)
  rewrite ?(position_loses _ _ _ is_rule _ _ _ outcome_rules solved _ position).
(*@ end *)
(*@ if condition *)
  exact (iff_refl _).
(*@ elif of_values *)
  exact eq_refl.
(*@ else *)
  exact (iff_refl _).
(*@ end *)
Qed.
(*@ if counterexample *)
Lemma holds : (forall $piles, $naturals -> $earlier -> Holds $piles) /\ ~ Holds $counterexample.
Proof.
  split; [intros $piles; intros|]; rewrite same_claim by lia.
  - apply (everywhere $place_count (Implies $opening_tree (Implies $earlier_tree claim))); [run_check | is_position | now repeat split | assumption].
  - apply (everywhere $place_count (Implies $opening_tree (Implies $there_tree (Not claim)))); [run_check | is_position | now repeat split ..].
Qed.
(*@ elif condition *)
Lemma holds $piles : $naturals -> $name $piles.
Proof.
  intros. apply same_claim; [trivial ..|].
  apply (everywhere $place_count (Implies $opening_tree claim)); [run_check | is_position | now repeat split].
Qed.
(*@ end *)
End ProofOf$name.
