(*@ part positions *)
(*@ need games logic *)

(** * Games on several piles

    Pile i is variable 2i, and what a move leaves of it is variable 2i + 1. So are their tracks. *)

Definition in_turn {A} (default : A) (p q : list A) (v : Z) := nth (Z.to_nat (v / 2)) (if Z.even v then p else q) default.

Fixpoint every_other (first : Z) (count : nat) := match count with O => [] | S less => first :: every_other (first + 2) less end.

Lemma in_every_other v count : forall first, In v (every_other first count) -> exists i, v = first + 2 * i /\ 0 <= i < Z.of_nat count.
Proof. induction count; intros first []; [exists 0 | destruct (IHcount _ H) as (i & ?); exists (i + 1)]; lia. Qed.

(* Coq and Rocq have different names for this. *)
Lemma same_length {A B} (f : A -> B) items : length (map f items) = length items.
Proof. induction items; cbn; congruence. Qed.

Fixpoint assign (e : Z -> Z) (tracks values : list Z) :=
  match tracks, values with v :: tracks, x :: values => assign (update e v x) tracks values | _, _ => e end.

Lemma assign_elsewhere v tracks : forall e values, ~ In v tracks -> assign e tracks values v = e v.
Proof.
  induction tracks as [|u tracks IH]; intros e [|x values] absent; cbn in *; trivial.
  rewrite IH by tauto. unfold update. split_comparisons; [lia | easy].
Qed.

Lemma assign_there p : forall e first, map (assign e (every_other first (length p)) p) (every_other first (length p)) = p.
Proof.
  induction p as [|x p IH]; intros; cbn; [easy|]. rewrite IH, assign_elsewhere by (intros [? ?]%in_every_other; lia).
  unfold update. now rewrite Z.eqb_refl.
Qed.

Definition Position (count : nat) (p : list Z) := length p = count /\ Forall (Z.le 0) p.

