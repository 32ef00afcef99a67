(*@ part logic *)
(*@ need linear label *)

(** * From a condition on integers to its automaton

    A variable stands for a linear form of the tracks. The tracks from [free] on are still unused. *)

Definition Later free (e : Z -> Z) free' e' := free <= free' /\ forall v, v < free -> e' v = e v.
Definition Known free e form (z : Z) := forall free' e', Later free e free' e' -> total e' form = z.

Lemma later_now free e : Later free e free e.
Proof. now split. Qed.

Lemma later_still {f e f' e' f'' e''} : Later f e f' e' -> Later f' e' f'' e'' -> Later f e f'' e''.
Proof. intros [? A] [? B]. split; [lia|]. intros. now rewrite B, A by lia. Qed.

Lemma known_later {f e f' e' form z} : Later f e f' e' -> Known f e form z -> Known f' e' form z.
Proof. intros A K ? ? B. exact (K _ _ (later_still A B)). Qed.

Lemma known_track free e v : v < free -> Known free e (Track v) (e v).
Proof. intros V ? ? [_ H]. now apply H. Qed.

(* Takes all that is known of the earlier tracks on to the later ones. *)
Ltac move_on later :=
  lazymatch type of later with Later ?f ?e _ _ =>
    repeat match goal with
    | H : Known f e _ _ |- _ => apply (known_later later) in H
    | H : Later _ _ f e |- _ => apply (fun H => later_still H later) in H
    end
  end.

(* Proves that a form is known, from its parts. *)
Ltac by_parts :=
  let later := fresh in intros ? ? later; cbn [total Minus];
  repeat match goal with H : Known _ _ _ _ |- _ => try specialize (H _ _ later); revert H end; intros; try lia.

