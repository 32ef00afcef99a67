(*@ part strategies *)
(*@ need games cases *)

(** * Solutions that come with their winning moves

    Once the moves are named, no "there is a move" remains, and all that is left is arithmetic. *)

Section Strategy.
  Context {position : Type} (move : position -> position -> Prop) (g : position -> Z) (p : position).

  (** The move that is named for the value w is legal, and reaches w; the one named in any case is legal. *)
  Variables (Attains : Z -> Prop) (CanMove : Prop).

  Definition ForEachMove asked q :=
    match asked with
    | Values => g p <> g q
    | Outcomes false => g p = 0 -> g q <> 0
    | Outcomes true => (g p = 0 -> g q <> 0) /\ (g p <> 0 -> Attains 0)
    end.

  Definition ForEachValue asked w :=
    match asked with
    | Values => 0 <= g p /\ (0 <= w < g p -> Attains w)
    | Outcomes false => g p <> 0 -> Attains 0
    | Outcomes true => g p = 0 -> CanMove
    end.

  Theorem fits_by_strategy asked (Given : Prop) :
    (forall w, Attains w -> Reaches move g p w) -> (CanMove -> exists q, move p q) ->
    Decidable.decidable (Attains 0) ->
    (forall q, Given -> move p q -> ForEachMove asked q) -> (forall w, Given -> ForEachValue asked w) ->
    Given -> Fits asked (Reaches move g p) (g p).
  Proof.
    intros attains can_move decided each_move each_value given.
    assert (M := fun q => each_move q given). assert (V := fun w => each_value w given). clear each_move each_value.
    destruct asked as [|misere]; cbn in *.
    - split; [apply (V 0) | split]; [intros (q & Q & E); now apply (M q) | intros w W; now apply attains, V].
    - specialize (V 0). destruct (Z.eq_dec (g p) 0); [left | right]; split; trivial.
      + split; [intros (q & Q%M & E); destruct misere; tauto | intros ->].
        destruct can_move as [q ?]; [auto | now exists (g q), q].
      + destruct misere, decided; auto. right. split; [trivial | intros w (q & Q%M & _); tauto].
  Qed.
End Strategy.

Lemma fits_natural R v : Fits Values R v -> 0 <= v.
Proof. now intros []. Qed.

(*@ part some_solution *)
(*@ need piles cases *)

(** * Every game on one pile has a solution

    A claim may say nothing of some rules of a family. It still speaks of their values, so those must exist. *)

Lemma some_result asked reached : exists v, Fits asked (fun w => In w reached) v.
Proof.
  destruct asked as [|misere]; [|exists (result (Outcomes misere) reached); apply fits_sound, Z.eqb_refl].
  assert (search : forall k, 0 <= k ->
    (exists v, Fits Values (fun w => In w reached) v) \/ forall w, 0 <= w < k -> In w reached).
  { apply natlike_ind; [right; lia|]. intros k K [found | all]; [now left|].
    destruct (in_dec Z.eq_dec k reached); [right | left; now exists k].
    intros w W. destruct (Z.eq_dec w k) as [-> | ?]; [assumption | apply all; lia]. }
  assert (exists k, 0 <= k /\ forall w, In w reached -> w < k) as (k & K & above).
  { clear. induction reached as [|x ? (k & K & above)]; [now exists 0 | exists (Z.max (x + 1) k)].
    split; [|intros w [-> | ?%above]]; lia. }
  destruct (search (k + 1)) as [? | all]; [lia | assumption|]. specialize (above k (all k ltac:(lia))). lia.
Qed.

Lemma list_reached (P : Z -> Prop) (g : Z -> Z) : (forall m, Decidable.decidable (P m)) ->
  forall n, 0 <= n -> exists reached, forall w, In w reached <-> exists m, (0 <= m < n /\ P m) /\ g m = w.
Proof.
  intro decided. apply natlike_ind; [exists []; split; [easy | intros (? & ?); lia]|].
  intros n N [reached IH]. assert (split_last : forall m, 0 <= m < Z.succ n <-> m = n \/ 0 <= m < n) by lia.
  setoid_rewrite split_last. clear split_last.
  destruct (decided n); [exists (g n :: reached) | exists reached]; intro w; cbn; rewrite IH; clear IH decided.
  all: split; [firstorder | intros (m & [[-> | ?] ?] & ?); solve [tauto | eauto]].
Qed.

Theorem some_solution allowed asked : (forall n take, Decidable.decidable (allowed n take)) ->
  forall last, -1 <= last -> exists g, Solves allowed asked g last.
Proof.
  intro decided. apply Zlt_lower_bound_ind. intros last IH L.
  destruct (Z.eq_dec last (-1)); [exists id; intros ? ?; lia|]. destruct (IH (last - 1)) as [g solves]; [lia|].
  destruct (list_reached (fun m => allowed last (last - m)) g (fun m => decided _ _) last) as [reached R]; [lia|].
  destruct (some_result asked reached) as [v V]. exists (fun m => if m =? last then v else g m). intros pile N.
  apply fits_same with (Reaches (Takes allowed) g pile).
  - intro w. split; intros (m & M & E); exists m; (split; [assumption|]); destruct M, (Z.eqb_spec m last); lia.
  - destruct (Z.eqb_spec pile last) as [-> | ?]; [exact (fits_same _ _ _ _ R V) | apply solves; lia].
Qed.

(*@ part pile_lists *)

(** * Lists of piles, in arithmetic *)

Definition Natural := fold_right (fun x rest => 0 <= x /\ rest) True.

Fixpoint Differ (p q : list Z) := match p, q with x :: p, y :: q => x <> y \/ Differ p q | [], [] => False | _, _ => True end.

Lemma natural_iff q : Forall (Z.le 0) q <-> Natural q.
Proof. apply Forall_fold_right. Qed.

Lemma differ_iff p : forall q, p <> q <-> Differ p q.
Proof.
  induction p as [|x p IH]; intros [|y q]; cbn; try easy. rewrite <- IH.
  destruct (Z.eq_dec x y); intuition congruence.
Qed.

(* Proves a rule's condition from the facts at hand, with the numbers at hand as witnesses. *)
Ltac exhibit :=
  lazymatch goal with
  | |- _ /\ _ => split; exhibit
  | |- _ \/ _ => first [left; exhibit | right; exhibit]
  | |- exists _, _ => match goal with k : Z |- _ => exists k; exhibit end
  | _ => assumption
  end.