Section Positions.
  Context {N : numeration}.

  Lemma says_for_several A tracks : forall e (P : list Z -> Prop),
    (forall q, Position (length tracks) q -> Says A (assign e tracks q) (P q)) ->
    Says (fold_right for_some A tracks) e (exists q, Position (length tracks) q /\ P q).
  Proof.
    induction tracks as [|v tracks IH]; intros e P H; cbn [fold_right length].
    - assert (Position 0 []) by now split. eapply says_same; [now apply (H [])|].
      split; [eauto | now intros ([] & [[=] _] & ?)].
    - eapply says_same.
      + apply says_for_some. intros x X. apply (IH _ (fun q => P (x :: q))). intros q [L Q]. apply (H (x :: q)). split; cbn; auto.
      + split; [intros (x & ? & q & [? ?] & ?); exists (x :: q); repeat split; cbn; auto|].
        intros ([|x q] & [[=] all] & ?). inversion all. exists x. split; [|exists q]; repeat split; assumption.
  Qed.

  Lemma assign_within tracks : forall p e k, Forall (Z.le 0) p -> Within k e -> exists k, Within k (assign e tracks p).
  Proof.
    induction tracks as [|v tracks IH]; intros p e k [|x] W; cbn [assign]; eauto.
    apply (IH _ _ (k + Z.to_nat x)%nat), within_update; [assumption | apply (within_more k); [assumption | lia] |].
    pose proof (place_bounds (k + Z.to_nat x)). lia.
  Qed.

  Variable count : nat.
  Let here := every_other 0 count.
  Let there := every_other 1 count.
  Let free := 2 * Z.of_nat count.
  Definition on_tracks one other := in_turn (Constant 0) (map Track one) (map Track other).

  Lemma tracks_known e one other : incl one (here ++ there) -> incl other (here ++ there) ->
    AllKnown free e (on_tracks one other) (in_turn 0 (map e one) (map e other)).
  Proof.
    assert (H : forall tracks i, incl tracks (here ++ there) -> Known free e (nth i (map Track tracks) (Constant 0)) (nth i (map e tracks) 0)).
    { induction tracks as [|v tracks IH]; intros [|i] listed; try (now intros ? ? _); apply incl_cons_inv in listed as [V ?];
        cbn [map nth]; [|auto].
      apply known_track. apply in_app_or in V as [[? ?]%in_every_other | [? ?]%in_every_other]; lia. }
    intros ? ? v. unfold on_tracks, in_turn. destruct (Z.even v); auto.
  Qed.

  (** Track -1 has one more number [w], for a position's values to be compared with. *)
  Definition always_holds A := never (tidy (opposite A)).

  Lemma holds_everywhere A p w (P : Prop) : always_holds A = true -> Position count p -> 0 <= w ->
    (forall e, map e here = p -> e (-1) = w -> Says A e P) -> P.
  Proof.
    intros H [L natural] W S.
    destruct (assign_within (-1 :: here) (w :: p) (fun _ => 0) 0) as [k K]; [auto | now intro |].
    lapply (S (assign (fun _ => 0) (-1 :: here) (w :: p))); cbn [assign] in *; [|unfold here; rewrite <- L; apply assign_there].
    rewrite assign_elsewhere by (intros [? ?]%in_every_other; lia). intro S'. specialize (S' eq_refl).
    pose proof (never_says _ _ _ _ H (fun k W => opposite_decides _ _ _ (S' k W)) K) as surely.
    destruct A as [M|]; [|discriminate]. rewrite <- (S' k K M eq_refl) in *. destruct accepts_from; [reflexivity | now destruct surely].
  Qed.

  Definition at_position t p := value_of (in_turn 0 p []) t.

  Theorem everywhere c : always_holds (machine_of (on_tracks here []) c free) = true ->
    forall p, Position count p -> Satisfies (in_turn 0 p []) c.
  Proof.
    intros H p P. apply (holds_everywhere _ p 0 _ H P (Z.le_refl 0)). intros e <- _.
    apply says_condition, (tracks_known e here []); auto using incl_appl, incl_refl, incl_nil_l.
  Qed.

  (** ** Moves *)

  Variables (move : list Z -> list Z -> Prop) (rule : condition).
  Definition IsRule := forall p q, length p = count -> move p q <-> Position count q /\ p <> q /\ Satisfies (in_turn 0 p q) rule.
  Hypothesis is_rule : IsRule.

  (* Each has a smaller automaton than the whole rule has. *)
  Fixpoint cases_of c :=
    match c with Or c d => cases_of c ++ cases_of d | And (Not _ as going_on) d => map (fun d => And d going_on) (cases_of d) | _ => [c] end.

  Lemma some_case env c : Satisfies env c <-> List.Exists (Satisfies env) (cases_of c).
  Proof.
    assert (one : forall c, Satisfies env c <-> List.Exists (Satisfies env) [c]) by (intro; rewrite Exists_cons, Exists_nil; tauto).
    induction c as [| | |c _ d IH|c IHc d IHd| | | |]; try apply one; cbn [cases_of].
    - destruct c; try apply one. rewrite Exists_map. cbn [Satisfies]. rewrite IH, !Exists_exists. 
      split; [intros (? & ? & ? & ?) | intros (? & ? & ? & ?)]; eauto.
    - rewrite Exists_app. cbn [Satisfies]. tauto.
  Qed.

  Definition unmoved tracks := fold_right (fun v others => both (compared Equal (Track v) (Track (v + 1))) others) (always true) tracks.

  Lemma says_unmoved e n : forall first, Says (unmoved (every_other first n)) e (map e (every_other first n) = map e (every_other (first + 1) n)).
  Proof.
    induction n as [|n IH]; intro; cbn [every_other unmoved fold_right map]; [eapply says_same; [apply says_always | tauto]|].
    eapply says_same; [apply says_both; [apply says_compared | intro; apply IH]|].
    rewrite (Z.add_shuffle0 first). cbn [Related total]. split; [intros []; congruence | now intros [=]].
  Qed.

  Definition move_machines :=
    let moved := negation (unmoved here) in map (fun c => both (machine_of (on_tracks here there) c free) moved) (cases_of rule).

  (** Whether some move meets the condition of [B]. *)
  Definition some_move (moves : list machine) B :=
    fold_right (fun A others => either (fold_right for_some (both A B) there) others) (always false) moves.

  Lemma says_some_move B e (P : list Z -> Prop) :
    (forall e', map e' here = map e here -> e' (-1) = e (-1) -> Says B e' (P (map e' there))) ->
    Says (some_move move_machines B) e (exists q, move (map e here) q /\ P q).
  Proof.
    assert (L : forall n first, length (every_other first n) = n) by (induction n; cbn; auto).
    intro H. set (p := map e here). unfold move_machines. cbv zeta.
    apply says_same with (List.Exists (fun c => exists q, Position (length there) q /\ (Satisfies (in_turn 0 p q) c /\ p <> q) /\ P q) (cases_of rule)).
    - induction (cases_of rule) as [|c cases IH]; cbn [map some_move fold_right].
      { eapply says_same; [apply says_always | rewrite Exists_nil; split; [discriminate | contradiction]]. }
      eapply says_same; [|intros _; symmetry; apply Exists_cons]. apply says_either; [apply says_for_several | exact IH].
      intros q [Q _]. set (e' := assign e there q).
      assert (E : map e' there = q) by (unfold e', there in *; rewrite L in Q; rewrite <- Q; apply assign_there).
      assert (same : map e' here = p).
      { apply map_ext_in. intros v [? ?]%in_every_other. apply assign_elsewhere. intros [? ?]%in_every_other. lia. }
      cbv beta. clearbody p. rewrite <- E, <- same. apply says_both; [apply says_both | intro; apply H].
      + apply says_condition, tracks_known; auto using incl_appl, incl_appr, incl_refl.
      + intro. apply says_negation, says_unmoved.
      + apply map_ext_in. intros v [? ?]%in_every_other. apply assign_elsewhere. intros [? ?]%in_every_other. lia.
      + apply assign_elsewhere. intros [? ?]%in_every_other. lia.
    - intros _. assert (R := fun q => is_rule p q ltac:(unfold p; rewrite same_length; apply L)).
      setoid_rewrite some_case in R. setoid_rewrite Exists_exists in R. unfold there. rewrite L, Exists_exists. split.
      + intros (c & ? & q & ? & [] & ?). exists q. rewrite R. eauto 6.
      + intros (q & (? & ? & c & ? & ?)%R & ?). eauto 8.
  Qed.

  (** ** The induction. [size] shows that play ends, and [solution] is the value that each position is to have.
      With a [limit], only positions up to that size are covered. *)

  Variables (size solution : term) (limit : option Z).
  Let g := at_position solution.

  Definition Covered p := Position count p /\ match limit with Some most => at_position size p <= most | None => True end.

  Definition compared_at r t tracks form := with_term (on_tracks tracks []) t free (fun _ X => compared r X form).

  Lemma says_at r t tracks form e x : incl tracks (here ++ there) -> Known free e form x ->
    Says (compared_at r t tracks form) e (Related r (at_position t (map e tracks)) x).
  Proof.
    intros listed K. apply (yields_term _ _ _ _ _ (tracks_known e tracks [] listed (incl_nil_l _))).
    intros ? ? X later A. exact (says_known r A (known_later later K)).
  Qed.

  Definition fails_to_descend :=
    with_term (on_tracks here []) size free (fun free P => with_term (on_tracks there []) size free (fun _ Q =>
      either (compared AtMost P (Constant 0)) (compared AtMost P Q))).

  Definition fit moves asked :=
    match asked with
    | Values =>
        let reached := some_move moves (compared_at Equal solution there (Track (-1))) in
        both (negation (compared_at Less solution here (Constant 0)))
          (both (negation (both (compared_at Equal solution here (Track (-1))) reached))
                (either (compared_at AtMost solution here (Track (-1))) reached))
    | Outcomes misere =>
        let wins := some_move moves (compared_at Equal solution there (Constant 0)) in
        let loses := compared_at Equal solution here (Constant 0) in
        let usual _ := branch loses (fun _ => negation wins) (fun _ => wins) in
        if misere then branch (some_move moves (always true)) usual (fun _ => negation loses) else usual tt
    end.

  Definition where_covered A :=
    match limit with
    | Some most => branch (compared_at AtMost size here (Constant most)) (fun _ => A) (fun _ => always true)
    | None => A
    end.

  Lemma holds_where_covered A p w (P : Prop) : always_holds (where_covered A) = true -> Covered p -> 0 <= w ->
    (forall e, map e here = p -> e (-1) = w -> Says A e P) -> P.
  Proof.
    intros H [position small] W S. apply (holds_everywhere _ p w _ H position W). intros e E ?. unfold where_covered.
    destruct limit as [most|]; [|auto]. eapply says_branch; [apply (says_at _ _ _ _ _ most) | auto | rewrite E; contradiction].
    - apply incl_appl, incl_refl.
    - now intros ? ? _.
  Qed.

  Definition is_solution asked :=
    let moves := move_machines in always_holds (negation (some_move moves fails_to_descend)) && always_holds (where_covered (fit moves asked)).

  Lemma is_solution_descends asked : is_solution asked = true -> forall p q, Covered p -> move p q ->
    Covered q /\ 0 <= Z.max 0 (at_position size q) < Z.max 0 (at_position size p).
  Proof.
    intros [H _]%andb_prop p q [P small] M. destruct (proj1 (is_rule p q (proj1 P)) M) as [Q _].
    enough (~ exists q, move p q /\ (at_position size p <= 0 \/ at_position size p <= at_position size q)) as none.
    { assert (~ (at_position size p <= 0 \/ at_position size p <= at_position size q)) by eauto.
      split; [split; [assumption | destruct limit]|]; lia. }
    apply (holds_everywhere _ p 0 _ H P (Z.le_refl 0)). intros e <- _. apply says_negation, says_some_move. intros e' <- _.
    apply (yields_term _ _ _ _ _ (tracks_known e' here [] (incl_appl _ (incl_refl _)) (incl_nil_l _))). intros ? ? X first A.
    apply (yields_term _ _ _ _ _ (all_known_later first (tracks_known e' there [] (incl_appr _ (incl_refl _)) (incl_nil_l _)))).
    intros ? ? Y later B. move_on later. apply says_either; [apply (says_known AtMost A); now intros ? ? _ | exact (says_known AtMost A B)].
  Qed.

  Lemma is_solution_fits asked : is_solution asked = true -> forall p, Covered p -> Fits asked (Reaches move g p) (g p).
  Proof.
    intros [_ H]%andb_prop p P.
    assert (at_here := fun r form e x => says_at r solution here form e x (incl_appl _ (incl_refl _))).
    assert (zero : forall e, Known free e (Constant 0) 0) by now intros ? ? ? _.
    assert (asked_for : forall e, Known free e (Track (-1)) (e (-1))) by (intro; apply known_track; lia).
    assert (reaches : forall form w e, (forall e', e' (-1) = e (-1) -> Known free e' form w) ->
      Says (some_move move_machines (compared_at Equal solution there form)) e (Reaches move g (map e here) w)).
    { intros form w e K. apply says_some_move. intros. apply (says_at Equal); auto using incl_appr, incl_refl. }
    destruct asked as [|misere]; cbn [Fits].
    - assert (each : forall w, 0 <= w -> ~ g p < 0 /\ ~ (g p = w /\ Reaches move g p w) /\ (g p <= w \/ Reaches move g p w)).
      { intros w W. apply (holds_where_covered _ p w _ H P W). intros e <- <-.
        assert (R := reaches (Track (-1)) (e (-1)) e ltac:(now intros ? <-)).
        exact (says_both _ _ _ _ _ (says_negation _ _ _ (at_here Less _ _ _ (zero e))) (fun _ =>
          says_both _ _ _ _ _ (says_negation _ _ _ (says_both _ _ _ _ _ (at_here Equal _ _ _ (asked_for e)) (fun _ => R))) (fun _ =>
          says_either _ _ _ _ _ (at_here AtMost _ _ _ (asked_for e)) R))). }
      assert (natural : 0 <= g p) by (destruct (each 0); lia). repeat split; [assumption | destruct (each _ natural); tauto|].
      intros w W. destruct (each w) as (_ & _ & []); [lia | lia | assumption].
    - apply (holds_where_covered _ p 0 _ H P (Z.le_refl 0)). intros e <- _. clear H. cbv beta iota zeta delta [fit].
      pose proof (reaches _ 0 e (fun e' _ => zero e')) as wins. set (R := Reaches move g (map e here)) in *.
      assert (can : Says (some_move move_machines (always true)) e (exists w, R w)).
      { eapply says_same; [apply (says_some_move _ _ (fun _ => true = true)); intros; apply says_always|].
        split; [intros (q & ? & _); now exists (g q), q | intros (w & q & ? & _); eauto]. }
      assert (stuck : ~ (exists w, R w) <-> forall w, ~ R w) by (split; [intros none w ?; eauto | intros none [w ?%none]; assumption]).
      revert wins can. generalize (some_move move_machines (always true)), (some_move move_machines (compared_at Equal solution there (Constant 0))).
      intros B A wins can. specialize (at_here Equal _ _ _ (zero e)). cbn [Related] in at_here. fold g in at_here.
      assert (false <> true) by discriminate. assert (true = true) by reflexivity. clear zero asked_for reaches P.
      assert (R 0 -> exists w, R w) by eauto. destruct misere; [apply (says_branch _ _ _ _ _ _ can); intro|].
      1, 3: apply (says_branch _ _ _ _ _ _ at_here); intro.
      all: eapply says_same; [lazymatch goal with |- Says (negation _) _ _ => apply says_negation | _ => idtac end; eassumption | intros _; tauto].
  Qed.

  Theorem position_loses {misere Losing Winning} : OutcomeRules move misere Losing Winning -> is_solution (Outcomes misere) = true ->
    forall p, Covered p -> Losing p <-> g p = 0.
  Proof. intros rules H. apply (outcomes_are_right _ g _ _ (is_solution_descends _ H) _ _ _ rules (is_solution_fits _ H)). Qed.

  Theorem position_loses_by_value {Losing Winning} : OutcomeRules move false Losing Winning -> is_solution Values = true ->
    forall p, Covered p -> Losing p <-> g p = 0.
  Proof.
    intros rules H. apply (outcomes_are_right _ g _ _ (is_solution_descends _ H) _ _ _ rules).
    intros. now apply values_give_outcomes, is_solution_fits.
  Qed.

  Theorem position_value {Value} : ValueRules move Value -> is_solution Values = true ->
    forall p, Covered p -> forall v, Value p v <-> v = g p.
  Proof. intros rules H. apply (values_are_right _ g _ _ (is_solution_descends _ H) _ rules (is_solution_fits _ H)). Qed.
End Positions.

(* Proves [IsRule] of the definition at the top of a file. *)
Ltac by_lengths move :=
  let p := fresh "p" in let q := fresh "q" in let L := fresh "L" in let natural := fresh "N" in let H := fresh "H" in
  intros p q L; unfold move; repeat (destruct p as [|? p]; try discriminate L); clear L; split;
  [intro H; repeat (destruct q as [|? q]; try contradiction); exact (conj (conj eq_refl (proj1 H)) (proj2 H))
  |intros [[L natural] H]; repeat (destruct q as [|? q]; try discriminate L); exact (conj natural H)].

Ltac is_position := split; [reflexivity | repeat constructor; lia].

(* To see that a tree means a statement, Coq should unfold the tree and leave the statement alone. *)
Strategy expand [Satisfies value_of Related related result_of Has nth_term at_position in_turn update].
