(*@ part slopes *)
(*@ need formulas search *)

(** * A formula at many points at once

    Let each variable be c + a * i + b * j, where i and j are any natural numbers. A term may then have that
    form too, and a formula may have the same verdict for all i and j. src/explain/coq/slopes.c does the same sums. *)

Record affine := Affine { origin : Z; by_i : Z; by_j : Z }.

Definition fixed c := Affine c 0 0.
Definition is_fixed a := (by_i a =? 0) && (by_j a =? 0).
Definition scaled c a := Affine (c * origin a) (c * by_i a) (c * by_j a).
Definition plus a b := Affine (origin a + origin b) (by_i a + by_i b) (by_j a + by_j b).
Definition minus a b := Affine (origin a - origin b) (by_i a - by_i b) (by_j a - by_j b).
Definition stays_from c a := (c <=? origin a) && (0 <=? by_i a) && (0 <=? by_j a).
Definition keeps_remainder a b := is_fixed b && (0 <? origin b) && (by_i a mod origin b =? 0) && (by_j a mod origin b =? 0).

(* Whether b is always at least [gap] above a. *)
Definition apart gap a b := stays_from gap (minus b a).

Definition compared r a b :=
  let decided (yes no : bool) := if yes then Some true else if no then Some false else None in
  match r with
  | Equal => decided (apart 0 a b && apart 0 b a) (apart 1 a b || apart 1 b a)
  | Less => decided (apart 1 a b) (apart 0 b a)
  | AtMost => decided (apart 0 a b) (apart 1 b a)
  end.

(* It follows the remainders of the powers, from the first that is at least x. *)
Definition powers_miss base x step :=
  all_good Z.eq_dec id (fun r => [base * r mod step]) (fun r => negb (r =? x mod step))
    (base ^ climb (Z.pow base) x (Z.to_pos x) 0 mod step).

Lemma powers_miss_spec base x step y : 2 <= base -> powers_miss base x step = true -> x <= y -> (step | y - x) ->
  ~ exists i, 0 <= i /\ y = base ^ i.
Proof.
  intros B (Found & first & closed)%all_good_spec Y [count E] (i & I & ->).
  destruct (climb_spec (Z.pow base) x (Z.to_pos x) 0) as (J & before & _). set (j := climb _ _ _ _) in *.
  assert (found : forall k, 0 <= k -> Found (base ^ (j + k) mod step)).
  { apply natlike_ind; [now rewrite Z.add_0_r|]. intros k K IH. apply (closed _ IH). left.
    now rewrite Z.add_succ_r, Z.pow_succ_r, Zmult_mod_idemp_r by lia. }
  specialize (before i). destruct (closed _ (found (i - j) ltac:(lia))) as [differs _]. reflect. apply differs.
  replace (j + (i - j)) with i by lia. replace (base ^ i) with (x + count * step) by lia. apply Z_mod_plus_full.
Qed.

