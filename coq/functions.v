(* What a statement may call. Each is one line, and a statement shows just those that it needs. *)

(*@ part digits *)
Fixpoint digits_within (fuel : nat) (base n : Z) := match fuel with S less => if 0 <? n then n mod base :: digits_within less base (n / base) else [] | O => [] end.
Definition digits (base n : Z) := digits_within (S (Z.to_nat (Z.log2 n))) base n. (* the last digit first *)

(*@ part digitsum *)
(*@ need digits *)
Definition digitsum (n : Z) := fold_right Z.add 0 (digits 10 n).

(*@ part popcount *)
(*@ need digits *)
Definition popcount (n : Z) := fold_right Z.add 0 (digits 2 n).

(*@ part bitlength *)
(*@ need digits *)
Definition bitlength (n : Z) := fold_right (fun _ count => count + 1) 0 (digits 2 n).

(*@ part trailingzeros *)
(*@ need digits *)
Definition trailingzeros (n : Z) := fold_right (fun bit count => if bit =? 0 then count + 1 else 0) 0 (digits 2 n).

(*@ part greatest_digit *)
(*@ need digits *)
Definition greatest_digit (n : Z) := fold_right Z.max 0 (digits 10 n).

(*@ part least_digit *)
(*@ need greatest_digit *)
Definition least_digit (n : Z) := fold_right Z.min (greatest_digit n) (filter (Z.ltb 0) (digits 10 n)).

(*@ part fib *)
Definition fib (n : Z) := fst (Z.iter n (fun pair => (snd pair, fst pair + snd pair)) (0, 1)).

(*@ part factorial *)
Definition factorial (n : Z) := snd (Z.iter n (fun pair => (fst pair + 1, fst pair * snd pair)) (1, 1)).

(*@ part run *)
(*@ need digits *)
Definition run (base : Z) rows labels (n : Z) := nth (Z.to_nat (fold_right (fun digit state => nth (Z.to_nat digit) (nth (Z.to_nat state) rows []) 0) 0 (digits base n))) labels 0. (* an automaton, from state 0 *)

(*@ part golden *)
Definition golden (n : Z) := (n + if n <? 0 then -1 - Z.sqrt (5 * n * n) else Z.sqrt (5 * n * n)) / 2. (* n times the golden ratio, rounded down *)

(*@ part worth *)
Definition worth (a b : Z) (k : nat) := fst (Nat.iter k (fun w => (a * fst w + b * snd w, fst w)) (1, 1)). (* of the digit k places from the last: 1, a + b, .. *)

(*@ part label *)
(*@ need worth *)
Fixpoint read (a b : Z) rows (k : nat) (p : list Z) (state : Z) := match k with O => state | S k => read a b rows k (map (fun x => x mod worth a b k) p)
  (nth (Z.to_nat (fold_right (fun x letter => x / worth a b k + (a + b) * letter) 0 p)) (nth (Z.to_nat state) rows []) 0) end. (* k digits of each pile *)
Definition label (a b : Z) rows labels (p : list Z) := nth (Z.to_nat (read a b rows (Z.to_nat (fold_right Z.add 0 p)) p 0)) labels 0.
