(*@ part tables *)
(*@ need formulas piles *)

(** * One pile, by a table that Coq computes *)

Section Table.
  Variables (rule : formula) (asked : question).

  Definition Allowed n take := Means (at_pile n take) rule.

  (* Stand-ins for the pile alone. *)
  Definition stable_at start period n take :=
    stable (fun v => match v with Pile => start | _ => 0 end) (fun v => match v with Pile => period | _ => 0 end)
      (at_pile n take) rule.

  Lemma stable_at_spec start period n n' take : stable_at start period n take = true ->
    StandsFor start period n n' -> test (at_pile n' take) rule = test (at_pile n take) rule.
  Proof. intros H S. apply (stable_spec _ _ _ _) with (2 := H). intros []; cbn; trivial; now left. Qed.

  (** Each amount that may be a move, and whether it is one at every pile. *)
  Definition sift (amounts : list Z) : list (Z * bool) :=
    flat_map (fun take =>
      if stable_at 0 1 0 take then if test (at_pile 0 take) rule then [(take, true)] else [] else [(take, false)])
      amounts.

  Definition options (sifted : list (Z * bool)) (g : Z -> Z) n :=
    flat_map (fun '(take, always) =>
      if (0 <? take) && (take <=? n) then
        if (if always : bool then true else test (at_pile n take) rule) then [g (n - take)] else []
      else []) sifted.

  Lemma options_spec amounts g n : 0 <= n -> (forall take, 0 < take <= n -> Allowed n take -> In take amounts) ->
    forall w, In w (options (sift amounts) g n) <-> Reaches (Takes Allowed) g n w.
  Proof.
    intros N covers w. unfold options, sift, Reaches, Takes, Allowed in *. rewrite in_flat_map.
    setoid_rewrite in_flat_map. setoid_rewrite <- test_spec.
    assert (same := fun take H => stable_at_spec 0 1 0 n take H ltac:(right; split; [lia | apply Z.divide_1_l])).
    split.
    - intros ([take always] & (amount & _ & sifted) & reached). exists (n - take).
      replace (n - (n - take)) with take by lia. revert reached. split_comparisons; try contradiction. cbn [andb].
      specialize (same amount).
      destruct (stable_at 0 1 0 amount); [destruct (test (at_pile 0 amount) rule)|]; try contradiction;
        destruct sifted as [[= -> <-] | []]; [|destruct (test (at_pile n take) rule)]; cbn; intuition lia.
    - intros (m & [M allowed] & <-). exists (n - m, stable_at 0 1 0 (n - m)). split.
      + exists (n - m). split; [apply covers; [lia | now apply test_spec]|]. specialize (same (n - m)).
        destruct (stable_at 0 1 0 (n - m)); [rewrite <- same, allowed by trivial|]; now left.
      + split_comparisons; try lia. rewrite allowed. destruct stable_at; left; f_equal; lia.
  Qed.

  Definition game_table amounts stop :=
    let sifted := sift amounts in tabulate stop (fun g n => result asked (options sifted g n)).

  Definition all_fit amounts stop g :=
    let sifted := sift amounts in all_below stop (fun n => fits asked (options sifted g n) (g n)).

  Lemma all_fit_at amounts stop g n : all_fit amounts stop g = true -> 0 <= n < stop ->
    (forall take, 0 < take <= n -> Allowed n take -> In take amounts) -> Fits asked (Reaches (Takes Allowed) g n) (g n).
  Proof.
    intros checked N covers. generalize (fits_sound _ _ _ (all_below_at _ _ n checked N)).
    apply fits_same, options_spec; [lia | assumption].
  Qed.

  (** ** The first piles of any rule *)

  Definition first_piles last := lookup (game_table (range 1 (last + 1)) (last + 1)).

  Theorem solves_first_piles g last : all_fit (range 1 (last + 1)) (last + 1) g = true -> Solves Allowed asked g last.
  Proof. intros checked n N. apply (all_fit_at _ _ _ _ checked); [lia|]. intros. apply in_range. lia. Qed.

  (** ** Bounded moves, with a period *)

  Definition is_take (t : term) := match t with Var Other => true | _ => false end.

  (* A list that holds each positive amount that the formula allows, if its form shows one. *)
  Fixpoint amounts_of (f : formula) : option (list Z) :=
    match f with
    | Compare r x (Number c) => if is_take x then Some (match r with Equal => [c] | _ => range 1 (c + 1) end) else None
    | And p q => match amounts_of p with None => amounts_of q | found => found end
    | Or p q => match amounts_of p, amounts_of q with Some a, Some b => Some (a ++ b) | _, _ => None end
    | _ => None
    end.

  Lemma amounts_of_spec n take f : 0 < take -> forall amounts,
    amounts_of f = Some amounts -> Means (at_pile n take) f -> In take amounts.
  Proof.
    intro positive. induction f as [r x y | | | | | p IHp q IHq | p IHp q IHq | |]; try discriminate; intro amounts; cbn.
    - destruct y; try discriminate. destruct x as [|[]| | | | | | | | | |]; try discriminate.
      intros [= <-]. destruct r; rewrite ?in_range; cbn; lia.
    - destruct (amounts_of p); intros ? []; auto.
    - destruct (amounts_of p), (amounts_of q); try discriminate. intros [= <-] [|]; auto using in_or_app.
  Qed.

  Variables start period : Z.

  Definition amounts := match amounts_of rule with Some found => found | None => [] end.

  Definition periodic_table :=
    let t := game_table amounts (start + period) in fun n => lookup t (stand_in start period n).

  (* From [late] on, every move lands in the periodic part, so one more period of piles stands for the rest. *)
  Definition check_period g :=
    let late := start + fold_left Z.max amounts 0 in
    let changing := filter (fun take => negb (stable_at 0 1 0 take)) amounts in
    match amounts_of rule with None => false | _ => true end && (0 <=? start) && (0 <? period) && (start <=? late) &&
    forallb (fun take => start + take <=? late) amounts && all_fit amounts (late + period) g &&
    forallb (fun n => forallb (stable_at late period n) changing) (range late (late + period)).

  Theorem solves_by_period g : check_period g = true -> (0 < period -> Repeats start period g) ->
    forall last, Solves Allowed asked g last.
  Proof.
    unfold check_period. set (late := start + _). intros checked repeats last n [N _]. reflect.
    rename H0 into is_stable, H1 into fit, H2 into short. rewrite forallb_forall in is_stable, short.
    assert (covers : forall n take, 0 < take -> Allowed n take -> In take amounts).
    { unfold amounts. destruct (amounts_of rule) eqn:E; [|discriminate]. eauto using amounts_of_spec. }
    destruct (stand_in_stands late period) with n as [stands X]; try lia. set (x := stand_in late period n) in *.
    assert (fits_x := all_fit_at _ _ _ x fit X ltac:(intros take []; now apply covers)). clearbody x.
    assert (later := stands). destruct later as [<- | [later whole]]; [assumption|].
    assert (same : forall take, In take amounts ->
      take <= x /\ (Allowed n take <-> Allowed x take) /\ g (x - take) = g (n - take)).
    { intros take listed. specialize (short take listed). reflect. split; [lia | split].
      - unfold Allowed. rewrite <- !test_spec. destruct (stable_at 0 1 0 take) eqn:always.
        + rewrite (stable_at_spec 0 1 0 n), (stable_at_spec 0 1 0 x); trivial; try reflexivity;
            right; (split; [lia | apply Z.divide_1_l]).
        + rewrite (stable_at_spec late period x n); trivial; [reflexivity|].
          refine (proj1 (forallb_forall _ _) (is_stable x _) take _);
            [apply in_range; lia | apply filter_In; now rewrite always].
      - apply (repeats_stands start period); auto. right. split; [lia|]. now replace (_ - _) with (n - x) by lia. }
    rewrite <- (repeats_stands start period) with (x := x); auto; [|right; split; [lia | assumption]].
    revert fits_x. apply fits_same. unfold Reaches, Takes. intro w.
    split; intros (m & [M allowed] & <-).
    - destruct (same (x - m)) as (? & A & G); [apply (covers x); [lia | assumption]|].
      exists (n - (x - m)). rewrite <- G. replace (n - (n - (x - m))) with (x - m) by lia.
      repeat split; [lia | lia | tauto | f_equal; lia].
    - destruct (same (n - m)) as (? & A & G); [apply (covers n); [lia | assumption]|].
      exists (x - (n - m)). rewrite G. replace (x - (x - (n - m))) with (n - m) by lia.
      repeat split; [lia | lia | tauto | f_equal; lia].
  Qed.
End Table.