Section Logic.
  Context {N : numeration}.

  Definition sequel := Z -> linear -> machine.

  (** Whether [m] finds a form for [z], and goes on from there. *)
  Definition Yields (m : sequel -> machine) free e z := forall go_on Q,
    (forall free' e' form, Later free e free' e' -> Known free' e' form z -> Says (go_on free' form) e' Q) -> Says (m go_on) e Q.

  Lemma says_known r {free e X Y x y} : Known free e X x -> Known free e Y y -> Says (compared r X Y) e (Related r x y).
  Proof. intros A B. rewrite <- (A _ _ (later_now _ _)), <- (B _ _ (later_now _ _)). apply says_compared. Qed.

  Definition some_natural free (body : Z -> Z -> machine) := for_some free (body (free + 1) free).

  Lemma says_some_natural free e body (P : Z -> Prop) :
    (forall free' e' v z, 0 <= z -> Later free e free' e' -> Known free' e' (Track v) z -> Says (body free' v) e' (P z)) ->
    Says (some_natural free body) e (exists z, 0 <= z /\ P z).
  Proof.
    intro H. apply says_for_some. intros z natural. apply H; [easy | split; [lia|] | intros ? ? [_ E]; cbn; rewrite E by lia];
      unfold update; intros; split_comparisons; lia.
  Qed.

  Definition some_integer free (body : sequel) :=
    either (some_natural free (fun free v => body free (Track v)))
           (some_natural free (fun free v => body free (Minus (Constant (-1)) (Track v)))).

  Lemma says_some_integer free e body (P : Z -> Prop) :
    (forall free' e' form z, Later free e free' e' -> Known free' e' form z -> Says (body free' form) e' (P z)) ->
    Says (some_integer free body) e (exists z, P z).
  Proof.
    intro H. eapply says_same.
    - apply says_either; [apply (says_some_natural _ _ _ P) | apply (says_some_natural _ _ _ (fun z => P (-1 - z)))];
        intros ? ? v z _ ? K; apply H; trivial. intros ? ? later%K. cbn [total Minus] in *. lia.
    - split; [intros [(z & _ & ?)|(z & _ & ?)]; eauto | intros [z ?]].
      destruct (Z_le_gt_dec 0 z); [eauto | right; exists (-1 - z)]. replace (-1 - (-1 - z)) with z by lia. split; [lia | easy].
  Qed.

  (** The one integer that [graph] accepts. *)
  Definition the_integer free (graph go_on : sequel) := some_integer free (fun free Z => both (graph free Z) (go_on free Z)).

  Lemma yields_the_integer free e graph x :
    (forall free' e' form z, Later free e free' e' -> Known free' e' form z -> Says (graph free' form) e' (z = x)) ->
    Yields (the_integer free graph) free e x.
  Proof.
    intros G go_on Q H. eapply says_same; [apply (says_some_integer _ _ _ (fun z => z = x /\ Q)) | split; [intro E; now decompose [ex and] E | eauto]].
    intros. apply says_both; [|intros ->]; eauto.
  Qed.

  (** Gives a natural number a track of its own. *)
  Definition on_track free form (go_on : Z -> Z -> machine) :=
    match form with
    | Track v => go_on free v
    | _ => some_natural free (fun free v => both (compared Equal (Track v) form) (go_on free v))
    end.

  Lemma says_on_track free e form x go_on Q : Known free e form x -> 0 <= x ->
    (forall free' e' v, Later free e free' e' -> Known free' e' (Track v) x -> Says (go_on free' v) e' Q) ->
    Says (on_track free form go_on) e Q.
  Proof.
    intros K X H.
    enough (Says (some_natural free (fun free v => both (compared Equal (Track v) form) (go_on free v))) e Q)
      by (destruct form; trivial; apply H; auto using later_now).
    eapply says_same; [apply (says_some_natural _ _ _ (fun z => z = x /\ Q)) | split; [intro E; now decompose [ex and] E | eauto]].
    intros ? ? v z _ later K'. apply says_both; [exact (says_known Equal K' (known_later later K)) | intros ->; auto].
  Qed.

  (** ** Operations *)

  Record operation := {
    result_of : Z -> Z -> Z;
    compute : Z -> linear -> linear -> sequel -> machine;
    computes : forall free e X Y x y, Known free e X x -> Known free e Y y -> Yields (compute free X Y) free e (result_of x y) }.

  Ltac go_on H := apply H; [apply later_now | by_parts].

  Definition times : operation.
  Proof.
    exists Z.mul (fun free X Y go_on =>
      match X, Y with Constant c, form | form, Constant c => go_on free (Scaled c form) | _, _ => None end).
    abstract (intros free e X Y x y A B k Q H; destruct X, Y; try exact (says_nothing _ _); apply H; try apply later_now;
              intros ? ? later; rewrite <- (A _ _ later), <- (B _ _ later); cbn [total]; ring).
  Defined.

  Definition choice r X Y if_so if_not := branch (compared r X Y) if_so if_not.

  Definition least : operation.
  Proof.
    exists Z.min (fun free X Y go_on => choice Less X Y (fun _ => go_on free X) (fun _ => go_on free Y)).
    abstract (intros free e X Y x y A B k Q H; apply (says_branch _ _ _ _ _ _ (says_known Less A B)); cbn; intro; go_on H).
  Defined.

  Definition most : operation.
  Proof.
    exists Z.max (fun free X Y go_on => choice Less X Y (fun _ => go_on free Y) (fun _ => go_on free X)).
    abstract (intros free e X Y x y A B k Q H; apply (says_branch _ _ _ _ _ _ (says_known Less A B)); cbn; intro; go_on H).
  Defined.

  Definition magnitude : operation.
  Proof.
    exists (fun x _ => Z.abs x) (fun free X Y go_on =>
      choice Less X (Constant 0) (fun _ => go_on free (Scaled (-1) X)) (fun _ => go_on free X)).
    abstract (intros free e X Y x y A B k Q H; apply (says_branch _ _ _ _ (x < 0)); [now apply (says_known Less A) | intro; go_on H ..]).
  Defined.

  Definition divide free X Y (go_on : sequel) :=
    match Y with
    | Constant (Z.pos d) => the_integer free (fun _ Q =>
        both (compared AtMost (Scaled (Z.pos d) Q) X) (compared Less X (Plus (Scaled (Z.pos d) Q) Y))) go_on
    | _ => None
    end.

  Lemma divides free e X Y x y : Known free e X x -> Known free e Y y -> Yields (divide free X Y) free e (x / y).
  Proof.
    intros A B. destruct Y as [[|d|]| | |]; try (intros ? ? _; exact (says_nothing _ _)).
    rewrite <- (B _ _ (later_now _ _)). apply yields_the_integer.
    intros ? e' Q q later K. move_on later. eapply says_same; [apply says_both; intros; apply says_compared|].
    cbn [total Related]. rewrite (A _ _ (later_now _ _)), (K _ _ (later_now _ _)). intros _. Z.div_mod_to_equations. nia.
  Qed.

  Definition quotient := Build_operation Z.div divide divides.

  Definition remainder : operation.
  Proof.
    exists Z.modulo (fun free X Y go_on => divide free X Y (fun free Q => go_on free (Minus X (Scaled (offset Y) Q)))).
    abstract (intros free e X Y x y A B k Q H; destruct Y as [[|d|]| | |]; try exact (says_nothing _ _); apply (divides _ _ _ _ _ _ A B);
              intros ? ? ? later K; move_on later; apply H; [easy | by_parts]; cbn [offset total] in *; rewrite Z.mod_eq; subst; lia).
  Defined.

  (** ** Automata that are given as a table *)

  Section Table.
    Variables (rows : list (list Z)) (labels : list Z).

    Definition next_state s letter := nth (Z.to_nat letter) (nth (Z.to_nat s) rows []) 0.
    Definition letter_of := fold_right (fun v higher => Plus (Track v) (Scaled (radix + carry) higher)) (Constant 0).
    Definition has_label tracks wanted :=
      tidy (scan integer_key 0 (digit_sum (letter_of tracks)) next_state (fun s => nth (Z.to_nat s) labels 0 =? wanted)).

    Lemma read_word tracks k : forall e s, Within k e ->
      fold_left next_state (map (choose (digit_sum (letter_of tracks))) (word k e)) s = read radix carry rows k (map e tracks) s.
    Proof.
      induction k; intros e s W; cbn [word map fold_left read]; [easy|].
      rewrite IHk, choose_digit_sum, map_map by first [apply within_rest | easy]. unfold next_state. do 3 f_equal.
      unfold offset. clear. induction tracks as [|v ? IH]; cbn [letter_of map fold_right total]; [|rewrite <- IH]; unfold place, letter_of; ring.
    Qed.

    Lemma read_zeros p j k : next_state 0 0 = 0 -> (forall x, In x p -> 0 <= x < place j) -> (j <= k)%nat ->
      read radix carry rows k p 0 = read radix carry rows j p 0.
    Proof.
      intros loops small. induction 1 as [|k more%place_grows <-]; [easy|]. cbn [read]. fold (place k).
      enough (map (fun x => x mod place k) p = p /\ fold_right (fun x letter => x / place k + (radix + carry) * letter) 0 p = 0)
        as [-> ->] by (f_equal; exact loops).
      induction p as [|x p IH]; [easy|]. cbn [map fold_right]. destruct IH as [-> ->]; [auto with datatypes|].
      specialize (small x (or_introl eq_refl)). rewrite Z.mod_small, Z.div_small by lia. split; [easy | lia].
    Qed.

    Lemma says_has_label tracks wanted e : next_state 0 0 = 0 ->
      Says (has_label tracks wanted) e (label radix carry rows labels (map e tracks) = wanted).
    Proof.
      intro loops. apply says_tidy. intros k W. eapply decides_same; [apply scan_decides, integer_key_distinct|].
      cbv beta. rewrite read_word, Z.eqb_eq by easy. unfold label. set (sum := fold_right _ _ _).
      rewrite <- (read_zeros _ k (k + Z.to_nat sum)), <- (read_zeros _ (Z.to_nat sum) (k + Z.to_nat sum)); try easy; try lia.
      - assert (H : 0 <= sum /\ forall x, In x (map e tracks) -> 0 <= x <= sum).
        { subst sum. induction tracks as [|v ? [? IH]]; cbn; [easy|]. specialize (W v). split; [|intros x [|?%IH]]; lia. }
        intros x X%H. pose proof (place_bounds (Z.to_nat sum)). lia.
      - intros x (v & <- & _)%in_map_iff. apply W.
    Qed.

    Definition by_label free forms (go_on : sequel) :=
      let tracks := map (fun form => match form with Track v => v | _ => 0 end) forms in
      if (next_state 0 0 =? 0) && forallb (fun form => match form with Track _ => true | _ => false end) forms then
        fold_right (fun wanted others =>
          let then_on := go_on free (Constant wanted) in
          if never then_on then others else either (both (has_label tracks wanted) then_on) others)
          (always false) (nodup Z.eq_dec (0 :: labels))
      else None.

    Lemma yields_by_label free e forms : Yields (by_label free forms) free e (label radix carry rows labels (map (total e) forms)).
    Proof.
      intros go_on Q H. unfold by_label. cbv zeta. destruct andb eqn:E; [apply andb_prop in E as [loops%Z.eqb_eq plain] | easy].
      set (tracks := map _ forms). rewrite forallb_forall in plain.
      replace (map (total e) forms) with (map e tracks) in H by (subst tracks; rewrite map_map; apply map_ext_in; now intros [] ?%plain).
      set (found := label _ _ _ _ _) in H. assert (on : Says (go_on free (Constant found)) e Q) by now apply H; [apply later_now|].
      apply says_same with (In found (nodup Z.eq_dec (0 :: labels)) /\ Q).
      - induction (nodup _ _) as [|wanted ? IH]; cbn [fold_right In]; [eapply says_same; [apply says_always | easy]|].
        destruct never eqn:E.
        + intros k W. eapply decides_same; [now apply IH|]. split; [tauto | intros [[->|] ?]; [exfalso | easy]].
          pose proof (is_always_decides _ _ (word k e) E) as no. specialize (on k W).
          destruct (go_on _ _) as [M|]; [|easy]. specialize (no M eq_refl). rewrite (on M eq_refl) in no. intuition discriminate.
        + eapply says_same; [apply says_either; [apply says_both; [now apply says_has_label | intros <-; exact on] | exact IH]|].
          fold found. intuition congruence.
      - rewrite nodup_In. enough (In found (0 :: labels)) by tauto. unfold found, label.
        edestruct nth_in_or_default as [listed | ->]; [right; exact listed | now left].
    Qed.
  End Table.

  (** ** Terms and conditions *)

  Inductive term :=
  | Number (z : Z) | Var (v : Z) | Add (x y : term) | Sub (x y : term) | Apply (op : operation) (x y : term)
  | If (r : relation) (x y if_so if_not : term) | Label (rows : list (list Z)) (labels variables : list Z)
  | Aside (x : term). (* its size, worked out on a track of its own; that is how a large constant is built up *)

  Definition related r := match r with Equal => Z.eqb | Less => Z.ltb | AtMost => Z.leb end.

  Fixpoint value_of (env : Z -> Z) t :=
    match t with
    | Number z => z
    | Var v => env v
    | Add x y => value_of env x + value_of env y
    | Sub x y => value_of env x - value_of env y
    | Apply op x y => result_of op (value_of env x) (value_of env y)
    | If r x y if_so if_not => if related r (value_of env x) (value_of env y) then value_of env if_so else value_of env if_not
    | Label rows labels variables => label radix carry rows labels (map env variables)
    | Aside x => Z.abs (value_of env x)
    end.

  (** A set of integers, with a machine for its members. *)
  Record property := {
    Has : Z -> Prop;
    recognise : sequel;
    recognises : forall free e X x, Known free e X x -> Says (recognise free X) e (Has x) }.

  Record sequence := { nth_term : Z -> Z; terms : property; all_terms : forall x, Has terms x <-> exists i, 0 <= i /\ x = nth_term i }.

  Inductive condition :=
  | Compare (r : relation) (x y : term) | Is (p : property) (x : term)
  | Not (c : condition) | And (c d : condition) | Or (c d : condition) | Implies (c d : condition) | Iff (c d : condition)
  | Exists (v : Z) (c : condition) | SomeTerm (s : sequence) (v : Z) (c : condition).

  Fixpoint Satisfies (env : Z -> Z) c : Prop :=
    match c with
    | Compare r x y => Related r (value_of env x) (value_of env y)
    | Is p x => Has p (value_of env x)
    | Not c => ~ Satisfies env c
    | And c d => Satisfies env c /\ Satisfies env d
    | Or c d => Satisfies env c \/ Satisfies env d
    | Implies c d => Satisfies env c -> Satisfies env d
    | Iff c d => Satisfies env c <-> Satisfies env d
    | Exists v c => exists z, Satisfies (update env v z) c
    | SomeTerm s v c => exists i, 0 <= i /\ Satisfies (update env v (nth_term s i)) c
    end.

  Fixpoint with_term (forms : Z -> linear) t free (go_on : sequel) : machine :=
    let with_both x y go_on := with_term forms x free (fun free X => with_term forms y free (fun free Y => go_on free X Y)) in
    match t with
    | Number z => go_on free (Constant z)
    | Var v => go_on free (forms v)
    | Add x y => with_both x y (fun free X Y => go_on free (Plus X Y))
    | Sub x y => with_both x y (fun free X Y => go_on free (Minus X Y))
    | Apply op x y => with_both x y (fun free X Y => compute op free X Y go_on)
    | If r x y if_so if_not =>
        with_both x y (fun free X Y => choice r X Y (fun _ => with_term forms if_so free go_on) (fun _ => with_term forms if_not free go_on))
    | Label rows labels variables => by_label rows labels free (map forms variables) go_on
    | Aside x => some_natural free (fun free v =>
        both (with_term forms x free (fun _ X => either (compared Equal (Track v) X) (compared Equal (Track v) (Scaled (-1) X))))
             (go_on free (Track v)))
    end.

  Definition AllKnown free e (forms : Z -> linear) env := forall v, Known free e (forms v) (env v).

  Lemma all_known_later {f e f' e' forms env} : Later f e f' e' -> AllKnown f e forms env -> AllKnown f' e' forms env.
  Proof. intros later K v. exact (known_later later (K v)). Qed.

  Lemma all_known_update {f e f' e' forms env form z} v : AllKnown f e forms env -> Later f e f' e' -> Known f' e' form z ->
    AllKnown f' e' (update forms v form) (update env v z).
  Proof. intros K later ? u. unfold update. destruct (u =? v); [easy | exact (known_later later (K u))]. Qed.

  Lemma yields_term forms env t : forall free e, AllKnown free e forms env -> Yields (with_term forms t free) free e (value_of env t).
  Proof.
    induction t; intros free e K k Q H; cbn [with_term value_of] in *.
    3-6: apply (IHt1 _ _ K); intros ? ? X first A; apply (IHt2 _ _ (all_known_later first K)); intros ? ? Y later B; move_on later.
    1, 2: now apply H; [apply later_now|].
    1, 2: apply H; [easy | by_parts].
    - apply (computes op _ _ _ _ _ _ A B). intros ? ? ? last. move_on last. now apply H.
    - apply (says_branch _ _ _ _ _ _ (says_known r A B)); intro R; [apply IHt3 | apply IHt4]; try exact (all_known_later first K);
        intros ? ? ? last ?; move_on last; apply H; trivial; destruct r; cbn in R |- *; split_comparisons; easy || lia.
    - apply yields_by_label. rewrite map_map, (map_ext _ env); [exact H | intro; eapply K, later_now].
    - eapply says_same; [apply (says_some_natural _ _ _ (fun z => z = Z.abs (value_of env t) /\ Q))|].
      + intros ? ? v y ? first B. apply says_both; [|intros ->; auto]. apply (IHt _ _ (all_known_later first K)).
        intros ? ? X later A. eapply says_same; [apply says_either; apply says_compared | intros _].
        specialize (A _ _ (later_now _ _)). specialize (B _ _ later). cbn [Related total] in *. lia.
      + split; [now intros (? & _ & _ & ?) | eauto using Z.abs_nonneg].
  Qed.

  (** ** A variable that an equation gives needs no track *)

  Fixpoint mentions v t :=
    match t with
    | Number _ => false
    | Var u => u =? v
    | Add x y | Sub x y | Apply _ x y => mentions v x || mentions v y
    | If _ x y if_so if_not => mentions v x || mentions v y || (mentions v if_so || mentions v if_not)
    | Label _ _ _ => true
    | Aside x => mentions v x
    end.

  Definition without v (found : option term) := match found with Some t => if mentions v t then None else found | None => None end.

  Lemma without_spec v found t : without v found = Some t ->
    found = Some t /\ forall env z, value_of (update env v z) t = value_of env t.
  Proof.
    destruct found as [t'|]; cbn; [destruct mentions eqn:H; intros [= <-] | easy]. split; [easy | intros].
    induction t'; cbn in *; rewrite ?orb_false_iff in H; rewrite ?IHt', ?IHt'1, ?IHt'2, ?IHt'3, ?IHt'4 by tauto; try easy.
    unfold update. now rewrite H.
  Qed.

  Fixpoint isolate v t other :=
    match t with
    | Var u => if u =? v then Some other else None
    | Add x y => if mentions v x then isolate v x (Sub other y) else isolate v y (Sub other x)
    | Sub x y => if mentions v x then isolate v x (Add other y) else isolate v y (Sub x other)
    | _ => None
    end.

  Fixpoint solve_for v c :=
    match c with
    | Compare Equal x y => without v (if mentions v x then isolate v x y else isolate v y x)
    | And c d => match solve_for v c with None => solve_for v d | found => found end
    | Exists u c => if v =? u then None else without u (solve_for v c)
    | _ => None
    end.

  Lemma solve_for_spec v t c : solve_for v c = Some t -> (forall env z, value_of (update env v z) t = value_of env t) /\
    forall env, Satisfies env c -> env v = value_of env t.
  Proof.
    induction c as [[] x y | | | c IHc d IHd | | | | u c IH |]; cbn [solve_for Satisfies Related]; try easy.
    - intros [H ?]%without_spec. split; [easy | intros env E].
      assert (isolates : forall x y, isolate v x y = Some t -> value_of env x = value_of env y -> env v = value_of env t).
      { clear. induction x; intro y; cbn [isolate value_of]; try easy; [split_comparisons; congruence|..];
          (destruct mentions; intros H ?; [apply (IHx1 _ H) | apply (IHx2 _ H)]; cbn [value_of]; lia). }
      destruct mentions; eauto.
    - destruct (solve_for v c); [intros [? H]%IHc | intros [? H]%IHd]; (split; [|intros ? []]; auto).
    - destruct (Z.eqb_spec v u); [easy|]. intros [[? H]%IH same]%without_spec. split; [easy|].
      intros env [z E%H]. rewrite same in E. revert E. unfold update. now split_comparisons.
  Qed.

  Fixpoint machine_of forms c free : machine :=
    match c with
    | Compare r x y => with_term forms x free (fun free X => with_term forms y free (fun _ Y => compared r X Y))
    | Is p x => with_term forms x free (recognise p)
    | Not c => negation (machine_of forms c free)
    | And c d => both (machine_of forms c free) (machine_of forms d free)
    | Or c d => either (machine_of forms c free) (machine_of forms d free)
    | Implies c d => match machine_of forms c free with None => None | C => either (negation C) (machine_of forms d free) end
    | Iff c d => let D := machine_of forms d free in branch (machine_of forms c free) (fun _ => D) (fun _ => negation D)
    | Exists v c =>
        let body free form := machine_of (update forms v form) c free in
        match solve_for v c with Some t => with_term forms t free body | None => some_integer free body end
    | SomeTerm s v c => some_integer free (fun free X => both (recognise (terms s) free X) (machine_of (update forms v X) c free))
    end.

  Theorem says_condition c : forall forms env free e, AllKnown free e forms env -> Says (machine_of forms c free) e (Satisfies env c).
  Proof.
    induction c; intros forms env free e K; cbn [machine_of Satisfies]; auto using says_negation, says_both, says_either.
    - apply (yields_term _ _ _ _ _ K). intros ? ? X first A. apply (yields_term _ _ _ _ _ (all_known_later first K)).
      intros ? ? Y later B. exact (says_known r (known_later later A) B).
    - apply (yields_term _ _ _ _ _ K). intros. now apply recognises.
    - specialize (IHc1 _ _ _ _ K). apply (says_by_cases _ _ _ _ _ IHc1); [now intros -> | intro].
      destruct (machine_of forms c1 free); [eapply says_same; [eauto using says_either, says_negation | tauto] | apply says_nothing].
    - apply (says_branch _ _ _ _ _ _ (IHc1 _ _ _ _ K)); intro; (eapply says_same; [eauto using says_negation | tauto]).
    - destruct solve_for as [t|] eqn:E; [|apply says_some_integer; eauto using all_known_update].
      apply solve_for_spec in E as [same E]. apply (yields_term _ _ _ _ _ K). intros.
      eapply says_same; [eauto using all_known_update|]. split; [eauto | intros [z Z]].
      pose proof (E _ Z) as equal. rewrite same in equal. unfold update in equal. rewrite Z.eqb_refl in equal. now subst.
    - eapply says_same; [apply (says_some_integer _ _ _ (fun z => Has (terms s) z /\ Satisfies (update env v z) c))|].
      + intros. apply says_both; [now apply recognises | eauto using all_known_update].
      + intros _. setoid_rewrite all_terms. split; [intros (z & (i & ? & ->) & ?) | intros (i & ? & ?)]; eauto 6.
  Qed.
End Logic.
