(** * Claims about every pile

    A summary of a pile holds the stand-ins for the pile and for its counts of digits, and the game's
    state. Appending a digit to a pile changes its summary in a way that depends on the summary alone.
    So there are finitely many summaries, and the claim is tested at each. *)

(** [g] is read off the digits: [step] follows the pile's state, and [label] gives that state's value. *)
Definition Reads base (step : Z -> Z -> Z) (label g : Z -> Z) := exists state : Z -> Z,
  state 0 = 0 /\ (forall n, 0 <= n -> g n = label (state n)) /\
  forall n digit, 0 <= n -> 0 <= digit < base -> state (base * n + digit) = step (state n) digit.

Lemma reads_period base {start period g} : Repeats start period g -> (0 <=? start) && (0 <? period) && (0 <? base) = true ->
  Reads base (fun x digit => stand_in start period (base * x + digit)) g g.
Proof.
  intros repeats H. reflect. exists (stand_in start period). repeat split.
  - destruct (stand_in_stands start period) with 0 as [[|] ?]; lia.
  - intros n N. symmetry. apply (repeats_stands start period); trivial. now apply stand_in_stands.
  - intros. now rewrite stand_in_step.
Qed.

Definition with_counts (n value : Z) (v : variable) :=
  match v with
  | Pile => n | Other => value
  | DigitSum => digitsum n | PopCount => popcount n | BitLength => bitlength n | TrailingZeros => trailingzeros n
  end.

Ltac count_leaf n value e :=
  lazymatch e with
  | n => Pile | value => Other
  | digitsum n => DigitSum | popcount n => PopCount | bitlength n => BitLength | trailingzeros n => TrailingZeros
  end.
Ltac tree_of_claim claim := tree_with count_leaf claim.

(* A number after one more digit. *)
Definition appended base (v : variable) (is_zero : bool) (old digit : Z) :=
  match v with
  | Pile | Other => base * old + digit
  | DigitSum | PopCount => 1 * old + digit
  | BitLength => if is_zero && (digit =? 0) then 0 else 1 * old + 1
  | TrailingZeros => if negb is_zero && (digit =? 0) then 1 * old + 1 else 0
  end.

Definition counts_in base v := match v with Pile | Other => true | DigitSum => base =? 10 | _ => base =? 2 end.

Lemma appended_spec base v n digit : 2 <= base -> counts_in base v = true -> 0 <= n -> 0 <= digit < base ->
  with_counts (base * n + digit) (base * n + digit) v = appended base v (n =? 0) (with_counts n n v) digit.
Proof.
  intros B fit N D. destruct (Z.eq_dec (base * n + digit) 0).
  - assert (n = 0 /\ digit = 0) as [-> ->] by nia. rewrite Z.mul_0_r. destruct v; cbn; lia.
  - destruct v; cbn [counts_in with_counts appended] in *; reflect; try subst base; trivial;
      unfold digitsum, popcount, bitlength, trailingzeros; rewrite digits_append by lia; cbn [fold_right];
      split_comparisons; cbn [andb negb]; lia.
Qed.

Lemma counts_natural v n : 0 <= n -> 0 <= with_counts n n v.
Proof.
  set (base := match v with DigitSum => 10 | _ => 2 end). assert (B : 2 <= base) by now destruct v.
  revert n. apply (digit_induction base B); [now destruct v|]. intros n digit N D _ IH.
  rewrite appended_spec; trivial; [|now destruct v]. revert IH. generalize (with_counts n n v). clearbody base.
  destruct v; cbn [appended]; try destruct (_ && _); nia.
Qed.

