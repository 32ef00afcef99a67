(*@ part linear *)
(*@ need numerals *)

(** * Automata that compare a linear form with 0 *)

Inductive linear := Constant (c : Z) | Track (v : Z) | Plus (one other : linear) | Scaled (c : Z) (form : linear).
Definition Minus one other := Plus one (Scaled (-1) other).

Fixpoint total (e : Z -> Z) (form : linear) :=
  match form with
  | Constant c => c | Track v => e v | Plus one other => total e one + total e other | Scaled c form => c * total e form
  end.
Definition offset := total (fun _ => 0).

Lemma total_split form e d r c : (forall v, e v = c * d v + r v) -> total e form = c * (total d form - offset form) + total r form.
Proof. intro H. unfold offset. induction form; cbn [total]; rewrite ?H, ?IHform, ?IHform1, ?IHform2; ring. Qed.

(* Where a track cancels out, it isn't asked for. *)
Fixpoint pruned (t : tree Z) :=
  match t with
  | Leaf _ => t
  | Ask v d yes no =>
      let yes := pruned yes in let no := pruned no in
      if every (fun same => same) (merge Z.eqb yes no) then yes else Ask v d yes no
  end.

Lemma choose_pruned t l : choose (pruned t) l = choose t l.
Proof.
  induction t; cbn [pruned choose]; [easy|]. rewrite <- IHt1, <- IHt2. destruct every eqn:H; [|easy].
  apply (every_choice _ _ l) in H. rewrite choose_merge in H. reflect. now split_comparisons.
Qed.

Section Linear.
  Context {N : numeration}.

  (** What one letter adds to the form. *)
  Fixpoint digit_sum form :=
    match form with
    | Constant _ => Leaf 0
    | Track v => digit v
    | Plus one other => pruned (merge Z.add (digit_sum one) (digit_sum other))
    | Scaled c form => convert (Z.mul c) (digit_sum form)
    end.

  Lemma choose_digit_sum form k e : Within (S k) e ->
    choose (digit_sum form) (fun v => e v / place k) = total (fun v => e v / place k) form - offset form.
  Proof.
    intro W. unfold offset. induction form; cbn [digit_sum total choose];
      rewrite ?choose_pruned, ?choose_merge, ?choose_convert, ?choose_digit, ?IHform by apply first_digit, W; lia.
  Qed.

  (** A running sum is a pair: what the digits so far are worth, and what they would be one place lower. *)
  Definition append (w added : Z * Z) := (fst (shift w) + fst added, fst w + snd added).
  Definition twice (d : Z) := (d, d).

  Lemma shift_twice k : forall w d,
    fst (Nat.iter k shift (append w (twice d))) = fst (Nat.iter (S k) shift w) + place k * d /\
    snd (Nat.iter k shift (append w (twice d))) = snd (Nat.iter (S k) shift w) + lower_place k * d.
  Proof.
    induction k; intros; [cbn - [Z.mul]; lia|]. destruct (place_step k) as [-> ->], (IHk w d) as [A B].
    change (Nat.iter (S k) shift (append ?w ?d)) with (shift (Nat.iter k shift (append w d))).
    change (Nat.iter (S (S k)) shift w) with (shift (Nat.iter (S k) shift w)).
    unfold shift at 1 3 5 7. cbn [fst snd]. rewrite A, B. lia.
  Qed.

  Lemma sum_of_word form k : forall e w, Within k e ->
    fst (fold_left append (map (fun l => twice (choose (digit_sum form) l)) (word k e)) w) =
    fst (Nat.iter k shift w) + total e form - offset form.
  Proof.
    induction k; intros e w W; cbn [word map fold_left].
    - rewrite (total_split form e e (fun _ => 0) 0); [unfold offset; cbn [Nat.iter nat_rect]; lia|].
      intro v. specialize (W v). cbn in W. lia.
    - rewrite IHk, (proj1 (shift_twice _ _ _)), choose_digit_sum by first [apply within_rest | easy].
      rewrite (total_split form e _ _ _ (fun v => proj1 (first_digit k _ (W v)))). lia.
  Qed.

  Lemma shift_zero k : Nat.iter k shift (0, 0) = (0, 0).
  Proof. induction k; [easy|]. unfold Nat.iter in *. cbn [nat_rect]. rewrite IHk. unfold shift. cbn [fst snd]. f_equal. lia. Qed.

  (** Whether [c] plus the sum is positive, and will stay so if no letter takes away more than [most]. *)
  Definition is_high most c (now lower : Z) :=
    if 0 <? c + now then
      (0 <=? now) && (most <=? (radix - 1) * now + carry * lower) && ((1 + carry) * most <=? (radix - 1 + carry) * now)
    else false.

  Lemma stays_high most c now lower s t : - most <= s -> - most <= t -> is_high most c now lower = true ->
    0 < c + now /\ is_high most c (radix * now + carry * lower + s) (now + t) = true.
  Proof.
    unfold is_high. intros S T H. destruct (Z.ltb_spec 0 (c + now)); [reflect | easy]. split; [easy|].
    assert (rises : now <= radix * now + carry * lower + s) by lia. revert rises.
    generalize (radix * now + carry * lower + s). intros later rises.
    destruct (Z.ltb_spec 0 (c + later)); [|lia]. rewrite !andb_true_iff, !Z.leb_le.
    destruct proper as [[E ?]|[E ?]]; rewrite E in *; nia.
  Qed.

  Inductive running := Above | Below | Open (w : Z * Z).

  Definition running_key r :=
    match r with Above => [] | Below => [1%positive] | Open w => integer_key (fst w) ++ integer_key (snd w) end.

  Section Sign.
    Variables (added : tree (Z * Z)) (c : Z) (test : comparison -> bool).

    Definition settle down up w :=
      if is_high down c (fst w) (snd w) then Above else if is_high up (- c) (- fst w) (- snd w) then Below else Open w.

    Definition by_sign :=
      let down := greatest (fun a => - Z.min (fst a) (snd a)) added in
      let up := greatest (fun a => Z.max (fst a) (snd a)) added in
      scan running_key (settle down up (0, 0)) added
        (fun r a => match r with Open w => settle down up (append w a) | _ => r end)
        (fun r => test match r with Above => Gt | Below => Lt | Open w => c + fst w ?= 0 end).

    Lemma by_sign_decides w : Decides by_sign w (test (c + fst (fold_left append (map (choose added) w) (0, 0)) ?= 0) = true).
    Proof.
      eapply decides_same.
      { apply scan_decides. intros [| |[]] [| |[]] [=]; trivial. do 2 f_equal; apply integer_key_distinct; unfold integer_key; congruence. }
      set (down := greatest (fun a => - _) _). set (up := greatest _ _). set (step := fun r a => _).
      assert (stays : forall r, (forall a, step r a = r) -> forall w, fold_left step w r = r).
      { intros r H w'. induction w'; cbn [fold_left]; rewrite ?H; easy. }
      assert (bounds : forall l, let a := choose added l in - Z.min (fst a) (snd a) <= down /\ Z.max (fst a) (snd a) <= up).
      { intro l. exact (conj (at_most_greatest (fun a => - Z.min (fst a) (snd a)) added l) (at_most_greatest (fun a => Z.max (fst a) (snd a)) added l)). }
      assert (high : forall w p, is_high down c (fst p) (snd p) = true -> 0 < c + fst (fold_left append (map (choose added) w) p)).
      { clear w. induction w as [|l w IH]; intros p H; [apply (stays_high _ _ _ _ (- down) (- down)) in H; cbn; lia|].
        apply IH, stays_high; trivial; destruct (bounds l); lia. }
      assert (low : forall w p, is_high up (- c) (- fst p) (- snd p) = true -> c + fst (fold_left append (map (choose added) w) p) < 0).
      { clear w. induction w as [|l w IH]; intros p H; [apply (stays_high _ _ _ _ (- up) (- up)) in H; cbn; lia|].
        apply (stays_high _ _ _ _ (- fst (choose added l)) (- snd (choose added l))) in H as [_ H]; [|destruct (bounds l); lia ..].
        apply IH. rewrite <- H. cbn [append shift fst snd]. f_equal; lia. }
      generalize (0, 0). induction w as [|l w IH]; intro p; unfold settle at 1;
        (destruct is_high eqn:H; [now rewrite stays, (proj2 (Z.compare_gt_iff _ _) (high _ p H)) | clear H]);
        (destruct is_high eqn:H; [now rewrite stays, (low _ p H) | ]); [easy | apply IH].
    Qed.
  End Sign.

  Inductive relation := Equal | Less | AtMost.

  Definition Related r (x y : Z) := match r with Equal => x = y | Less => x < y | AtMost => x <= y end.
  Definition allows r sign := match r, sign with Equal, Eq | Less, Lt | AtMost, (Lt | Eq) => true | _, _ => false end.

  Definition compared r one other :=
    tidy (by_sign (convert twice (digit_sum (Minus one other))) (offset (Minus one other)) (allows r)).

  Lemma says_compared r one other e : Says (compared r one other) e (Related r (total e one) (total e other)).
  Proof.
    apply says_tidy. intros k W. eapply decides_same; [apply by_sign_decides|].
    rewrite (map_ext _ _ (choose_convert _ _)), sum_of_word, shift_zero by assumption. cbn [fst Minus total].
    generalize (offset (Minus one other)). intro c.
    match goal with |- context [?x ?= 0] => destruct (Z.compare_spec x 0) end; destruct r; cbn [allows Related]; lia.
  Qed.
End Linear.
