(*@ part histories *)
(*@ need formulas search *)

(** * Bounded moves that depend on the last move and the turn

    A state is the last move, and the turn's stand-in. Finitely many states arise, and the outcomes in all of them repeat. *)

Definition Plays (allowed : Z -> Z -> Z -> Z -> Prop) (p q : list Z) :=
  match p with
  | [n; last; turn] => exists take, 0 < take <= n /\ allowed n last turn take /\ q = [n - take; take; turn + 1]
  | _ => False
  end.

(* The two extra variables are the last move and the turn. *)
Definition with_history (n last turn take : Z) v := match v with Extra false => last | Extra true => turn | _ => at_pile n take v end.

Ltac tree_of_history allowed :=
  let unfolded := eval red in allowed in
  let trees := constr:(fun env : variable -> Z =>
    ltac:(let body := eval cbv beta in (unfolded (env Pile) (env (Extra false)) (env (Extra true)) (env Other)) in
          let tree := reify env env ltac:(fun e => lazymatch e with env ?v => v end) body in exact tree)) in
  lazymatch trees with fun _ => ?tree => exact tree end.

Section Histories.
  Variables (rule : formula) (misere : bool).
  (* The stand-ins that serve the rule: for the pile, and for the turn. No move is above [largest]. *)
  Variables pile_start pile_period turn_start turn_period largest : Z.

  Definition AllowedAfter n last turn take := Means (with_history n last turn take) rule.

  Let starts v := match v with Pile => pile_start | Extra true => turn_start | _ => 0 end.
  Let periods v := match v with Pile => pile_period | Extra true => turn_period | _ => 0 end.
  Let pile_class := stand_in pile_start pile_period.
  Let turn_class := stand_in turn_start turn_period.

  (** ** The moves in one state *)

  Fixpoint lacks_take t :=
    match t with
    | Number _ => true | Var v => match v with Other => false | _ => true end
    | Add x y | Sub x y | Mul x y | Div x y | Mod x y | Min x y | Max x y | BitAnd x y | Apply _ x y => lacks_take x && lacks_take y
    | If _ a b x y => lacks_take a && lacks_take b && lacks_take x && lacks_take y
    end.

  Lemma lacks_take_spec n last turn take t : lacks_take t = true ->
    eval (with_history n last turn take) t = eval (with_history n last turn 0) t.
  Proof.
    induction t as [|[]| | | | | | | | | |]; cbn [lacks_take eval]; intro; try easy; reflect;
      now rewrite ?IHt1, ?IHt2, ?IHt3, ?IHt4.
  Qed.

  (* A bound on the amounts, if the formula's form shows one. *)
  Fixpoint most env f : option Z :=
    match f with
    | Compare _ (Var Other) y => if lacks_take y && steady starts periods env 0 y then Some (eval env y) else None
    | And p q => match most env p, most env q with Some a, Some b => Some (Z.min a b) | None, found | found, None => found end
    | Or p q => match most env p, most env q with Some a, Some b => Some (Z.max a b) | _, _ => None end
    | _ => None
    end.

  Definition StandFor n last turn n' turn' := forall take v,
    StandsFor (starts v) (periods v) (with_history n last turn take v) (with_history n' last turn' take v).

  Lemma most_spec n last turn n' turn' take f : StandFor n last turn n' turn' ->
    forall bound, most (with_history n last turn 0) f = Some bound -> Means (with_history n' last turn' take) f -> take <= bound.
  Proof.
    intro stand. induction f as [r x y | | | | | p IHp q IHq | p IHp q IHq | |]; try discriminate; intro bound; cbn [most Means].
    2, 3: destruct (most _ p), (most _ q); intros [= <-]; try specialize (IHp _ eq_refl); try specialize (IHq _ eq_refl); intuition lia.
    destruct x as [|[]| | | | | | | | | |]; try discriminate. destruct (_ && _) eqn:H; intros [= <-]. reflect.
    rewrite (lacks_take_spec _ _ _ _ y), (steady_equal _ _ _ _ (stand 0) y) by assumption. destruct r; cbn; lia.
  Qed.

  (* At a class of piles. It is [None] unless the stand-ins serve. *)
  Definition moves_at class (state : Z * Z) :=
    let env := with_history class (fst state) (snd state) in
    match most (env 0) rule with
    | Some bound =>
        let amounts := range 1 (1 + if class <? pile_start then Z.min class bound else bound) in
        if forallb (fun take => stable starts periods (env take) rule) amounts
        then Some (filter (fun take => test (env take) rule) amounts) else None
    | None => None
    end.

  Hypothesis proper : 0 <= pile_start /\ 0 < pile_period /\ 0 <= turn_start /\ 0 < turn_period.

  Lemma moves_at_spec n last turn moves : 0 <= n -> 0 <= turn -> moves_at (pile_class n) (last, turn_class turn) = Some moves ->
    (forall take, In take moves -> 0 < take) /\ forall take, 0 < take <= n -> AllowedAfter n last turn take <-> In take moves.
  Proof.
    intros N T. destruct (stand_in_stands pile_start pile_period) with n as [pile _]; try lia. fold pile_class in pile.
    assert (stand : StandFor (pile_class n) last (turn_class turn) n turn).
    { intros take [| | |[]]; try (now left); trivial. now apply (stand_in_stands turn_start turn_period). }
    unfold moves_at. cbn [fst snd]. destruct (most _ rule) as [bound|] eqn:B; [|discriminate]. cbv zeta.
    destruct (forallb _ _) eqn:all_stable; [|discriminate]. rewrite forallb_forall in all_stable. set (amounts := range 1 _) in *.
    intros [= <-]. split; intro take; rewrite filter_In; [intros [?%in_range _]; lia | intro].
    assert (same := fun listed => stable_spec _ _ _ _ (stand take) _ (all_stable take listed)). unfold AllowedAfter. split.
    - intro A. enough (In take amounts) by (rewrite <- same, test_spec; auto). apply (most_spec _ _ _ _ _ _ _ stand _ B) in A.
      apply in_range. destruct pile as [-> | [? _]]; split_comparisons; lia.
    - intros []. now rewrite <- test_spec, same.
  Qed.

  (** ** The states, and a table of outcomes. Both are guesses, which are checked below. *)

  Variables start period : Z.

  Definition classes := range 0 (pile_start + pile_period).
  Definition after (state : Z * Z) (take : Z) := (take, turn_class (snd state + 1)).
  Definition number_of (state : Z * Z) := fst state + (largest + 1) * snd state.
  Definition listed_moves class state := match moves_at class state with Some moves => moves | None => [] end.

  Definition same_state (s t : Z * Z) : {s = t} + {s <> t}.
  Proof. decide equality; apply Z.eq_dec. Defined.

  Definition opening := (0, turn_class 1).
  Definition followers state := flat_map (fun class => map (after state) (listed_moves class state)) classes.

  (* Each move comes with the place in the table of the state that it leads to. *)
  Definition values_after (entry : Z -> Z -> Z) (moves : list (Z * Z)) n :=
    map (fun '(take, place) => entry (n - take) place) (filter (fun '(take, _) => take <=? n) moves).
  Definition with_places (place : Z * Z -> Z) state := map (fun take => (take, place (after state take))).

  (* Gives the place of each state, and the entries by pile and place. *)
  Definition history_table : (Z * Z -> Z) * (Z -> Z -> Z) :=
    let states := explore same_state number_of followers (Z.to_nat 100000) (learn number_of opening (PositiveMap.empty _)) [opening] [] in
    let count := Z.of_nat (length states) in
    let places := fold_left (fun t '(state, place) => PositiveMap.add (Z.to_pos (number_of state + 1)) place t)
      (List.combine states (range 0 count)) (PositiveMap.empty Z) in
    let place state := lookup places (number_of state) in
    let moves := map (fun class => map (fun state => (place state, with_places place state (listed_moves class state))) states) classes in
    let entry t n place := lookup t (n * count + place) in
    (place, entry (fold_left (fun t n =>
      fold_left (fun t '(place, moves) =>
        PositiveMap.add (Z.to_pos (n * count + place + 1)) (result (Outcomes misere) (values_after (entry t) moves n)) t)
        (nth (Z.to_nat (pile_class n)) moves []) t)
      (range 0 (start + period)) (PositiveMap.empty Z))).

  (** ** The check *)

  Variable guess : (Z * Z -> Z) * (Z -> Z -> Z).
  Let place := fst guess.
  Definition outcome n := snd guess (stand_in start period n).
  Definition opening_outcome n := outcome n (place opening).

  Lemma opening_repeats : 0 < period -> Repeats start period opening_outcome.
  Proof. intro P. exact (repeats_by_stand_in start period P (fun n => snd guess n (place opening))). Qed.

  (* From [start + largest] on, every move lands in the periodic part. *)
  Definition check_histories :=
    let piles := range 0 (start + largest + period) in
    let by_class := map (fun class => (class, filter (fun n => pile_class n =? class) piles)) classes in
    (pile_start <=? start) && (0 <? period) && (period mod pile_period =? 0) && (0 <=? largest) &&
    all_good same_state number_of followers (fun state =>
      forallb (fun '(class, piles) =>
        match moves_at class state with
        | Some amounts =>
            let moves := with_places place state amounts in let own := place state in
            forallb (fun take => take <=? largest) amounts &&
            forallb (fun n => fits (Outcomes misere) (values_after outcome moves n) (outcome n own)) piles
        | None => false
        end) by_class) opening.

  Theorem history_loses {Losing Winning} : OutcomeRules (Plays AllowedAfter) misere Losing Winning -> check_histories = true ->
    forall n, 0 <= n -> Losing [n; 0; 1] <-> opening_outcome n = 0.
  Proof.
    unfold check_histories. cbv zeta. intros rules checked. reflect. apply all_good_spec in H0 as (Found & first & closed).
    set (g p := match p with [n; last; turn] => outcome n (place (last, turn_class turn)) | _ => 0 end).
    set (Inside p := exists n last turn, p = [n; last; turn] /\ 0 <= n /\ 0 <= turn /\ Found (last, turn_class turn)).
    assert (next : forall last turn take, 0 <= turn -> after (last, turn_class turn) take = (take, turn_class (turn + 1))).
    { intros. unfold after, turn_class. cbn [snd]. f_equal. generalize (stand_in_step turn_start turn_period). intro step.
      specialize (step ltac:(lia) ltac:(lia) 1 turn 1). rewrite !Z.mul_1_l in step. apply step; lia. }
    assert (step : forall p, Inside p -> (forall q, Plays AllowedAfter p q -> Inside q /\ 0 <= hd 0 q < hd 0 p) /\
                                         Fits (Outcomes misere) (Reaches (Plays AllowedAfter) g p) (g p)).
    2: { intros n N. apply (outcomes_are_right _ g (hd 0) Inside (fun p q inside => proj1 (step p inside) q) _ _ _ rules
           (fun p inside => proj2 (step p inside)) [n; 0; 1]). now exists n, 0, 1. }
    intros ? (n & last & turn & -> & N & T & [good onward]%closed). rewrite forallb_forall in good.
    destruct (stand_in_stands (start + largest) period) with n as [stands X]; try lia. set (x := stand_in _ period n) in *. clearbody x.
    assert (class : In (pile_class n) classes) by (apply in_range, stand_in_stands; lia).
    specialize (good _ (in_map _ _ _ class)). cbv beta iota in good. destruct moves_at as [amounts|] eqn:E in good; [|discriminate].
    destruct (moves_at_spec _ _ _ _ N T E) as [positive moves]. apply andb_prop in good as [short fit]. rewrite forallb_forall in short, fit. split.
    { intros ? (take & ? & listed%moves & ->); trivial. split; [|cbn [hd]; lia]. exists (n - take), take, (turn + 1).
      repeat split; try lia. rewrite <- (next last) by assumption. apply onward, in_flat_map. exists (pile_class n).
      unfold listed_moves. rewrite E. auto using in_map. }
    assert (same : forall take, take <= largest -> (take <= x <-> take <= n) /\ outcome (x - take) = outcome (n - take)).
    { intros take ?. destruct stands as [-> | [? whole]]; [easy|]. split; [lia|]. unfold outcome. f_equal.
      apply same_stand_in; trivial. right. split; [lia | now replace (_ - _) with (n - x) by lia]. }
    assert (own := proj2 (same 0 ltac:(lia))). rewrite !Z.sub_0_r in own. unfold g at 2. rewrite <- own.
    eapply fits_same; [|apply fits_sound, fit, filter_In; split; [now apply in_range|]].
    2: { apply Z.eqb_eq, same_stand_in; [lia|]. destruct stands as [-> | [? whole]]; [now left | right; split; [lia|]].
         apply (Z.divide_trans _ period); [apply Z.mod_divide; lia | assumption]. }
    intro w. unfold values_after, with_places. rewrite in_map_iff. split.
    - intros ([? ?] & <- & [(take & [= <- <-] & listed)%in_map_iff ?]%filter_In). pose proof (positive _ listed). pose proof (short _ listed).
      reflect. destruct (same take) as [? ->]; trivial. exists [n - take; take; turn + 1]. rewrite next by assumption.
      split; trivial. exists take. rewrite moves by lia. intuition lia.
    - intros (? & (take & ? & listed%moves & ->) & <-); trivial. pose proof (short _ listed). reflect. destruct (same take) as [? E']; trivial.
      exists (take, place (after (last, turn_class turn) take)). split; [now rewrite E', next|].
      apply filter_In. split; [apply in_map_iff; eauto | apply Z.leb_le; lia].
  Qed.
End Histories.
