(*@ part halving *)
(*@ need closed_forms splits *)

(** * Closed forms that follow from halving the pile *)

Lemma even_or_odd n : 0 <= n -> exists half, 0 <= half /\ (n = 2 * half \/ n = 2 * half + 1).
Proof. exists (n / 2). Z.div_mod_to_equations. lia. Qed.

(** ** Proper divisors *)

Lemma zeros_of_odd n : 0 <= n -> trailingzeros (2 * n + 1) = 0.
Proof. intro. unfold trailingzeros. now rewrite digits_append by lia. Qed.

Lemma zeros_of_even n : 0 < n -> trailingzeros (2 * n) = trailingzeros n + 1.
Proof. intro. unfold trailingzeros. now rewrite <- (Z.add_0_r (2 * n)), digits_append by lia. Qed.

Lemma zeros_natural n : 0 <= trailingzeros n.
Proof. unfold trailingzeros. induction (digits 2 n); cbn [fold_right]; split_comparisons; lia. Qed.

Lemma divisor_changes_zeros take : 0 <= take -> forall count, 0 < take -> 1 < count ->
  trailingzeros (count * take - take) <> trailingzeros (count * take).
Proof.
  intro T. pattern take. revert take T. apply strong_induction. intros take T IH count ? C.
  destruct (even_or_odd take T) as (t & ? & [-> | ->]).
  - replace (_ - _) with (2 * (count * t - t)) by ring. replace (count * (2 * t)) with (2 * (count * t)) by ring.
    rewrite !zeros_of_even by nia. specialize (IH t ltac:(lia) count). lia.
  - destruct (even_or_odd count) as (c & ? & [-> | ->]); [lia | |].
    + replace (_ - _) with (2 * (c * (2 * t + 1) - t - 1) + 1) by ring. rewrite <- Z.mul_assoc, zeros_of_odd, zeros_of_even by nia.
      pose proof (zeros_natural (c * (2 * t + 1))). lia.
    + replace (_ - _) with (2 * (c * (2 * t + 1))) by ring. replace ((2 * c + 1) * _) with (2 * (c * (2 * t + 1) + t) + 1) by ring.
      rewrite zeros_of_odd, zeros_of_even by nia. pose proof (zeros_natural (c * (2 * t + 1))). lia.
Qed.

Lemma divisor_lowers_zeros n : 0 <= n -> forall w, 0 <= w < trailingzeros n ->
  exists take, 0 < take < n /\ (take | n) /\ trailingzeros (n - take) = w.
Proof.
  intro N. pattern n. revert n N. apply strong_induction. intros n N IH w.
  destruct (even_or_odd n N) as (half & H & [-> | ->]); [|rewrite zeros_of_odd; lia].
  destruct (Z.eq_dec half 0) as [-> | ?]; [cbn; lia|]. rewrite zeros_of_even by lia. intro W. destruct (Z.eq_dec w 0) as [-> | ?].
  - exists 1. replace (2 * half - 1) with (2 * (half - 1) + 1) by lia. rewrite zeros_of_odd by lia. auto using Z.divide_1_l with zarith.
  - destruct (IH half ltac:(lia) (w - 1)) as (take & T & D & E); [lia|]. exists (2 * take).
    rewrite <- Z.mul_sub_distr_l, zeros_of_even by lia. repeat split; try lia. now apply Z.mul_divide_mono_l.
Qed.

(* The second premise of [rule] lets linear arithmetic see that "upto n/2" says the same as "except n". *)
Theorem proper_divisors (allowed : Z -> Z -> Prop) :
  (forall n take, 0 < take <= n -> (n mod take = 0 -> take = n \/ 2 * take <= n) -> allowed n take <-> n mod take = 0 /\ take < n) ->
  forall last, Solves allowed Values trailingzeros last.
Proof.
  intro rule. assert (same : forall n take, 0 < take <= n -> allowed n take <-> (take | n) /\ take < n).
  { intros n take T. rewrite <- Z.mod_divide by lia. apply rule; trivial. intros [count E]%Z.mod_divide; [|lia].
    destruct (Z_le_gt_dec count 1); nia. }
  apply by_amounts; [auto using zeros_natural | |].
  - intros n take T [[count ->] ?]%same; trivial. apply divisor_changes_zeros; nia.
  - intros n w N W. destruct (divisor_lowers_zeros n N w W) as (take & ? & ? & ?). exists take. rewrite same by lia. intuition lia.
Qed.

