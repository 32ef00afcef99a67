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

(*@ part strategy_of_piles: in place of automata. src/explain/coq/position_strategy.c fills it *)
(*@ need strategies pile_lists *)

Module ProofOf$name.
Definition solution (p : list Z) := match p with [$place_list] => $solution | _ => 0 end.
Definition size (p : list Z) := match p with [$place_list] => Z.max 0 ($size) | _ => 0 end.
Definition Inside (p : list Z) := match p with [$place_list] => Natural p | _ => False end.
Definition Changes ($places $next_places : Z) := Natural [$next_list] /\ Differ [$place_list] [$next_list].
Definition Plays ($places $unknowns : Z) := Changes $places $next_places /\ $plays.
Definition Attains ($places value : Z) :=
  $winning_move
  Plays $places $unknowns /\ solution [$next_list] = value.
Definition CanMove ($places : Z) :=
  $any_move
  Plays $places $unknowns.

Ltac unfolded :=
  cbv beta iota zeta delta [solution size Inside Changes Plays Attains CanMove Natural Differ fold_right ForEachMove ForEachValue
(*@ if has_ended *)
    ended
(*@ end *)
    allowed].

Lemma plays $places $unknowns : Plays $places $unknowns -> move [$place_list] [$next_list].
Proof.
  intros [[?%natural_iff ?%differ_iff] in_rule]. do 2 (split; [assumption|]).
  unfold allowed. decompose [and or] in_rule; exhibit.
Qed.

Lemma each_move $places (Follows : list Z -> Prop) :
  (forall $next_places, Changes $places $next_places -> $goes_on -> Follows [$next_list]) ->
  forall q, move [$place_list] q -> Follows q.
Proof.
  intros each q moves. repeat (destruct q as [|? q]; try exact (False_ind _ moves)).
  destruct moves as (?%natural_iff & ?%differ_iff & ?). now apply each.
Qed.

Lemma each_position (Follows : list Z -> Prop) :
  (forall $places, Natural [$place_list] -> Follows [$place_list]) -> forall p, Inside p -> Follows p.
Proof. intros each p inside. repeat (destruct p as [|? p]; try exact (False_ind _ inside)). now apply each. Qed.

Lemma descends p q : Inside p -> move p q -> Inside q /\ 0 <= size q < size p.
Proof.
  intro inside. revert q. pattern p. revert p inside. apply each_position. intros $places natural.
  apply each_move. intros $next_places. revert natural. unfolded. by_cases.
Qed.

Lemma step : forall p, Inside p -> Fits $asked (Reaches move solution p) (solution p).
Proof.
  apply each_position. intros $places. apply (fits_by_strategy _ _ _ (Attains $places) (CanMove $places)).
  - intros value [moves%plays ?]. eexists. split; eassumption.
  - intros moves%plays. eauto.
  - unfolded. by_decision.
  - intros q natural. revert q. apply each_move. intros $next_places. revert natural. unfolded. by_cases.
  - intro value. unfolded. by_cases.
Qed.

Lemma holds $piles : $naturals -> $name $piles.
Proof.
  intros. assert (inside : Inside $pile) by (cbn; tauto). unfold $name.
(*@ if of_values *)
  rewrite (the_value _ _ _ (values_are_right _ _ _ _ descends _ value_rules step _ inside)).
(*@ else *)
  rewrite (proj1 (outcomes_are_right _ _ _ _ descends _ _ _ outcome_rules step _ inside)).
(*@ end *)
  revert inside. unfolded. by_cases.
Qed.
End ProofOf$name.
