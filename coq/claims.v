(*@ part claims *)
(*@ need formulas search *)

(** * Claims about every pile

    A summary of a pile n holds the game's state, and the stand-ins for n and for some counts of digits, such
    as popcount (n + 1). Appending a digit to a pile changes its summary in a way that depends on the summary
    alone. So there are finitely many summaries, and the claim is tested at each. *)

(** [g] is read off the digits: [step] follows the pile's state, and [label] gives that state's value. *)
Definition Reads base (step : Z -> Z -> Z) (label g : Z -> Z) := exists state : Z -> Z,
  state 0 = 0 /\ (forall n, 0 <= n -> g n = label (state n)) /\
  forall n digit, 0 <= n -> 0 <= digit < base -> state (base * n + digit) = step (state n) digit.

Lemma reads_period base {start period g} : Repeats start period g -> (0 <=? start) && (0 <? period) && (0 <? base) = true ->
  Reads base (fun x digit => stand_in start period (base * x + digit)) g g.
Proof.
  intros repeats H. reflect. exists (stand_in start period). repeat split.
  - destruct (stand_in_stands start period) with 0 as [[|] ?]; lia.
  - intros n N. symmetry. apply (repeats_stands start period); trivial. now apply stand_in_stands.
  - intros. now rewrite stand_in_step.
Qed.

(** ** Counts of digits *)

Definition counted c := match c with DigitSum => digitsum | PopCount => popcount | BitLength => bitlength | TrailingZeros => trailingzeros end.
Definition base_of c := match c with DigitSum => 10 | _ => 2 end.

(* It is n + by_how_much, in the form in which a claim writes that. *)
Definition moved (n by_how_much : Z) := match by_how_much with 0 => n | _ => n + by_how_much end.

Lemma moved_spec n shift : moved n shift = n + shift.
Proof. destruct shift; cbn [moved]; lia. Qed.

Definition with_counts (n value : Z) (v : variable) :=
  match v with Pile => n | Other => value | Count c shift => counted c (moved n shift) | Extra _ => 0 end.

Ltac count_leaf n value e :=
  let constant c := lazymatch c with context [n] => fail | context [value] => fail | _ => c end in
  let count c x :=
    lazymatch x with
    | n => constr:(Count c 0)
    | n + ?shift => let shift := constant shift in constr:(Count c shift)
    | n - ?shift => let shift := constant shift in constr:(Count c (- shift))
    end in
  lazymatch e with
  | n => Pile | value => Other
  | digitsum ?x => count DigitSum x | popcount ?x => count PopCount x
  | bitlength ?x => count BitLength x | trailingzeros ?x => count TrailingZeros x
  end.
Ltac tree_of_claim claim := tree_with count_leaf claim.

(* A count after one more digit. [sign] is that of the number before; a negative number has no digits. *)
Definition appended c (sign : comparison) (old digit : Z) :=
  match sign, c with
  | Lt, _ => 0
  | _, DigitSum | _, PopCount => 1 * old + digit
  | Eq, BitLength => digit
  | Gt, BitLength => 1 * old + 1
  | Eq, TrailingZeros => 0
  | Gt, TrailingZeros => if digit =? 0 then 1 * old + 1 else 0
  end.

Lemma counted_low c n : n <= 0 -> counted c n = 0.
Proof. destruct c, n; trivial; lia. Qed.

Lemma appended_spec c n digit : 0 <= digit < base_of c ->
  counted c (base_of c * n + digit) = appended c (n ?= 0) (counted c n) digit.
Proof.
  intro D. destruct (Z_lt_le_dec 0 (base_of c * n + digit)) as [positive | low].
  - destruct c; cbn [base_of counted] in *; unfold digitsum, popcount, bitlength, trailingzeros;
      rewrite digits_append by lia; destruct (Z.compare_spec n 0) as [-> | | ]; cbn [fold_right appended];
      try change (digits _ 0) with (@nil Z); cbn [fold_right]; split_comparisons; lia.
  - rewrite !counted_low by nia. destruct (Z.compare_spec n 0), c; cbn [base_of appended] in *; lia.
Qed.

Lemma counted_natural c n : 0 <= counted c n.
Proof.
  destruct (Z_lt_le_dec n 0) as [|N]; [rewrite counted_low; lia|]. revert n N.
  apply (digit_induction (base_of c)); [now destruct c .. |]. intros n digit N D _ IH.
  rewrite appended_spec by assumption. revert IH. generalize (counted c n).
  destruct (n ?= 0), c; cbn [appended]; split_comparisons; lia.