Section Slopes.
  (* [digit_set] has the pile's nonzero digits, if those are known. *)
  Variables (forms : variable -> option affine) (digit_set : option (list Z)).

  Definition on_both {A} (a b : option affine) (f : affine -> affine -> option A) :=
    match a, b with Some a, Some b => f a b | _, _ => None end.

  Definition if_fixed (f : Z -> Z -> Z) a b := if is_fixed a && is_fixed b then Some (fixed (f (origin a) (origin b))) else None.

  Fixpoint form t : option affine :=
    match t with
    | Number c => Some (fixed c)
    | Var v => forms v
    | Add x y => on_both (form x) (form y) (fun a b => Some (plus a b))
    | Sub x y => on_both (form x) (form y) (fun a b => Some (minus a b))
    | Mul x y => on_both (form x) (form y) (fun a b =>
        if is_fixed a then Some (scaled (origin a) b) else if is_fixed b then Some (scaled (origin b) a) else None)
    | Div x y => on_both (form x) (form y) (fun a b =>
        if keeps_remainder a b then Some (Affine (origin a / origin b) (by_i a / origin b) (by_j a / origin b))
        else if_fixed Z.div a b)
    | Mod x y => on_both (form x) (form y) (fun a b =>
        if keeps_remainder a b then Some (fixed (origin a mod origin b))
        else if apart 0 a b && apart 0 b a then Some (fixed 0) else if_fixed Z.modulo a b)
    | Min x y => on_both (form x) (form y) (fun a b => if apart 0 a b then Some a else if apart 0 b a then Some b else None)
    | Max x y => on_both (form x) (form y) (fun a b => if apart 0 a b then Some b else if apart 0 b a then Some a else None)
    | BitAnd x y => on_both (form x) (form y) (if_fixed Z.land)
    | Apply f x y => on_both (form x) (form y) (if_fixed f)
    | If r a b x y =>
        match on_both (form a) (form b) (compared r) with Some true => form x | Some false => form y | None => None end
    end.

  Definition among (member : Z -> bool) (misses : Z -> Z -> bool) (a : option affine) :=
    match a with
    | Some a => if is_fixed a then Some (member (origin a))
                else if stays_from (origin a) a then if misses (origin a) (Z.gcd (by_i a) (by_j a)) then Some false else None
                else None
    | None => None
    end.

  (* One side is enough if it is [decisive]: false for "and", and true for "or". *)
  Definition either_decides (decisive : bool) (p : option bool) (q : unit -> option bool) :=
    match p with
    | Some b => if eqb b decisive then p else q tt
    | None => match q tt with Some b => if eqb b decisive then Some b else None | None => None end
    end.

  Fixpoint verdict f : option bool :=
    match f with
    | Compare r x y => on_both (form x) (form y) (compared r)
    | Among set x => among (member set) (misses set) (form x)
    | PowerOf base _ x => among (is_term (Z.pow base)) (powers_miss base) (form x)
    | DigitOf x y =>
        match y, digit_set with
        | Var Pile, Some set => among (has set) (fun least _ => forallb (fun d => d <? least) set) (form x)
        | _, _ => None
        end
    | Not p => option_map negb (verdict p)
    | And p q => either_decides false (verdict p) (fun _ => verdict q)
    | Or p q => either_decides true (verdict p) (fun _ => verdict q)
    | Implies p q => either_decides true (option_map negb (verdict p)) (fun _ => verdict q)
    | Iff p q => match verdict p, verdict q with Some a, Some b => Some (eqb a b) | _, _ => None end
    end.

  Variables (env : variable -> Z) (i j : Z).
  Definition at_point a := origin a + i * by_i a + j * by_j a.
  Definition HasDigits n set := forall d, In d set <-> 0 < d /\ In d (digits 10 n).

  Hypothesis (natural : 0 <= i /\ 0 <= j) (forms_right : forall v a, forms v = Some a -> env v = at_point a).
  Hypothesis digits_right : forall set, digit_set = Some set -> HasDigits (env Pile) set.

  Lemma fixed_spec a : is_fixed a = true -> at_point a = origin a.
  Proof. unfold is_fixed, at_point. intro. reflect. nia. Qed.

  Lemma stays_spec c a : stays_from c a = true -> c <= at_point a.
  Proof. unfold stays_from, at_point. intro. reflect. nia. Qed.

  Lemma apart_spec gap a b : apart gap a b = true -> at_point a + gap <= at_point b.
  Proof. intros H%stays_spec. unfold at_point in *. cbn [minus origin by_i by_j] in H. lia. Qed.

  Lemma remainder_kept a b : keeps_remainder a b = true ->
    at_point b = origin b /\ 0 < origin b /\ at_point a = origin a + (i * (by_i a / origin b) + j * (by_j a / origin b)) * origin b.
  Proof.
    unfold keeps_remainder. intro H. reflect. repeat split; [now apply fixed_spec | assumption |]. unfold at_point.
    rewrite (Z.div_mod (by_i a) (origin b)), (Z.div_mod (by_j a) (origin b)) at 1 by lia. rewrite H0, H1. ring.
  Qed.

  (* Goes through the tests in the goal, and notes what each one that passes shows. *)
  Ltac by_tests :=
    repeat match goal with
    | |- context [keeps_remainder ?a ?b] => generalize (remainder_kept a b); destruct (keeps_remainder a b)
    | |- context [apart ?gap ?a ?b] => generalize (apart_spec gap a b); destruct (apart gap a b)
    | |- context [is_fixed ?a] => generalize (fixed_spec a); destruct (is_fixed a)
    end; cbn [andb orb];
    repeat lazymatch goal with
    | |- (true = true -> _) -> _ => let H := fresh in intro H; specialize (H eq_refl)
    | |- (false = true -> _) -> _ => intros _
    end; intros [= <-].

  Lemma compared_spec r a b answer : compared r a b = Some answer -> related r (at_point a) (at_point b) = answer.
  Proof. destruct r; cbn [compared related]; by_tests; split_comparisons; trivial; lia. Qed.

  Lemma form_spec t : forall a, form t = Some a -> eval env t = at_point a.
  Proof.
    assert (constant : forall c, at_point (fixed c) = c) by (intro; unfold at_point; cbn [fixed origin by_i by_j]; lia).
    induction t; intro result; cbn [form eval]; [now intros [= <-] | apply forms_right | ..];
      destruct (form t1) as [a|], (form t2) as [b|]; try discriminate; cbn [on_both];
      rewrite (IHt1 _ eq_refl), (IHt2 _ eq_refl); clear IHt1 IHt2.
    9: destruct (compared r a b) as [[]|] eqn:E; try discriminate; rewrite (compared_spec _ _ _ _ E); auto.
    all: unfold if_fixed; by_tests; rewrite ?constant; try congruence; try lia;
      try (replace (at_point a) with (at_point b) by lia; now apply Z_mod_same_full);
      repeat match goal with
      | H : _ /\ _ /\ _ |- _ => destruct H as (-> & ? & ->)
      | H : at_point ?a = origin ?a |- _ => rewrite H; clear H
      end; rewrite ?Z.div_add, ?Z.mod_add by lia; trivial;
      unfold at_point; cbn [plus minus scaled origin by_i by_j]; ring.
  Qed.

  Lemma among_spec (member : Z -> bool) misses t answer :
    (forall x step y, misses x step = true -> x <= y -> (step | y - x) -> member y <> true) ->
    among member misses (form t) = Some answer -> member (eval env t) = answer.
  Proof.
    intro missed. generalize (form_spec t). destruct (form t) as [a|]; [|discriminate]. intros E. rewrite (E _ eq_refl). cbn [among].
    destruct (is_fixed a) eqn:F; [rewrite (fixed_spec a F); congruence|].
    destruct (stays_from _ a) eqn:S; [|discriminate]. destruct (misses _ _) eqn:M; intros [= <-].
    apply not_true_is_false, (missed _ _ _ M (stays_spec _ _ S)). unfold at_point. rewrite <- Z.add_assoc, Z.add_simpl_l.
    apply Z.divide_add_r; apply Z.divide_mul_r; [apply Z.gcd_divide_l | apply Z.gcd_divide_r].
  Qed.

  Theorem verdict_spec f : forall answer, verdict f = Some answer -> test env f = answer.
  Proof.
    induction f as [r x y | set x | base large x | x y | p IH | p IHp q IHq | p IHp q IHq | p IHp q IHq | p IHp q IHq];
      intro answer; cbn [verdict test].
    6-9: unfold either_decides; destruct (verdict p) as [[]|], (verdict q) as [[]|]; intros [= <-];
      rewrite ?(IHp _ eq_refl), ?(IHq _ eq_refl); trivial; now destruct (test env p).
    - generalize (form_spec x), (form_spec y). destruct (form x), (form y); try discriminate.
      intros X Y. rewrite (X _ eq_refl), (Y _ eq_refl). apply compared_spec.
    - apply among_spec. intros ? ? ?. rewrite member_spec. apply misses_spec.
    - apply among_spec. intros ? ? ?. rewrite (is_term_spec _ (steep_power base large)). now apply powers_miss_spec.
    - destruct y as [|[]| | | | | | | | | |], digit_set as [set|]; try discriminate. intros <-%among_spec.
      + apply eq_true_iff_eq. now rewrite andb_true_iff, Z.ltb_lt, !has_in, (digits_right _ eq_refl _).
      + intros least _ d below ? _ listed%has_in. rewrite forallb_forall in below. apply below in listed. reflect. lia.
    - destruct (verdict p); intros [= <-]. now rewrite (IH _ eq_refl).
  Qed.
End Slopes.

Definition surely (answer : bool) (found : option bool) := match found with Some b => eqb b answer | None => false end.

Lemma surely_spec answer found : surely answer found = true -> found = Some answer.
Proof. now destruct answer, found as [[]|]. Qed.

Definition on_line (pile other : affine) v := match v with Pile => Some pile | Other => Some other | _ => None end.

(** The case of one direction, with nothing known but the two numbers. *)
Lemma verdict_on_line f n a other b count answer : 0 <= count ->
  verdict (on_line (Affine n a 0) (Affine other b 0)) None f = Some answer ->
  test (at_pile (n + count * a) (other + count * b)) f = answer.
Proof.
  intro. apply (verdict_spec _ _ _ count 0); [lia | | discriminate].
  intros [] ? [= <-]; unfold at_point; cbn [at_pile origin by_i by_j]; lia.
Qed.

Lemma periods_later start period n : 0 < period -> start <= n ->
  exists x count, n = x + count * period /\ 0 <= count /\ start <= x < start + period.
Proof.
  intros P N. exists (start + (n - start) mod period), ((n - start) / period).
  pose proof (Z.div_mod (n - start) period). pose proof (Z.mod_pos_bound (n - start) period).
  pose proof (Z.div_pos (n - start) period). lia.
Qed.
