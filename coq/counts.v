(*@ part counts *)
(*@ need logic *)

(** * A count of digits, or its remainder, compared with a constant *)

Section Counts.
  Context {N : numeration}.

  (** Each digit adds something to the count, or sets it back to 0. *)
  Variable add : Z -> Z -> Z.
  Definition Adds := carry = 0 /\ forall d, 0 <= d -> (forall c, add d c = 0) \/ 0 <= add d 0 /\ forall c, add d c = 1 * c + add d 0.
  Hypothesis adds : Adds.

  Definition count_of x := fold_right add 0 (digits radix x).

  Lemma count_natural : forall x, 0 <= x -> 0 <= count_of x.
  Proof.
    destruct adds as [? H]. pose proof proper. apply (digit_induction radix); [lia | easy|].
    unfold count_of. intros n d ? D ? ?. rewrite digits_append by lia. cbn [fold_right]. destruct (H d) as [-> | [? ->]]; lia.
  Qed.

  Section StandIn.
    Variables (start period : Z) (test : Z -> bool).
    Hypothesis (start_natural : 0 <= start) (period_positive : 0 < period).

    (* The state is -1 before the first digit. *)
    Definition count_state x := if x =? 0 then -1 else stand_in start period (count_of x).
    Definition count_step s d := if (s <? 0) && (d =? 0) then -1 else stand_in start period (add d (Z.max s 0)).

    Lemma count_appended x d : 0 <= x -> 0 <= d < radix -> count_step (count_state x) d = count_state (radix * x + d).
    Proof.
      intros X D. destruct adds as [? H]. pose proof proper. pose proof (count_natural x X) as C.
      destruct (stand_in_stands start period start_natural period_positive _ C) as [_ ?].
      unfold count_step, count_state. split_comparisons; cbn [andb]; try nia; unfold count_of in *; rewrite digits_append by nia;
        try (now subst x); cbn [fold_right]; rewrite Z.max_l by lia; (destruct (H d) as [E | [? E]]; [lia | now rewrite !E |]);
        rewrite (E (stand_in _ _ _)), stand_in_step, <- E by lia; reflexivity.
    Qed.

    Lemma count_numeral k : forall head x, 0 <= head -> 0 <= x < place k ->
      fold_left count_step (numeral k x) (count_state head) = count_state (place k * head + x).
    Proof.
      destruct adds as [plain _]. induction k as [|k IH]; intros head x H X; cbn [numeral fold_left]; [change (place 0) with 1 in *; f_equal; lia|].
      destruct (first_digit k x X) as (? & ? & ?). rewrite count_appended, IH, (proj1 (place_step k)), plain by nia. f_equal. lia.
    Qed.

    Definition count_passes free X :=
      let passes s := test (if s <? 0 then stand_in start period 0 else s) in
      choice Less X (Constant 0) (fun _ => always (passes (-1))) (fun _ => on_track free X (fun _ v => scan integer_key (-1) (digit v) count_step passes)).

    Lemma says_count_passes free e X x : Known free e X x -> Says (count_passes free X) e (test (stand_in start period (count_of x)) = true).
    Proof.
      intro A. apply (says_branch _ _ _ _ (x < 0)); [apply (says_known Less A); now intros ? ? _ | |]; intro.
      { destruct x; [lia .. | apply says_always]. }
      apply (says_on_track _ _ _ x); [assumption | lia|]. intros ? e' v _ K k W.
      eapply decides_same; [apply scan_decides, integer_key_distinct|]. cbv beta. rewrite column_of_word by assumption.
      rewrite (count_numeral k 0 _ (Z.le_refl 0) (W v) : fold_left _ _ (-1) = _), Z.mul_0_r, (K _ _ (later_now _ _) : e' v = x).
      destruct (stand_in_stands start period start_natural period_positive _ (count_natural x ltac:(lia))) as [_ ?].
      unfold count_state. cbn [Z.add]. split_comparisons; try lia; now subst.
    Qed.
  End StandIn.

  (** With a modulus of 0 it is the count itself. If [turned], the constant is on the left. *)
  Variables (modulus : BinNums.N) (r : relation) (turned : bool) (constant : Z).

  Definition compare_count {A} (f : Z -> Z -> A) c :=
    let seen := match modulus with N0 => c | Npos m => c mod Z.pos m end in if turned then f constant seen else f seen constant.
  Definition count_start := match modulus with N0 => Z.abs constant + 1 | _ => 0 end.
  Definition count_period := match modulus with N0 => 1 | Npos m => Z.pos m end.

  Lemma says_counted free e X x : Known free e X x ->
    Says (count_passes count_start count_period (compare_count (related r)) free X) e (compare_count (Related r) (count_of x)).
  Proof.
    intro A. assert (0 <= count_start /\ 0 < count_period) as [S P] by (unfold count_start, count_period; destruct modulus; lia).
    eapply says_same; [exact (says_count_passes _ _ _ S P _ _ _ _ A) | intros _].
    assert (0 <= count_of x) by (destruct (Z_lt_le_dec x 0); [now destruct x | now apply count_natural]).
    unfold count_start, count_period, compare_count, stand_in. clear S P.
    destruct modulus; [|destruct (Z.ltb_spec (count_of x) 0); [lia|]]; rewrite ?Z.mod_1_r, ?Z.sub_0_r, ?Z.add_0_l, ?Zmod_mod;
      destruct r, turned; cbn [related Related]; rewrite ?Z.eqb_eq, ?Z.ltb_lt, ?Z.leb_le; split_comparisons; lia.
  Qed.

  Definition counted := Build_property _ _ says_counted.
End Counts.

Ltac is_adding := split; [reflexivity | intros; cbv beta; split_comparisons; first [now left | right; split; intros; lia]].
