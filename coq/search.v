(*@ part search *)
(*@ need basics *)

(** * Checking every state that can be reached *)

Section Search.
  Context {state : Type} (same : forall s t : state, {s = t} + {s <> t}) (hash : state -> Z).
  Variables (next : state -> list state) (good : state -> bool).

  Definition key s := Z.to_pos (hash s + 1).
  Definition bucket (seen : PositiveMap.t (list state)) s :=
    match PositiveMap.find (key s) seen with Some states => states | None => [] end.
  Definition knows seen s := existsb (fun t => if same s t then true else false) (bucket seen s).
  Definition learn s seen := PositiveMap.add (key s) (s :: bucket seen s) seen.

  (* By breadth. What it finds is checked afterwards, so nothing is proved about it. *)
  Fixpoint explore (rounds : nat) seen (fresh found : list state) :=
    match rounds, fresh with
    | S less, _ :: _ =>
        let '(seen, later) :=
          fold_left (fun met s =>
            fold_left (fun met t => if knows (fst met) t then met else (learn t (fst met), t :: snd met)) (next s) met)
            fresh (seen, []) in
        explore less seen later (fresh ++ found)
    | _, _ => found
    end.

  Definition all_good (first : state) :=
    let states := explore (Z.to_nat 1000000) (learn first (PositiveMap.empty _)) [first] [] in
    let seen := fold_left (fun seen s => learn s seen) states (PositiveMap.empty _) in
    knows seen first && forallb (fun s => good s && forallb (knows seen) (next s)) states.

  Lemma knows_only states s :
    knows (fold_left (fun seen s => learn s seen) states (PositiveMap.empty _)) s = true -> In s states.
  Proof.
    unfold knows. rewrite existsb_exists, <- fold_left_rev_right, (in_rev states). intros (t & listed & equal).
    destruct (same s t) as [<- | ]; [clear equal | discriminate]. revert listed. generalize s at 2.
    induction (rev states) as [|u rest IH]; intro t; cbn [fold_right]; unfold bucket at 1.
    - now rewrite PositiveMap.gempty.
    - unfold learn at 1. destruct (Pos.eq_dec (key t) (key u)) as [-> | ?].
      + rewrite PositiveMap.gss. intros [|]; [now left | right; eauto].
      + rewrite PositiveMap.gso by assumption. right. eauto.
  Qed.

  Theorem all_good_spec first : all_good first = true ->
    exists Found : state -> Prop,
      Found first /\ forall s, Found s -> good s = true /\ forall t, In t (next s) -> Found t.
  Proof.
    unfold all_good. generalize (explore (Z.to_nat 1000000) (learn first (PositiveMap.empty _)) [first] []).
    intros states H. reflect. exists (fun s => In s states). split; [now apply knows_only|].
    rewrite forallb_forall in H0. intros s listed. specialize (H0 s listed). reflect.
    rewrite forallb_forall in H1. auto using knows_only.
  Qed.
End Search.

Definition mix (hash x : Z) := Z.land (31 * hash + x) 1048575.
