(*@ part closed_forms *)
(*@ need formulas piles *)

(** * Closed forms *)

Section ClosedForms.
  Variable allowed : Z -> Z -> Prop.

  (* The definition of a nim-value, in amounts taken. *)
  Lemma by_amounts (g : Z -> Z) :
    (forall n, 0 <= n -> 0 <= g n) ->
    (forall n take, 0 < take <= n -> allowed n take -> g (n - take) <> g n) ->
    (forall n w, 0 <= n -> 0 <= w < g n -> exists take, 0 < take <= n /\ allowed n take /\ g (n - take) = w) ->
    forall last, Solves allowed Values g last.
  Proof.
    intros natural changes reaches last n [N _]. repeat split; [auto | |].
    - intros (m & [M A] & G). apply (changes n (n - m)); [lia | assumption |]. now replace (n - (n - m)) with m by lia.
    - intros w W. destruct (reaches n w N W) as (take & T & A & G). exists (n - take).
      unfold Takes. replace (n - (n - take)) with take by lia. intuition lia.
  Qed.

  (* Taking at most a period passes the start of a period at most once. *)
  Lemma remainder_after period n take : 0 <= take <= period -> 0 < period ->
    0 <= n mod period < period /\
    (n - take) mod period = if take <=? n mod period then n mod period - take else n mod period - take + period.
  Proof.
    intros T P. pose proof (Z.mod_pos_bound n period P). pose proof (Z.div_mod n period). split; [assumption|].
    symmetry. split_comparisons; [apply Z.mod_unique with (n / period) | apply Z.mod_unique with (n / period - 1)]; lia.
  Qed.

  Lemma quotients_differ a x y : 0 < a -> x + a <= y -> x / a < y / a.
  Proof. intros A H. apply Z.div_le_mono with (c := a) in H; [|assumption]. rewrite <- (Z.mul_1_l a), Z.div_add in H at 1; lia. Qed.

  Lemma below_quotient a x w : 0 < a -> w < x / a -> w * a + a <= x.
  Proof. intros A W. pose proof (Z.mul_div_le x a A). nia. Qed.

  Theorem endless_range a : 0 < a -> (forall n take, 0 < take -> allowed n take <-> a <= take) ->
    forall last, Solves allowed Values (fun n => n / a) last.
  Proof.
    intros A rule. apply by_amounts.
    - intros. now apply Z.div_pos.
    - intros n take T. rewrite rule by lia. pose proof (quotients_differ a (n - take) n). lia.
    - intros n w N W. pose proof (below_quotient a n w). exists (n - w * a). rewrite rule by nia.
      replace (n - (n - w * a)) with (w * a) by lia. rewrite Z.div_mul; nia.
  Qed.

  Theorem bounded_range a period : 0 < a -> 2 * a <= period ->
    (forall n take, 0 < take -> allowed n take <-> a <= take <= period - a) ->
    forall last, Solves allowed Values (fun n => n mod period / a) last.
  Proof.
    intros A P rule. apply by_amounts.
    - intros. apply Z.div_pos; [apply Z.mod_pos_bound|]; lia.
    - intros n take T. rewrite rule by lia. intro. destruct (remainder_after period n take) as [R ->]; try lia.
      set (r := n mod period) in *. pose proof (quotients_differ a (r - take) r).
      pose proof (quotients_differ a r (r - take + period)). split_comparisons; lia.
    - intros n w N W. pose proof (Z.mod_le n period). pose proof (Z.mod_pos_bound n period).
      pose proof (below_quotient a (n mod period) w). assert (0 <= w * a) by nia.
      set (take := Z.min (n mod period - w * a) (period - a)). exists take. rewrite rule by lia.
      destruct (remainder_after period n take) as [R ->]; try lia. repeat split; try lia.
      split_comparisons; [|lia]. symmetry. apply Z.div_unique with (n mod period - take - w * a); lia.
  Qed.

  Lemma remainder_changes m n take : 0 < m -> take mod m <> 0 -> (n - take) mod m <> n mod m.
  Proof.
    intros M T E. apply T. replace take with (n - (n - take)) by lia. now rewrite Zminus_mod, E, Z.sub_diag.
  Qed.

  Theorem all_but_multiples m : 0 < m -> (forall n take, 0 < take < m -> allowed n take) ->
    (forall n take, 0 < take -> allowed n take -> take mod m <> 0) ->
    forall last, Solves allowed Values (fun n => n mod m) last.
  Proof.
    intros M small none. apply by_amounts.
    - intros. now apply Z.mod_pos_bound.
    - intros n take [T _] A. eauto using remainder_changes.
    - intros n w N W. pose proof (Z.mod_le n m). pose proof (Z.mod_pos_bound n m). exists (n mod m - w).
      destruct (remainder_after m n (n mod m - w)) as [_ ->]; try lia.
      split; [|split; [apply small | split_comparisons]]; lia.
  Qed.

  Theorem one_and_primes : (forall n take, 0 < take -> allowed n take <-> take = 1 \/ prime take) ->
    forall last, Solves allowed Values (fun n => n mod 4) last.
  Proof.
    intro rule. apply all_but_multiples; [lia | |]; intros n take T; rewrite rule by lia.
    - assert (take = 1 \/ take = 2 \/ take = 3) as [-> | [-> | ->]] by lia;
        [now left | right; now apply is_prime_spec ..].
    - intros [-> | is_prime]; [discriminate|]. rewrite Z.mod_divide by lia. intros [count E].
      apply prime_iff in is_prime as [? none]. apply (none 2); [|exists (2 * count)]; lia.
  Qed.

  Variables base period : Z.
  Hypothesis base_large : 2 <= base.
  Hypothesis powers : forall n take, 0 < take -> allowed n take <-> exists i, 0 <= i /\ take = base ^ i.

  Theorem odd_powers : base mod 2 = 1 -> forall last, Solves allowed Values (fun n => n mod 2) last.
  Proof.
    intro odd. apply all_but_multiples; [lia | |]; intros n take T; rewrite powers by lia.
    - exists 0. lia.
    - intros (i & I & ->). rewrite Zmod_odd in *. destruct (Z.eq_dec i 0) as [-> | ?]; [discriminate|].
      rewrite Z.odd_pow by lia. destruct (Z.odd base); lia.
  Qed.

  (* The base is -1 mod base + 1. *)
  Lemma power_remainder i : 0 <= i -> base ^ i mod (base + 1) = 1 \/ base ^ i mod (base + 1) = base.
  Proof.
    revert i. apply natlike_ind; [left; apply Z.mod_small; lia|].
    intros i I. rewrite Z.pow_succ_r, <- Z.mul_mod_idemp_r by lia.
    intros [-> | ->]; [right | left]; symmetry; [apply Z.mod_unique with 0 | apply Z.mod_unique with (base - 1)]; lia.
  Qed.

  Theorem even_powers : base mod 2 = 0 -> period = base + 1 ->
    forall last, Solves allowed Values (fun n => if n mod period =? base then 2 else n mod period mod 2) last.
  Proof.
    intros even P. apply by_amounts.
    - intros. split_comparisons; [|apply Z.mod_pos_bound]; lia.
    - intros n take T. rewrite powers by lia. intros (i & I & ->). rewrite <- Zminus_mod_idemp_r.
      pose proof (power_remainder i I) as R. rewrite <- P in R. set (step := base ^ i mod period) in *.
      destruct (remainder_after period n step) as [? ->]; try lia. set (r := n mod period) in *.
      clearbody r step. clear T powers. destruct (Z.leb_spec step r); split_comparisons; Z.div_mod_to_equations; lia.
    - intros n w N W. pose proof (Z.mod_le n period). pose proof (Z.mod_pos_bound n period).
      set (take := if (n mod period =? base) && (w =? 0) then base else 1).
      assert (T : 0 < take <= n mod period /\ (take = base ^ 0 \/ take = base ^ 1)).
      { rewrite Z.pow_0_r, Z.pow_1_r. revert W. unfold take. set (r := n mod period) in *. clearbody r.
        split_comparisons; cbn [andb]; Z.div_mod_to_equations; lia. }
      exists take. rewrite powers by lia. destruct (remainder_after period n take) as [_ ->]; try lia.
      split; [lia | split; [destruct T as [_ [|]]; [exists 0 | exists 1]; split; trivial; lia|]].
      destruct (Z.leb_spec take (n mod period)); [|lia]. generalize (Z.mod_pos_bound n period ltac:(lia)). revert W.
      unfold take. generalize (n mod period) as r. clear - even base_large P. intro r. destruct (Z.eqb_spec r base), (Z.eqb_spec w 0); cbn [andb];
        split_comparisons; Z.div_mod_to_equations; lia.
  Qed.
