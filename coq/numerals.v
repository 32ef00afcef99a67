(*@ part numerals *)
(*@ need machines worth *)

(** * Numerals, and what a machine says of numbers *)

(** Each place is worth [radix] times the last, plus [carry] times the one before. *)
Class numeration := { radix : Z; carry : Z; is_proper : (carry =? 0) && (2 <=? radix) || (carry =? 1) && (1 <=? radix) = true }.

Section Numerals.
  Context {N : numeration}.

  Lemma proper : carry = 0 /\ 2 <= radix \/ carry = 1 /\ 1 <= radix.
  Proof. destruct (orb_prop _ _ is_proper); reflect; auto. Qed.

  Definition shift (w : Z * Z) := (radix * fst w + carry * snd w, fst w).
  Definition place := worth radix carry.
  Definition lower_place k := snd (Nat.iter k shift (1, 1)).
  Definition all_digits := range 0 (radix + carry).

  Lemma place_step k : place (S k) = radix * place k + carry * lower_place k /\ lower_place (S k) = place k.
  Proof. easy. Qed.

  Lemma place_bounds k : 0 < lower_place k <= place k /\ Z.of_nat k < place k.
  Proof. induction k; [now cbn|]. destruct (place_step k) as [-> ->], proper as [[-> ?]|[-> ?]]; nia. Qed.

  Lemma place_rises k : place k < place (S k).
  Proof. pose proof (place_bounds k). destruct (place_step k) as [-> _], proper as [[-> ?]|[-> ?]]; nia. Qed.

  Lemma place_grows j k : (j <= k)%nat -> place j <= place k.
  Proof. induction 1 as [|k]; [|pose proof (place_rises k)]; lia. Qed.

  Lemma first_digit k x : 0 <= x < place (S k) ->
    x = place k * (x / place k) + x mod place k /\ 0 <= x mod place k < place k /\ 0 <= x / place k < radix + carry.
  Proof.
    pose proof (place_bounds k). destruct (place_step k) as [-> _]. intro X.
    repeat split; [apply Z.div_mod | apply Z.mod_pos_bound | apply Z.mod_pos_bound | apply Z.div_pos | apply Z.div_lt_upper_bound];
      destruct proper as [[E ?]|[E ?]]; rewrite ?E in *; lia.
  Qed.

  (** The [k] digits of one number, and of the number on each track, from the first digit. *)
  Fixpoint numeral k x := match k with O => [] | S k => x / place k :: numeral k (x mod place k) end.
  Fixpoint word k (e : Z -> Z) : list letter :=
    match k with O => [] | S k => (fun v => e v / place k) :: word k (fun v => e v mod place k) end.

  Definition Within k (e : Z -> Z) := forall v, 0 <= e v < place k.

  Lemma within_rest k e : Within k (fun v => e v mod place k).
  Proof. intro. apply Z.mod_pos_bound. pose proof (place_bounds k). lia. Qed.

  Lemma within_more j k e : Within j e -> (j <= k)%nat -> Within k e.
  Proof. intros W ?%place_grows v. specialize (W v). lia. Qed.

  Lemma within_update k e v x : Within k e -> 0 <= x < place k -> Within k (update e v x).
  Proof. intros W X u. unfold update. now destruct (u =? v). Qed.

  Lemma lengths k : forall e x, length (word k e) = k /\ length (numeral k x) = k.
  Proof. induction k; intros; cbn; [easy | split; f_equal; now apply IHk]. Qed.

  Definition digit v := digit_from v 0 (Z.to_nat (radix + carry - 1)).

  Lemma choose_digit v l : 0 <= l v < radix + carry -> choose (digit v) l = l v.
  Proof. intro. apply choose_digit_from. lia. Qed.

  Lemma column_of_word v k : forall e, Within k e -> map (choose (digit v)) (word k e) = numeral k (e v).
  Proof.
    induction k; intros e W; cbn [word map numeral]; [reflexivity|].
    rewrite IHk, choose_digit by first [apply within_rest | apply first_digit, W]. reflexivity.
  Qed.

  Lemma walk_same {S} (next : S -> tree S) k : forall e e' s, (forall v, e v = e' v) ->
    walk next (word k e) s = walk next (word k e') s.
  Proof.
    induction k; intros e e' s same; [reflexivity|]. cbn [word walk fold_left].
    erewrite choose_same; [apply IHk|]; intro; cbv beta; now rewrite same.
  Qed.

  Lemma walk_with_track {S} (next : S -> tree S) v k : forall e x s,
    walk next (with_track v (word k e) (numeral k x)) s = walk next (word k (update e v x)) s.
  Proof.
    induction k; intros; [reflexivity|]. cbn [word numeral with_track walk fold_left].
    erewrite choose_same; [etransitivity; [apply IHk | apply walk_same]|]; intro u; unfold update; now destruct (u =? v).
  Qed.

  Lemma walk_zero {S} (next : S -> tree S) k e s : Within k e ->
    walk next (word (Datatypes.S k) e) s = walk next (word k e) (choose (next s) (fun _ => 0)).
  Proof.
    intro W. cbn [word walk fold_left].
    erewrite choose_same; [apply walk_same|]; intro; [apply Z.mod_small | apply Z.div_small]; apply W.
  Qed.

  (** The machine accepts the numbers [e] just if [Q] holds, however many digits they are given. *)
  Definition Says (A : machine) e (Q : Prop) := forall k, Within k e -> Decides A (word k e) Q.

  Lemma says_same A e (P Q : Prop) : Says A e P -> ((forall v, 0 <= e v) -> P <-> Q) -> Says A e Q.
  Proof. intros H same k W. eapply decides_same; [now apply H | apply same, W]. Qed.

  Lemma says_naturals A e Q : ((forall v, 0 <= e v) -> Says A e Q) -> Says A e Q.
  Proof. intros H k W. apply H; [apply W | assumption]. Qed.

  Lemma says_nothing e Q : Says None e Q.
  Proof. easy. Qed.

  Lemma says_always answer e : Says (always answer) e (answer = true).
  Proof. intros k _. apply is_always_decides. now destruct answer. Qed.

  Lemma says_both A B e (P Q : Prop) : Says A e P -> (P -> Says B e Q) -> Says (both A B) e (P /\ Q).
  Proof. intros HA HB k W. apply (join_decides true); [now apply HA | intro; apply HB; tauto]. Qed.

  Lemma says_either A B e P Q : Says A e P -> Says B e Q -> Says (either A B) e (P \/ Q).
  Proof. intros HA HB k W. apply (join_decides false); auto. Qed.

  (** ** The columns that are numerals *)

  (* State 1 follows a digit after which only 0 may come. State 2 is for what isn't a numeral. *)
  Definition next_rule s d := if s =? 0 then if d =? radix then 1 else 0 else if (s =? 1) && (d =? 0) then 0 else 2.
  Definition room s k := if s =? 0 then place k else if s =? 1 then lower_place k else 0.
  Definition is_numeral v := scan integer_key 0 (digit v) next_rule (fun s => 0 <? room s 0).

  Lemma room_step s k d x : 0 <= d < radix + carry -> 0 <= x ->
    x < room (next_rule s d) k <-> x < place k /\ place k * d + x < room s (S k).
  Proof.
    pose proof (place_bounds k) as [? _]. unfold room, next_rule. destruct (place_step k) as [-> ->].
    destruct (s =? 0); [|destruct (s =? 1)]; cbn [andb]; [destruct (Z.eqb_spec d radix) | destruct (Z.eqb_spec d 0) |];
      cbn [Z.eqb Pos.eqb]; [destruct proper as [[-> ?]|[-> ?]] ..| | |]; nia.
  Qed.

  Lemma numeral_is_valid k : forall s x, 0 <= x < room s k ->
    incl (numeral k x) all_digits /\ 0 < room (fold_left next_rule (numeral k x) s) 0.
  Proof.
    induction k; intros s x X; cbn [numeral fold_left]; [split; [easy | lia]|].
    destruct (first_digit k x) as (? & ? & D).
    { pose proof (place_bounds (S k)). revert X. unfold room. split_comparisons; lia. }
    destruct (IHk (next_rule s (x / place k)) (x mod place k)); [rewrite room_step; lia|].
    split; [apply incl_cons; [now apply in_range|] | ]; assumption.
  Qed.

  Lemma valid_is_numeral column : forall s, incl column all_digits -> 0 < room (fold_left next_rule column s) 0 ->
    exists x, 0 <= x < room s (length column) /\ column = numeral (length column) x.
  Proof.
    induction column as [|d column IH]; intros s digits valid; [now exists 0|].
    apply incl_cons_inv in digits as [D%in_range digits]. destruct (IH _ digits valid) as (x & [natural X] & E).
    apply room_step in X; trivial. exists (place (length column) * d + x). cbn [length numeral]. split; [nia|].
    rewrite <- (Z.div_unique _ _ d x), <- (Z.mod_unique _ _ d x) by lia. congruence.
  Qed.

  Lemma says_is_numeral v e : Says (is_numeral v) e True.
  Proof.
    intros k W. eapply decides_same; [apply scan_decides, integer_key_distinct|]. cbv beta.
    rewrite column_of_word, Z.ltb_lt by assumption. destruct (numeral_is_valid k 0 (e v) (W v)). tauto.
  Qed.

  Fixpoint tracks_in (t : tree positive) found :=
    match t with Leaf _ => found | Ask v _ yes no => tracks_in yes (tracks_in no (if existsb (Z.eqb v) found then found else v :: found)) end.

  Definition are_numerals (A : machine) :=
    fold_right (fun v others => both (is_numeral v) others) (always true)
      (match A, carry with Some M, 1 => PositiveMap.fold (fun _ r => tracks_in (snd r)) M [] | _, _ => [] end).

  Lemma says_are_numerals A e : Says (are_numerals A) e True.
  Proof.
    unfold are_numerals. induction (match A with Some _ => _ | None => _ end); cbn [fold_right];
      (eapply says_same; [eauto using says_always, says_both, says_is_numeral | easy]).
  Qed.

  (** It rejects whatever isn't a numeral. That keeps automata small. *)
  Definition tidy A := both A (are_numerals A).
  Definition negation A := tidy (opposite A).

  Lemma says_tidy A e P : Says A e P -> Says (tidy A) e P.
  Proof. intro. eapply says_same; [apply says_both; eauto using says_are_numerals | tauto]. Qed.

  Lemma says_negation A e P : Says A e P -> Says (negation A) e (~ P).
  Proof. intro H. apply says_tidy. intros k W. now apply opposite_decides, H. Qed.

  (** What a machine says is decidable. *)
  Lemma says_by_cases A B e (P Q : Prop) : Says A e P -> (A = None -> B = None) ->
    (P \/ ~ P -> Says B e Q) -> Says B e Q.
  Proof.
    intros HA none HB k W. destruct A as [M|]; [|now rewrite none].
    apply HB; [rewrite <- (HA k W M eq_refl); destruct accepts_from; auto | assumption].
  Qed.

  Definition branch A (if_so if_not : unit -> machine) :=
    match A with Some _ => either (join true A if_so) (join true (negation A) if_not) | None => None end.

  Lemma says_branch A if_so if_not e (P Q : Prop) : Says A e P ->
    (P -> Says (if_so tt) e Q) -> (~ P -> Says (if_not tt) e Q) -> Says (branch A if_so if_not) e Q.
  Proof.
    intros HA so not. apply (says_by_cases A _ e P); [assumption | now intros -> | intro]. destruct A; [|easy].
    eapply says_same; [apply says_either; apply says_both; eauto using says_negation | tauto].
  Qed.

  Definition never := is_always false.

  Lemma never_says A e P k : never (tidy A) = true -> Says A e P -> Within k e -> ~ P.
  Proof.
    intros H S%says_tidy W. pose proof (is_always_decides _ _ (word k e) H) as E. specialize (S k W).
    destruct (tidy A) as [M|]; [|easy]. now rewrite <- (S M eq_refl), (E M eq_refl).
  Qed.

  (** ** "For some natural number" *)

  (* The number may be longer than the others, so they are given leading zeros until that changes nothing. *)
  Fixpoint after_zeros (rounds : nat) next (all : list positive) :=
    let more := choose (next all) (fun _ => 0) in
    if same_key more all then Some all else match rounds with S less => after_zeros less next more | O => None end.

  Lemma after_zeros_walk next first k e rounds : Within k e -> forall all, after_zeros rounds next all = Some first ->
    forall j, (rounds <= j)%nat -> walk next (word (j + k) e) all = walk next (word k e) first.
  Proof.
    intro W. assert (longer : forall j, Within (j + k) e) by (intro; apply (within_more k); [easy | lia]).
    induction rounds; intro all; cbn [after_zeros]; destruct same_key eqn:E; try easy.
    1, 2: apply same_key_equal in E; intros [= <-] j _; induction j; [easy | cbn [Nat.add]; now rewrite walk_zero, E].
    intros H [|j] ?; [lia|]. cbn [Nat.add]. rewrite walk_zero by easy. apply IHrounds; [easy | lia].
  Qed.

  Definition for_some v (A : machine) : machine :=
    match both A (both (is_numeral v) (are_numerals A)) with
    | Some M =>
        let next := next_subset all_digits v M in
        match after_zeros most_rounds next [1%positive] with
        | Some first => build (fun all => all) first next (subset_accepts M)
        | None => None
        end
    | None => None
    end.

  Lemma only_numerals v A B M w column : both A (both (is_numeral v) B) = Some M ->
    length column = length w -> incl column all_digits -> accepts_from M 1%positive (with_track v w column) = true ->
    0 < room (fold_left next_rule column 0) 0.
  Proof.
    intros E L D. set (w' := with_track v w column).
    assert (any : forall A, Decides A w' (forall M, A = Some M -> accepts_from M 1%positive w' = true)).
    { intros ? ? ->. split; [congruence | auto]. }
    rewrite (join_decides true A _ w' _ _ (any A)
      (fun _ => join_decides true _ (fun _ => B) w' _ _ (scan_decides _ _ _ _ _ w' integer_key_distinct) (fun _ => any B)) M E).
    intros (_ & H%Z.ltb_lt & _). replace column with (map (choose (digit v)) w'); [exact H|]. clear - L D. subst w'.
    revert w L. induction column as [|d column IH]; intros [|l w] [=]; [easy|]. apply incl_cons_inv in D as [D%in_range ?].
    cbn [with_track map]. rewrite IH, choose_digit; unfold update; rewrite ?Z.eqb_refl; easy.
  Qed.

  Lemma says_for_some v A e (P : Z -> Prop) :
    (forall x, 0 <= x -> Says A (update e v x) (P x)) -> Says (for_some v A) e (exists x, 0 <= x /\ P x).
  Proof.
    intros HA k W. unfold for_some. destruct join as [M|] eqn:E; [cbv zeta | easy].
    destruct (after_zeros most_rounds _ _) as [first|] eqn:zeros; [|discriminate].
    eapply decides_same; [apply build_decides; trivial|].
    assert (HM : forall j x, 0 <= x < place (j + k) ->
      accepts_from M 1%positive (with_track v (word (j + k) e) (numeral (j + k) x)) = true <-> P x /\ True /\ True).
    { intros j x X. unfold accepts_from. rewrite walk_with_track.
      refine (says_both _ _ _ _ _ (HA x _) (fun _ => says_both _ _ _ _ _ (says_is_numeral v _) (fun _ => says_are_numerals A _)) _ _ M E);
        [lia | apply within_update; [apply (within_more k); [easy | lia] | easy]]. }
    pose proof (after_zeros_walk _ _ k e _ W _ zeros) as padded. revert padded. generalize most_rounds. intros j padded. split.
    - rewrite <- (padded j), subsets_accept by lia. intros (s & column & [<-|[]] & L & D & H).
      destruct (valid_is_numeral column 0 D (only_numerals _ _ _ _ _ _ E L D H)) as (x & X & same).
      rewrite L, (proj1 (lengths _ _ 0)) in X, same. rewrite same in H. exists x. split; [apply X | exact (proj1 (proj1 (HM _ _ X) H))].
    - intros (x & X & H). set (i := (j + Z.to_nat x)%nat). rewrite <- (padded i), subsets_accept by lia.
      assert (small : 0 <= x < place (i + k)) by (pose proof (place_bounds (i + k)); lia).
      exists 1%positive, (numeral (i + k) x). destruct (lengths (i + k) e x) as [-> ->].
      repeat split; [now left | apply (numeral_is_valid _ 0), small | apply HM; auto].
  Qed.
End Numerals.