Qed.

(** ** The variables that a summary holds *)

Definition same_variable (u v : variable) : {u = v} + {u <> v}.
Proof. decide equality; [apply Z.eq_dec | decide equality ..]. Defined.

Fixpoint term_variables t :=
  match t with
  | Number _ => [] | Var v => [v]
  | Add x y | Sub x y | Mul x y | Div x y | Mod x y | Min x y | Max x y | BitAnd x y | Apply _ x y =>
      term_variables x ++ term_variables y
  | If _ a b x y => flat_map id [term_variables a; term_variables b; term_variables x; term_variables y]
  end.

Fixpoint formula_variables f :=
  match f with
  | Compare _ x y | DigitOf x y => term_variables x ++ term_variables y
  | Among _ x | PowerOf _ _ x => term_variables x
  | Not p => formula_variables p
  | And p q | Or p q | Implies p q | Iff p q => formula_variables p ++ formula_variables q
  end.

(* With a digit appended to n, all but the last digit of n + shift is n + (digit + shift) / base. So a count of
   n + 5 in base 2 needs those of n + 2 and n + 3, which need n + 1, which needs n. The list is checked afterwards. *)
Definition needed_variables base claim :=
  let sources v := match v with Count c shift => [Count c (shift / base); Count c ((base - 1 + shift) / base)] | _ => [] end in
  Nat.iter 24 (fun found => nodup same_variable (flat_map sources found ++ found)) (Pile :: Other :: formula_variables claim).

(** Each kind of variable has its place in a list of numbers. *)
Definition assign (numbers : list Z) v :=
  nth (match v with Pile => 0 | Other | Extra _ => 1 | Count DigitSum _ => 2 | Count PopCount _ => 3 | Count BitLength _ => 4 | Count TrailingZeros _ => 5 end)
    numbers 0.

