(*@ part sequences *)
(*@ need logic fib *)

(** * Powers and Fibonacci numbers, whose numerals are a 1 and some zeros *)

Section Sequences.
  Context {N : numeration}.

  Section Places.
    Variables start period : Z.
    Hypothesis (start_natural : 0 <= start) (period_positive : 0 < period).

    (* The state stands in for the number of zeros after the 1. It is -1 before the 1, and -2 for any other numeral. *)
    Definition count_zeros s d :=
      if s =? -1 then if d =? 0 then -1 else if d =? 1 then stand_in start period 0 else -2
      else if (d =? 0) && (0 <=? s) then stand_in start period (1 * s + 1) else -2.

    Lemma counted_zeros k : forall x zeros, 0 <= x < place k -> 0 <= zeros ->
      fold_left count_zeros (numeral k x) (-2) = -2 /\
      fold_left count_zeros (numeral k x) (stand_in start period zeros) = if x =? 0 then stand_in start period (zeros + Z.of_nat k) else -2.
    Proof.
      induction k as [|k IH]; intros x zeros X Z; cbn [numeral fold_left].
      { cbn in X. replace x with 0 by lia. now rewrite Z.add_0_r. }
      destruct (first_digit k x X) as (E & R & D), (IH _ (1 * zeros + 1) R) as [dead counted]; [lia|].
      destruct (stand_in_stands start period start_natural period_positive zeros Z) as [_ ?].
      unfold count_zeros at 2 4. rewrite (stand_in_step start period), andb_false_r by lia. split; [exact dead|].
      split_comparisons; cbn [andb]; rewrite ?dead, ?counted; split_comparisons; try nia. f_equal. lia.
    Qed.

    Lemma counted_place k : forall x, 0 <= x < place k ->
      fold_left count_zeros (numeral k x) (-1) = start <-> exists i, x = place i /\ stand_in start period (Z.of_nat i) = start.
    Proof.
      induction k as [|k IH]; intros x X; cbn [numeral fold_left].
      { split; [lia | intros (i & ? & _)]. pose proof (place_bounds i). cbn in X. lia. }
      destruct (first_digit k x X) as (E & R & D), (counted_zeros k _ 0 R) as [dead counted]; [lia|].
      unfold count_zeros at 2. cbn [Z.eqb Pos.eqb]. destruct (Z.eqb_spec (x / place k) 0).
      { replace (x mod place k) with x in * by nia. now apply IH. }
      transitivity (x = place k /\ stand_in start period (Z.of_nat k) = start).
      - split_comparisons; rewrite ?dead, ?counted; split_comparisons; cbn [Z.add]; nia.
      - split; [eauto | intros (i & ? & ?)]. replace k with i; [easy|].
        pose proof (place_grows (S k) i). pose proof (place_grows (S i) k). pose proof (place_rises i). assert (place k <= x) by nia. lia.
    Qed.

    Definition is_place free X :=
      both (compared Less (Constant 0) X) (on_track free X (fun _ v => scan integer_key (-1) (digit v) count_zeros (fun s => s =? start))).

    Lemma says_is_place free e X x : Known free e X x ->
      Says (is_place free X) e (exists i, 0 <= i /\ x = place (Z.to_nat (period * i + start))).
    Proof.
      intro A. eapply says_same with (0 < x /\ _).
      { apply says_both; [refine (says_known Less _ A); now intros ? ? _ | intro]. apply (says_on_track _ _ _ x); [assumption | lia|].
        intros ? e' v _ K k W. eapply decides_same; [apply scan_decides, integer_key_distinct|]. cbv beta.
        rewrite Z.eqb_eq, column_of_word, counted_place by trivial. rewrite (K _ _ (later_now _ _) : e' v = x). reflexivity. }
      intros _. unfold stand_in. split.
      - intros (_ & k & -> & H). revert H. split_comparisons; [lia | intro]. exists ((Z.of_nat k - start) / period).
        split; [apply Z.div_pos | f_equal; pose proof (Z.div_mod (Z.of_nat k - start) period)]; lia.
      - intros (i & I & ->). split; [pose proof (place_bounds (Z.to_nat (period * i + start))); lia | eexists; split; [reflexivity|]].
        rewrite Z2Nat.id, Z.add_simpl_r, Z.mul_comm, Z.mod_mul by nia. split_comparisons; nia.
    Qed.
  End Places.

  Definition sequence_of f recognise recognises := Build_sequence f (Build_property _ recognise recognises) (fun _ => iff_refl _).

  Variable index : Z -> Z.
  Definition Rises := 0 <= index 0 < index 1 /\ forall i, index i = (index 1 - index 0) * i + index 0.
  Hypothesis rises : Rises.

  Definition is_power r := is_place (r * index 0) (r * (index 1 - index 0)).

  Lemma says_is_power base r : carry = 0 /\ base = radix ^ r /\ 0 < r -> forall free e X x, Known free e X x ->
    Says (is_power r free X) e (exists i, 0 <= i /\ x = base ^ index i).
  Proof.
    intros (plain & -> & R) free e X x A. destruct rises as [? linear].
    assert (power : forall k, place k = radix ^ Z.of_nat k).
    { induction k; [reflexivity|]. rewrite Nat2Z.inj_succ, Z.pow_succ_r, (proj1 (place_step k)), plain, IHk; lia. }
    assert (0 <= r * index 0 /\ 0 < r * (index 1 - index 0)) as [S P] by (split; [apply Z.mul_nonneg_nonneg | apply Z.mul_pos_pos]; lia).
    eapply says_same; [exact (says_is_place _ _ S P _ _ _ _ A) | intros _].
    assert (same : forall i, 0 <= i -> place (Z.to_nat (r * (index 1 - index 0) * i + r * index 0)) = (radix ^ r) ^ index i).
    { intros i I. assert (0 <= index i) by (rewrite linear; nia).
      replace (_ + _) with (r * index i) by (rewrite (linear i); ring). now rewrite power, Z2Nat.id, Z.pow_mul_r by nia. }
    split; intros (i & I & ->); exists i; rewrite same; auto.
  Qed.

  Definition powers base r H := sequence_of (fun i => base ^ index i) (is_power r) (says_is_power base r H).

  Lemma fib_is_place k : radix = 1 -> carry = 1 -> fib (Z.of_nat k + 2) = place k.
  Proof.
    intros A B. unfold fib. set (step := fun pair : Z * Z => _).
    enough (Z.iter (Z.of_nat k + 1) step (0, 1) = (lower_place k, place k)) as E
      by (replace (Z.of_nat k + 2) with (Z.of_nat k + 1 + 1) by lia; now rewrite iter_next, E by lia).
    induction k; [reflexivity|]. rewrite Nat2Z.inj_succ, iter_next by lia. unfold Z.succ. rewrite IHk.
    destruct (place_step k) as [-> ->]. rewrite A, B. unfold step. cbn [fst snd]. f_equal. lia.
  Qed.

  (* The first two Fibonacci numbers, 0 and 1, come before the places. *)
  Definition is_fibonacci free X :=
    either (compared Equal X (Constant (fib (index 0))))
      (either (compared Equal X (Constant (fib (index 1)))) (is_place (index 2 - 2) (index 1 - index 0) free X)).

  Lemma says_is_fibonacci : radix = 1 /\ carry = 1 -> forall free e X x, Known free e X x ->
    Says (is_fibonacci free X) e (exists i, 0 <= i /\ x = fib (index i)).
  Proof.
    intros [] free e X x A. destruct rises as [? linear]. pose proof (linear 2).
    eapply says_same; [apply says_either, says_either; [apply says_compared .. | apply says_is_place; [lia | lia | exact A]] | intros _].
    assert (same : forall i, 0 <= i -> place (Z.to_nat ((index 1 - index 0) * i + (index 2 - 2))) = fib (index (i + 2))).
    { intros. rewrite <- fib_is_place, (linear (i + 2)) by assumption. f_equal. nia. }
    cbn [Related total]. rewrite (A _ _ (later_now _ _)). split.
    - intros [|[|(i & ? & ?)]]; [exists 0 | exists 1 | exists (i + 2); rewrite <- same]; lia.
    - intros (i & I & ->). assert (i = 0 \/ i = 1 \/ 2 <= i) as [->|[->|]] by lia; auto.
      do 2 right. exists (i - 2). rewrite same, Z.sub_add; lia.
  Qed.

  Definition fibonacci_numbers H := sequence_of (fun i => fib (index i)) is_fibonacci (says_is_fibonacci H).
End Sequences.

Ltac is_rising := split; [split; [discriminate | reflexivity] | intro; cbv beta; ring].
