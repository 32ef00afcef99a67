(*@ part automata *)
(*@ need tables claims conditions *)

(** * Automata

    Both automata read from the first digit. One gives the game's values. The other reads a pile and what is
    left in step, and tells whether that is a move. *)

(** Rows are states, and columns are letters. *)
Definition transitions (rows : list (list Z)) : Z -> Z -> Z :=
  let t := table_of (concat rows) in
  let letters := Z.of_nat (length (hd [] rows)) in
  fun state letter => lookup t (state * letters + letter).

Definition step_by (rows : list (list Z)) state digit := nth (Z.to_nat digit) (nth (Z.to_nat state) rows []) 0.
Definition label_by (labels : list Z) state := nth (Z.to_nat state) labels 0.

Lemma reads_automaton base rows labels : (2 <=? base) && (step_by rows 0 0 =? 0) = true ->
  Reads base (step_by rows) (label_by labels) (run base rows labels).
Proof.
  intro H. reflect. set (f := fun digit state => step_by rows state digit).
  exists (fun n => fold_right f 0 (digits base n)). repeat split. intros n digit. now apply (fold_append base H f).
Qed.

(** Sets of states are the bits of a number. *)
Definition set_where (f : Z -> bool) := fold_right (fun state set => if f state then Z.setbit set state else set) 0.

Lemma in_set_where f states state : Forall (Z.le 0) states ->
  Z.testbit (set_where f states) state = has states state && f state.
Proof.
  induction 1 as [|s rest S _ IH]; cbn; [apply Z.bits_0|]. fold (has rest state) (set_where f rest).
  destruct (f s) eqn:F; rewrite ?Z.setbit_eqb, IH by assumption; split_comparisons; subst; try congruence; rewrite ?F;
    trivial; now rewrite !andb_false_r.
Qed.

(** Sorted lists of pairs, with none twice. *)
Fixpoint insert (x : Z * Z) (pairs : list (Z * Z)) :=
  match pairs with
  | [] => [x]
  | y :: rest =>
      match (match fst x ?= fst y with Eq => snd x ?= snd y | order => order end) with
      | Lt => x :: pairs | Eq => pairs | Gt => y :: insert x rest
      end
  end.

Lemma in_insert x y pairs : In y (insert x pairs) <-> x = y \/ In y pairs.
Proof.
  induction pairs as [|z rest IH]; [reflexivity|]. destruct x as [a b], z as [c d]. cbn [insert fst snd].
  destruct (Z.compare_spec a c); [destruct (Z.compare_spec b d)|..]; subst; cbn [In]; tauto.
Qed.

Lemma in_sorted y pairs : In y (fold_right insert [] pairs) <-> In y pairs.
Proof. induction pairs; cbn [fold_right In]; rewrite ?in_insert; tauto. Qed.

