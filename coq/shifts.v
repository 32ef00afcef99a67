(*@ part shifts *)
(*@ need logic golden *)

(** * The golden ratio

    For n > 0, golden n is one more than the Fibonacci numeral of n - 1 with a 0 appended. *)

Section Shifts.
  Local Instance fibonacci : numeration := Build_numeration 1 1 eq_refl.

  (* It is positive just if u is more than v times the golden ratio. *)
  Definition excess (u v : Z) := u * u - u * v - v * v.

  Lemma golden_between n m : 0 < n -> 0 <= m -> excess m n < 0 < excess (m + 1) n -> golden n = m.
  Proof.
    unfold golden, excess. intros N M H. destruct (Z.ltb_spec n 0); [lia|].
    pose proof (Z.sqrt_spec (5 * n * n) ltac:(nia)) as S. pose proof (Z.sqrt_nonneg (5 * n * n)).
    set (s := Z.sqrt _) in *. cbv zeta in S. assert (n < m + 1) by nia.
    assert (2 * m - n < Z.succ s) by (apply Z.square_lt_simpl_nonneg; lia).
    assert (s < 2 * m + 2 - n) by (apply Z.square_lt_simpl_nonneg; lia).
    Z.div_mod_to_equations. lia.
  Qed.

  Lemma golden_opposite n : 0 < n -> golden (- n) = -1 - golden n.
  Proof. intro. unfold golden. replace (5 * - n * - n) with (5 * n * n) by ring. split_comparisons; Z.div_mod_to_equations; lia. Qed.

  Lemma golden_of_sum v w : let sum := fold_left append (map (fun l => twice (choose (digit v) l)) w) (0, 0) in
    golden (fst sum + 1) = fst sum + snd sum + 1.
  Proof.
    intro sum. enough (0 <= snd sum <= fst sum /\ excess (fst sum + 1) (snd sum + 1) < 0 < excess (fst sum + 1) (snd sum))
      by (apply golden_between; unfold excess in *; lia).
    subst sum. induction w as [|l w IH] using rev_ind; [now cbn|]. rewrite map_app, fold_left_app.
    destruct (fold_left append (map _ w) _) as [x y]. change (digit v) with (Ask v 0 (Leaf 0) (Leaf 1)).
    cbn [map fold_left choose append shift twice fst snd radix carry fibonacci] in *. unfold excess in *.
    assert (x * x - x * (y + 1) - (y + 1) * (y + 1) < 0) by lia. destruct (l v =? 0); lia.
  Qed.

  Definition is_golden_after v form :=
    tidy (by_sign (merge (fun s d => (s - 2 * d, s - d)) (digit_sum form) (digit v)) (offset form - 1) (allows Equal)).

  Lemma says_is_golden_after v form e : Says (is_golden_after v form) e (total e form = golden (e v + 1)).
  Proof.
    apply says_tidy. intros k W. eapply decides_same; [apply by_sign_decides|].
    pose proof (sum_of_word form k e (0, 0) W) as A. pose proof (sum_of_word (Track v) k e (0, 0) W) as B.
    pose proof (golden_of_sum v (word k e)) as G. rewrite shift_zero in A, B. cbn [digit_sum total offset fst] in A, B. cbv zeta in G.
    set (added := merge _ _ _).
    assert (E : forall w, let x := fold_left append (map (fun l => twice (choose (digit v) l)) w) (0, 0) in
      let y := fold_left append (map (fun l => twice (choose (digit_sum form) l)) w) (0, 0) in
      fold_left append (map (choose added) w) (0, 0) = (fst y - fst x - snd x, snd y - fst x)).
    { clear. induction w as [|l w IH] using rev_ind; [reflexivity|]. cbv zeta in *. rewrite !map_app, !fold_left_app, IH.
      unfold added. cbn [map fold_left]. rewrite choose_merge. unfold append at 1. cbn [append shift twice fst snd radix carry fibonacci]. f_equal; lia. }
    rewrite E. cbn [fst]. replace (e v) with (0 + e v - 0) by lia. rewrite <- B, G.
    match goal with |- context [?x ?= 0] => destruct (Z.compare_spec x 0) end; cbn [allows]; lia.
  Qed.

  Definition is_golden free X Y :=
    on_track free (Minus X (Constant 1)) (fun _ v => is_golden_after v Y).

  Lemma says_is_golden free e X Y x y : Known free e X x -> Known free e Y y -> 0 < x -> Says (is_golden free X Y) e (y = golden x).
  Proof.
    intros A B ?. apply (says_on_track _ _ _ (x - 1)); [by_parts | lia|]. intros ? ? v later K.
    eapply says_same; [apply says_is_golden_after|]. specialize (K _ _ (later_now _ _)). cbn [total] in K.
    now rewrite (B _ _ later), K, Z.sub_add.
  Qed.

  Definition by_golden free X (_ : linear) go_on :=
    choice Less (Constant 0) X (fun _ => the_integer free (fun free => is_golden free X) go_on) (fun _ =>
    choice Less X (Constant 0)
      (fun _ => the_integer free (fun free Y => is_golden free (Scaled (-1) X) (Minus (Constant (-1)) Y)) go_on)
      (fun _ => go_on free (Constant 0))).

  Lemma yields_golden free e X Y x y : Known free e X x -> Known free e Y y -> Yields (by_golden free X Y) free e (golden x).
  Proof.
    intros A _ k Q H. assert (zero : Known free e (Constant 0) 0) by now intros ? ? _.
    apply (says_branch _ _ _ _ _ _ (says_known Less zero A)); [|intro; apply (says_branch _ _ _ _ _ _ (says_known Less A zero))];
      cbn [Related] in *; intro sign.
    1, 2: revert k Q H; apply yields_the_integer; intros ? ? ? z later K; move_on later.
    - now apply says_is_golden.
    - eapply says_same; [apply (says_is_golden _ _ _ _ (- x) (-1 - z)); [by_parts | by_parts | lia]|].
      pose proof (golden_opposite (- x)) as E. rewrite Z.opp_involutive in E. lia.
    - apply H; [apply later_now|]. now replace x with 0 by lia.
  Qed.

  Definition golden_multiple := Build_operation (fun x _ => golden x) by_golden yields_golden.
End Shifts.
