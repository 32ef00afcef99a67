(*@ part conditions *)
(*@ need formulas search *)

(** * Conditions on two numbers, digit by digit

    Once the last digits of a pile [n] and of what is left, [m], are known, a condition on them is another
    condition on the digits before. Linear conditions have only finitely many such forms. *)

Record line := Line { of_pile : Z; of_left : Z; offset : Z }.

Definition along (l : line) n m := of_pile l * n + of_left l * m + offset l.
Definition combine p l q k := Line (p * of_pile l + q * of_pile k) (p * of_left l + q * of_left k) (p * offset l + q * offset k).
Definition constant c := Line 0 0 c.

Lemma along_combine p l q k n m : along (combine p l q k) n m = p * along l n m + q * along k n m.
Proof. unfold along. cbn. ring. Qed.

Inductive condition :=
| Known (truth : bool)
| Negative (l : line) | Zero (l : line) | Multiple (modulus : positive) (l : line)
| Power (l : line) | HasDigit (digit : Z) (l : line) | Disjoint (l k : line)
| Either (c d : condition) | Unless (c : condition).

Definition same_condition (c d : condition) : {c = d} + {c <> d}.
Proof. repeat decide equality. Defined.

Definition hash_line hash l := mix (mix (mix hash (of_pile l)) (of_left l)) (offset l).

Fixpoint hash_condition hash c :=
  match c with
  | Known _ => hash
  | Negative l | Zero l | Multiple _ l | Power l | HasDigit _ l => hash_line hash l
  | Disjoint l k => hash_line (hash_line hash l) k
  | Either c d => hash_condition (hash_condition hash c) d
  | Unless c => hash_condition (hash + 1) c
  end.

(* These drop what is known, so that equal conditions look alike more often. *)
Definition unless c := match c with Known truth => Known (negb truth) | Unless c => c | _ => Unless c end.
Definition either c d :=
  match c with
  | Known truth => if truth then c else d
  | _ => match d with Known truth => if truth then d else c | _ => Either c d end
  end.
Definition both c d := unless (either (unless c) (unless d)).
Definition choose c if_so if_not := either (both c if_so) (both (unless c) if_not).

