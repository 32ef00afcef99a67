(*@ part machines *)
(*@ need letters *)

(** * Automata that read several numbers *)

Definition walk {S} (next : S -> tree S) := fold_left (fun state l => choose (next state) l).

(** Its first state is 1. Each row says whether a state accepts, and where it leads. *)
Definition automaton := PositiveMap.t (bool * tree positive).

Definition entry {A} (default : A) (entries : PositiveMap.t A) s :=
  match PositiveMap.find s entries with Some x => x | None => default end.
Definition row : automaton -> _ := entry (false, Leaf 1%positive).
Definition accepts_from M s w := fst (row M (walk (fun s => snd (row M s)) w s)).

(** A construction may give up, and then it says nothing. *)
Definition machine := option automaton.
Definition Decides (A : machine) (w : list letter) (Q : Prop) :=
  forall M, A = Some M -> (accepts_from M 1%positive w = true <-> Q).

Lemma decides_same A w (P Q : Prop) : Decides A w P -> (P <-> Q) -> Decides A w Q.
Proof. intros H same M E. now rewrite (H M E). Qed.

(** ** Guessing the least automaton. The guess is checked, so nothing is proved here. *)

Definition most_rounds := Z.to_nat 2000.

(* Numbers, by lists of numbers. *)
Inductive index := Index (here : option positive) (below : PositiveMap.t index).
Definition no_index := Index None (PositiveMap.empty _).

Fixpoint look_up (key : list positive) (i : index) :=
  let (here, below) := i in match key with [] => here | k :: rest => look_up rest (entry no_index below k) end.

Fixpoint enter (key : list positive) (number : positive) (i : index) :=
  let (here, below) := i in
  match key with
  | [] => Index (Some number) below
  | k :: rest => Index here (PositiveMap.add k (enter rest number (entry no_index below k)) below)
  end.

Fixpoint order (s t : tree positive) :=
  match s, t with
  | Leaf x, Leaf y => Pos.compare x y
  | Leaf _, _ => Lt
  | _, Leaf _ => Gt
  | Ask u _ yes no, Ask v _ yes' no' =>
      match u ?= v with Eq => match order yes yes' with Eq => order no no' | c => c end | c => c end
  end.

Definition ask v d yes no := match order yes no with Eq => yes | _ => Ask v d yes no end.

Fixpoint rename (f : positive -> positive) (t : tree positive) :=
  match t with Leaf x => Leaf (f x) | Ask v d yes no => ask v d (rename f yes) (rename f no) end.

(* Numbers, by trees. *)
Inductive sorted := Nothing | Sorted (less : sorted) (key : tree positive) (number : positive) (more : sorted).

Fixpoint sort_in key (fresh : positive) (known : sorted) :=
  match known with
  | Nothing => (fresh, Sorted Nothing key fresh Nothing)
  | Sorted less other number more =>
      match order key other with
      | Eq => (number, known)
      | Lt => let (found, less) := sort_in key fresh less in (found, Sorted less other number more)
      | Gt => let (found, more) := sort_in key fresh more in (found, Sorted less other number more)
      end
  end.