(** Outcomes repeat where the nim-values don't, so they get a function of their own. *)
Lemma same_losses allowed g wins last : Solves allowed Values g last -> (forall n, 0 <= n -> wins n = 0 <-> g n = 0) ->
  Solves allowed (Outcomes false) wins last.
Proof.
  intros solves same n N. assert (reached : Reaches (Takes allowed) wins n 0 <-> Reaches (Takes allowed) g n 0).
  { split; intros (m & M & ?); exists m; (split; [assumption|]); destruct M; now apply same. }
  specialize (same n (proj1 N)). destruct (solves_outcomes _ _ _ solves n N) as [? | [? [? | [[=] _]]]]; [left | right]; intuition discriminate.
Qed.

Lemma even_piles_win n : 0 <= n -> Z.b2z (stand_in 1 2 n =? 2) = 0 <-> trailingzeros n = 0.
Proof.
  intro N. destruct (Z.eq_dec n 0) as [-> | ?]; [easy|]. unfold stand_in. destruct (Z.ltb_spec n 1); [lia|].
  destruct (even_or_odd n N) as (half & ? & [-> | ->]); rewrite ?zeros_of_odd, ?zeros_of_even by lia;
    pose proof (zeros_natural half); split_comparisons; cbn [Z.b2z]; Z.div_mod_to_equations; lia.
Qed.

(** ** At most half *)

Section Halves.
  Let g n := n / (Z.lxor n (n + 1) + 1).

  Lemma halves_step t : 0 <= t -> g (2 * t) = t /\ g (2 * t + 1) = g t.
  Proof.
    intro T. unfold g. rewrite (xor_halves (2 * t)), (xor_halves (2 * t + 1)).
    replace (2 * t / 2) with t by (Z.div_mod_to_equations; lia). replace ((2 * t + 1) / 2) with t by (Z.div_mod_to_equations; lia).
    replace ((2 * t + 1 + 1) / 2) with (t + 1) by (Z.div_mod_to_equations; lia). rewrite Z.lxor_nilpotent.
    replace ((2 * t + _) mod 2) with 1 by (Z.div_mod_to_equations; lia). replace ((2 * t + 1 + _) mod 2) with 1 by (Z.div_mod_to_equations; lia).
    assert (X : 0 <= Z.lxor t (t + 1)) by (apply Z.lxor_nonneg; lia). set (x := Z.lxor t (t + 1)) in *.
    split; [cbn [Z.mul Z.add Pos.add]; fold (2 * t); Z.div_mod_to_equations; lia|].
    replace (2 * x + 1 + 1) with (2 * (x + 1)) by lia. rewrite <- Z.div_div by lia. f_equal. Z.div_mod_to_equations. lia.
  Qed.

  (* A pile and those that it reaches have each value up to half of it, once. *)
  Lemma halves_window : forall n, 0 <= n ->
    (forall m, n <= 2 * m <= 2 * n -> 0 <= 2 * g m <= n) /\
    (forall m m', n <= 2 * m <= 2 * n -> n <= 2 * m' <= 2 * n -> g m = g m' -> m = m') /\
    (forall w, 0 <= 2 * w <= n -> exists m, n <= 2 * m <= 2 * n /\ g m = w).
  Proof.
    apply natlike_ind.
    { split; [intros m ?; now replace m with 0 by lia | split; [lia | exists 0; change (g 0) with 0; lia]]. }
    intros n N (small & distinct & all). destruct (even_or_odd (Z.succ n)) as (t & T & parity); [lia|].
    assert (newest : Z.succ n = 2 * t /\ g (Z.succ n) = t \/ Z.succ n = 2 * t + 1 /\ g (Z.succ n) = g t)
      by (destruct (halves_step t T), parity as [-> | ->]; lia).
    clearbody g. clear parity. pose proof (small t). split; [|split].
    - intros m M. specialize (small m). destruct (Z.eq_dec m (Z.succ n)) as [-> | ?]; lia.
    - assert (new : forall m, Z.succ n <= 2 * m <= 2 * n -> g m <> g (Z.succ n)).
      { intros m M. specialize (small m). specialize (distinct m t). lia. }
      clear newest H. intros m m' M M' E. destruct (Z.eq_dec m (Z.succ n)) as [-> | ?], (Z.eq_dec m' (Z.succ n)) as [-> | ?];
        [reflexivity | destruct (new m') | destruct (new m) | apply distinct]; lia.
    - intros w W. destruct (Z.eq_dec w (g (Z.succ n))); [exists (Z.succ n); lia|].
      destruct (all w) as (m & M & E); [lia|]. exists m. destruct (Z.eq_dec m t); subst; lia.
  Qed.

  Theorem halves (allowed : Z -> Z -> Prop) : (forall n take, 0 < take <= n -> allowed n take <-> 2 * take <= n) ->
    forall last, Solves allowed Values g last.
  Proof.
    intro rule. apply by_amounts; intro n.
    - intros N. destruct (halves_window n N) as [small _]. specialize (small n). lia.
    - intros take T A%rule E; trivial. destruct (halves_window n) as (_ & distinct & _); [lia|]. apply distinct in E; lia.
    - intros w N W. destruct (halves_window n N) as (small & _ & all), (all w) as (m & M & E); [specialize (small n); lia|].
      assert (m <> n) by (intros ->; lia). exists (n - m). rewrite rule by lia. replace (n - (n - m)) with m; lia.
  Qed.
End Halves.
