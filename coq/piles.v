(*@ part piles *)
(*@ need games *)

(** * Games on one pile *)

Definition Takes (allowed : Z -> Z -> Prop) (n m : Z) := 0 <= m < n /\ allowed n (n - m).

Definition Solves (allowed : Z -> Z -> Prop) asked (g : Z -> Z) (last : Z) :=
  forall n, 0 <= n <= last -> Fits asked (Reaches (Takes allowed) g n) (g n).

Section Pile.
  Variables (allowed : Z -> Z -> Prop) (g : Z -> Z) (last : Z).

  Lemma pile_descends n m : 0 <= n <= last -> Takes allowed n m -> 0 <= m <= last /\ 0 <= m < n.
  Proof. intros N [M _]. lia. Qed.

  Lemma solves_outcomes : Solves allowed Values g last -> Solves allowed (Outcomes false) g last.
  Proof. intros solves n N. now apply values_give_outcomes, solves. Qed.

  Theorem pile_loses {misere Losing Winning} : OutcomeRules (Takes allowed) misere Losing Winning ->
    Solves allowed (Outcomes misere) g last -> forall n, 0 <= n <= last -> Losing n <-> g n = 0.
  Proof. intros rules solves. apply (outcomes_are_right _ g id _ pile_descends _ _ _ rules solves). Qed.

  Theorem pile_value {Value} : ValueRules (Takes allowed) Value ->
    Solves allowed Values g last -> forall n, 0 <= n <= last -> forall v, Value n v <-> v = g n.
  Proof. apply (values_are_right _ g id _ pile_descends). Qed.
End Pile.
