Fixpoint digits_within (fuel : nat) (base n : Z) := match fuel with S less => if 0 <? n then n mod base :: digits_within less base (n / base) else [] | O => [] end.
Definition digits (base n : Z) := digits_within (S (Z.to_nat (Z.log2 n))) base n. (* the last digit first *)
Definition digitsum (n : Z) := fold_right Z.add 0 (digits 10 n).
Definition popcount (n : Z) := fold_right Z.add 0 (digits 2 n).
Definition bitlength (n : Z) := fold_right (fun _ count => count + 1) 0 (digits 2 n).
Definition trailingzeros (n : Z) := fold_right (fun bit count => if bit =? 0 then count + 1 else 0) 0 (digits 2 n).
Definition greatest_digit (n : Z) := fold_right Z.max 0 (digits 10 n).
Definition least_digit (n : Z) := fold_right Z.min (greatest_digit n) (filter (Z.ltb 0) (digits 10 n)).
Definition fib (n : Z) := fst (Z.iter n (fun pair => (snd pair, fst pair + snd pair)) (0, 1)).
Definition factorial (n : Z) := snd (Z.iter n (fun pair => (fst pair + 1, fst pair * snd pair)) (1, 1)).
Definition run (base : Z) rows labels (n : Z) := nth (Z.to_nat (fold_right (fun digit state => nth (Z.to_nat digit) (nth (Z.to_nat state) rows []) 0) 0 (digits base n))) labels 0. (* an automaton, from state 0 *)
