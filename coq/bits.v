(*@ part bits *)
(*@ need logic *)

(** * Operations on bits *)

Section Bits.
  Local Instance binary : numeration := Build_numeration 2 0 eq_refl.

  Lemma binary_place k : place k = 2 ^ Z.of_nat k.
  Proof.
    induction k; [reflexivity|]. rewrite Nat2Z.inj_succ, Z.pow_succ_r, (proj1 (place_step k)) by lia. cbn [radix carry binary]. lia.
  Qed.

  Section AtEachPlace.
    Variables (test : bool -> bool -> bool -> bool) (u v w : Z).

    Definition bit v := Ask v 0 (Leaf false) (Leaf true).
    Definition tested := merge (fun f z => f z) (merge test (bit u) (bit v)) (bit w).
    Definition at_each_place := scan (fun ok => integer_key (Z.b2z ok)) (test false false false) tested andb (fun ok => ok).

    Lemma says_at_each_place e :
      Says at_each_place e (forall i, 0 <= i -> test (Z.testbit (e u) i) (Z.testbit (e v) i) (Z.testbit (e w) i) = true).
    Proof.
      intros k W. eapply decides_same; [apply scan_decides; now intros [] []|].
      set (At := fun (e : Z -> Z) i => test (Z.testbit (e u) i) (Z.testbit (e v) i) (Z.testbit (e w) i)).
      assert (high : forall i, Z.of_nat k <= i -> At e i = test false false false).
      { intros i I. unfold At. f_equal; rewrite <- (Z.mod_small _ _ (W _)), binary_place; apply Z.mod_pow2_bits_high; lia. }
      enough (E : forall ok, fold_left andb (map (choose tested) (word k e)) ok = true <->
                             ok = true /\ forall i, 0 <= i < Z.of_nat k -> At e i = true).
      { rewrite E. split; [intros [? low] i ? | intro all; rewrite <- (high (Z.of_nat k)) by lia; split; intros; apply all; lia].
        destruct (Z_lt_le_dec i (Z.of_nat k)); [now apply low | now rewrite <- (high i) in *]. }
      clear high. revert e W. induction k as [|k IH]; intros e W ok; cbn [word map fold_left]; [split; [split|]; easy || lia|].
      rewrite IH, andb_true_iff by apply within_rest.
      replace (choose tested _) with (At e (Z.of_nat k)).
      2: { unfold tested, At. rewrite !choose_merge. f_equal; cbn [choose bit];
           match goal with |- Z.testbit ?x _ = _ => destruct (first_digit k x (W _)) as (_ & _ & D); pose proof (Z.testbit_spec' x (Z.of_nat k)) as B end;
           rewrite <- binary_place, Z.mod_small in B by exact D; rewrite <- B by lia; now destruct Z.testbit. }
      assert (low : forall i, i < Z.of_nat k -> At (fun v => e v mod place k) i = At e i).
      { intros. unfold At. now rewrite binary_place, !Z.mod_pow2_bits_low. }
      split; [intros [[? ?] rest] | intros [? all]]; repeat split; trivial; intros; rewrite ?low by lia; try (apply all; lia).
      destruct (Z.eq_dec i (Z.of_nat k)) as [->|]; [assumption | rewrite <- low by lia; apply rest; lia].
    Qed.
  End AtEachPlace.

  (** A negative number's bits are the opposites of those of a natural number. *)
  Definition with_bits free X (go_on : bool -> Z -> Z -> machine) :=
    choice Less X (Constant 0) (fun _ => on_track free (Minus (Constant (-1)) X) (go_on true)) (fun _ => on_track free X (go_on false)).

  Lemma says_with_bits free e X x go_on Q : Known free e X x ->
    (forall flip free' e' v z, Later free e free' e' -> Known free' e' (Track v) z ->
       (forall i, 0 <= i -> Z.testbit x i = xorb flip (Z.testbit z i)) -> Says (go_on flip free' v) e' Q) ->
    Says (with_bits free X go_on) e Q.
  Proof.
    intros A H. apply (says_branch _ _ _ _ (x < 0)); [apply (says_known Less A); now intros ? ? _ | |]; intro.
    - apply (says_on_track _ _ _ (Z.lnot x)); [unfold Z.lnot; by_parts | unfold Z.lnot; lia|].
      intros. eapply H; [eassumption ..|]. intros. rewrite Z.lnot_spec by assumption. now destruct Z.testbit.
    - apply (says_on_track _ _ _ x); [assumption | lia|]. intros. eapply H; [eassumption ..|]. intros. now destruct Z.testbit.
  Qed.

  Section Bitwise.
    Variables (op : Z -> Z -> Z) (f : bool -> bool -> bool).
    Hypothesis by_bits : forall x y i, Z.testbit (op x y) i = f (Z.testbit x i) (Z.testbit y i).

    Definition by_places free X Y := the_integer free (fun free Z =>
      with_bits free X (fun a free u => with_bits free Y (fun b free v => with_bits free Z (fun c _ w =>
        at_each_place (fun x y z => eqb (xorb c z) (f (xorb a x) (xorb b y))) u v w)))).

    Lemma yields_by_places free e X Y x y : Known free e X x -> Known free e Y y -> Yields (by_places free X Y) free e (op x y).
    Proof.
      intros A B. apply yields_the_integer. intros ? ? Z z first C. move_on first.
      apply (says_with_bits _ _ _ _ _ _ A). intros a ? ? u ? second U bits_x. move_on second.
      apply (says_with_bits _ _ _ _ _ _ B). intros b ? ? v ? third V bits_y. move_on third.
      apply (says_with_bits _ _ _ _ _ _ C). intros c ? ? w ? last W bits_z. move_on last.
      eapply says_same; [apply says_at_each_place | intros _]. specialize (U _ _ (later_now _ _)).
      specialize (V _ _ (later_now _ _)). specialize (W _ _ (later_now _ _)). cbn [total] in U, V, W. rewrite U, V, W, <- Z.bits_inj_iff'.
      split; intros H i I; specialize (H i I); revert H; now rewrite eqb_true_iff, by_bits, bits_x, bits_y, bits_z.
    Qed.

    Definition bitwise := Build_operation op by_places yields_by_places.
  End Bitwise.

  Definition bit_xor := bitwise Z.lxor xorb Z.lxor_spec.
  Definition bit_and := bitwise Z.land andb Z.land_spec.
  Definition bit_or := bitwise Z.lor orb Z.lor_spec.
End Bits.
