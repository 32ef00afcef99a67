(*@ part saltus *)
(*@ need rises tables *)

(** * Nim-values with a saltus

    A pile reaches a small value by a long move to an early pile, and so does the pile one period later. It reaches
    a large value in the part that repeats, where the same move from the later pile reaches that value plus the rise. *)

Section Saltus.
  Context {start period rise : Z} {g : Z -> Z}.
  Variables (rule : formula) (long late : Z).
  Hypothesis (rises : RisesBy start period rise g) (same_moves : forall n n' take, Allowed rule n take -> Allowed rule n' take).

  (* The amounts repeat from [long] on. The values before one period has passed are below [bound], and those from
     [late] on are at least a rise above it. *)
  Definition check_saltus :=
    let bound := fold_right (fun n => Z.max (g n + 1)) 0 (range 0 (start + period)) in
    let stop := late + long + period in
    (0 <? period) && (0 <=? rise) && (0 <=? start) && (start <=? late) && (0 <=? long) &&
    all_below (start + period) (fun n => g n <? bound) && (0 <=? bound) &&
    forallb (fun n => bound + rise <=? g n) (range late (late + period)) &&
    forallb (fun take => if verdict (on_line (fixed 0) (Affine take period 0)) None rule then true else false) (range long (long + period)) &&
    all_fit rule Values (range 1 stop) stop g.

  Theorem solves_by_saltus : check_saltus = true -> forall last, Solves (Allowed rule) Values g last.
  Proof.
    unfold check_saltus. generalize (fold_right (fun n => Z.max (g n + 1)) 0 (range 0 (start + period))). cbv zeta.
    intros bound checked last n [N _]. reflect. rename H0 into fit, H1 into repeating, H2 into high, H4 into low.
    rewrite forallb_forall in repeating, high.
    assert (small : forall m, 0 <= m < start + period -> g m < bound) by (intros m M; now apply Z.ltb_lt, (all_below_at _ _ m low)).
    assert (large : forall m, late <= m -> bound + rise <= g m).
    { intros m M. destruct (periods_later late period m H M) as (x & count & -> & C & X).
      rewrite (rises_often rises) by lia. apply in_range, high in X. reflect. nia. }
    assert (longer : forall take, long <= take -> Allowed rule 0 take -> Allowed rule 0 (take + period)).
    { intros take T. destruct (periods_later long period take H T) as (x & count & -> & C & X%in_range%repeating).
      destruct verdict as [answer|] eqn:V in X; [|discriminate]. unfold Allowed. rewrite <- !test_spec.
      assert (same := fun count C => verdict_on_line _ _ _ _ _ count _ C V). setoid_rewrite Z.mul_0_r in same.
      replace (x + count * period + period) with (x + (count + 1) * period) by lia. now rewrite !same by lia. }
    revert n N. apply strong_induction. intros n N IH. destruct (Z_lt_le_dec n (late + long + period)).
    { apply (all_fit_at _ _ _ _ _ _ fit); [lia|]. intros. apply in_range. lia. }
    destruct (IH (n - period)) as (_ & new & lower); [lia|]. replace n with (n - period + period) by lia.
    assert (before : late + long <= n - period) by lia. revert before new lower. generalize (n - period). clear n N IH l.
    intros n N new lower. rewrite rises by lia. pose proof (large n). repeat split; [lia | |].
    - intros (m & [M allowed] & E). specialize (small m). specialize (rises (m - period)). rewrite Z.sub_add in rises.
      apply new. exists (m - period). repeat split; try lia. replace (n - (m - period)) with (n + period - m) by lia. eauto.
    - intros w W. destruct (Z_lt_le_dec w (bound + rise)).
      + destruct (lower w) as (m & [M allowed] & E); [lia|]. specialize (large m). exists m. repeat split; try lia.
        replace (n + period - m) with (n - m + period) by lia. apply (same_moves 0), longer; [lia | eauto].
      + destruct (lower (w - rise)) as (m & [M allowed] & E); [lia|]. specialize (small m). exists (m + period).
        rewrite rises by lia. repeat split; try lia. replace (n + period - (m + period)) with (n - m) by lia. eauto.
  Qed.
End Saltus.
