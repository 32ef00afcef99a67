(*@ part few_moves *)
(*@ need closed_forms *)

(** * Closed forms for two or three moves *)

Section FewMoves.
  Variable allowed : Z -> Z -> Prop.

  Lemma quotient_before a x : 0 < a -> (x - a) / a = x / a - 1.
  Proof. intro. replace (x - a) with (x + -1 * a) by lia. rewrite Z.div_add; lia. Qed.

  Theorem odd_multiples a : 0 < a -> (forall n, allowed n a) -> (forall n take, allowed n take -> take mod (2 * a) = a) ->
    forall last, Solves allowed Values (fun n => n / a mod 2) last.
  Proof.
    intros A least odd. apply by_amounts.
    - intros. now apply Z.mod_pos_bound.
    - intros n take _ E%odd. pose proof (Z.div_mod take (2 * a)). replace (n - take) with (n + (-2 * (take / (2 * a)) - 1) * a) by lia.
      rewrite Z.div_add by lia. generalize (n / a), (take / (2 * a)). clear. intros. arithmetic.
    - intros n w N W. exists a. rewrite quotient_before by assumption. pose proof (below_quotient a n 0 A). pose proof (Z.div_pos n a N A).
      set (q := n / a) in *. clearbody q. repeat split; trivial; arithmetic.
  Qed.

  (* Taking b is a step of a forward, round the circle of remainders. *)
  Theorem two_moves a b period : 0 < a < b -> period = a + b -> (forall n take, allowed n take <-> take = a \/ take = b) ->
    forall last, Solves allowed Values (fun n => if n mod period / a mod 2 =? 1 then 1 else if n mod period <? b then 0 else 2) last.
  Proof.
    intros A P rule. set (f r := if r / a mod 2 =? 1 then 1 else if r <? b then 0 else 2).
    assert (first : forall r, 0 <= r < a -> f r = 0) by (intros; unfold f; rewrite Z.div_small by lia; cbn; split_comparisons; lia).
    assert (next : forall r, 0 <= r < b -> f r = 0 /\ f (r + a) = 1 \/ f r = 1 /\ f (r + a) = if r + a <? b then 0 else 2).
    { intros r R. unfold f. replace (r / a) with ((r + a) / a - 1) by (rewrite <- quotient_before by lia; f_equal; lia).
      generalize ((r + a) / a). clear - R. intro. arithmetic. }
    apply (by_amounts allowed (fun n => f (n mod period))); [intros; unfold f; split_comparisons; lia | | ]; clearbody f.
    - intros n take _ ?%rule. destruct (remainder_after period n take) as [R ->]; try lia. revert R. generalize (n mod period). intros r R.
      destruct (Z.eq_dec take a) as [-> | ?]; [|replace take with b in * by lia]; split_comparisons.
      + generalize (next (r - a)). rewrite Z.sub_add. split_comparisons; lia.
      + generalize (next (r + b - a)), (first r). replace (r + b - a + a) with (r - a + period) by lia. split_comparisons; lia.
      + generalize (next (r - a)), (first (r - b)). rewrite Z.sub_add. split_comparisons; lia.
      + generalize (next r). replace (r - b + period) with (r + a) by lia. split_comparisons; lia.
    - intros n w N W. pose proof (Z.mod_le n period N ltac:(lia)).
      destruct (remainder_after period n a) as [R by_a], (remainder_after period n b) as [_ by_b]; try lia.
      set (r := n mod period) in *. clearbody r. generalize (first r), (first (r - b)), (next (r - a)). rewrite Z.sub_add. intros.
      destruct (Z_le_gt_dec b r), (Z.eq_dec w 0); [exists b; rewrite rule, by_b | exists a; rewrite rule, by_a ..];
        revert H2; split_comparisons; lia.
  Qed.

  Theorem one_two_k k period : 3 <= k -> k mod 3 = 0 -> period = k + 1 -> (forall n take, allowed n take <-> take = 1 \/ take = 2 \/ take = k) ->
    forall last, Solves allowed Values (fun n => if n mod period =? k then 3 else n mod period mod 3) last.
  Proof.
    intros K third P rule. apply by_amounts.
    - intros. split_comparisons; [|apply Z.mod_pos_bound]; lia.
    - intros n take _ T%rule. destruct (remainder_after period n take) as [R ->]; try lia. revert R. generalize (n mod period).
      clear rule. intros r R. destruct (Z.leb_spec take r); arithmetic.
    - intros n w N W. pose proof (Z.mod_le n period N ltac:(lia)) as L. pose proof (Z.mod_pos_bound n period ltac:(lia)) as R.
      set (take := if n mod period =? k then if w =? 0 then k else 3 - w else n mod period mod 3 - w).
      assert (T : (take = 1 \/ take = 2 \/ take = k) /\ take <= n mod period /\ (n mod period - take) mod 3 = w).
      { revert R W. unfold take. generalize (n mod period). clear - K third P. intro. split_comparisons; intros; arithmetic. }
      exists take. rewrite rule. destruct (remainder_after period n take) as [_ ->]; try lia.
      destruct (Z.leb_spec take (n mod period)); split_comparisons; lia.
  Qed.
End FewMoves.
