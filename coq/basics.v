(*@ part basics *)
(*@ need digits digitsum popcount bitlength trailingzeros least_digit fib factorial run *)

(** * Numbers, ranges and tables *)

From Coq Require Import Lia Bool Setoid FMapPositive.

(* Or Coq would leave these files in the working directory. *)
Unset Lia Cache. Unset Nia Cache.

(* Turns each boolean hypothesis into a proposition. *)
Ltac reflect :=
  repeat match goal with
  | H : _ && _ = true |- _ => apply andb_prop in H as [? ?]
  | H : negb _ = true |- _ => apply negb_true_iff in H
  | H : (_ =? _) = true |- _ => apply Z.eqb_eq in H
  | H : (_ =? _) = false |- _ => apply Z.eqb_neq in H
  | H : (_ <? _) = true |- _ => apply Z.ltb_lt in H
  | H : (_ <=? _) = true |- _ => apply Z.leb_le in H
  end.

(* Splits the goal at each comparison that it computes. *)
Ltac split_comparisons :=
  repeat match goal with
  | |- context [?x =? ?y] => destruct (Z.eqb_spec x y)
  | |- context [?x <? ?y] => destruct (Z.ltb_spec x y)
  | |- context [?x <=? ?y] => destruct (Z.leb_spec x y)
  end.

(* Proves "check = true" by running the check, once, when the proof is closed. *)
Ltac run_check := vm_cast_no_check (eq_refl true).

Lemma strong_induction (P : Z -> Prop) :
  (forall n, 0 <= n -> (forall m, 0 <= m < n -> P m) -> P n) -> forall n, 0 <= n -> P n.
Proof. intro step. apply Zlt_0_ind. auto. Qed.

Lemma iter_next {A} (f : A -> A) x n : 0 <= n -> Z.iter (n + 1) f x = f (Z.iter n f x).
Proof.
  destruct n as [|p|p]; [reflexivity | intros _ | lia].
  cbn. rewrite Pos.add_1_r. apply Pos.iter_succ.
Qed.

(** The numbers from [first] to before [stop]. *)
Definition range (first stop : Z) : list Z :=
  snd (Z.iter (stop - first) (fun built => (fst built - 1, fst built - 1 :: snd built)) (stop, [])).

Lemma in_range first stop n : In n (range first stop) <-> first <= n < stop.
Proof.
  unfold range. set (step := fun built : Z * list Z => _).
  assert (built : forall count, 0 <= count ->
    fst (Z.iter count step (stop, [])) = stop - count /\
    (In n (snd (Z.iter count step (stop, []))) <-> stop - count <= n < stop)).
  { apply natlike_ind; [cbn; lia|]. intros count H [A B].
    unfold Z.succ. rewrite iter_next by assumption. unfold step at 1 3. cbn [fst snd In]. rewrite B. lia. }
  destruct (stop - first) eqn:count; try (cbn; lia).
  rewrite (proj2 (built (Z.pos p) ltac:(lia))). lia.
Qed.

Definition all_below (stop : Z) (check : Z -> bool) := forallb check (range 0 stop).

Lemma all_below_at stop check n : all_below stop check = true -> 0 <= n < stop -> check n = true.
Proof. unfold all_below. rewrite forallb_forall, <- in_range. auto. Qed.

(** A table is only ever a guess that is then checked, so nothing is proved about it. *)
Definition table := PositiveMap.t Z.

Definition lookup (t : table) (n : Z) :=
  match PositiveMap.find (Z.to_pos (n + 1)) t with Some entry => entry | None => 0 end.

(* Each entry may read those before it. *)
Definition tabulate (stop : Z) (entry : (Z -> Z) -> Z -> Z) : table :=
  fold_left (fun t n => PositiveMap.add (Z.to_pos (n + 1)) (entry (lookup t) n) t)
    (range 0 stop) (PositiveMap.empty Z).

Definition table_of (entries : list Z) : table :=
  snd (fold_left (fun built entry => (Pos.succ (fst built), PositiveMap.add (fst built) entry (snd built)))
    entries (1%positive, PositiveMap.empty Z)).

(** ** Periods *)

(** [x] may stand in for [y]: they are equal, or [y] is some periods later and neither is early. *)
Definition StandsFor (start period x y : Z) := x = y \/ (start <= x <= y /\ (period | y - x)).

Definition stand_in (start period n : Z) := if n <? start then n else start + (n - start) mod period.

Definition Repeats (start period : Z) (g : Z -> Z) := forall n, start <= n -> g (n + period) = g n.

