(*@ part games *)
(*@ need basics *)

(** * Games

    A function [g] solves a game if at each position it fits the values that the moves reach.
    As an outcome, 0 is a loss and anything else is a win. *)

Inductive question := Values | Outcomes (misere : bool).

Definition Fits (asked : question) (Reached : Z -> Prop) (v : Z) :=
  match asked with
  | Values => 0 <= v /\ ~ Reached v /\ forall w, 0 <= w < v -> Reached w
  | Outcomes misere =>
      (v = 0 /\ ~ Reached 0 /\ (misere = true -> exists w, Reached w)) \/
      (v <> 0 /\ (Reached 0 \/ misere = true /\ forall w, ~ Reached w))
  end.

Lemma fits_same asked (R R' : Z -> Prop) v : (forall w, R w <-> R' w) -> Fits asked R v -> Fits asked R' v.
Proof. intro same. destruct asked; cbn; setoid_rewrite same; trivial. Qed.

Lemma values_give_outcomes R v : Fits Values R v -> Fits (Outcomes false) R v.
Proof.
  intros (natural & new & lower). destruct (Z.eq_dec v 0) as [->|]; [left; easy | right].
  split; [assumption | left; apply lower; lia].
Qed.

Definition has (reached : list Z) (w : Z) := existsb (Z.eqb w) reached.

Lemma has_in reached w : has reached w = true <-> In w reached.
Proof.
  unfold has. rewrite existsb_exists. setoid_rewrite Z.eqb_eq.
  split; [now intros (x & ? & ->) | eauto].
Qed.

Fixpoint least_missing (fuel reached : list Z) (v : Z) :=
  match fuel with _ :: less => if has reached v then least_missing less reached (v + 1) else v | [] => v end.

Definition result (asked : question) (reached : list Z) :=
  match asked with
  | Values => least_missing reached reached 0
  | Outcomes misere => if has reached 0 then 1 else match reached with [] => Z.b2z misere | _ => 0 end
  end.

Definition fits (asked : question) (reached : list Z) (v : Z) :=
  match asked with
  | Values => (0 <=? v) && negb (has reached v) && all_below v (has reached)
  | Outcomes _ => v =? result asked reached
  end.

Lemma fits_sound asked reached v : fits asked reached v = true -> Fits asked (fun w => In w reached) v.
Proof.
  destruct asked as [|misere]; cbn; intro H; reflect.
  - repeat split; [assumption | rewrite <- has_in; congruence |].
    intros w W. apply has_in. eapply all_below_at; eassumption.
  - subst v. destruct (has reached 0) eqn:zero; [right; apply has_in in zero; split; [lia | auto]|].
    assert (~ In 0 reached) by (rewrite <- has_in; congruence).
    destruct reached as [|w ?]; [destruct misere; [right | left]; cbn; intuition discriminate|].
    left. repeat split; [assumption | exists w; now left].
Qed.

Section Game.
  Context {position : Type} (move : position -> position -> Prop).

  Definition Reaches (g : position -> Z) p w := exists q, move p q /\ g q = w.

  (** What the definitions at the top of a file amount to. *)
  Definition OutcomeRules (misere : bool) (Losing Winning : position -> Prop) := forall p,
    (Losing p <-> (misere = true -> exists q, move p q) /\ forall q, move p q -> Winning q) /\
    (Winning p <-> (misere = true /\ forall q, ~ move p q) \/ exists q, move p q /\ Losing q).

  Definition ValueRules (Value : position -> Z -> Prop) := forall p v,
    Value p v <-> 0 <= v /\ (forall q, move p q -> exists w, Value q w /\ w <> v) /\
                  forall w, 0 <= w < v -> exists q, move p q /\ Value q w.

  Variables (g size : position -> Z) (Inside : position -> Prop).
  Hypothesis descends : forall p q, Inside p -> move p q -> Inside q /\ 0 <= size q < size p.

  Lemma game_induction (P : position -> Prop) :
    (forall p, Inside p -> (forall q, move p q -> P q) -> P p) -> forall p, Inside p -> P p.
  Proof.
    intros step p. induction p as [p IH] using (well_founded_ind (Wf_nat.well_founded_ltof _ (fun p => Z.to_nat (size p)))).
    intro inside. apply step; [assumption|]. intros q M. destruct (descends p q inside M).
    apply IH; [unfold Wf_nat.ltof; lia | assumption].
  Qed.

  Theorem outcomes_are_right misere Losing Winning : OutcomeRules misere Losing Winning ->
    (forall p, Inside p -> Fits (Outcomes misere) (Reaches g p) (g p)) ->
    forall p, Inside p -> (Losing p <-> g p = 0) /\ (Winning p <-> g p <> 0).
  Proof.
    intros rules fit. apply game_induction. intros p inside IH. destruct (rules p) as [losing winning].
    assert (exclusive : Losing p -> Winning p -> False).
    { rewrite losing, winning. intros [can all] [[M stuck] | (q & M & L)].
      - destruct (can M) as [q Q]. exact (stuck q Q).
      - specialize (all q M). destruct (IH q M). tauto. }
    enough ((g p = 0 /\ Losing p) \/ (g p <> 0 /\ Winning p)) as decided by (clear - decided exclusive; tauto).
    destruct (fit p inside) as [(zero & safe & can) | [nonzero reach]]; [left | right]; split; trivial.
    - apply losing. split; [intro M; destruct (can M) as (w & q & ? & _); eauto|].
      intros q M. apply (IH q M). intro. apply safe. now exists q.
    - apply winning. destruct reach as [(q & M & Q) | [M stuck]].
      + right. exists q. split; [|apply (IH q M)]; assumption.
      + left. split; [assumption|]. intros q Q. apply (stuck (g q)). now exists q.
  Qed.

  Theorem values_are_right Value : ValueRules Value ->
    (forall p, Inside p -> Fits Values (Reaches g p) (g p)) ->
    forall p, Inside p -> forall v, Value p v <-> v = g p.
  Proof.
    intros rules fit. apply (game_induction (fun p => forall v, Value p v <-> v = g p)).
    intros p inside IH v. destruct (fit p inside) as (natural & new & lower). rewrite (rules p v). split.
    - intros (V & differs & reaches). destruct (Z.lt_total v (g p)) as [less | [equal | more]]; trivial; exfalso.
      + destruct (lower v) as (q & M & Q); [lia|]. destruct (differs q M) as (w & W & ?). apply (IH q M) in W. lia.
      + destruct (reaches (g p)) as (q & M & Q); [lia|]. apply (IH q M) in Q. apply new. now exists q.
    - intros ->. repeat split; [assumption | |].
      + intros q M. exists (g q). split; [now apply IH | intro; apply new; now exists q].
      + intros w W. destruct (lower w W) as (q & M & Q). exists q. split; [|apply IH]; auto.
  Qed.
End Game.

Lemma the_value (Value P : Z -> Prop) x : (forall v, Value v <-> v = x) -> (exists v, Value v /\ P v) <-> P x.
Proof. intro H. setoid_rewrite H. split; [now intros (v & -> & ?) | eauto]. Qed.

Ltac by_definition :=
  intro; intros; repeat apply conj;
  let H := fresh in intro H;
  lazymatch type of H with
  | _ /\ _ => decompose [and] H; constructor; auto
  | _ \/ _ => destruct H as [[? ?] | (? & ? & ?)]; first [discriminate | econstructor; eassumption]
  | _ => destruct H; first [now repeat split | right; eauto; fail | now left]
  end.
