(* A file for a linear claim on one pile, about one rule or a whole family. src/explain/coq/family.c fills these. *)

(*@ part statement_of_family *)
Set Warnings "-deprecated-from-Coq,-register-all". From Coq Require Import ZArith List. Import ListNotations. Open Scope Z_scope.
Section Family. Variables $parameters : Z.
Definition allowed (n take : Z) := $allowed.
Definition move (n n' : Z) := 0 <= n' < n /\ allowed n (n - n').
(*@ include outcomes_and_values *)
(*@ include condition *)
End Family.
Definition Claim := forall $parameters, $domain -> forall n, 0 <= n -> Holds$of_claim n.

(*@ part module_of_family *)
(*@ need strategies some_solution *)

Module ProofOfHolds.
Section Family.
(*@ if parameters *)
Variables $parameters : Z.
(*@ end *)

Definition says := $says = 1. (* or else the parameters alone make the claim true *)
Definition solution (n : Z) := $solution.
Definition take_to (n value : Z) := $take.
Definition any_take (n : Z) := $any_take.
(*@ if period *)
Definition Given (n : Z) := ($domain) /\ $piles /\ InPeriods n ($period) (n / ($period)).
(*@ else *)
Definition Given (n : Z) := ($domain) /\ $piles.
(*@ end *)

Ltac unfolded := cbv beta iota delta [allowed Takes says solution take_to any_take Given ForEachMove ForEachValue].
Lemma given n : $domain -> $piles -> Given n.
Proof. unfold Given. intros. repeat (assumption || constructor). Qed.

Lemma step n : Given n /\ says -> Fits $asked (Reaches (Takes (allowed$of_rule)) solution n) (solution n).
Proof.
  apply (fits_by_strategy _ solution n
           (fun value => Takes (allowed$of_rule) n (n - take_to n value) /\ solution (n - take_to n value) = value)
           (Takes (allowed$of_rule) n (n - any_take n))).
  - intros value attains. eexists. exact attains.
  - eauto.
  - unfolded. by_decision.
  - intro rest. replace rest with (n - (n - rest)) by lia. generalize (n - rest). intro take. unfolded. by_cases.
  - intro value. unfolded. by_cases.
Qed.

Definition Means (n value : Z) := $in_numbers.
(*@ if of_values *)
Definition Found (n value : Z) := Given n /\ 0 <= value /\ (says -> value = solution n).
(*@ else *)
Definition Found (n value : Z) := Given n /\ (says -> value = solution n).
(*@ end *)

Lemma meaning n : $domain -> $piles -> exists value, Found n value /\ (Holds$of_claim n <-> Means n value).
Proof.
  intros in_domain in_range. assert (within : 0 <= n <= n) by lia.
  assert (exists values, Solves (allowed$of_rule) $asked values n /\ (says -> values n = solution n))
    as (values & solved & agrees).
  { assert (Decidable.decidable says) as [? | ?] by (unfolded; by_decision).
    - exists solution. split; [intros pile ? | trivial]. apply step. split; [apply given|]; trivial. lia.
    - destruct (some_solution (allowed$of_rule) $asked) with n as [values ?];
        [intros; unfolded; by_decision | lia | now exists values]. }
  exists (values n). unfold Holds, Means. split.
(*@ if of_values *)
  { exact (conj (given n in_domain in_range) (conj (fits_natural _ _ (solved n within)) agrees)). }
  assert (value_rules : ValueRules (Takes (allowed$of_rule)) (Value$of_rule)) by by_definition.
  rewrite (the_value _ _ _ (pile_value _ _ _ value_rules solved n within)). apply solves_outcomes in solved.
(*@ else *)
  { exact (conj (given n in_domain in_range) agrees). }
(*@ end *)
(*@ if of_outcomes *)
  assert (outcome_rules : OutcomeRules (Takes (allowed$of_rule)) $is_misere (Losing$of_rule) (Winning$of_rule)) by by_definition.
  rewrite ?(pile_loses _ _ _ outcome_rules solved n within).
(*@ end *)
  exact (iff_refl _).
Qed.

(*@ if counterexample *)
Lemma fails_there n : $piles -> Holds n <-> n < $counterexample.
Proof.
  intro in_range. destruct (meaning n I in_range) as (value & found & ->).
  revert found. unfold Found, Means. unfolded. by_cases.
Qed.

Lemma holds : (forall n, 0 <= n < $counterexample -> Holds n) /\ ~ Holds $counterexample.
Proof. split; intros; rewrite fails_there; lia. Qed.
(*@ else *)
(*@ if parameters *)
Lemma holds : $domain -> forall n, 0 <= n -> Holds$of_claim n.
(*@ else *)
Lemma holds : forall n, 0 <= n -> Holds n.
(*@ end *)
Proof.
  intros. destruct (meaning n) as (value & found & ->); [trivial ..|].
  revert found. unfold Found, Means. unfolded. by_cases.
Qed.
(*@ end *)
End Family.
End ProofOfHolds.