Section Period.
  Variables start period : Z.
  Hypothesis (start_natural : 0 <= start) (period_positive : 0 < period).

  Lemma stand_in_stands n : 0 <= n ->
    StandsFor start period (stand_in start period n) n /\ 0 <= stand_in start period n < start + period.
  Proof.
    intro H. unfold stand_in, StandsFor. split_comparisons; [lia|].
    pose proof (Z.mod_pos_bound (n - start) period period_positive).
    pose proof (Z.mod_le (n - start) period). pose proof (Z.div_mod (n - start) period).
    split; [right; split; [|exists ((n - start) / period)]|]; lia.
  Qed.

  Lemma same_stand_in x y : StandsFor start period x y -> stand_in start period x = stand_in start period y.
  Proof.
    intros [-> | [late [count E]]]; [reflexivity|]. unfold stand_in. split_comparisons; try lia.
    replace (y - start) with (x - start + count * period) by lia. rewrite Z.mod_add by lia. reflexivity.
  Qed.

  Lemma repeats_by_stand_in f : Repeats start period (fun n => f (stand_in start period n)).
  Proof. intros n H. f_equal. symmetry. apply same_stand_in. right. split; [|exists 1]; lia. Qed.

  Lemma repeats_stands g x y : Repeats start period g -> StandsFor start period x y -> g x = g y.
  Proof.
    intros repeats [-> | [late [count E]]]; [reflexivity|].
    assert (H : 0 <= count) by nia. replace y with (x + count * period) by lia. clear E.
    pattern count. apply natlike_ind; [f_equal; lia | | assumption].
    intros c C ->. rewrite <- repeats by nia. f_equal. lia.
  Qed.

  (* Another period can be checked on one stretch of this one. *)
  Lemma repeats_too g (view : Z -> Z) first length : Repeats start period g ->
    (0 <=? first) && (0 <=? length) &&
    all_below (Z.max first start + period) (fun n => (n <? first) || (view (g (n + length)) =? view (g n))) = true ->
    forall n, first <= n -> view (g (n + length)) = view (g n).
  Proof.
    intros repeats H n N. reflect. assert (natural : 0 <= n) by lia. revert N. pattern n. revert n natural.
    apply strong_induction. intros n natural IH N. destruct (Z_lt_le_dec n (Z.max first start + period)).
    - destruct (orb_prop _ _ (all_below_at _ _ n H0 ltac:(lia))); reflect; lia.
    - replace n with (n - period + period) by lia. rewrite Z.add_shuffle0, !repeats by lia. apply IH; lia.
  Qed.

  (* Appending a digit, and adding, can be done on the stand-in. *)
  Lemma stand_in_step factor n digit : 0 < factor -> 0 <= n -> 0 <= digit ->
    stand_in start period (factor * stand_in start period n + digit) = stand_in start period (factor * n + digit).
  Proof.
    intros F N D. apply same_stand_in.
    destruct (stand_in_stands n N) as [[-> | [late [count E]]] _]; [now left | right].
    split; [|exists (factor * count)]; nia.
  Qed.
End Period.

(** ** Digits *)

Section Digits.
  Variable base : Z.
  Hypothesis base_large : 2 <= base.

  Lemma any_fuel fuel : forall more n, n < 2 ^ Z.of_nat fuel -> (fuel <= more)%nat ->
    digits_within more base n = digits_within fuel base n.
  Proof.
    induction fuel as [|fuel IH]; intros [|more] n small enough; cbn [digits_within];
      try reflexivity; try lia; split_comparisons; try reflexivity; [cbn in small; lia|].
    rewrite Nat2Z.inj_succ, Z.pow_succ_r in small by lia.
    rewrite IH; [reflexivity | apply Z.div_lt_upper_bound; nia | lia].
  Qed.

  Lemma digits_by_fuel fuel n : n < 2 ^ Z.of_nat fuel -> digits base n = digits_within fuel base n.
  Proof.
    intro small. unfold digits. set (own := S _).
    rewrite <- (any_fuel own (own + fuel)), <- (any_fuel fuel (own + fuel)); try reflexivity; try lia.
    unfold own. rewrite Nat2Z.inj_succ, Z2Nat.id by apply Z.log2_nonneg.
    destruct (Z_lt_le_dec 0 n); [now apply Z.log2_spec | rewrite Z.log2_nonpos; lia].
  Qed.

  Lemma last_digit n digit : 0 <= digit < base ->
    (base * n + digit) / base = n /\ (base * n + digit) mod base = digit.
  Proof. split; symmetry; [apply Z.div_unique with digit | apply Z.mod_unique with n]; lia. Qed.

  Lemma digits_append n digit : 0 <= n -> 0 <= digit < base -> 0 < base * n + digit ->
    digits base (base * n + digit) = digit :: digits base n.
  Proof.
    intros N D positive. set (m := base * n + digit) in *.
    assert (big : m < 2 ^ Z.of_nat (Z.to_nat m)) by (rewrite Z2Nat.id; [apply Z.pow_gt_lin_r|]; lia).
    rewrite (digits_by_fuel (S (Z.to_nat m))), (digits_by_fuel (Z.to_nat m) n);
      [| nia | rewrite Nat2Z.inj_succ, Z.pow_succ_r; lia].
    cbn [digits_within]. split_comparisons; [|lia]. unfold m. now destruct (last_digit n digit D) as [-> ->].
  Qed.

  (* The same for anything computed from the digits that a leading zero doesn't change. *)
  Lemma fold_append {A} (f : Z -> A -> A) first n digit : f 0 first = first -> 0 <= n -> 0 <= digit < base ->
    fold_right f first (digits base (base * n + digit)) = f digit (fold_right f first (digits base n)).
  Proof.
    intros zero N D. destruct (Z_lt_le_dec 0 (base * n + digit)); [now rewrite digits_append|].
    assert (n = 0 /\ digit = 0) as [-> ->] by nia. now rewrite Z.mul_0_r.
  Qed.

  Lemma split_last_digit n : 0 <= n -> exists head digit, n = base * head + digit /\ 0 <= head /\ 0 <= digit < base.
  Proof.
    intro N. exists (n / base), (n mod base).
    repeat split; [apply Z.div_mod | apply Z.div_pos | apply Z.mod_pos_bound ..]; lia.
  Qed.

  Lemma digit_induction (P : Z -> Prop) :
    P 0 -> (forall n digit, 0 <= n -> 0 <= digit < base -> 0 < base * n + digit -> P n -> P (base * n + digit)) ->
    forall n, 0 <= n -> P n.
  Proof.
    intros zero step. apply strong_induction. intros n N IH. destruct (Z.eq_dec n 0) as [->|]; [assumption|].
    destruct (split_last_digit n N) as (head & digit & -> & H & D). apply step, IH; nia.
  Qed.
End Digits.
