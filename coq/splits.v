(*@ part splits *)
(*@ need games *)

(** * Moves that split a pile

    Sprague and Grundy: the value of several piles is the xor of their values. *)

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

Section Splits.
  (* A move from pile n may leave the piles a and b. *)
  Variable Cuts : Z -> Z -> Z -> Prop.

  (* A move that takes nothing must split. *)
  Definition Progresses := forall n a b, Cuts n a b -> 0 <= a /\ 0 <= b /\ a + b <= n /\ (a + b < n \/ 0 < a /\ 0 < b).
  Definition Splits (p q : list Z) :=
    exists front n a b back, p = front ++ n :: back /\ q = front ++ a :: b :: back /\ Cuts n a b.

  Variable g : Z -> Z.

  Definition PileFits n := Fits Values (fun w => exists a b, Cuts n a b /\ Z.lxor (g a) (g b) = w) (g n).
  Definition SolvesSplits last := forall n, 0 <= n <= last -> PileFits n.
  Definition total (p : list Z) := fold_right (fun n => Z.lxor (g n)) 0 p.

  Section Sums.
    Variable last : Z.
    Hypothesis solves : SolvesSplits last.
    Hypothesis progresses : Progresses.

    Let Inside := Forall (fun n => 0 <= n <= last).
    Let size := fold_right (fun n sum => n * n + sum) 0.

    Lemma splits_descend p q : Inside p -> Splits p q -> Inside q /\ 0 <= size q < size p.
    Proof.
      intros inside (front & n & a & b & back & -> & -> & (A & B & N & legal)%progresses).
      assert (natural : forall r, 0 <= size r) by (induction r; cbn; fold size; nia).
      induction front as [|m front IH]; inversion_clear inside as [|? ? small rest]; cbn; fold size.
      - split; [repeat constructor; trivial; lia|]. specialize (natural back). nia.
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

    Theorem split_loses {Losing Winning} : OutcomeRules Splits false Losing Winning ->
      forall n, 0 <= n <= last -> Losing [n] <-> g n = 0.
    Proof.
      intros rules n N. rewrite <- (Z.lxor_0_r (g n)).
      apply (outcomes_are_right _ total size Inside splits_descend _ _ _ rules);
        [auto using values_give_outcomes, total_fits | repeat constructor; lia].
    Qed.

    Theorem split_value {Value} : ValueRules Splits Value ->
      forall n, 0 <= n <= last -> forall v, Value [n] v <-> v = g n.
    Proof.
      intros rules n N. rewrite <- (Z.lxor_0_r (g n)).
      apply (values_are_right _ total size Inside splits_descend _ rules total_fits). repeat constructor; lia.
    Qed.
  End Sums.
End Splits.