Section Claims.
  Variables (base : Z) (step : Z -> Z -> Z) (label : Z -> Z).
  (* The stand-ins that serve the claim. *)
  Variables (start period : variable -> Z) (claim : formula).
  Definition reduce v := stand_in (start v) (period v).

  Section Summaries.
    Variable variables : list variable.
    Definition is_held v := if in_dec same_variable v variables then true else false.

    (* A summary is a list, by [variables], with the game's state in the place of [Other]. *)
    Fixpoint entry_among (names : list variable) (summary : list Z) v :=
      match names, summary with
      | u :: names, x :: summary => if same_variable u v then x else entry_among names summary v
      | _, _ => 0
      end.
    Definition entry := entry_among variables.

    Lemma entry_spec f v : entry (map f variables) v = if is_held v then f v else 0.
    Proof.
      unfold entry, is_held. induction variables as [|u rest IH]; trivial. cbn [map entry_among]. rewrite IH.
      destruct (same_variable u v), (in_dec _ v rest), (in_dec _ v (u :: rest)); cbn [In] in *; subst; tauto.
    Qed.

    Definition summary_of n state :=
      map (fun v => match v with Other => state | _ => reduce v (with_counts n n v) end) variables.

    Definition append_digit summary digit :=
      map (fun v => match v with
                    | Pile => reduce v (base * entry summary v + digit)
                    | Other => step (entry summary v) digit
                    | Count c shift =>
                        let carry := (digit + shift) / base in
                        reduce v (appended c (entry summary Pile + carry ?= 0) (entry summary (Count c carry)) ((digit + shift) mod base))
                    | Extra _ => reduce v 0
                    end) variables.

    (* The summary holds what a count is computed from, and the pile's stand-in shows the sign of that number. *)
    Definition is_served digit v :=
      match v with
      | Count c shift =>
          let carry := (digit + shift) / base in let source := Count c carry in
          (base =? base_of c) && is_held source && (0 <? start Pile + carry) &&
          (start source =? start v) && (period source =? period v)
      | _ => true
      end.

    Definition check_variables :=
      (2 <=? base) && is_held Pile && is_held Other &&
      forallb (fun v => (0 <=? start v) && (0 <? period v) && all_below base (fun digit => is_served digit v)) variables.

    Hypothesis checked : check_variables = true.

    Lemma held_spec v : is_held v = true ->
      0 <= start v /\ 0 < period v /\ forall digit, 0 <= digit < base -> is_served digit v = true.
    Proof.
      unfold is_held. destruct in_dec as [listed|]; [intros _ | discriminate]. apply andb_prop in checked as [_ all].
      rewrite forallb_forall in all. specialize (all v listed). reflect. repeat split; trivial.
      intro digit. now apply (all_below_at base (fun digit => is_served digit v)).
    Qed.

    Lemma reduce_stands v x : is_held v = true -> 0 <= x -> StandsFor (start v) (period v) (reduce v x) x.
    Proof. intros held X. apply stand_in_stands; trivial; now apply held_spec. Qed.

    Lemma append_digit_spec n state digit : 0 <= n -> 0 <= digit < base ->
      append_digit (summary_of n state) digit = summary_of (base * n + digit) (step state digit).
    Proof.
      intros N D. assert (H := checked). unfold check_variables in H. reflect. rename H2 into pile, H1 into other.
      apply map_ext_in. intros v listed. assert (held : is_held v = true) by (unfold is_held; now destruct in_dec).
      destruct (held_spec v held) as (S & P & served). specialize (served digit D).
      destruct v as [| | c shift |]; unfold summary_of; rewrite ?entry_spec, ?pile, ?other; trivial.
      - apply stand_in_step; trivial; lia.
      - cbn [is_served] in served. cbv zeta in served. reflect. rewrite H5. cbn [with_counts]. rewrite !moved_spec.
        pose proof (Z.mod_pos_bound (digit + shift) base ltac:(lia)) as L. pose proof (Z.div_mod (digit + shift) base ltac:(lia)) as E.
        set (carry := (digit + shift) / base) in *. set (low := (digit + shift) mod base) in *. clearbody carry low.
        replace (base * n + digit + shift) with (base_of c * (n + carry) + low) by nia. rewrite appended_spec by lia.
        replace (reduce Pile n + carry ?= 0) with (n + carry ?= 0).
        2: { destruct (reduce_stands Pile n pile N) as [-> | [? _]]; trivial. now rewrite !(proj2 (Z.compare_gt_iff _ _)) by lia. }
        unfold reduce. rewrite H3, H2. generalize (counted_natural c (n + carry)). generalize (counted c (n + carry)). intros old O.
        destruct (n + carry ?= 0), c; cbn [appended]; try destruct (low =? 0); trivial; apply stand_in_step; lia.
    Qed.

    (* A count that the summary doesn't hold has the stand-in 0, with the period 1. *)
    Definition satisfies summary :=
      let value := label (entry summary Other) in
      let env v := match v with Other => value | _ => entry summary v end in
      stable (fun v => if is_held v then start v else 0)
        (fun v => match v with Other => 0 | _ => if is_held v then period v else 1 end) env claim && test env claim.

    Lemma satisfies_spec n state : 0 <= n -> satisfies (summary_of n state) = true -> Means (with_counts n (label state)) claim.
    Proof.
      intros N good. assert (H := checked). unfold check_variables in H. unfold satisfies in good. cbv zeta in good.
      apply andb_prop in good as [is_stable holds]. reflect. rename H2 into pile, H1 into other.
      apply test_spec. rewrite <- holds. apply (stable_spec _ _ _ _) with (2 := is_stable).
      intro v. assert (0 <= with_counts n n v) by (destruct v; cbn [with_counts]; auto using counted_natural, Z.le_refl).
      destruct v; unfold summary_of; rewrite entry_spec, ?pile, ?other; [now apply reduce_stands | now left | ..].
      all: cbn [with_counts] in *; destruct (is_held _) eqn:held in |- *; [now apply reduce_stands | right; split; [lia | apply Z.divide_1_l]].
    Qed.
  End Summaries.

  Definition check_summaries variables :=
    check_variables variables &&
    let digits := range 0 base in
    all_good (list_eq_dec Z.eq_dec) (fun summary => fold_left mix summary 0)
      (fun summary => map (append_digit variables summary) digits) (satisfies variables) (summary_of variables 0 0).

  Theorem claim_holds g : Reads base step label g -> check_summaries (needed_variables base claim) = true ->
    forall n, 0 <= n -> Means (with_counts n (g n)) claim.
  Proof.
    generalize (needed_variables base claim). intros variables (state & first & labels & steps) H.
    apply andb_prop in H as [checked H]. apply all_good_spec in H as (Found & found_first & closed).
    assert (found : forall n, 0 <= n -> Found (summary_of variables n (state n))).
    { apply (digit_induction base); [unfold check_variables in checked; now reflect | now rewrite first |].
      intros n digit N D _ IH. apply (closed _ IH), in_map_iff. exists digit. rewrite in_range, steps by assumption.
      auto using append_digit_spec. }
    intros n N. rewrite labels by assumption. apply (satisfies_spec variables checked n _ N), (closed _ (found n N)).
  Qed.
End Claims.
