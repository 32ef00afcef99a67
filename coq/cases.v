(*@ part cases *)
(*@ need basics *)

(** * Linear arithmetic, case by case

    The tactic [by_cases] proves a statement about integers by refuting its opposite. The goal is always
    [~ (A /\ B /\ .. /\ True)]. It goes through the parts from left to right, and drops a case as soon as [lia]
    refutes it. So [lia] sees no [if], quotient or remainder, and few cases at a time. *)

(* The pile n is q periods and a remainder. To [lia], period * q is just one more unknown. *)
Inductive InPeriods (n period q : Z) : Prop := in_periods.

Ltac by_decision :=
  lazymatch goal with |- Decidable.decidable ?A =>
    lazymatch A with
    | True => exact Decidable.dec_True
    | False => exact Decidable.dec_False
    | InPeriods _ _ _ => left; constructor
    | _ = _ => apply Z.eq_decidable
    | _ < _ => apply Z.lt_decidable
    | _ <= _ => apply Z.le_decidable
    | ~ _ => apply Decidable.dec_not; by_decision
    | _ /\ _ => apply Decidable.dec_and; by_decision
    | _ \/ _ => apply Decidable.dec_or; by_decision
    | _ <-> _ => apply Decidable.dec_and; by_decision
    | _ -> _ => apply Decidable.dec_imp; by_decision
    end
  end.

Ltac is_constant x := tryif (match x with context [?y] => is_var y end) then fail else idtac.
Ltac follows A := assert_succeeds (assert A by lia).
Ltac unless_refuted split := tryif (exfalso; lia) then idtac else split tt.

(** ** Quotients and remainders *)

Lemma division x d : 0 < d -> x = d * (x / d) + x mod d /\ 0 <= x mod d < d.
Proof. split; [apply Z.div_mod | apply Z.mod_pos_bound]; lia. Qed.

Lemma quotient_is x d k : x < d * k \/ d * k + d <= x \/ x / d = k /\ x = d * k + x mod d /\ 0 <= x mod d < d.
Proof.
  destruct (Z_lt_le_dec x (d * k)), (Z_lt_le_dec x (d * k + d)); auto. do 2 right.
  assert (k = x / d) as -> by (apply Z.div_unique with (x - d * k); lia). split; [|apply division]; lia.
Qed.

Lemma whole_periods n period : 0 <= n -> 0 < period -> 0 <= n / period /\ 0 <= period * (n / period).
Proof. intros N P. pose proof (Z.div_pos n period N P). nia. Qed.

Lemma more_periods period q j : 0 < period -> j <= q ->
  q = j /\ period * q = period * j \/ j + 1 <= q /\ period * (j + 1) <= period * q.
Proof. intros P Q. destruct (Z.eq_dec q j) as [-> | ?]; [now left | right; split; [|apply Z.mul_le_mono_nonneg_l]; lia]. Qed.

Ltac name_division x d :=
  let H := fresh in assert (H : 0 < d) by lia; generalize (division x d H); clear H;
  generalize (x / d) (x mod d); intros ? ? [? [? ?]].

(* Tries base + j for the quotient, and then the numbers on either side. *)
Ltac try_quotients x d base j :=
  let next step := unless_refuted ltac:(fun _ => let j := eval compute in (j + step) in try_quotients x d base j) in
  lazymatch eval compute in (Z.abs j <=? 100) with true => idtac end;
  let H := fresh in
  destruct (quotient_is x d (base + j)) as [? | [? | [H ?]]];
  [next (-1) | next 1 |
   rewrite ?H; clear H; lazymatch goal with H : _ /\ _ |- _ => revert H; generalize (x mod d); intros ? [? [? ?]] end].

(* Runs the tactic on 1, 0, 2, -1, 3 and so on, until it succeeds. *)
Ltac with_small_number tactic :=
  let rec from j :=
    lazymatch eval compute in (j <=? 24) with true => idtac end;
    first [tactic j | let j := eval compute in (if 0 <? j then 1 - j else 2 - j) in from j] in
  from 1.

(* If d divides the period, the quotient of c * n + b is near a multiple of q. *)
Ltac divide_pile x d :=
  lazymatch goal with _ : InPeriods ?n ?period ?q |- _ =>
    lazymatch x with context [n] => idtac | context [q] => idtac end;
    first [constr_eq d period |
           tryif is_constant d then (is_constant period; follows (d = period))
           else with_small_number ltac:(fun ratio =>
                  assert (period * q = ratio * d * q) by (apply (f_equal (fun p => p * q)); lia))];
    with_small_number ltac:(fun c => follows (-99 * d <= x - d * (c * q) <= 99 * d); try_quotients x d (c * q) 0)
  end.

Ltac divide x d := first [divide_pile x d | is_constant d; name_division x d | try_quotients x d 0 0].

(* One factor has few values, so that each gives a linear product. *)
Ltac multiply x y :=
  let by_values x y :=
    follows (-99 <= x <= 99); replace (x * y) with (x / 1 * y) by (now rewrite Z.div_1_r); try_quotients x 1 0 0 in
  first [by_values x y | rewrite (Z.mul_comm x y); by_values y x].

(* Where a parameter is known to be a constant, a product with it is linear. *)
Ltac fix_parameter x value :=
  is_var x; is_constant value;
  lazymatch goal with _ : InPeriods x _ _ |- _ => fail | H : x = value |- _ => rewrite H end.