Section Automata.
  Variables (base : Z) (rule : formula) (asked : question).
  (* The automaton of the moves. It never leaves the state [stuck], which accepts nothing. *)
  Variables (rows : list (list Z)) (accepting : list Z) (stuck : Z).

  Definition move_step := let step := transitions rows in fun state d e => step state (d + base * e).
  Definition states := range 0 (Z.of_nat (length rows)).
  Definition letters := list_prod (range 0 base) (range 0 base).

  Inductive Leads : Z -> Z -> Z -> Prop :=
  | at_start : Leads 0 0 0
  | by_digits n m state d e : Leads n m state -> 0 <= d < base -> 0 <= e < base ->
      Leads (base * n + d) (base * m + e) (move_step state d e).

  (** ** It knows the rule

      As digits are dropped from the end, the rule's condition is paired with the set of states from which
      the automaton accepts those digits. The two must agree when no digits are left. *)

  Definition is_move := And (Compare Less (Number 0) (Var Other)) rule.

  Definition same_pair (p q : condition * Z) : {p = q} + {p <> q}.
  Proof. decide equality; [apply Z.eq_dec | apply same_condition]. Defined.

  Definition check_moves :=
    let step := move_step in let states := states in let letters := letters in
    let drop_digits '(c, set) :=
      map (fun '(d, e) => (before base d e c, set_where (fun state => Z.testbit set (step state d e)) states)) letters in
    let agree '(c, set) := suits_base base c && eqb (truth base 0 0 c) (Z.testbit set 0) in
    (2 <=? base) && has states 0 &&
    forallb (fun state => forallb (fun '(d, e) => has states (step state d e)) letters) states &&
    match condition_of base is_move with
    | Some c => all_good same_pair (fun pair => hash_condition 0 (fst pair)) drop_digits agree
                  (c, set_where (has accepting) states)
    | None => false
    end.

  Lemma in_letters d e : 0 <= d < base -> 0 <= e < base -> In (d, e) letters.
  Proof. intros. apply in_prod; now apply in_range. Qed.

  Theorem moves_are_right n m state : check_moves = true -> Leads n m state ->
    has accepting state = true <-> 0 < n - m /\ Allowed rule n (n - m).
  Proof.
    unfold check_moves. cbv zeta. intros checked leads. reflect. rename H into B, H2 into has_first, H1 into stays.
    destruct (condition_of base is_move) as [whole|] eqn:translated; [|discriminate].
    apply all_good_spec in H0 as (Found & found_first & closed).
    assert (natural : Forall (Z.le 0) states) by (apply Forall_forall; intro; unfold states; rewrite in_range; lia).
    assert (H : has states state = true /\ forall c set, Found (c, set) -> truth base n m c = Z.testbit set state).
    { induction leads as [|n m state d e _ [listed IH] D E]; split; trivial.
      - intros c set found. apply closed in found as [? _]. reflect. now apply eqb_prop.
      - rewrite forallb_forall in stays. apply has_in, stays in listed. rewrite forallb_forall in listed.
        exact (listed _ (in_letters d e D E)).
      - intros c set found. apply closed in found as [? later]. reflect. rewrite before_spec by assumption.
        erewrite IH by (apply later, in_map_iff; exists (d, e); auto using in_letters).
        now rewrite in_set_where, listed. }
    destruct H as [listed agree]. specialize (agree _ _ found_first).
    rewrite in_set_where, listed, (condition_of_spec base B _ _ _ _ translated) in agree by assumption.
    cbn [andb] in agree. rewrite <- agree. exact (test_spec (at_pile n (n - m)) is_move).
  Qed.

  (** ** The induction

      After some digits of a pile, a case holds the game's state. It also holds each pair of states, of the
      moves and of the game, to which as many digits of what is left can lead. *)

  Variables (step : Z -> Z -> Z) (label : Z -> Z).

  Definition same_case (p q : Z * list (Z * Z)) : {p = q} + {p <> q}.
  Proof. repeat decide equality. Defined.

  Definition follow (move_step : Z -> Z -> Z -> Z) digits (pairs : list (Z * Z)) d :=
    fold_right insert []
      (filter (fun pair => negb (fst pair =? stuck))
        (flat_map (fun pair => map (fun e => (move_step (fst pair) d e, step (snd pair) e)) digits) pairs)).

  Definition values_reached (pairs : list (Z * Z)) :=
    map (fun pair => label (snd pair)) (filter (fun pair => has accepting (fst pair)) pairs).

  Definition check_induction :=
    let move_step := move_step in let digits := range 0 base in
    (2 <=? base) && negb (has accepting stuck) && forallb (fun '(d, e) => move_step stuck d e =? stuck) letters &&
    all_good same_case (fun '(state, pairs) => fold_left (fun hash pair => mix (mix hash (fst pair)) (snd pair)) pairs state)
      (fun '(state, pairs) => map (fun d => (step state d, follow move_step digits pairs d)) digits)
      (fun '(state, pairs) => fits asked (values_reached pairs) (label state)) (0, [(0, 0)]).

  Theorem solves_by_automata g : Reads base step label g -> check_moves = true -> check_induction = true ->
    forall last, Solves (Allowed rule) asked g last.
  Proof.
    intros (state & first & labels & steps) moves checked last n [N _]. unfold check_induction in checked.
    cbv zeta in checked. reflect. rename H into B, H2 into rejects, H1 into stays. rewrite forallb_forall in stays.
    apply all_good_spec in H0 as (Found & found_first & closed).
    assert (H : exists pairs, Found (state n, pairs) /\
      (forall s t, In (s, t) pairs -> exists m, 0 <= m /\ Leads n m s /\ t = state m) /\
      forall m, 0 <= m <= n -> exists s, Leads n m s /\ (s = stuck \/ In (s, state m) pairs)).
    { revert n N. apply (digit_induction base B).
      - exists [(0, 0)]. rewrite first. repeat split; trivial.
        + intros s t [[= <- <-] | []]. exists 0. auto using at_start with zarith.
        + intros m M. replace m with 0 by lia. exists 0. rewrite first. cbn. auto using at_start.
      - intros n d N D _ (pairs & found & real & complete). exists (follow move_step (range 0 base) pairs d).
        split; [rewrite steps by assumption; apply (closed _ found), in_map_iff; exists d; now rewrite in_range|].
        unfold follow. setoid_rewrite in_sorted. setoid_rewrite filter_In. setoid_rewrite in_flat_map.
        setoid_rewrite in_map_iff. setoid_rewrite in_range. split.
        + intros ? ? [([s t] & listed & e & [= <- <-] & E) _]. destruct (real s t listed) as (m & M & leads & ->).
          exists (base * m + e). rewrite steps by assumption. repeat split; [nia | now constructor].
        + intros whole W. destruct (split_last_digit base B whole) as (m & e & -> & M & E); [lia|].
          destruct (complete m) as (s & leads & listed); [nia|]. exists (move_step s d e). split; [now constructor|].
          destruct listed as [-> | listed]; [left; apply Z.eqb_eq, (stays _ (in_letters d e D E))|].
          cbn [fst]. destruct (Z.eqb_spec (move_step s d e) stuck); [now left | right; split; trivial].
          exists (s, state m). split; trivial. exists e. now rewrite steps. }
    destruct H as (pairs & found & real & complete). apply closed in found as [fit _]. apply fits_sound in fit.
    rewrite labels by assumption. revert fit. apply fits_same. intro w. unfold values_reached.
    rewrite in_map_iff. setoid_rewrite filter_In. split.
    - intros ([s t] & <- & listed & accepted). destruct (real s t listed) as (m & M & leads & ->).
      apply (moves_are_right _ _ _ moves leads) in accepted as [? ?]. exists m. rewrite labels by lia.
      repeat split; trivial; lia.
    - intros (m & [M allowed] & <-). destruct (complete m) as (s & leads & listed); [lia|].
      assert (has accepting s = true) by (apply (moves_are_right _ _ _ moves leads); split; trivial; lia).
      destruct listed as [-> | listed]; [congruence|]. exists (s, state m). rewrite labels by lia. auto.
  Qed.
End Automata.
