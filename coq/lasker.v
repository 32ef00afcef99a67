(*@ part lasker *)
(*@ need splits rises *)

(** * Lasker's Nim *)

Definition LaskerCuts (n a b : Z) := 0 <= a < n /\ b = 0 \/ 0 < a /\ 0 < b /\ a + b = n.

Lemma lasker_progresses : Progresses LaskerCuts.
Proof. unfold LaskerCuts. intros n a b. lia. Qed.

(* Each 4j + 3 and 4j + 4 change places. *)
Definition swapped n := if n mod 4 =? 3 then n + 1 else if (n mod 4 =? 0) && (0 <? n) then n - 1 else n.

Lemma swapped_cases n : 0 <= n -> n = 0 /\ swapped n = 0 \/ exists j, 0 <= j /\
  (n = 4 * j + 1 /\ swapped n = n \/ n = 4 * j + 2 /\ swapped n = n \/ n = 4 * j + 3 /\ swapped n = n + 1 \/ n = 4 * j + 4 /\ swapped n = n - 1).
Proof.
  intro. destruct (Z.eq_dec n 0) as [-> | ?]; [now left | right]. exists ((n - 1) / 4).
  unfold swapped. split_comparisons; cbn [andb]; Z.div_mod_to_equations; lia.
Qed.

Lemma swapped_rises : RisesBy 1 4 4 swapped.
Proof. intros n N. destruct (swapped_cases n) as [|[]], (swapped_cases (n + 4)) as [|[]]; lia. Qed.

(* The last two bits of the parts' xor never match those of the pile's value. *)
Lemma split_changes a b : 0 < a -> 0 < b -> Z.lxor (swapped a) (swapped b) <> swapped (a + b).
Proof.
  assert (low_bits : forall n, 0 < n -> exists j r, n = 4 * j + r /\ (r = 1 \/ r = 2 \/ r = 3 \/ r = 4) /\ swapped n mod 4 = swapped r mod 4).
  { intros n N. destruct (periods_later 1 4 n) as (r & j & -> & J & R); try lia. exists j, r.
    rewrite (rises_often swapped_rises), Z.mod_add; lia. }
  assert (xor_low : forall x y, Z.lxor x y mod 4 = Z.lxor (x mod 4) (y mod 4)).
  { intros. rewrite <- !(Z.land_ones _ 2) by lia. apply Z.bits_inj. intro k.
    rewrite Z.lxor_spec, !Z.land_spec, Z.lxor_spec. now destruct (Z.testbit x k), (Z.testbit y k), (Z.testbit (Z.ones 2) k). }
  intros A B E%(f_equal (fun x => x mod 4)). rewrite xor_low in E.
  destruct (low_bits a A) as (i & r & ? & R & X), (low_bits b B) as (j & s & ? & S & Y). rewrite X, Y in E.
  replace (a + b) with (r + s + (i + j) * 4) in E by lia. rewrite (rises_often swapped_rises), Z.mod_add in E by lia.
  destruct R as [-> | [-> | [-> | ->]]], S as [-> | [-> | [-> | ->]]]; discriminate E.
Qed.

Theorem solves_lasker last : SolvesSplits LaskerCuts swapped last.
Proof.
  intros n [N _]. pose proof (swapped_cases n N) as own. unfold LaskerCuts. repeat split; [destruct own as [|[]]; lia | |].
  - intros (a & b & [[A ->] | (A & B & <-)] & E); [|now apply (split_changes a b)].
    rewrite Z.lxor_0_r in E. destruct own as [|[]], (swapped_cases a) as [|[]]; lia.
  - intros w W. pose proof (swapped_cases w (proj1 W)) as cases. destruct (Z_lt_le_dec (swapped w) n).
    { exists (swapped w), 0. rewrite Z.lxor_0_r. destruct cases as [|[]]; (destruct (swapped_cases (swapped w)) as [|[]]; lia). }
    assert (w = n /\ exists j, 0 <= j /\ n = 4 * j + 3) as (-> & j & J & E)
      by (destruct own as [|[j ?]], cases as [|[]]; try lia; split; [|exists j]; lia).
    exists 1, (n - 1). split; [lia|]. replace (swapped (n - 1)) with (n - 1) by (destruct (swapped_cases (n - 1)) as [|[]]; lia).
    rewrite xor_halves. change (swapped 1) with 1. change (1 / 2) with 0. rewrite Z.lxor_0_l. clear - E. Z.div_mod_to_equations. lia.
Qed.
