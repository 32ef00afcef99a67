(*@ part formulas *)
(*@ need games *)

(** * Formulas as data

    The tactic [reify] turns a statement into a tree, on which proved checks can run.
    Coq's kernel confirms that the tree means the statement. *)

(** ** Sets whose members can be tested *)

(* [misses x step] may see that no number from [x] on with its remainder mod [step] is a member. *)
Record testable := {
  Member : Z -> Prop; member : Z -> bool; member_spec : forall x, member x = true <-> Member x;
  misses : Z -> Z -> bool; misses_spec : forall x step y, misses x step = true -> x <= y -> (step | y - x) -> ~ Member y }.

Definition is_prime (p : Z) := (1 <? p) && forallb (fun d => negb (p mod d =? 0)) (range 2 (Z.sqrt p + 1)).

(* The standard library's lemmas on [prime] differ between Coq and Rocq, so the proofs use this one. *)
Lemma prime_iff p : prime p <-> 1 < p /\ forall d, 1 < d < p -> ~ (d | p).
Proof. symmetry. apply prime_alt. Qed.

Lemma is_prime_spec p : is_prime p = true <-> prime p.
Proof.
  unfold is_prime. rewrite prime_iff, andb_true_iff, Z.ltb_lt, forallb_forall.
  setoid_rewrite in_range. setoid_rewrite negb_true_iff. setoid_rewrite Z.eqb_neq.
  split; intros [large none]; (split; [assumption|]); intros d D.
  - intros [e E]. destruct (Z.sqrt_spec p) as [_ ?]; [lia|]. pose proof (Z.sqrt_nonneg p).
    destruct (Z_le_gt_dec d (Z.sqrt p)).
    + apply (none d); [lia | subst p; apply Z.mod_mul; lia].
    + assert (1 < e) by nia. apply (none e); [|rewrite E, Z.mul_comm; apply Z.mod_mul; lia].
      split; [lia|]. apply Z.nle_gt. intro. assert (Z.succ (Z.sqrt p) * Z.succ (Z.sqrt p) <= e * d); [|lia].
      apply Z.mul_le_mono_nonneg; lia.
  - pose proof (Z.sqrt_lt_lin p large). rewrite Z.mod_divide by lia. apply none. lia.
Qed.

Lemma divides_class x step y : (step | y - x) -> (Z.gcd x step | y).
Proof.
  intro D. replace y with (y - x + x) by lia.
  apply Z.divide_add_r; [exact (Z.divide_trans _ _ _ (Z.gcd_divide_r _ _) D) | apply Z.gcd_divide_l].
Qed.

Definition primes : testable.
Proof.
  apply (Build_testable prime is_prime is_prime_spec (fun x step => (1 <? Z.gcd x step) && (Z.gcd x step <? x))).
  abstract (intros x step y H ? D%divides_class [_ none]%prime_iff; reflect; apply (none (Z.gcd x step)); [lia | exact D]).
Defined.

(* A palindrome would start with the 0 that it ends in. *)
Lemma not_palindrome x : 0 < x -> x mod 10 = 0 -> rev (digits 10 x) <> digits 10 x.
Proof.
  assert (leading : forall n, 0 <= n -> forall rest, rev (digits 10 n) <> 0 :: rest).
  { apply (digit_induction 10 ltac:(lia) (fun n => forall rest, rev (digits 10 n) <> 0 :: rest)); [discriminate|].
    intros n digit N D positive IH rest. rewrite digits_append by lia. cbn [rev].
    destruct (Z.eq_dec n 0) as [-> | ?]; [intros [= ? _]; lia|].
    destruct (rev (digits 10 n)) as [|first more] eqn:E; [|intros [= -> _]; now apply (IH more)].
    destruct (split_last_digit 10 ltac:(lia) n N) as (head & low & -> & ? & ?).
    rewrite digits_append in E by lia. cbn [rev] in E. now destruct (rev (digits 10 head)). }
  intros X zero E. apply (leading x ltac:(lia) (digits 10 (x / 10))). rewrite E.
  rewrite (Z.div_mod x 10), zero at 1 by lia. apply digits_append; Z.div_mod_to_equations; lia.
Qed.

Definition palindromes : testable.
Proof.
  exists (fun x => rev (digits 10 x) = digits 10 x)
    (fun x => if list_eq_dec Z.eq_dec (rev (digits 10 x)) (digits 10 x) then true else false)
    (fun x step => (0 <? x) && (x mod 10 =? 0) && (step mod 10 =? 0)).
  - intro x. now destruct list_eq_dec.
  - abstract (intros x step y H ? [count E]; reflect; apply not_palindrome; [lia|];
      replace y with (x + count * (step / 10) * 10) by (pose proof (Z.div_mod step 10); nia); now rewrite Z.mod_add).
Defined.

(** A sequence that never falls, and soon rises at each step. *)
Definition Steep (f : Z -> Z) := forall i, 0 <= i -> f i <= f (i + 1) /\ (2 <= i -> f i < f (i + 1)).

Section Sequence.
  Variable f : Z -> Z.
  Hypothesis steep : Steep f.

  (* The first index from [i] on whose term is at least [x], within so many steps. *)
  Fixpoint climb (x : Z) (steps : positive) (i : Z) :=
    if x <=? f i then i else
    match steps with
    | xH => i + 1
    | xO half => climb x half (climb x half i)
    | xI half => climb x half (climb x half (i + 1))
    end.

  Lemma climb_spec x steps : forall i, let j := climb x steps i in
    i <= j /\ (forall m, i <= m < j -> f m < x) /\ (x <= f j \/ j = i + Z.pos steps).
  Proof.
    assert (stays : forall s j, x <= f j -> climb x s j = j) by (intros [] j ?; cbn; split_comparisons; lia).
    induction steps as [half IH | half IH |]; intro i; cbn [climb]; split_comparisons; cbv zeta;
      try (repeat split; lia).
    1: destruct (IH (i + 1)) as (? & first & ends); set (j := climb x half (i + 1)) in *.
    2: destruct (IH i) as (? & first & ends); set (j := climb x half i) in *.
    1, 2: destruct (IH j) as (? & second & ?); (split; [lia | split]);
      [ intros m ?; specialize (first m); specialize (second m); destruct (Z.eq_dec m i); subst; lia
      | destruct ends; [left; now rewrite stays | lia] ].
    repeat split; try lia. intros m ?. now replace m with i by lia.
  Qed.

  Lemma steep_grows i j : 0 <= i <= j -> f i <= f j /\ f 0 + j - 2 <= f j.
  Proof.
    intros [I J]. revert i I J. assert (J : j < 0 \/ 0 <= j) by lia. destruct J as [|J]; [lia|].
    pattern j. apply natlike_ind; [intros i ? ?; replace i with 0; lia | | assumption].
    unfold Z.succ. intros m M IH i I ?. pose proof (steep m M). pose proof (IH 0). pose proof (IH i I).
    destruct (Z.eq_dec i (m + 1)); subst; lia.
  Qed.

  Definition is_term x := f (climb x (Z.to_pos (x - f 0 + 2)) 0) =? x.

  Lemma is_term_spec x : is_term x = true <-> exists i, 0 <= i /\ x = f i.
  Proof.
    unfold is_term. rewrite Z.eqb_eq. destruct (climb_spec x (Z.to_pos (x - f 0 + 2)) 0) as (J & before & ends).
    set (j := climb _ _ _) in *. split; [eauto|]. intros (i & I & E).
    pose proof (before i). pose proof (steep_grows j i). pose proof (steep_grows 0 j). lia.
  Qed.

  Definition terms := Build_testable (fun x => exists i, 0 <= i /\ x = f i) is_term is_term_spec (fun _ _ => false) ltac:(discriminate).
End Sequence.

Lemma steep_power base : 2 <= base -> Steep (fun i => base ^ i).
Proof. intros B i I. pose proof (Z.pow_lt_mono_r base i (i + 1)). lia. Qed.

Lemma steep_polynomial degree : 1 <= degree -> Steep (fun i => i ^ degree).
Proof. intros D i I. pose proof (Z.pow_lt_mono_l i (i + 1) degree). lia. Qed.

Lemma steep_fib : Steep fib.
Proof.
  assert (H : forall i, 0 <= i -> (0 <= fib i <= fib (i + 1) /\ 0 < fib (i + 1)) /\
                                  (1 <= i -> 0 < fib i) /\ (2 <= i -> fib i < fib (i + 1))).
  { apply natlike_ind; [cbn; lia|]. unfold Z.succ, fib. intros i I. rewrite !iter_next by lia. cbn [fst snd]. lia. }
  intros i I. specialize (H i I). lia.
Qed.

Lemma steep_factorial : Steep factorial.
Proof.
  intros i I. unfold factorial. rewrite iter_next by assumption. set (step := fun pair : Z * Z => _).
  enough (fst (Z.iter i step (1, 1)) = i + 1 /\ 0 < snd (Z.iter i step (1, 1))) by (cbn [fst snd]; nia).
  pattern i. apply natlike_ind; [now cbn | | assumption].
  unfold Z.succ. intros m M IH. rewrite iter_next by assumption. unfold step at 1 3. cbn [fst snd]. nia.
Qed.

(* For sums and multiples of those. *)
Ltac steepness :=
  let i := fresh "i" in let I := fresh "I" in intros i I; cbv beta;
  pose proof (steep_fib i I); pose proof (steep_factorial i I);
  repeat match goal with
  | |- context [?base ^ i] =>
      generalize (steep_power base ltac:(lia) i I); cbv beta; generalize (base ^ i), (base ^ (i + 1)); intros ? ? ?
  | |- context [i ^ ?degree] =>
      generalize (steep_polynomial degree ltac:(lia) i I); cbv beta;
      generalize (i ^ degree), ((i + 1) ^ degree); intros ? ? ?
  end; lia.

Definition PrimePower x := exists p i, prime p /\ 0 < i /\ x = p ^ i.

Definition is_prime_power x :=
  existsb (fun p => if x mod p =? 0 then if is_prime p then is_term (Z.pow p) x else false else false) (range 2 (x + 1)).

Lemma is_prime_power_spec x : is_prime_power x = true <-> PrimePower x.
Proof.
  unfold is_prime_power. rewrite existsb_exists. setoid_rewrite in_range. split.
  - intros (p & P & H). destruct (_ =? 0), (is_prime p) eqn:E; try discriminate. apply is_prime_spec in E.
    apply (is_term_spec _ (steep_power p (proj1 P))) in H as (i & I & ->). exists p, i. destruct (Z.eq_dec i 0); subst; intuition lia.
  - intros (p & i & P & I & ->). exists p. rewrite (proj2 (is_prime_spec p) P). apply prime_iff in P as [P _].
    pose proof (Z.pow_le_mono_r p 1 i). split; [lia|]. replace (p ^ i mod p) with 0.
    + apply (is_term_spec _ (steep_power p ltac:(lia))). exists i. lia.
    + now rewrite <- (Z.succ_pred i), Z.pow_succ_r, Z.mul_comm, Z.mod_mul by lia.
Qed.

Lemma divisor_of_power p i : prime p -> 0 <= i -> forall d, 0 < d -> (d | p ^ i) -> exists j, 0 <= j /\ d = p ^ j.
Proof.
  intros [P none]%prime_iff. revert i. apply (natlike_ind (fun i => forall d, 0 < d -> (d | p ^ i) -> exists j, 0 <= j /\ d = p ^ j)).
  { intros d D ?%Z.divide_1_r. exists 0. lia. }
  intros i I IH d D. rewrite Z.pow_succ_r by assumption. intro H.
  pose proof (Z.gcd_nonneg d p). destruct (Z.gcd_divide_l d p) as [e E]. pose proof (Z.divide_pos_le _ p ltac:(lia) (Z.gcd_divide_r d p)).
  assert (Z.gcd d p = 1 \/ Z.gcd d p = p) as [G | G].
  { pose proof (Z.gcd_eq_0_r d p). enough (~ 1 < Z.gcd d p < p) by lia. intro between. apply (none _ between), Z.gcd_divide_r. }
  - apply IH, (Z.gauss _ p); assumption.
  - rewrite G, Z.mul_comm in E. subst d. apply Z.mul_divide_cancel_l, IH in H as (j & J & ->); try nia.
    exists (Z.succ j). rewrite Z.pow_succ_r; lia.
Qed.

Definition prime_powers : testable.
Proof.
  apply (Build_testable PrimePower is_prime_power is_prime_power_spec
    (fun x step => (1 <? Z.gcd x step) && negb (is_prime_power (Z.gcd x step)))).
  abstract (intros x step y H _ D%divides_class (p & i & P & I & ->); apply andb_prop in H as [? H%negb_true_iff]; reflect;
    destruct (divisor_of_power p i P ltac:(lia) (Z.gcd x step) ltac:(lia) D) as (j & J & E);
    rewrite (proj2 (is_prime_power_spec _)) in H; [discriminate | exists p, j; destruct (Z.eq_dec j 0); subst; intuition lia]).
Defined.

(** ** Trees *)

(* [Other] is the amount taken, in a rule, and the pile's value, in a claim. [Count PopCount 1] is popcount (n + 1).
   A file of lemmas that uses [Extra] says what it is. *)
Inductive counter := DigitSum | PopCount | BitLength | TrailingZeros.
Inductive variable := Pile | Other | Count (c : counter) (shift : Z) | Extra (second : bool).
Inductive relation := Equal | Less | AtMost.

Inductive term :=
| Number (c : Z) | Var (v : variable)
| Add (x y : term) | Sub (x y : term) | Mul (x y : term) | Div (x y : term) | Mod (x y : term)
| Min (x y : term) | Max (x y : term) | BitAnd (x y : term)
| If (r : relation) (a b x y : term)
| Apply (f : Z -> Z -> Z) (x y : term).

Inductive formula :=
| Compare (r : relation) (x y : term)
| Among (set : testable) (x : term)
| PowerOf (base : Z) (large : 2 <= base) (x : term)
| DigitOf (x y : term)
| Not (p : formula) | And (p q : formula) | Or (p q : formula) | Implies (p q : formula) | Iff (p q : formula).

Definition Related r (x y : Z) := match r with Equal => x = y | Less => x < y | AtMost => x <= y end.
Definition related r (x y : Z) := match r with Equal => x =? y | Less => x <? y | AtMost => x <=? y end.

Section Meaning.
  Variable env : variable -> Z.

  Fixpoint eval (t : term) : Z :=
    match t with
    | Number c => c
    | Var v => env v
    | Add x y => eval x + eval y
    | Sub x y => eval x - eval y
    | Mul x y => eval x * eval y
    | Div x y => eval x / eval y
    | Mod x y => eval x mod eval y
    | Min x y => Z.min (eval x) (eval y)
    | Max x y => Z.max (eval x) (eval y)
    | BitAnd x y => Z.land (eval x) (eval y)
    | If r a b x y => if related r (eval a) (eval b) then eval x else eval y
    | Apply f x y => f (eval x) (eval y)
    end.

  Fixpoint Means (f : formula) : Prop :=
    match f with
    | Compare r x y => Related r (eval x) (eval y)
    | Among set x => Member set (eval x)
    | PowerOf base _ x => exists i, 0 <= i /\ eval x = base ^ i
    | DigitOf x y => 0 < eval x /\ In (eval x) (digits 10 (eval y))
    | Not p => ~ Means p
    | And p q => Means p /\ Means q
    | Or p q => Means p \/ Means q
    | Implies p q => Means p -> Means q
    | Iff p q => Means p <-> Means q
    end.

  Fixpoint test (f : formula) : bool :=
    match f with
    | Compare r x y => related r (eval x) (eval y)
    | Among set x => member set (eval x)
    | PowerOf base _ x => is_term (Z.pow base) (eval x)
    | DigitOf x y => (0 <? eval x) && has (digits 10 (eval y)) (eval x)
    | Not p => negb (test p)
    | And p q => if test p then test q else false
    | Or p q => if test p then true else test q
    | Implies p q => if test p then test q else true
    | Iff p q => eqb (test p) (test q)
    end.

  Lemma test_spec f : test f = true <-> Means f.
  Proof.
    induction f as [[] | | base large | | p IH | p IHp q IHq | p IHp q IHq | p IHp q IHq | p IHp q IHq];
      cbn [test Means related Related];
      [ apply Z.eqb_eq | apply Z.ltb_lt | apply Z.leb_le | apply member_spec
      | apply is_term_spec, steep_power, large | now rewrite andb_true_iff, Z.ltb_lt, has_in | rewrite <- IH
      | rewrite <- IHp, <- IHq; clear; destruct (test q) .. ];
      destruct (test p); cbn; intuition discriminate.
  Qed.
End Meaning.

(* [leaf] gives the variable that an expression is, or fails. What has no variable is a number. *)
Ltac reify_term n other leaf e :=
  let node build x y := (let x := reify_term n other leaf x in let y := reify_term n other leaf y in
                         constr:(build x y)) in
  let choice r a b x y := (let test := node (If r) a b in node test x y) in
  let open := lazymatch e with context [n] => true | context [other] => true | _ => false end in
  lazymatch open with
  | false => constr:(Number e)
  | true =>
    match e with
    | _ => let v := leaf e in constr:(Var v)
    | ?x + ?y => node Add x y
    | ?x - ?y => node Sub x y
    | - ?x => node Sub 0 x
    | ?x * ?y => node Mul x y
    | ?x / ?y => node Div x y
    | ?x mod ?y => node Mod x y
    | Z.min ?x ?y => node Min x y
    | Z.max ?x ?y => node Max x y
    | Z.land ?x ?y => node BitAnd x y
    | if ?a =? ?b then ?x else ?y => choice Equal a b x y
    | if ?a <? ?b then ?x else ?y => choice Less a b x y
    | if ?a <=? ?b then ?x else ?y => choice AtMost a b x y
    | ?f ?x ?y => node (Apply f) x y
    | ?f ?x => node (Apply (fun a _ : Z => f a)) x 0
    end
  end.

Ltac reify n other leaf p :=
  let term := reify_term n other leaf in
  let atom build x y := (let x := term x in let y := term y in constr:(build x y)) in
  let among set x := (let x := term x in constr:(Among set x)) in
  let node build p q := (let p := reify n other leaf p in let q := reify n other leaf q in constr:(build p q)) in
  lazymatch p with
  | rev (digits 10 ?x) = _ => among palindromes x
  | ?x = ?y => atom (Compare Equal) x y
  | ?x < ?y => atom (Compare Less) x y
  | ?x <= ?y => atom (Compare AtMost) x y
  | prime ?x => among primes x
  | exists p i, prime p /\ 0 < i /\ ?x = p ^ i => among prime_powers x
  | 0 < ?x /\ In ?x (digits 10 ?y) => atom DigitOf x y
  | exists i, 0 <= i /\ ?x = ?base ^ i => let x := term x in constr:(PowerOf base (Zle_bool_imp_le 2 base eq_refl) x)
  | exists i, 0 <= i /\ ?x = @?f i => among (terms f ltac:(steepness)) x
  | ~ ?p => let p := reify n other leaf p in constr:(Not p)
  | ?p /\ ?q => node And p q
  | ?p \/ ?q => node Or p q
  | ?p <-> ?q => node Iff p q
  | ?p -> ?q => node Implies p q
  end.

Definition at_pile (n other : Z) (v : variable) := match v with Pile => n | Other => other | _ => 0 end.

(** The tree of a condition on two numbers, such as [allowed]. *)
Ltac tree_with leaf_of condition :=
  let unfolded := eval red in condition in
  let trees := constr:(fun n other : Z =>
    ltac:(let body := eval cbv beta in (unfolded n other) in
          let tree := reify n other ltac:(leaf_of n other) body in exact tree)) in
  lazymatch trees with fun _ _ => ?tree => exact tree end.

Ltac pile_leaf n other e := lazymatch e with n => Pile | other => Other end.
Ltac tree_of condition := tree_with pile_leaf condition.

(** ** Where a formula can't tell a number from its stand-in *)

Section Stability.
  Variables (start period : variable -> Z) (env : variable -> Z).

  Definition divides (m x : Z) := if m =? 0 then x =? 0 else x mod m =? 0.

  (* The term keeps its remainder mod [m]; for 0, its value. *)
  Fixpoint steady (m : Z) (t : term) : bool :=
    match t with
    | Number _ => true
    | Var v => (env v <? start v) || divides m (period v)
    | Add x y | Sub x y | Mul x y => steady m x && steady m y
    | Div x y => (0 <? eval env y) && steady 0 y && steady (m * eval env y) x
    | Mod x y => (0 <? eval env y) && steady 0 y && steady (eval env y) x
    | Min x y | Max x y | BitAnd x y | Apply _ x y => steady 0 x && steady 0 y
    | If _ a b x y => steady 0 a && steady 0 b && steady m x && steady m y
    end.

  (* The term is no larger at the stand-in. *)
  Fixpoint rising (t : term) : bool :=
    steady 0 t ||
    match t with
    | Var _ => true
    | Add x y => rising x && rising y
    | Sub x y => rising x && steady 0 y
    | Mul x y => (steady 0 x && (0 <=? eval env x) && rising y) || (steady 0 y && (0 <=? eval env y) && rising x)
    | Div x y => rising x && steady 0 y && (0 <? eval env y)
    | _ => false
    end.

  Definition has_passed (x y : term) := rising x && steady 0 y && (eval env y <? eval env x).

  Fixpoint stable (f : formula) : bool :=
    match f with
    | Compare _ x y => if steady 0 x && steady 0 y then true else has_passed x y || has_passed y x
    | Among _ x | PowerOf _ _ x => steady 0 x
    | DigitOf x y => steady 0 x && steady 0 y
    | Not p => stable p
    | And p q | Or p q | Implies p q | Iff p q => stable p && stable q
    end.

  Variable env' : variable -> Z.
  Hypothesis stands : forall v, StandsFor (start v) (period v) (env v) (env' v).

  Lemma steady_spec t : forall m, steady m t = true -> exists count, eval env' t = eval env t + count * m.
  Proof.
    induction t; intros m H; cbn [steady eval] in *; reflect;
      repeat match goal with
      | IH : forall m, steady m ?t = true -> _, H : steady _ ?t = true |- _ => destruct (IH _ H) as [? ->]; clear IH H
      end; rewrite ?Z.mul_0_r, ?Z.add_0_r; try (exists 0; ring).
    - destruct (stands v) as [-> | [late [count E]]]; [exists 0; ring|].
      unfold divides in H. revert H. split_comparisons; cbn; try discriminate; try lia; intros _.
      + exists 0. nia.
      + exists (count * (period v / m)). pose proof (Z.div_mod (period v) m). nia.
    - exists (x + x0). ring.
    - exists (x0 - x). ring.
    - exists (x0 * eval env t2 + x * eval env t1 + x * x0 * m). ring.
    - exists x. rewrite Z.mul_assoc, Z.div_add by lia. reflexivity.
    - exists 0. rewrite Z.mod_add by lia. ring.
    - destruct related; eauto.
  Qed.

  Lemma steady_equal t : steady 0 t = true -> eval env' t = eval env t.
  Proof. intro H. destruct (steady_spec t 0 H). lia. Qed.

  Ltac use_steadiness :=
    reflect; repeat match goal with H : steady 0 _ = true |- _ => apply steady_equal in H; rewrite ?H end.

  Lemma rising_spec t : rising t = true -> eval env t <= eval env' t.
  Proof.
    induction t; intro H; apply orb_prop in H as [H | H]; try (rewrite steady_equal by exact H; lia);
      try discriminate; fold rising in H; cbn [eval].
    - destruct (stands v); lia.
    - reflect. apply Z.add_le_mono; auto.
    - use_steadiness. apply Z.sub_le_mono_r; auto.
    - apply orb_prop in H as [H | H]; use_steadiness;
        [apply Z.mul_le_mono_nonneg_l | apply Z.mul_le_mono_nonneg_r]; auto.
    - use_steadiness. apply Z.div_le_mono; auto.
  Qed.

  Theorem stable_spec f : stable f = true -> test env' f = test env f.
  Proof.
    induction f; cbn [stable test]; intro H; use_steadiness; rewrite ?IHf, ?IHf1, ?IHf2; trivial.
    destruct (steady 0 x && steady 0 y) eqn:both; [now use_steadiness|].
    unfold has_passed in H. apply orb_prop in H as [H | H]; use_steadiness;
      match goal with H : rising _ = true |- _ => apply rising_spec in H end;
      destruct r; cbn [related]; split_comparisons; trivial; lia.
  Qed.
End Stability.
