(*@ part refutations *)
(*@ need formulas *)

(** * The first pile at which a claim fails *)

Definition fails_first claim (g : Z -> Z) pile :=
  all_below pile (fun n => test (at_pile n (g n)) claim) && negb (test (at_pile pile (g pile)) claim).

Lemma fails_first_spec claim g pile : fails_first claim g pile = true ->
  (forall n, 0 <= n < pile -> Means (at_pile n (g n)) claim) /\ ~ Means (at_pile pile (g pile)) claim.
Proof.
  unfold fails_first. intro H. reflect. split.
  - intros n N. apply test_spec. exact (all_below_at _ _ n H N).
  - rewrite <- test_spec. congruence.
Qed.