Section Claims.
  Variables (base : Z) (step : Z -> Z -> Z) (label : Z -> Z).
  (* The stand-ins that serve the claim. A count that it doesn't read has the start 0 and the period 1. *)
  Variables (start period : variable -> Z) (claim : formula).

  Definition reduce v := stand_in (start v) (period v).
  Definition variables := [Pile; Other; DigitSum; PopCount; BitLength; TrailingZeros].
  Definition place v : nat :=
    match v with Pile => 0 | Other => 1 | DigitSum => 2 | PopCount => 3 | BitLength => 4 | TrailingZeros => 5 end.

  (* A summary is a list, by [variables], with the game's state in the place of [Other]. *)
  Definition entry (summary : list Z) v := nth (place v) summary 0.

  Definition append_digit summary digit :=
    map (fun v => match v with
                  | Other => step (entry summary Other) digit
                  | _ => reduce v (appended base v (entry summary Pile =? 0) (entry summary v) digit)
                  end) variables.

  Definition satisfies summary :=
    let value := label (entry summary Other) in
    let env v := match v with Other => value | _ => entry summary v end in
    stable start (fun v => match v with Other => 0 | _ => period v end) env claim && test env claim.

  Definition check_claim :=
    (2 <=? base) && (0 <? start Pile) &&
    forallb (fun v => (0 <=? start v) && (0 <? period v) && (counts_in base v || (start v =? 0) && (period v =? 1)))
      variables &&
    let digits := range 0 base in
    all_good (list_eq_dec Z.eq_dec) (fun summary => fold_left mix summary 0)
      (fun summary => map (append_digit summary) digits) satisfies (map (fun _ => 0) variables).

  Theorem claim_holds g : Reads base step label g -> check_claim = true ->
    forall n, 0 <= n -> Means (with_counts n (g n)) claim.
  Proof.
    intros (state & first & labels & steps) checked. unfold check_claim in checked. cbv zeta in checked. reflect.
    apply all_good_spec in H0 as (Found & found_first & closed).
    assert (sound : forall v, 0 <= start v /\ 0 < period v /\ (counts_in base v = true \/ start v = 0 /\ period v = 1)).
    { intro v. rewrite forallb_forall in H1. specialize (H1 v ltac:(clear; destruct v; cbn; auto 7)). reflect.
      apply orb_prop in H1 as [|]; reflect; auto. }
    assert (stands : forall v n, 0 <= n -> StandsFor (start v) (period v) (reduce v n) n /\ 0 <= reduce v n < start v + period v)
      by (intros v n; apply stand_in_stands; apply sound).
    assert (counts : forall v n digit, 0 <= n -> 0 <= digit < base ->
      reduce v (with_counts (base * n + digit) (base * n + digit) v) =
      reduce v (appended base v (reduce Pile n =? 0) (reduce v (with_counts n n v)) digit)).
    { clear - sound stands H H2. intros v n digit N D. destruct (sound v) as (S & P & [fit | [S0 P1]]).
      - replace (reduce Pile n =? 0) with (n =? 0) by (destruct (stands Pile n N) as [[|] ?]; split_comparisons; lia).
        rewrite appended_spec by assumption. generalize (counts_natural v n N). generalize (with_counts n n v).
        intros. unfold reduce. destruct v; cbn [appended]; try destruct (_ && _); trivial; now rewrite stand_in_step by lia.
      - assert (zero : forall x, 0 <= x -> reduce v x = 0) by (intros x X; specialize (stands v x X); lia).
        pose proof (counts_natural v n N). rewrite !zero; trivial; [|apply counts_natural; nia].
        rewrite zero by assumption. destruct v; cbn [appended]; try destruct (_ && _); lia. }
    set (summary n := map (fun v => match v with Other => state n | _ => reduce v (with_counts n n v) end) variables).
    assert (found : forall n, 0 <= n -> Found (summary n)).
    { apply (digit_induction base); trivial.
      - assert (zero : forall v, reduce v 0 = 0) by (intro v; destruct (stands v 0) as [[|] ?]; lia).
        unfold summary. cbn -[reduce]. now rewrite first, !zero.
      - intros n digit N D _ IH. apply (closed _ IH), in_map_iff. exists digit. rewrite in_range. split; trivial.
        apply map_ext. intros []; try (rewrite counts by assumption; reflexivity). symmetry. now apply steps. }
    intros n N. destruct (closed _ (found n N)) as [good _]. unfold satisfies in good. cbv zeta in good. reflect.
    apply test_spec. rewrite <- H3. apply (stable_spec _ _ _ _) with (2 := H0).
    intro v. pose proof (proj1 (stands v _ (counts_natural v n N))).
    destruct v; trivial. left. symmetry. now apply labels.
  Qed.
End Claims.

(** Gives each listed variable a number, and the others a default. *)
Definition assign (default : Z) (numbers : list (variable * Z)) v :=
  match find (fun '(u, _) => Nat.eqb (place u) (place v)) numbers with Some (_, number) => number | None => default end.