Section Conditions.
  Variable base : Z.
  Hypothesis base_large : 2 <= base.

  Section Truth.
    Variables n m : Z.

    Fixpoint truth c :=
      match c with
      | Known truth => truth
      | Negative l => along l n m <? 0
      | Zero l => along l n m =? 0
      | Multiple modulus l => along l n m mod Z.pos modulus =? 0
      | Power l => is_term (Z.pow base) (along l n m)
      | HasDigit digit l => (0 <? digit) && has (digits base (along l n m)) digit
      | Disjoint l k => Z.land (along l n m) (along k n m) =? 0
      | Either c d => truth c || truth d
      | Unless c => negb (truth c)
      end.

    Lemma truth_unless c : truth (unless c) = negb (truth c).
    Proof. destruct c; cbn; now rewrite ?negb_involutive. Qed.

    Lemma truth_either c d : truth (either c d) = truth c || truth d.
    Proof. destruct c as [[]| | | | | | | |]; trivial; destruct d as [[]| | | | | | | |]; trivial; symmetry; apply orb_true_r || apply orb_false_r. Qed.

    Lemma truth_both c d : truth (both c d) = truth c && truth d.
    Proof. unfold both. now rewrite truth_unless, truth_either, !truth_unless, negb_orb, !negb_involutive. Qed.

    Lemma truth_choose c x y : truth (choose c x y) = if truth c then truth x else truth y.
    Proof. unfold choose. rewrite truth_either, !truth_both, truth_unless. destruct (truth c); trivial. apply orb_false_r. Qed.
  End Truth.

  (** ** Dropping the last digits *)

  Definition head l d e := Line (of_pile l) (of_left l) (along l d e / base).
  Definition last_of l d e := along l d e mod base.

  Lemma along_split l n m d e :
    along l (base * n + d) (base * m + e) = base * along (head l d e) n m + last_of l d e /\ 0 <= last_of l d e < base.
  Proof.
    pose proof (Z.div_mod (along l d e) base). split; [|apply Z.mod_pos_bound; lia].
    unfold last_of, head, along in *. cbn. lia.
  Qed.

  Fixpoint before (d e : Z) c :=
    match c with
    | Known _ => c
    | Negative l => Negative (head l d e)
    | Zero l => if last_of l d e =? 0 then Zero (head l d e) else Known false
    | Multiple modulus l =>
        let reduced x := x mod Z.pos modulus in
        Multiple modulus (Line (reduced (of_pile l * base)) (reduced (of_left l * base)) (reduced (along l d e)))
    | Power l =>
        if last_of l d e =? 0 then Power (head l d e) else if last_of l d e =? 1 then Zero (head l d e) else Known false
    | HasDigit digit l =>
        if (0 <? digit) && (last_of l d e =? digit) then Unless (Negative (head l d e)) else HasDigit digit (head l d e)
    | Disjoint l k =>
        if Z.land (last_of l d e) (last_of k d e) =? 0 then Disjoint (head l d e) (head k d e) else Known false
    | Either c c' => either (before d e c) (before d e c')
    | Unless c => unless (before d e c)
    end.

  Lemma power_split x digit : 0 <= digit < base ->
    is_term (Z.pow base) (base * x + digit) = if digit =? 0 then is_term (Z.pow base) x else (digit =? 1) && (x =? 0).
  Proof.
    intro D. pose proof (is_term_spec _ (steep_power base base_large)) as spec. apply eq_true_iff_eq. rewrite spec.
    split.
    - intros (i & I & E). destruct (Z.eq_dec i 0) as [-> | ?].
      + rewrite Z.pow_0_r in E. now destruct (Z.div_mod_unique base x 0 digit 1) as [-> ->]; try lia.
      + replace i with (Z.succ (i - 1)) in E by lia. rewrite Z.pow_succ_r in E by lia.
        destruct (Z.div_mod_unique base x (base ^ (i - 1)) digit 0) as [-> ->]; try lia. apply spec. exists (i - 1). lia.
    - split_comparisons; try discriminate; [|exists 0; lia ..].
      intro H. apply spec in H as (i & I & ->). exists (Z.succ i). rewrite Z.pow_succ_r; lia.
  Qed.

  Lemma digit_split x last digit : 0 <= last < base -> 0 < digit ->
    has (digits base (base * x + last)) digit = if last =? digit then negb (x <? 0) else has (digits base x) digit.
  Proof.
    intros L D. assert (none : forall y, y <= 0 -> digits base y = []) by (intros [] ?; trivial; lia).
    destruct (Z_lt_le_dec 0 (base * x + last)).
    - rewrite digits_append by nia. cbn. split_comparisons; trivial; nia.
    - rewrite !none by nia. split_comparisons; trivial; nia.
  Qed.

  Lemma disjoint_split x y r s : 0 <= r < 2 -> 0 <= s < 2 ->
    (Z.land (2 * x + r) (2 * y + s) =? 0) = (Z.land r s =? 0) && (Z.land x y =? 0).
  Proof.
    intros R S. rewrite (Z.div2_odd (Z.land _ _)), Z.div2_spec, Z.shiftr_land, <- !Z.div2_spec, !Z.div2_div.
    rewrite <- Z.bit0_odd, Z.land_spec, !Z.bit0_odd, !(Z.add_comm (2 * _)), !Z.odd_add_mul_2.
    rewrite !(Z.add_comm _ (2 * _)), (proj1 (last_digit 2 x r R)), (proj1 (last_digit 2 y s S)).
    generalize (Z.land x y). assert (r = 0 \/ r = 1) as [-> | ->] by lia; assert (s = 0 \/ s = 1) as [-> | ->] by lia;
      intros []; reflexivity.
  Qed.

  Fixpoint suits_base c :=
    match c with
    | Disjoint _ _ => base =? 2
    | Either c d => suits_base c && suits_base d
    | Unless c => suits_base c
    | _ => true
    end.

  Theorem before_spec n m d e c : suits_base c = true -> truth (base * n + d) (base * m + e) c = truth n m (before d e c).
  Proof.
    induction c as [| l | l | modulus l | l | digit l | l k | |]; cbn [before suits_base]; intro H; reflect;
      rewrite ?truth_either, ?truth_unless, <- ?IHc1, <- ?IHc2, <- ?IHc by assumption; trivial; cbn [truth].
    3: { f_equal. unfold along at 2. cbn [of_pile of_left offset].
         rewrite Zplus_mod_idemp_r, <- Zplus_mod_idemp_l, (Zplus_mod (_ * n)), !Zmult_mod_idemp_l, <- Zplus_mod, Zplus_mod_idemp_l.
         f_equal. unfold along. ring. }
    all: destruct (along_split l n m d e) as [-> L]; set (r := last_of l d e) in *.
    - split_comparisons; trivial; nia.
    - pose proof (Z.div_mod_unique base (along (head l d e) n m) 0 r 0).
      destruct (Z.eqb_spec r 0); cbn [truth]; split_comparisons; trivial; nia.
    - rewrite power_split by assumption. now destruct (r =? 0), (r =? 1).
    - destruct (0 <? digit) eqn:D; cbn [andb truth]; rewrite ?D; trivial.
      rewrite digit_split by (reflect; lia). destruct (r =? digit); cbn [truth]; now rewrite ?D.
    - destruct (along_split k n m d e) as [-> K]. rewrite H at 1 2. rewrite disjoint_split by lia.
      now destruct (Z.land r _ =? 0).
  Qed.

  (** ** From formulas to conditions

      Case by case, a term is a line over a positive number. *)

  Definition compare r l p k q :=
    match r with
    | Equal => Zero (combine q l (- p) k)
    | Less => Negative (combine q l (- p) k)
    | AtMost => Unless (Negative (combine (- q) l p k))
    end.

  Definition any_below stop (f : Z -> condition) := fold_right (fun i => either (f i)) (Known false) (range 0 stop).

  Definition number_in t := match t with Number c => c | _ => 0 end.
  Definition is_number t := match t with Number _ => true | _ => false end.

  Fixpoint cases (t : term) (use : line -> Z -> condition) : condition :=
    let by_remainder x y (f : line -> Z -> Z -> condition) :=
      cases x (fun l p => any_below (number_in y) (fun r =>
        let rest := combine 1 l (- p) (constant r) in
        both (Multiple (Z.to_pos (p * number_in y)) rest) (f rest (p * number_in y) r))) in
    let pair x y f := cases x (fun l p => cases y (f l p)) in
    match t with
    | Number c => use (constant c) 1
    | Var Pile => use (Line 1 0 0) 1
    | Var Other => use (Line 1 (-1) 0) 1
    | Add x y => pair x y (fun l p k q => use (combine q l p k) (p * q))
    | Sub x y => pair x y (fun l p k q => use (combine q l (- p) k) (p * q))
    | Mul x y => if is_number x then cases y (fun l p => use (combine (number_in x) l 0 l) p)
                 else cases x (fun l p => use (combine (number_in y) l 0 l) p)
    | Div x y => by_remainder x y (fun rest q _ => use rest q)
    | Mod x y => by_remainder x y (fun _ _ r => use (constant r) 1)
    | Min x y => pair x y (fun l p k q => choose (compare Less l p k q) (use l p) (use k q))
    | Max x y => pair x y (fun l p k q => choose (compare Less l p k q) (use k q) (use l p))
    | If r a b x y => choose (pair a b (compare r)) (cases x use) (cases y use)
    | _ => use (constant 0) 1
    end.

  Fixpoint is_linear t :=
    match t with
    | Number _ | Var _ => true
    | Add x y | Sub x y | Min x y | Max x y => is_linear x && is_linear y
    | Mul x y => (is_number x || is_number y) && is_linear x && is_linear y
    | Div x y | Mod x y => is_linear x && is_number y && (0 <? number_in y)
    | If _ a b x y => is_linear a && is_linear b && is_linear x && is_linear y
    | BitAnd _ _ | Apply _ _ _ => false
    end.

  (* A term with no cases is one line. *)
  Fixpoint line_of t : option line :=
    let sum q x y := match line_of x, line_of y with Some l, Some k => Some (combine 1 l q k) | _, _ => None end in
    match t with
    | Number c => Some (constant c)
    | Var Pile => Some (Line 1 0 0)
    | Var Other => Some (Line 1 (-1) 0)
    | Add x y => sum 1 x y
    | Sub x y => sum (-1) x y
    | _ => None
    end.

  Definition lift {A B} (f : A -> B -> condition) a b :=
    match a, b with Some a, Some b => Some (f a b) | _, _ => None end.

  Definition as_disjoint r x y :=
    match r, x, y with Equal, BitAnd a b, Number 0 => lift Disjoint (line_of a) (line_of b) | _, _, _ => None end.

  Definition among_digits l k := any_below base (fun d => both (Zero (combine 1 l (-1) (constant d))) (HasDigit d k)).

  Fixpoint condition_of (f : formula) : option condition :=
    let join how p q := lift how (condition_of p) (condition_of q) in
    match f with
    | Compare r x y =>
        if is_linear x && is_linear y then Some (cases x (fun l p => cases y (compare r l p))) else as_disjoint r x y
    | PowerOf b _ x => if b =? base then option_map Power (line_of x) else None
    | DigitOf x y => if base =? 10 then lift among_digits (line_of x) (line_of y) else None
    | Among _ _ => None
    | Not p => option_map unless (condition_of p)
    | And p q => join both p q
    | Or p q => join either p q
    | Implies p q => join (fun c => either (unless c)) p q
    | Iff p q => join (fun c d => choose c d (unless d)) p q
    end.

  Section Translation.
    Variables n m : Z.
    Let value := eval (at_pile n (n - m)).
    Let Is l p x := 0 < p /\ along l n m = p * x.

    Lemma compare_spec r l p k q x y : Is l p x -> Is k q y -> truth n m (compare r l p k q) = related r x y.
    Proof.
      intros [P L] [Q K]. assert (0 < p * q) by nia.
      destruct r; cbn [compare truth related]; rewrite along_combine, L, K; split_comparisons; trivial; nia.
    Qed.

    Lemma any_below_spec stop f : truth n m (any_below stop f) = true <-> exists i, 0 <= i < stop /\ truth n m (f i) = true.
    Proof.
      setoid_rewrite <- in_range. rewrite <- (existsb_exists (fun i => truth n m (f i))). apply eq_iff_eq_true.
      unfold any_below. induction (range 0 stop) as [|i rest IH]; trivial. cbn. now rewrite truth_either, IH.
    Qed.

    Lemma remainder_spec l p x c (f : line -> Z -> Z -> condition) : Is l p x -> 0 < c ->
      truth n m (any_below c (fun r => let rest := combine 1 l (- p) (constant r) in
                                       both (Multiple (Z.to_pos (p * c)) rest) (f rest (p * c) r))) =
      truth n m (f (combine 1 l (- p) (constant (x mod c))) (p * c) (x mod c)).
    Proof.
      intros [P L] C.
      assert (guard : forall r, truth n m (Multiple (Z.to_pos (p * c)) (combine 1 l (- p) (constant r))) = ((x - r) mod c =? 0)).
      { intro r. cbn [truth]. rewrite along_combine, L, Z2Pos.id by nia. change (along (constant r) n m) with r.
        replace (1 * (p * x) + - p * r) with (p * (x - r)) by ring. rewrite Z.mul_mod_distr_l by lia.
        split_comparisons; trivial; nia. }
      apply eq_true_iff_eq. rewrite any_below_spec. cbv zeta. setoid_rewrite truth_both. setoid_rewrite guard. split.
      - intros (r & R & H). reflect. apply Z.mod_divide in H as [count ?]; [|lia].
        now rewrite <- (Z.mod_unique x c count r) by lia.
      - exists (x mod c). split; [now apply Z.mod_pos_bound | now rewrite Zminus_mod_idemp_r, Z.sub_diag].
    Qed.

    Lemma number_value t : is_number t = true -> value t = number_in t.
    Proof. now destruct t. Qed.

    Lemma cases_spec t : is_linear t = true -> forall use answer,
      (forall l p, Is l p (value t) -> truth n m (use l p) = answer) -> truth n m (cases t use) = answer.
    Proof.
      induction t as [c | v | | | | | | | | | r a IHa b IHb x IHx y IHy |]; cbn [is_linear cases]; intros linear use answer uses;
        try discriminate; reflect; unfold value in *; cbn [eval] in uses.
      - now apply uses; split; [|destruct c].
      - destruct v; apply uses; unfold Is, along, constant; cbn [of_pile of_left offset at_pile]; lia.
      - apply IHt1; trivial. intros l p [P L]. apply IHt2; trivial. intros k q [Q K].
        apply uses. unfold Is. rewrite along_combine. nia.
      - apply IHt1; trivial. intros l p [P L]. apply IHt2; trivial. intros k q [Q K].
        apply uses. unfold Is. rewrite along_combine. nia.
      - destruct (is_number t1) eqn:N; [apply IHt2 | apply IHt1]; trivial; intros l p [P L]; apply uses;
          unfold Is; rewrite along_combine, L, <- number_value by assumption; unfold value; lia.
      - apply IHt1; trivial. intros l p L. rewrite (remainder_spec _ _ _ _ (fun rest q _ => use rest q) L) by assumption.
        apply uses. fold value in L |- *. rewrite (number_value t2) by assumption. destruct L as [P L].
        unfold Is. rewrite along_combine, L, Z.mod_eq by lia. unfold along, constant. cbn [of_pile of_left offset]. nia.
      - apply IHt1; trivial. intros l p L. rewrite (remainder_spec _ _ _ _ (fun _ _ r => use (constant r) 1) L) by assumption.
        apply uses. fold value. rewrite (number_value t2) by assumption. unfold Is, along, constant. cbn [of_pile of_left offset]. lia.
      - apply IHt1; trivial. intros l p L. apply IHt2; trivial. intros k q K.
        rewrite truth_choose, (compare_spec _ _ _ _ _ _ _ L K). cbn [related].
        split_comparisons; apply uses; [rewrite Z.min_l | rewrite Z.min_r]; trivial; lia.
      - apply IHt1; trivial. intros l p L. apply IHt2; trivial. intros k q K.
        rewrite truth_choose, (compare_spec _ _ _ _ _ _ _ L K). cbn [related].
        split_comparisons; apply uses; [rewrite Z.max_r | rewrite Z.max_l]; trivial; lia.
      - rewrite truth_choose, IHa with (answer := related r (value a) (value b)); trivial.
        + unfold value. destruct related; auto.
        + intros l p L. apply IHb; trivial. intros k q K. now apply compare_spec.
    Qed.

    Lemma line_of_spec t : forall l, line_of t = Some l -> along l n m = value t.
    Proof.
      unfold value. induction t as [| [] | | | | | | | | | |]; try discriminate; cbn [line_of eval at_pile];
        try (destruct (line_of t1), (line_of t2); try discriminate); intros ? [= <-];
        rewrite ?along_combine, ?IHt1, ?IHt2 by trivial; unfold along, constant; cbn [of_pile of_left offset]; lia.
    Qed.

    Lemma among_digits_spec l k :
      truth n m (among_digits l k) = (0 <? along l n m) && has (digits base (along k n m)) (along l n m).
    Proof.
      apply eq_true_iff_eq. unfold among_digits. rewrite any_below_spec, andb_true_iff.
      assert (each : forall d, truth n m (both (Zero (combine 1 l (-1) (constant d))) (HasDigit d k)) = true <->
                               d = along l n m /\ (0 <? d) = true /\ has (digits base (along k n m)) d = true).
      { intro d. rewrite truth_both. cbn [truth]. rewrite along_combine, !andb_true_iff, Z.eqb_eq.
        change (along (constant d) n m) with d. intuition lia. }
      setoid_rewrite each. split; [now intros (d & _ & -> & ?) | intros [positive digit]]. exists (along l n m).
      repeat split; trivial; [reflect; lia|]. apply has_in in digit. revert digit. unfold digits.
      generalize (S (Z.to_nat (Z.log2 (along k n m)))). intro fuel. generalize (along k n m).
      induction fuel as [|fuel IH]; intro x; cbn [digits_within]; [|destruct (0 <? x)]; try contradiction.
      intros [<- | ?]; [apply Z.mod_pos_bound; lia | eauto].
    Qed.

    Theorem condition_of_spec f : forall c, condition_of f = Some c -> truth n m c = test (at_pile n (n - m)) f.
    Proof.
      induction f as [r x y | | b large x | x y | p IH | p IHp q IHq | p IHp q IHq | p IHp q IHq | p IHp q IHq];
        cbn [condition_of test]; intro c; try discriminate.
      5-8: destruct (condition_of p), (condition_of q); try discriminate; intros [= <-];
        rewrite ?truth_choose, ?truth_both, ?truth_either, ?truth_unless, (IHp _ eq_refl), (IHq _ eq_refl);
        now destruct (test _ p), (test _ q).
      - destruct (is_linear x && is_linear y) eqn:linear.
        + reflect. intros [= <-]. apply cases_spec; trivial. intros l p L. apply cases_spec; trivial. intros k q K.
          now apply compare_spec.
        + destruct r, x as [| | | | | | | | | a b | |]; try discriminate. destruct y as [[] | | | | | | | | | | |]; try discriminate.
          cbn. destruct (line_of a) eqn:A, (line_of b) eqn:B; try discriminate. intros [= <-]. cbn.
          now rewrite (line_of_spec _ _ A), (line_of_spec _ _ B).
      - destruct (Z.eqb_spec b base) as [-> | ], (line_of x) eqn:X; try discriminate. intros [= <-]. cbn.
        now rewrite (line_of_spec _ _ X).
      - destruct (Z.eqb_spec base 10) as [B | ], (line_of x) as [l|] eqn:X, (line_of y) as [k|] eqn:Y; try discriminate.
        intros [= <-]. apply line_of_spec in X, Y. fold value. rewrite <- X, <- Y, <- B. apply among_digits_spec.
      - destruct (condition_of p); try discriminate. intros [= <-]. now rewrite truth_unless, (IH _ eq_refl).
    Qed.
  End Translation.
End Conditions.