(* Removes an [if], a division or a product from the term, and from all the goal. It fails if there is none. *)
Ltac simplify term :=
  let after inner split := first [simplify inner | unless_refuted split] in
  lazymatch term with
  | context [if ?test then _ else _] =>
      lazymatch test with
      | ?x =? ?y => after test ltac:(fun _ => destruct (Z.eqb_spec x y); [try fix_parameter x y|])
      | ?x <? ?y => after test ltac:(fun _ => destruct (Z.ltb_spec x y))
      | ?x <=? ?y => after test ltac:(fun _ => destruct (Z.leb_spec x y))
      end
  | context [?x / ?d] => after (x, d) ltac:(fun _ => divide x d)
  | context [?x mod ?d] => after (x, d) ltac:(fun _ => divide x d)
  | _ =>
      match term with context [?x * ?y] =>
        assert_fails (is_constant x); assert_fails (is_constant y); after (x, y) ltac:(fun _ => multiply x y)
      end
  end.

(** ** Connectives *)

Section Connectives.
  Variables A B Rest : Prop.
  Lemma assume : (A -> ~ Rest) -> ~ (A /\ Rest). Proof. tauto. Qed.
  Lemma by_and : ~ (A /\ B /\ Rest) -> ~ ((A /\ B) /\ Rest). Proof. tauto. Qed.
  Lemma by_or : ~ (A /\ Rest) -> ~ (B /\ Rest) -> ~ ((A \/ B) /\ Rest). Proof. tauto. Qed.
  Lemma by_implies : ~ (~ A /\ Rest) -> ~ (A /\ B /\ Rest) -> ~ ((A -> B) /\ Rest). Proof. tauto. Qed.
  Lemma by_iff : ~ (~ A /\ ~ B /\ Rest) -> ~ (A /\ B /\ Rest) -> ~ ((A <-> B) /\ Rest). Proof. tauto. Qed.
  Lemma by_not_not : ~ (A /\ Rest) -> ~ (~ ~ A /\ Rest). Proof. tauto. Qed.
  Lemma by_not_and : ~ (~ A /\ Rest) -> ~ (A /\ ~ B /\ Rest) -> ~ (~ (A /\ B) /\ Rest). Proof. tauto. Qed.
  Lemma by_not_or : ~ (~ A /\ ~ B /\ Rest) -> ~ (~ (A \/ B) /\ Rest). Proof. tauto. Qed.
  Lemma by_not_implies : ~ (A /\ ~ B /\ Rest) -> ~ (~ (A -> B) /\ Rest). Proof. tauto. Qed.
  Lemma by_not_iff : ~ (~ A /\ B /\ Rest) -> ~ (A /\ ~ B /\ Rest) -> ~ (~ (A <-> B) /\ Rest). Proof. tauto. Qed.
  Lemma by_opposite : Decidable.decidable A -> ~ (~ A /\ True) -> A. Proof. intros []; tauto. Qed.
  Lemma by_premise : A -> ~ (A /\ Rest) -> ~ Rest. Proof. tauto. Qed.
  Lemma by_exists (P : Z -> Prop) : (forall x, ~ (P x /\ Rest)) -> ~ (ex P /\ Rest). Proof. firstorder. Qed.
End Connectives.

(* The last resort is that period * q is 0, or the period, and so on. *)
Ltac refute :=
  let rec from j :=
    lazymatch goal with _ : InPeriods _ ?period ?q |- _ =>
      lazymatch eval compute in (j <=? 8) with true => idtac end;
      destruct (more_periods period q j) as [[? ?] | [? ?]]; [lia .. | first [lia | from constr:(j + 1)]]
    end in
  first [lia | from 0 | fail 1 "a case remains"].

Ltac name_periods n period :=
  let H := fresh in
  assert (H : 0 <= n / period /\ 0 <= period * (n / period)) by (apply whole_periods; lia); revert H;
  name_division n period; intros [? ?]; apply assume; intro.

Ltac next_case :=
  lazymatch goal with
  | |- ~ True => intros _; refute
  | |- ~ (?part /\ ?Rest) =>
      let split lemma := unless_refuted ltac:(fun _ => refine (lemma _ _)) in
      lazymatch part with
      | ?A /\ ?B => refine (by_and A B Rest _)
      | ?A \/ ?B => split (by_or A B Rest)
      | ?A <-> ?B => split (by_iff A B Rest)
      | ?A -> ?B => split (by_implies A B Rest)
      | ~ ~ ?A => refine (by_not_not A Rest _)
      | ~ (?A /\ ?B) => split (by_not_and A B Rest)
      | ~ (?A \/ ?B) => refine (by_not_or A B Rest _)
      | ~ (?A <-> ?B) => split (by_not_iff A B Rest)
      | ~ (?A -> ?B) => refine (by_not_implies A B Rest _)
      | ex ?P => refine (by_exists Rest P _); intro; cbv beta
      | InPeriods ?n ?period _ => first [simplify period | unless_refuted ltac:(fun _ => name_periods n period)]
      | _ => first [simplify part | refine (assume part Rest _); intro]
      end
  end.

Ltac each_case := next_case; [each_case ..].

(* From [A -> B -> C] to [~ (A /\ B /\ ~ C /\ True)]. *)
Ltac negate :=
  lazymatch goal with
  | |- _ -> _ => let H := fresh in intro H; negate; refine (by_premise _ _ H _); clear H
  | _ => apply by_opposite; [by_decision|]
  end.

Ltac by_cases := negate; each_case.