(* Moore's algorithm. The first state stays in class 1. *)
Fixpoint split_classes (rounds : nat) (rows : list (positive * (bool * tree positive))) class (count : positive) :=
  let '(classes, _, fresh, least) :=
    fold_left (fun '(classes, known, fresh, least) '(s, (accepts, next)) =>
      let next := rename class next in
      let group := if accepts : bool then xI (class s) else xO (class s) in
      let (number, keys) := sort_in next fresh (entry Nothing known group) in
      if Pos.eqb number fresh
      then (PositiveMap.add s number classes, PositiveMap.add group keys known, Pos.succ fresh, (s, (accepts, next)) :: least)
      else (PositiveMap.add s number classes, known, fresh, least))
      rows (PositiveMap.empty _, PositiveMap.empty _, 1%positive, []) in
  match rounds, Pos.eqb fresh count with
  | S less, false => split_classes less rows (entry 1%positive classes) fresh
  | _, _ => (class, fold_left (fun M '(s, r) => PositiveMap.add (class s) r M) least (PositiveMap.empty _) : automaton)
  end.

Fixpoint same_key (one other : list positive) :=
  match one, other with
  | [], [] => true
  | x :: one, y :: other => if Pos.eqb x y then same_key one other else false
  | _, _ => false
  end.

Lemma same_key_equal one : forall other, same_key one other = true -> one = other.
Proof.
  induction one as [|x one IH]; intros [|y other]; cbn; try easy.
  destruct (Pos.eqb_spec x y); [intro; f_equal; auto | easy].
Qed.

Section Build.
  Context {state : Type} (key : state -> list positive) (first : state).
  Variables (next : state -> tree state) (accepts : state -> bool).

  (* What has been met: its numbers, the next number, and the states that are still to be followed. *)
  Fixpoint number_leaves (t : tree state) (met : index * positive * list (positive * state)) :=
    match t with
    | Leaf s =>
        let '(numbers, fresh, waiting) := met in
        match look_up (key s) numbers with
        | Some number => (Leaf number, met)
        | None => (Leaf fresh, (enter (key s) fresh numbers, Pos.succ fresh, (fresh, s) :: waiting))
        end
    | Ask v d yes no =>
        let (yes, met) := number_leaves yes met in let (no, met) := number_leaves no met in (ask v d yes no, met)
    end.

  Fixpoint reach_all (rounds : nat) met states rows :=
    match rounds, met with
    | S less, (numbers, fresh, (_ :: _) as waiting) =>
        let '(met, states, rows) :=
          fold_left (fun '(met, states, rows) '(number, s) =>
            let (t, met) := number_leaves (next s) met in
            (met, PositiveMap.add number s states, (number, (accepts s, t)) :: rows))
            waiting ((numbers, fresh, []), states, rows) in
        reach_all less met states rows
    | _, (numbers, _, _) => (numbers, states, rev_append rows [])
    end.

  Section Check.
    Variables (numbers : index) (states : PositiveMap.t state) (class : positive -> positive) (M : automaton).

    Definition matches s c :=
      match look_up (key s) numbers with
      | Some number =>
          match PositiveMap.find number states with
          | Some t => same_key (key s) (key t) && Pos.eqb (class number) c
          | None => false
          end
      | None => false
      end.

    Definition imitates := matches first 1%positive &&
      forallb (fun '(number, s) =>
        eqb (fst (row M (class number))) (accepts s) &&
        every (fun ok => ok) (merge matches (next s) (snd (row M (class number))))) (PositiveMap.elements states).
  End Check.

  Definition build : machine :=
    let '(numbers, states, rows) :=
      reach_all most_rounds (snd (number_leaves (Leaf first) (no_index, 1%positive, []))) (PositiveMap.empty _) [] in
    let (class, M) := split_classes most_rounds rows (fun _ => 1%positive) 2%positive in
    if imitates numbers states class M then Some M else None.

  Lemma build_decides w : (forall s t, key s = key t -> s = t) -> Decides build w (accepts (walk next w first) = true).
  Proof.
    intros distinct M'. unfold build. destruct reach_all as [[numbers states] rows], split_classes as [class M].
    destruct imitates eqn:H; [intros [= <-] | easy]. apply andb_prop in H as [start closed].
    rewrite forallb_forall in closed. revert start. generalize first, 1%positive.
    induction w as [|l w IH]; intros s c H; unfold matches in H;
      (destruct look_up as [number|]; [|easy]); (destruct PositiveMap.find as [t|] eqn:found; [|easy]);
      apply andb_prop in H as [<-%same_key_equal%distinct <-%Pos.eqb_eq];
      apply PositiveMap.elements_correct, closed, andb_prop in found as [same%eqb_prop follows].
    - cbn. now rewrite <- same.
    - apply (every_choice _ _ l) in follows. rewrite choose_merge in follows. exact (IH _ _ follows).
  Qed.
End Build.

(** An automaton that sees only one function of each letter. *)
Definition scan {state X} key (first : state) (seen : tree X) step := build key first (fun s => convert (step s) seen).

Lemma scan_decides {state X} key (first : state) (seen : tree X) step accepts w : (forall s t, key s = key t -> s = t) ->
  Decides (scan key first seen step accepts) w (accepts (fold_left step (map (choose seen) w) first) = true).
Proof.
  intro distinct. eapply decides_same; [now apply build_decides|].
  enough (forall s, walk (fun s => convert (step s) seen) w s = fold_left step (map (choose seen) w) s) as -> by easy.
  induction w; intro s; cbn; [|rewrite choose_convert]; auto.
Qed.

Definition integer_key (z : Z) := [match z with 0 => xH | Z.pos p => xO p | Z.neg p => xI p end].

Lemma integer_key_distinct s t : integer_key s = integer_key t -> s = t.
Proof. destruct s, t; now intros [=]; subst. Qed.

(** ** Connectives *)

Definition always (answer : bool) : machine := Some (PositiveMap.add 1%positive (answer, Leaf 1%positive) (PositiveMap.empty _)).

Definition is_always answer (A : machine) :=
  match A with
  | Some M => match row M 1%positive with (accepts, Leaf 1%positive) => eqb accepts answer | _ => false end
  | None => false
  end.

Lemma is_always_decides answer A w : is_always answer A = true -> Decides A w (answer = true).
Proof.
  intros H M ->. cbn in H. destruct (row M 1%positive) as [accepts [[]|]] eqn:R; try easy. apply eqb_prop in H as ->.
  unfold accepts_from. induction w; cbn; rewrite R; easy.
Qed.

Definition product (op : bool -> bool -> bool) (A B : machine) : machine :=
  match A, B with
  | Some M, Some N =>
      build (fun s => [fst s; snd s]) (1, 1)%positive (fun s => merge pair (snd (row M (fst s))) (snd (row N (snd s))))
        (fun s => op (fst (row M (fst s))) (fst (row N (snd s))))
  | _, _ => None
  end.

Lemma product_decides op M N w :
  Decides (product op (Some M) (Some N)) w (op (accepts_from M 1%positive w) (accepts_from N 1%positive w) = true).
Proof.
  eapply decides_same; [apply build_decides; intros [] [] [= -> ->]; reflexivity|].
  set (next := fun s : positive * positive => merge pair _ _).
  enough (forall s t, walk next w (s, t) = (walk (fun s => snd (row M s)) w s, walk (fun t => snd (row N t)) w t)) as -> by easy.
  induction w as [|l w IH]; intros; [reflexivity|]. cbn [walk fold_left]. unfold next at 2. rewrite choose_merge. apply IH.
Qed.

Definition opposite (A : machine) := product xorb A (always true).

Lemma opposite_decides A w P : Decides A w P -> Decides (opposite A) w (~ P).
Proof.
  destruct A as [M|]; [intro H | easy]. eapply decides_same; [apply product_decides|].
  rewrite <- (H M eq_refl), (proj2 (is_always_decides true (always true) w eq_refl _ eq_refl) eq_refl).
  now destruct accepts_from.
Qed.

(** "And" if [neutral] is true, and "or" if not. The second machine isn't built if the first settles it. *)
Definition join (neutral : bool) (A : machine) (later : unit -> machine) :=
  if is_always (negb neutral) A then A else
  let B := later tt in
  if is_always neutral A then B else if is_always neutral B then A else product (if neutral then andb else orb) A B.

Lemma join_decides neutral A later w (P Q : Prop) : Decides A w P -> ((P <-> neutral = true) -> Decides (later tt) w Q) ->
  Decides (join neutral A later) w (if neutral then P /\ Q else P \/ Q).
Proof.
  intros HA HB R. unfold join. cbv zeta. revert HB. generalize (later tt). intros B HB.
  destruct A as [M|]; [specialize (HA M eq_refl) | now destruct (is_always neutral B)].
  assert (yes : true = true) by easy. assert (no : false <> true) by easy.
  destruct (is_always (negb neutral)) eqn:E; [intros [= <-] | clear E].
  { pose proof (is_always_decides _ _ w E _ eq_refl). destruct neutral; cbn [negb] in *; tauto. }
  destruct (is_always neutral (Some M)) eqn:E; [intros -> | clear E].
  { pose proof (is_always_decides _ _ w E _ eq_refl). rewrite (HB ltac:(tauto) _ eq_refl). destruct neutral; tauto. }
  destruct B as [N|]; [pose proof (fun H => HB H N eq_refl); clear HB | easy].
  destruct (is_always neutral (Some N)) eqn:E; [intros [= <-] | intros ->%(product_decides _ _ _ w)].
  - pose proof (is_always_decides _ _ w E _ eq_refl). destruct neutral, (accepts_from M); tauto.
  - destruct neutral, (accepts_from M); cbn [andb orb]; tauto.
Qed.

(* Rocq prefers the keyword Abbreviation, which Coq lacks. *)
Set Warnings "-notation-for-abbreviation".
Notation both A B := (join true A (fun _ => B)).
Notation either A B := (join false A (fun _ => B)).

(** ** Guessing one track's digits: the subset construction *)

Fixpoint union (one : list positive) : list positive -> list positive :=
  match one with
  | [] => fun other => other
  | x :: rest => fix with_one other :=
      match other with
      | [] => one
      | y :: more =>
          match Pos.compare x y with Eq => x :: union rest more | Lt => x :: union rest other | Gt => y :: with_one more end
      end
  end.

Lemma in_union s one : forall other, In s (union one other) <-> In s one \/ In s other.
Proof.
  induction one as [|x rest IH]; intro other; [cbn; tauto|]. induction other as [|y more IH']; [cbn; tauto|].
  cbn [union] in *. destruct (Pos.compare_spec x y); subst; cbn [In] in *; rewrite ?IH, ?IH'; cbn [In]; tauto.
Qed.

Definition unions {X} (f : X -> tree (list positive)) := fold_right (fun x => merge union (f x)) (Leaf []).

Lemma in_unions {X} f (all : list X) l s : In s (choose (unions f all) l) <-> exists x, In x all /\ In s (choose (f x) l).
Proof.
  induction all as [|x all IH]; cbn; [firstorder|]. rewrite choose_merge, in_union, IH.
  split; [intros [|(y & ? & ?)] | intros (y & [->|] & ?)]; eauto.
Qed.

Fixpoint with_track (v : Z) (w : list letter) (column : list Z) : list letter :=
  match w, column with l :: w, d :: column => update l v d :: with_track v w column | _, _ => [] end.

Section Subsets.
  Variables (choices : list Z) (v : Z) (M : automaton).

  Definition guesses (t : tree positive) := unions (fun d => convert (fun s => [s]) (given v d t)) choices.
  Definition next_subset :=
    let ahead := PositiveMap.map (fun r => guesses (snd r)) M in unions (entry (guesses (Leaf 1%positive)) ahead).
  Definition subset_accepts := existsb (fun s => fst (row M s)).

  Lemma in_next_subset all l t : In t (choose (next_subset all) l) <->
    exists s d, In s all /\ In d choices /\ choose (snd (row M s)) (update l v d) = t.
  Proof.
    unfold next_subset. cbv zeta. rewrite in_unions.
    assert (E : forall s, entry (guesses (Leaf 1%positive)) (PositiveMap.map (fun r => guesses (snd r)) M) s = guesses (snd (row M s))).
    { intro s. unfold row, entry, PositiveMap.map. rewrite PositiveMap.gmapi. now destruct PositiveMap.find. }
    setoid_rewrite E. unfold guesses. setoid_rewrite in_unions. setoid_rewrite choose_convert. setoid_rewrite choose_given.
    split; [intros (s & ? & d & ? & [|[]]) | intros (s & d & ? & ? & ?)]; cbn [In]; eauto 7.
  Qed.

  Lemma subsets_accept w : forall all, subset_accepts (walk next_subset w all) = true <->
    exists s column, In s all /\ length column = length w /\ incl column choices /\
                     accepts_from M s (with_track v w column) = true.
  Proof.
    induction w as [|l w IH]; intro all; cbn [walk fold_left].
    - unfold subset_accepts. rewrite existsb_exists.
      split; [intros (s & ? & ?); now exists s, [] | intros (s & ? & ? & _ & _ & ?); eauto].
    - rewrite IH. split.
      + intros (t & column & (s & d & ? & ? & <-)%in_next_subset & ? & ? & ?).
        exists s, (d :: column). cbn [length]. auto using incl_cons.
      + intros (s & [|d column] & ? & [=] & [? ?]%incl_cons_inv & ?).
        exists (choose (snd (row M s)) (update l v d)), column. rewrite in_next_subset. eauto 9.
  Qed.
End Subsets.
