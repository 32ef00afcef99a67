(* The ways to solve a game. Each defines a function [g] from piles to values, and proves [solved] of it. Most also
   prove that [g] repeats, or that an automaton reads it. The methods of src/explain/coq/solution.h fill these. *)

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

(*@ part octal_code *)
(*@ need octal *)
Definition progresses := octal_progresses code eq_refl eq_refl.

(*@ part by_guy_smith *)
(*@ include octal_code *)
Definition g := periodic_octal_table code $start $period.
(*@ include repeats *)
Lemma solved : forall last, SolvesSplits (Cuts code) g last.
Proof. refine (solves_by_guy_smith code g $start $period eq_refl eq_refl repeats _). run_check. Qed.

(*@ part by_first_piles: as far as the counterexample *)
(*@ if splits *)
(*@ include octal_code *)
Definition g := lookup (octal_table code ($counterexample + 1)).
Lemma solved : SolvesSplits (Cuts code) g $counterexample.
Proof. refine (solves_first_cuts code g _ _). run_check. Qed.
(*@ else *)
(*@ include rule_tree *)
Definition g := first_piles rule $asked $counterexample.
Lemma solved : Solves allowed $asked g $counterexample.
Proof. refine (solves_first_piles rule $asked g _ _). run_check. Qed.
(*@ end *)

(*@ part listed_values *)
Definition values := table_of [$values].
Definition g n := lookup values (stand_in $start $period n).
(*@ include repeats *)

(*@ part by_automata *)
(*@ need automata *)
(*@ include rule_tree *)
(*@ if has_period *)
(*@ include listed_values *)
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

(*@ part by_classes *)
(*@ need classes *)
Definition rule : formula := ltac:(tree_with digit_leaf allowed).
(*@ include listed_values *)
Lemma solved : forall last, Solves allowed $asked g last.
Proof.
  refine (solves_by_classes rule $asked $reads_digits $late ($times * $period) g eq_refl eq_refl $start _ _ _); [|lia | run_check].
  apply repeats_longer; [exact repeats | lia ..].
Qed.

(*@ part by_saltus *)
(*@ need saltus *)
(*@ include rule_tree *)
Definition values := table_of [$values].
Definition g := with_rise $start $period $rise (lookup values).
Definition rises : RisesBy $start $period $rise g := rises_by_table $start $period $rise _ eq_refl.
Lemma solved : forall last, Solves allowed Values g last.
Proof.
  refine (solves_by_saltus rule $long_amount $late (rises_often rises $times ltac:(lia) ltac:(lia)) (fun _ _ _ same => same) _).
  run_check.
Qed.

(*@ part by_histories *)
(*@ need histories *)
Definition rule : formula := ltac:(tree_of_history allowed).
Definition guess := history_table rule $is_misere $pile_stand_in $turn_stand_in $largest $start $period.
Definition g := opening_outcome $turn_stand_in $start $period guess.
Definition repeats : Repeats $start $period g := opening_repeats $turn_stand_in $start $period guess eq_refl.
Lemma solved Losing Winning : OutcomeRules move $is_misere Losing Winning -> forall n, 0 <= n -> Losing [n; 0; 1] <-> g n = 0.
Proof.
  intro rules. refine (history_loses rule $is_misere $pile_stand_in $turn_stand_in $largest _ $start $period guess rules _); [lia | run_check].
Qed.

(*@ part by_lasker *)
(*@ need lasker *)
Definition g := swapped.
Definition progresses := lasker_progresses.
Definition rises := swapped_rises.
Definition solved := solves_lasker $counterexample.

(*@ part by_proper_divisors *)
(*@ need halving *)
Lemma normal_play : forall last, Solves allowed Values trailingzeros last.
Proof. apply proper_divisors. unfold allowed. intros n take. generalize (n mod take). intros. arithmetic. Qed.
(*@ if solves_values *)
Definition g := trailingzeros.
Definition solved := normal_play.
(*@ else *)
Definition g n := Z.b2z (stand_in 1 2 n =? 2).
Definition repeats : Repeats 1 2 g := repeats_by_stand_in 1 2 eq_refl (fun n => Z.b2z (n =? 2)).
Definition solved last := same_losses allowed _ g last (normal_play last) even_piles_win.
(*@ end *)

(*@ part by_halves *)
(*@ need halving *)
Definition g n := n / (Z.lxor n (n + 1) + 1).
Lemma solved : forall last, Solves allowed Values g last.
Proof. apply halves. unfold allowed. intros. arithmetic. Qed.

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

(*@ part by_odd_multiples *)
(*@ need few_moves *)
Definition by_remainder (r : Z) := r / $least_move mod 2.
Definition theorem := odd_multiples allowed $least_move.
(*@ include closed_form *)

(*@ part by_two_moves *)
(*@ need few_moves *)
Definition by_remainder (r : Z) := if r / $least_move mod 2 =? 1 then 1 else if r <? $greatest_move then 0 else 2.
Definition theorem := two_moves allowed $least_move $greatest_move $modulus.
(*@ include closed_form *)

(*@ part by_one_two_k *)
(*@ need few_moves *)
Definition by_remainder (r : Z) := if r =? $greatest_move then 3 else r mod 3.
Definition theorem := one_two_k allowed $greatest_move $modulus.
(*@ include closed_form *)

(*@ part by_no_multiple *)
(*@ need closed_forms *)
Definition by_remainder (r : Z) := r.
Definition theorem := all_but_multiples allowed $modulus.
(*@ include closed_form *)

(*@ part closed_form: [theorem] has all its arguments but the hypotheses *)
(*@ need closed_forms *)
(*@ if modulus *)
Definition nim_value n := by_remainder (n mod $modulus).
(*@ else *)
Definition nim_value n := by_remainder n.
(*@ end *)
Lemma normal_play : forall last, Solves allowed Values nim_value last.
Proof. apply theorem; unfold allowed; intros; first [reflexivity | tauto | lia | arithmetic]. Qed.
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