End ClosedForms.

(** Misere play is normal play, the least move later: smaller piles have no move, and so win. *)
Theorem misere_shift (allowed : Z -> Z -> Prop) g least : 0 < least -> (forall n n' take, allowed n take -> allowed n' take) ->
  allowed 0 least -> (forall n take, 0 < take -> allowed n take -> least <= take) ->
  (forall last, Solves allowed Values g last) ->
  forall last, Solves allowed (Outcomes true) (fun n => if n <? least then 1 else g (n - least)) last.
Proof.
  intros L fixed has_least is_least solves last n [N _]. destruct (Z.ltb_spec n least).
  - right. split; [lia | right; split; trivial]. intros w (m & [M A] & _). apply is_least in A; lia.
  - destruct (values_give_outcomes _ _ (solves n (n - least) ltac:(lia))) as [(zero & safe & _) | [wins [(m & [M A] & G) | []]]];
      [left | right | discriminate]; repeat split; trivial.
    + intros (m & [M A] & G). destruct (Z.ltb_spec m least); [lia|]. apply safe. exists (m - least).
      repeat split; try lia. replace (n - least - (m - least)) with (n - m) by lia. eauto.
    + intros _. eexists. exists (n - least). repeat split; try lia. replace (n - (n - least)) with least by lia. eauto.
    + left. exists (m + least). repeat split; try lia.
      * replace (n - (m + least)) with (n - least - m) by lia. eauto.
      * split_comparisons; [lia|]. now rewrite Z.add_simpl_r.
Qed.

Lemma repeats_by_remainder period (f : Z -> Z) : 0 < period -> Repeats 0 period (fun n => f (n mod period)).
Proof. intros P n _. rewrite <- (Z.mul_1_l period) at 1. now rewrite Z.mod_add by lia. Qed.

Lemma repeats_shifted period g least : Repeats 0 period g -> 0 < period ->
  Repeats least period (fun n => if n <? least then 1 else g (n - least)).
Proof. intros repeats P n N. split_comparisons; try lia. rewrite <- (repeats (n - least)) by lia. f_equal. lia. Qed.

(* For statements of linear arithmetic, with division by constants. *)
Ltac arithmetic := cbv beta; split_comparisons; Z.div_mod_to_equations; lia.

Lemma zero_or_one x : x mod 2 = 0 \/ x mod 2 = 1.
Proof. arithmetic. Qed.

(* This makes a product with a parity linear. *)
Ltac split_parities :=
  repeat match goal with |- context [?x mod 2] => let E := fresh in destruct (zero_or_one x) as [E | E]; rewrite E end.
