(* From a game's solution [g] to a claim. src/explain/coq/conclusion.c chooses the part that proves [holds]. *)

(*@ part module: each claim is proved in one of its own, from its own certificate *)

Module ProofOf$name.
$solution
(*@ if of_values *)
Lemma value_iff n : $piles -> forall v, Value $pile v <-> v = g n.
(*@ if splits *)
Proof. intro. apply (split_value _ g _ $solved progresses value_rules). lia. Qed.
(*@ else *)
Proof. intro. apply (pile_value allowed g _ value_rules $solved). lia. Qed.
(*@ end *)
(*@ end *)
(*@ if of_outcomes *)
Lemma losing_iff n : $piles -> Losing $pile <-> g n = 0.
(*@ if splits *)
Proof. intro. apply (split_loses _ g _ $solved progresses outcome_rules). lia. Qed.
(*@ elif has_history *)
Proof. intro. apply (solved _ _ outcome_rules). lia. Qed.
(*@ elif solves_values *)
Proof. intro. apply (pile_loses allowed g _ outcome_rules (solves_outcomes _ _ _ $solved)). lia. Qed.
(*@ else *)
Proof. intro. apply (pile_loses allowed g _ outcome_rules $solved). lia. Qed.
(*@ end *)
(*@ end *)
$conclusion
End ProofOf$name.

(*@ part unfolding: takes the claim at n to a statement about [g] *)
  unfold $name.
(*@ if of_values *)
  rewrite (the_value _ _ _ (value_iff n ltac:(lia))).
(*@ end *)
(*@ if of_outcomes *)
  rewrite ?losing_iff by lia.
(*@ end *)

(*@ part in_numbers: a claim that was written, as a condition on two numbers *)
Definition in_numbers (n value : Z) := $in_numbers.
Lemma same_claim n : $piles -> $name n <-> in_numbers n (g n).
Proof.
  intro.
(*@ include unfolding *)
  reflexivity.
Qed.

(*@ part refuted *)
(*@ need refutations *)
(*@ include in_numbers *)
Definition claim : formula := ltac:(tree_of in_numbers).
Lemma holds : (forall n, 0 <= n < $counterexample -> $name n) /\ ~ $name $counterexample.
Proof.
  destruct (fails_first_spec claim g $counterexample) as [before there]; [run_check|].
  split; [intros n N | ]; rewrite same_claim by lia; [exact (before n N) | exact there].
Qed.

(*@ part by_summaries *)
(*@ need claims *)
(*@ include in_numbers *)
Lemma holds : forall n, 0 <= n -> $name n.
Proof.
  intros n N. apply (same_claim n N).
(*@ if has_period *)
  pose (reads := reads_period $claim_base repeats eq_refl).
(*@ end *)
  refine (claim_holds $claim_base _ _ (assign [$starts]) (assign [$periods]) ltac:(tree_of_claim in_numbers) g reads _ n N).
  run_check.
Qed.

(*@ part by_arithmetic *)
(*@ include in_numbers *)
Lemma holds : forall n, 0 <= n -> $name n.
Proof. intros n N. apply (same_claim n N). unfold in_numbers, g, nim_value, by_remainder. split_parities; arithmetic. Qed.

(*@ part by_formula: the claim gives the same formula as [g] *)
(*@ include in_numbers *)
Lemma holds : forall n, 0 <= n -> $name n.
Proof. intros n N. now apply (same_claim n N). Qed.

(*@ part by_slopes *)
(*@ need rises *)
(*@ include in_numbers *)
(*@ if has_period *)
Definition rises := rises_by_nothing repeats.
(*@ end *)
Lemma holds : forall n, 0 <= n -> $name n.
Proof.
  intros n N. apply (same_claim n N).
  refine (rising_claim_holds (rises_often rises $claim_times ltac:(lia) ltac:(lia)) ltac:(tree_of in_numbers) $claim_late _ n N).
  run_check.
Qed.

(*@ part same_rise: the claim is that of "rise_condition" *)
Lemma holds : forall n, 0 <= n -> $name n.
Proof.
  intros n N.
(*@ include unfolding *)
  intro late. apply value_iff; [lia | symmetry; exact (rises n late)].
Qed.

(*@ part same_automaton: the claim is that of "automaton_condition" *)
Lemma holds : forall n, 0 <= n -> $name n.
Proof.
  intros n N.
(*@ include unfolding *)
  reflexivity.
Qed.

(*@ part same_period: the claim is that of "period_condition" *)
Lemma holds : forall n, 0 <= n -> $name n.
Proof.
  intros n N.
(*@ include unfolding *)
  intro late. assert (too := repeats_too $start $period ltac:(lia) ltac:(lia) g).
(*@ if of_values *)
  assert (same := too (fun v => v) $claimed_start $claimed_period repeats ltac:(run_check) n late).
  apply value_iff; [lia | now symmetry].
(*@ else *)
  assert (same := too (fun v => Z.abs (Z.sgn v)) $claimed_start $claimed_period repeats ltac:(run_check) n late).
  clear too. cbv beta in same. lia.
(*@ end *)
Qed.
