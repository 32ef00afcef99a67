(*@ part octal *)
(*@ need games *)

(** * Octal games *)

(** ** Sprague and Grundy: the value of several piles is the xor of their values *)

Lemma xor_twice a b : Z.lxor (Z.lxor a b) b = a.
Proof. now rewrite Z.lxor_assoc, Z.lxor_nilpotent, Z.lxor_0_r. Qed.

Lemma xor_halves a b : Z.lxor a b = 2 * Z.lxor (a / 2) (b / 2) + (a + b) mod 2.
Proof.
  rewrite <- !Z.div2_div, !Z.div2_spec, <- Z.shiftr_lxor, <- Z.div2_spec.
  rewrite <- Z.bit0_mod, Z.bit0_odd, Z.odd_add, <- !Z.bit0_odd, <- Z.lxor_spec, Z.bit0_odd. apply Z.div2_odd.
Qed.

(* A smaller xor can be had by making one side smaller. *)
Lemma xor_smaller a : 0 <= a -> forall b w, 0 <= b -> 0 <= w < Z.lxor a b -> Z.lxor w b < a \/ Z.lxor w a < b.
Proof.
  intro A. pattern a. revert a A. apply strong_induction. intros a A IH b w B W.
  destruct (Z.eq_dec a 0) as [-> | ?]; [rewrite Z.lxor_0_l, Z.lxor_0_r in *; lia|].
  rewrite xor_halves in W. rewrite (xor_halves w a), (xor_halves w b).
  destruct (Z.eq_dec (w / 2) (Z.lxor (a / 2) (b / 2))) as [E | ?].
  - rewrite E at 1 2. rewrite xor_twice, (Z.lxor_comm (a / 2)), xor_twice. clear IH. Z.div_mod_to_equations. lia.
  - destruct (IH (a / 2)) with (b := b / 2) (w := w / 2); clear IH; Z.div_mod_to_equations; lia.
Qed.

