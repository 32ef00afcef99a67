(*@ part rises *)
(*@ need slopes *)

(** * Values that repeat with a rise *)

Definition RisesBy (start period rise : Z) (g : Z -> Z) := forall n, start <= n -> g (n + period) = g n + rise.

Lemma rises_by_nothing {start period g} : Repeats start period g -> RisesBy start period 0 g.
Proof. intros repeats n N. rewrite repeats; lia. Qed.

Section Rises.
  Context {start period rise : Z} {g : Z -> Z}.
  Hypothesis rises : RisesBy start period rise g.

  Lemma rises_often times : 0 <= period -> 0 <= times -> RisesBy start (times * period) (times * rise) g.
  Proof.
    intro P. revert times. apply natlike_ind; [intros n _; now rewrite !Z.add_0_r|]. intros times T IH n N.
    replace (n + Z.succ times * period) with (n + times * period + period) by lia. rewrite rises, IH; nia.
  Qed.

  (** A claim is tested at the piles below [late], and then for each later class of piles at once. *)
  Definition check_rising_claim claim late :=
    (0 <? period) && (start <=? late) && all_below late (fun n => test (at_pile n (g n)) claim) &&
    forallb (fun n => surely true (verdict (on_line (Affine n period 0) (Affine (g n) rise 0)) None claim)) (range late (late + period)).

  Theorem rising_claim_holds claim late : check_rising_claim claim late = true -> forall n, 0 <= n -> Means (at_pile n (g n)) claim.
  Proof.
    unfold check_rising_claim. intros H n N. reflect. apply test_spec.
    destruct (Z_lt_le_dec n late) as [|later]; [now apply (all_below_at _ _ n H1)|].
    destruct (periods_later late period n H later) as (x & count & -> & C & X). rewrite rises_often by lia.
    rewrite forallb_forall in H0. now apply verdict_on_line, surely_spec, H0, in_range.
  Qed.
End Rises.

Definition with_rise start period rise (f : Z -> Z) n :=
  f (stand_in start period n) + (n - stand_in start period n) / period * rise.

Lemma rises_by_table start period rise f : 0 < period -> RisesBy start period rise (with_rise start period rise f).
Proof.
  intros P n N. unfold with_rise. rewrite <- (same_stand_in start period P n (n + period)) by (right; split; [|exists 1]; lia).
  replace (n + period - _) with (n - stand_in start period n + 1 * period) by lia. rewrite Z.div_add; lia.
Qed.
