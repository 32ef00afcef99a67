(*@ part octal *)
(*@ need splits *)

(** * Octal games *)

Section Octal.
  Variable code : list Z.

  Definition leaves take a b := Z.testbit (nth (Z.to_nat take) code 0) (Z.sgn a + Z.sgn b).
  Definition Cuts n a b := 0 <= a /\ 0 <= b /\ a + b <= n /\ leaves (n - a - b) a b = true.

  Lemma octal_progresses : leaves 0 0 0 = false -> leaves 0 0 1 = false -> Progresses Cuts.
  Proof.
    intros ? ? n a b (A & B & N & legal). destruct (Z.eq_dec (n - a - b) 0) as [E|]; [|lia].
    rewrite E in legal. unfold leaves in *. destruct a, b; cbn in *; lia || congruence.
  Qed.

  Variable g : Z -> Z.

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

  Theorem solves_first_cuts last : all_cuts_fit (last + 1) = true -> SolvesSplits Cuts g last.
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
    forall last, SolvesSplits Cuts g last.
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