Section Octal.
  Variable code : list Z.

  Definition leaves take a b := Z.testbit (nth (Z.to_nat take) code 0) (Z.sgn a + Z.sgn b).
  Definition Cuts n a b := 0 <= a /\ 0 <= b /\ a + b <= n /\ leaves (n - a - b) a b = true.
  Definition Splits (p q : list Z) :=
    exists front n a b back, p = front ++ n :: back /\ q = front ++ a :: b :: back /\ Cuts n a b.

  Variable g : Z -> Z.

  Definition PileFits n := Fits Values (fun w => exists a b, Cuts n a b /\ Z.lxor (g a) (g b) = w) (g n).
  Definition SolvesOctal last := forall n, 0 <= n <= last -> PileFits n.
  Definition total (p : list Z) := fold_right (fun n => Z.lxor (g n)) 0 p.

  Section Sums.
    Variable last : Z.
    Hypothesis solves : SolvesOctal last.
    (* A move that takes nothing must split. *)
    Hypothesis progresses : leaves 0 0 0 = false /\ leaves 0 0 1 = false.

    Let Inside := Forall (fun n => 0 <= n <= last).
    Let size := fold_right (fun n sum => n * n + sum) 0.

    Lemma splits_descend p q : Inside p -> Splits p q -> Inside q /\ 0 <= size q < size p.
    Proof.
      intros inside (front & n & a & b & back & -> & -> & A & B & N & legal).
      assert (natural : forall r, 0 <= size r) by (induction r; cbn; fold size; nia).
      induction front as [|m front IH]; inversion_clear inside as [|? ? small rest]; cbn; fold size.
      - split; [repeat constructor; trivial; lia|]. specialize (natural back).
        enough (a + b < n \/ 0 < a /\ 0 < b) by nia. destruct (Z.eq_dec (n - a - b) 0) as [E|]; [|lia].
        rewrite E in legal. destruct progresses. unfold leaves in *. destruct a, b; cbn in *; lia || congruence.
      - destruct (IH rest). split; [now constructor | nia].
    Qed.

    Lemma total_fits p : Inside p -> Fits Values (Reaches Splits total p) (total p).
    Proof.
      induction 1 as [|n p N _ (natural & new & lower)].
      { repeat split; cbn; try lia. intros (q & ([] & ? & ? & ? & ? & [=] & _) & _). }
      destruct (solves n N) as (pile_natural & pile_new & pile_lower). cbn [total fold_right]. fold (total p).
      repeat split; [now apply Z.lxor_nonneg | |].
      - intros (q & ([|m front] & k & a & b & back & [= <- ->] & -> & C) & E); cbn [app total fold_right] in E.
        + apply pile_new. exists a, b. split; trivial.
          rewrite <- (xor_twice (g n) (total back)). now rewrite <- E, <- Z.lxor_assoc, xor_twice.
        + apply new. exists (front ++ a :: b :: back). split; [now exists front, k, a, b, back|].
          rewrite !(Z.lxor_comm (g n)) in E. rewrite <- (xor_twice (total (front ++ k :: back)) (g n)).
          now rewrite <- E, xor_twice.
      - intros w W. destruct (xor_smaller (g n) pile_natural (total p) w natural W) as [less | less].
        + destruct (pile_lower (Z.lxor w (total p))) as (a & b & C & E); [split; [now apply Z.lxor_nonneg | trivial]|].
          exists (a :: b :: p). split; [now exists [], n, a, b, p|].
          cbn. rewrite <- Z.lxor_assoc, E. apply xor_twice.
        + destruct (lower (Z.lxor w (g n))) as (q & (front & k & a & b & back & -> & -> & C) & E);
            [split; [now apply Z.lxor_nonneg | trivial]|].
          exists (n :: front ++ a :: b :: back). split; [now exists (n :: front), k, a, b, back|].
          cbn. unfold total in E. rewrite E, Z.lxor_comm. apply xor_twice.
    Qed.

    Theorem octal_loses {Losing Winning} : OutcomeRules Splits false Losing Winning ->
      forall n, 0 <= n <= last -> Losing [n] <-> g n = 0.
    Proof.
      intros rules n N. rewrite <- (Z.lxor_0_r (g n)).
      apply (outcomes_are_right _ total size Inside splits_descend _ _ _ rules);
        [auto using values_give_outcomes, total_fits | repeat constructor; lia].
    Qed.

    Theorem octal_value {Value} : ValueRules Splits Value ->
      forall n, 0 <= n <= last -> forall v, Value [n] v <-> v = g n.
    Proof.
      intros rules n N. rewrite <- (Z.lxor_0_r (g n)).
      apply (values_are_right _ total size Inside splits_descend _ rules total_fits). repeat constructor; lia.
    Qed.
  End Sums.

  (** ** The first piles *)

  Definition longest := Z.of_nat (length code).

  Lemma cuts_little n a b : Cuts n a b -> n - a - b < longest.
  Proof.
    intros (_ & _ & _ & legal). unfold leaves, longest in *. apply Z.nle_gt. intro.
    rewrite nth_overflow, Z.bits_0 in legal by lia. discriminate.
  Qed.

  Lemma cuts_swap n a b : Cuts n a b -> Cuts n b a.
  Proof.
    unfold Cuts, leaves. replace (n - b - a) with (n - a - b) by lia. rewrite (Z.add_comm (Z.sgn b)). intuition lia.
  Qed.

  (* The smaller part comes first. *)
  Definition octal_options (value : Z -> Z) n :=
    flat_map (fun take =>
      flat_map (fun a => let b := n - take - a in if leaves take a b then [Z.lxor (value a) (value b)] else [])
        (range 0 ((n - take) / 2 + 1)))
      (range 0 longest).

  Lemma octal_options_spec n w : In w (octal_options g n) <-> exists a b, Cuts n a b /\ Z.lxor (g a) (g b) = w.
  Proof.
    unfold octal_options. rewrite in_flat_map. setoid_rewrite in_flat_map. setoid_rewrite in_range. split.
    - intros (take & T & a & A & reached). exists a, (n - take - a). unfold Cuts.
      replace (n - a - (n - take - a)) with take by lia.
      destruct leaves; [destruct reached as [<- | []] | contradiction]. repeat split; Z.div_mod_to_equations; lia.
    - intros (a & b & C & <-).
      assert (ordered : exists x y, Cuts n x y /\ x <= y /\ Z.lxor (g x) (g y) = Z.lxor (g a) (g b)).
      { destruct (Z_le_gt_dec a b); [exists a, b | exists b, a]; auto using cuts_swap, Z.lxor_comm with zarith. }
      destruct ordered as (x & y & cut & ? & <-). pose proof (cuts_little _ _ _ cut). destruct cut as (? & ? & ? & legal).
      exists (n - x - y). split; [lia|]. exists x. split; [Z.div_mod_to_equations; lia|].
      replace (n - (n - x - y) - x) with y by lia. rewrite legal. now left.
  Qed.

  Definition octal_table stop := tabulate stop (fun value n => result Values (octal_options value n)).
  Definition all_cuts_fit stop := all_below stop (fun n => fits Values (octal_options g n) (g n)).

  Theorem solves_first_cuts last : all_cuts_fit (last + 1) = true -> SolvesOctal last.
  Proof.
    intros checked n N. apply (fits_same Values _ _ _ (octal_options_spec n)), fits_sound.
    apply (all_below_at _ _ n checked). lia.
  Qed.

  (** ** Guy and Smith: in a large pile, the larger part can lose or gain a period *)

  Variables start period : Z.
  Hypothesis (start_positive : 0 < start) (period_positive : 0 < period) (repeats : Repeats start period g).

  Lemma cuts_longer n a b : start <= b -> Cuts (n + period) a (b + period) <-> Cuts n a b.
  Proof.
    intro B. unfold Cuts, leaves. replace (n + period - a - (b + period)) with (n - a - b) by lia.
    rewrite (Z.sgn_pos b), (Z.sgn_pos (b + period)) by lia. intuition lia.
  Qed.

  Theorem solves_by_guy_smith : all_cuts_fit (2 * start + 2 * period + longest + 1) = true ->
    forall last, SolvesOctal last.
  Proof.
    intros checked last n [N _]. apply solves_first_cuts in checked. revert n N. apply strong_induction.
    intros n N IH. destruct (Z_le_gt_dec n (2 * start + 2 * period + longest)); [now apply checked|].
    assert (0 <= longest) by apply Nat2Z.is_nonneg. specialize (IH (n - period) ltac:(lia)).
    replace n with (n - period + period) by lia. set (m := n - period) in *. unfold PileFits.
    rewrite repeats by lia. revert IH. apply fits_same. intro w.
    split; intros (a & b & C & <-); pose proof (cuts_little _ _ _ C); pose proof (cuts_swap _ _ _ C);
      destruct (Z_le_gt_dec a b).
    - exists a, (b + period). rewrite cuts_longer, repeats by lia. auto.
    - exists b, (a + period). rewrite cuts_longer, repeats by lia. auto using Z.lxor_comm.
    - exists a, (b - period). rewrite <- cuts_longer, <- (repeats (b - period)), Z.sub_add by lia. auto.
    - exists b, (a - period). rewrite <- cuts_longer, <- (repeats (a - period)), Z.sub_add by lia.
      auto using Z.lxor_comm.
  Qed.
End Octal.

Definition periodic_octal_table code start period :=
  let t := octal_table code (start + period) in fun n => lookup t (stand_in start period n).
