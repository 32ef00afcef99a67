(* The ways to solve a game. Each defines a function [g] from piles to values, and proves [solved] of it. Most also
   prove that [g] repeats, or that an automaton reads it. src/explain/coq/solution.c and closed_forms.c fill these. *)

(*@ part rule_tree *)
(*@ need tables *)
Definition rule : formula := ltac:(tree_of allowed).

(*@ part repeats *)
Lemma repeats : Repeats $start $period g.
Proof. unfold g. apply repeats_by_stand_in; lia. Qed.

(*@ part by_period *)
(*@ include rule_tree *)
Definition g := periodic_table rule $asked $start $period.
(*@ include repeats *)
Lemma solved : forall last, Solves allowed $asked g last.
Proof. refine (solves_by_period rule $asked _ _ g _ (fun _ => repeats)). run_check. Qed.

(*@ part by_guy_smith *)
(*@ need octal *)
Definition g := periodic_octal_table code $start $period.
(*@ include repeats *)
Lemma solved : forall last, SolvesOctal code g last.
Proof. refine (solves_by_guy_smith code g $start $period eq_refl eq_refl repeats _). run_check. Qed.

(*@ part by_first_piles: as far as the counterexample *)
(*@ if is_octal *)
(*@ need octal *)
Definition g := lookup (octal_table code ($counterexample + 1)).
Lemma solved : SolvesOctal code g $counterexample.
Proof. refine (solves_first_cuts code g _ _). run_check. Qed.
(*@ else *)
(*@ include rule_tree *)
Definition g := first_piles rule $asked $counterexample.
Lemma solved : Solves allowed $asked g $counterexample.
Proof. refine (solves_first_piles rule $asked g _ _). run_check. Qed.
(*@ end *)

(*@ part by_automata *)
(*@ need automata *)
(*@ include rule_tree *)
(*@ if has_period *)
Definition values := table_of [$values].
Definition g n := lookup values (stand_in $start $period n).
(*@ include repeats *)
Definition reads := reads_period $base repeats eq_refl.
(*@ else *)
Definition rows := [$rows].
Definition labels := [$labels].
Definition g := run $base rows labels.
Definition reads := reads_automaton $base rows labels eq_refl.
(*@ end *)
Definition move_rows := [$move_rows].
Definition accepting := [$accepting] : list Z.
Lemma solved : forall last, Solves allowed $asked g last.
Proof. refine (solves_by_automata $base rule $asked move_rows accepting $stuck _ _ g reads _ _); run_check. Qed.

(*@ part by_endless_range *)
Definition by_remainder (r : Z) := r / $least_move.
Definition theorem := endless_range allowed $least_move.
(*@ include closed_form *)

(*@ part by_range *)
Definition by_remainder (r : Z) := r / $least_move.
Definition theorem := bounded_range allowed $least_move $modulus.
(*@ include closed_form *)

(*@ part by_odd_powers *)
Definition by_remainder (r : Z) := r.
Definition theorem := odd_powers allowed $power_base.
(*@ include closed_form *)

(*@ part by_even_powers *)
Definition by_remainder (r : Z) := if r =? $power_base then 2 else r mod 2.
Definition theorem := even_powers allowed $power_base $modulus.
(*@ include closed_form *)

(*@ part by_one_and_primes *)
Definition by_remainder (r : Z) := r.
Definition theorem := one_and_primes allowed.
(*@ include closed_form *)

(*@ part closed_form: [theorem] has all its arguments but the hypotheses *)
(*@ need closed_forms *)
(*@ if modulus *)
Definition nim_value n := by_remainder (n mod $modulus).
(*@ else *)
Definition nim_value n := by_remainder n.
(*@ end *)
Lemma normal_play : forall last, Solves allowed Values nim_value last.
Proof. apply theorem; unfold allowed; intros; first [reflexivity | tauto | lia]. Qed.
(*@ if misere *)
Definition g n := if n <? $least_move then 1 else nim_value (n - $least_move).
Lemma solved : forall last, Solves allowed (Outcomes true) g last.
Proof.
  apply (misere_shift allowed nim_value $least_move);
    [lia | trivial | unfold allowed; first [tauto | lia | now exists 0] | unfold allowed; lia | exact normal_play].
Qed.
(*@ else *)
Definition g := nim_value.
Definition solved := normal_play.
(*@ end *)
(*@ if has_period *)
Lemma repeats : Repeats $start $period g.
(*@ if misere *)
Proof. apply (repeats_shifted _ nim_value); [|lia]. apply (repeats_by_remainder $period by_remainder); lia. Qed.
(*@ else *)
Proof. apply (repeats_by_remainder $period by_remainder); lia. Qed.
(*@ end *)
(*@ end *)
