(*@ part classes *)
(*@ need slopes piles *)

(** * Periodic values, by classes of piles and of moves

    A number below [start] is a class by itself, and the later ones are classed by their remainders. For each class
    of piles, some moves are sure, and others can't be ruled out. The value must fit whichever of those are moves. *)

Definition fits_between asked (sure possible : list Z) v :=
  let is_empty (values : list Z) := match values with [] => true | _ => false end in
  match asked with
  | Values => (0 <=? v) && negb (has possible v) && all_below v (has sure)
  | Outcomes misere => if v =? 0 then negb (has possible 0) && negb (misere && is_empty sure)
                       else has sure 0 || misere && is_empty possible
  end.

Lemma fits_between_sound asked sure possible (Reached : Z -> Prop) v :
  (forall w, In w sure -> Reached w) -> (forall w, Reached w -> In w possible) ->
  fits_between asked sure possible v = true -> Fits asked Reached v.
Proof.
  intros real listed. assert (missing : forall w, has possible w = false -> ~ Reached w) by (intros w ? ?%listed%has_in; congruence).
  destruct asked as [|misere]; cbn; [|destruct (Z.eqb_spec v 0)]; intro H; reflect.
  - repeat split; auto. intros w W. apply real, has_in. eapply all_below_at; eassumption.
  - left. repeat split; auto. intros ->. destruct sure as [|w ?]; [discriminate | exists w; apply real; now left].
  - right. split; trivial. apply orb_prop in H as [H | H]; [left; now apply real, has_in | right].
    reflect. now destruct possible.
Qed.

(** ** The digits of a pile *)

(* The two extra variables are the least and the greatest digit. *)
Definition with_digits n take v :=
  match v with Extra false => least_digit n | Extra true => greatest_digit n | _ => at_pile n take v end.

Ltac digit_leaf n take e :=
  lazymatch e with n => Pile | take => Other | least_digit n => constr:(Extra false) | greatest_digit n => constr:(Extra true) end.

Definition greatest_of := fold_right Z.max 0.
Definition least_of set := fold_right Z.min (greatest_of set) set.

Lemma extremes_of n set : HasDigits n set -> least_digit n = least_of set /\ greatest_digit n = greatest_of set.
Proof.
  assert (most : forall l x, greatest_of l <= x <-> 0 <= x /\ forall d, In d l -> d <= x).
  { intros l x. rewrite <- Forall_forall. induction l; cbn [greatest_of fold_right]; [intuition constructor|].
    rewrite Z.max_lub_iff, Forall_cons_iff. tauto. }
  assert (least : forall top l x, x <= fold_right Z.min top l <-> x <= top /\ forall d, In d l -> x <= d).
  { intros top l x. rewrite <- Forall_forall. induction l; cbn [fold_right]; [intuition constructor|].
    rewrite Z.min_glb_iff, Forall_cons_iff. tauto. }
  unfold HasDigits. intro same. assert (E : greatest_digit n = greatest_of set).
  { enough (H : forall x, greatest_digit n <= x <-> greatest_of set <= x) by (apply Z.le_antisymm; apply H; lia).
    intro x. unfold greatest_digit. fold greatest_of. rewrite !most. setoid_rewrite same.
    split; intros [? H]; split; trivial; intro d; specialize (H d); [tauto | destruct (Z_lt_le_dec 0 d); [tauto | lia]]. }
  split; trivial. enough (H : forall x, x <= least_digit n <-> x <= least_of set) by (apply Z.le_antisymm; apply H; lia).
  intro x. unfold least_digit, least_of. rewrite !least, E. setoid_rewrite filter_In. setoid_rewrite same.
  setoid_rewrite Z.ltb_lt. split; intros [? H]; split; trivial; intros d []; auto.
Qed.

Definition digits_of n := filter (has (digits 10 n)) (range 1 10).

Lemma digits_of_spec n : 0 <= n -> HasDigits n (digits_of n) /\ (0 < n -> exists d, In d (digits_of n)) /\
  (n mod 10 = 0 \/ In (n mod 10) (digits_of n)).
Proof.
  intro N. assert (H : (forall d, In d (digits 10 n) -> d < 10) /\ (0 < n -> exists d, 0 < d /\ In d (digits 10 n)) /\
                       (n mod 10 = 0 \/ 0 < n mod 10 /\ In (n mod 10) (digits 10 n))).
  { revert n N. apply (digit_induction 10); [lia | cbn; intuition lia|]. intros n digit N D ? (small & some & _).
    rewrite digits_append, (proj2 (last_digit 10 n digit D)) by lia. cbn [In]. repeat split; [intros d [|]; [lia | auto] | | lia].
    intros _. destruct (Z.eq_dec digit 0); [destruct some as (d & ? & ?); [lia | eauto] | exists digit; lia]. }
  destruct H as (small & H). enough (same : HasDigits n (digits_of n)) by (split; trivial; red in same; now setoid_rewrite same).
  intro d. unfold digits_of. rewrite filter_In, in_range, has_in. specialize (small d). intuition lia.
Qed.

Fixpoint sublists (items : list Z) :=
  match items with [] => [[]] | x :: rest => let others := sublists rest in map (cons x) others ++ others end.

Lemma in_sublists f items : In (filter f items) (sublists items).
Proof. induction items as [|x rest IH]; cbn; [auto | destruct (f x); auto using in_or_app, in_map]. Qed.

(** ** The check *)

Section Classes.
  Variables (rule : formula) (asked : question) (reads_digits : bool) (start period : Z) (g : Z -> Z).

  Definition AllowedByDigits n take := Means (with_digits n take) rule.

  (* How far apart the numbers of a class are. *)
  Definition gap x := if x <? start then 0 else period.

  Definition digit_sets x : list (option (list Z)) :=
    if x <? start then [Some (digits_of x)]
    else if reads_digits then
      map Some (filter (fun set => existsb (fun _ => true) set && (negb (period mod 10 =? 0) || (x mod 10 =? 0) || has set (x mod 10)))
        (sublists (range 1 10)))
    else [None].

  (* Of the moves that leave [rest] and take [take], each plus any number of its steps. *)
  Definition is_move set :=
    let least := option_map (fun set => fixed (least_of set)) set in
    let greatest := option_map (fun set => fixed (greatest_of set)) set in
    fun rest rest_step take take_step =>
      verdict (fun v => match v with
                        | Extra false => least | Extra true => greatest
                        | _ => on_line (Affine (rest + take) rest_step take_step) (Affine take 0 take_step) v
                        end) set rule.

  (* As the pile goes through its class, either what is left or what is taken stays the same. *)
  Definition check_class first x :=
    let numbers := range 0 (start + period) in
    let splits := map (fun rest => (rest, g rest)) (range 0 x) in
    let pairs := flat_map (fun rest => map (fun take => (rest, take, g rest))
      (filter (fun take => (0 <? take) && (stand_in start period (rest + take) =? x)) numbers)) numbers in
    let step := gap x in
    forallb (fun set =>
      let is_move := is_move set in
      fits_between asked
        (map snd (filter (fun '(rest, _) =>
          if surely true (is_move rest 0 (x - rest) step) then true
          else if first <=? rest then surely true (is_move rest step (x - rest) 0) else false) splits))
        (map snd (filter (fun '(rest, take, _) => negb (surely false (is_move rest (gap rest) take (gap take)))) pairs))
        (g x)) (digit_sets x).

  Hypothesis (start_positive : 0 < start) (period_positive : 0 < period).

  Lemma in_class n : 0 <= n -> let x := stand_in start period n in
    0 <= x < start + period /\ (0 < n -> 0 < x) /\ exists count, 0 <= count /\ n = x + count * gap x.
  Proof.
    intros N x. destruct (stand_in_stands start period) with n as [stands X]; try lia. fold x in stands, X.
    destruct stands as [E | [? [count E]]]; (split; [assumption | split; [lia|]]); [exists 0; lia | exists count].
    unfold gap. split_comparisons; nia.
  Qed.

  Lemma some_digit_set n : 0 <= n ->
    exists set, In set (digit_sets (stand_in start period n)) /\ forall known, set = Some known -> HasDigits n known.
  Proof.
    intro N. destruct (in_class n N) as (X & _ & count & C & E), (digits_of_spec n N) as (is_set & some & ends).
    set (x := stand_in start period n) in *. clearbody x. unfold digit_sets, gap in *. destruct (Z.ltb_spec x start).
    { replace x with n by lia. eexists. split; [now left | now intros ? [= <-]]. }
    destruct reads_digits; [exists (Some (digits_of n)) | exists None]; (split; [|now intros ? [= <-]]); [|now left].
    apply in_map, filter_In. split; [apply in_sublists|]. apply andb_true_intro. split.
    - apply existsb_exists. destruct some as [d ?]; [nia | eauto].
    - destruct (Z.eqb_spec (period mod 10) 0); trivial. replace (x mod 10) with (n mod 10).
      + destruct ends as [-> | ->%has_in]; auto using orb_true_r.
      + replace n with (x + count * (period / 10) * 10) by (pose proof (Z.div_mod period 10); nia). now apply Z.mod_add.
  Qed.

  Lemma is_move_spec set rest rest_step take take_step i j answer n m :
    is_move set rest rest_step take take_step = Some answer -> (forall known, set = Some known -> HasDigits n known) ->
    0 <= i /\ 0 <= j -> m = rest + i * rest_step -> n - m = take + j * take_step -> test (with_digits n (n - m)) rule = answer.
  Proof.
    intros H is_set natural M T. revert H. apply (verdict_spec _ _ _ i j); trivial.
    intros [| | |[]] a; [..| destruct set as [known|]; [destruct (extremes_of n known); auto|]
                           | destruct set as [known|]; [destruct (extremes_of n known); auto|]];
      intros [= <-]; unfold at_point; cbn [with_digits at_pile fixed origin by_i by_j]; lia.
  Qed.

  (* The values repeat from [first] on. *)
  Theorem solves_by_classes first : Repeats first period g -> first <= start ->
    all_below (start + period) (check_class first) = true -> forall last, Solves AllowedByDigits asked g last.
  Proof.
    intros repeats early checked last n [N _].
    assert (same : forall y count step, 0 <= count -> step = 0 \/ step = period /\ first <= y -> g (y + count * step) = g y).
    { intros y count step C [-> | [-> Y]]; [f_equal; lia|]. symmetry.
      apply (repeats_stands first period); trivial. right. split; [nia | exists count; lia]. }
    assert (gaps : forall y, gap y = 0 \/ gap y = period /\ start <= y) by (intro; unfold gap; split_comparisons; lia).
    destruct (in_class n N) as (X & _ & count & C & E), (some_digit_set n N) as (set & listed & is_set).
    apply (all_below_at _ _ _ checked), (proj1 (forallb_forall _ _)) with (x := set) in X as fit; trivial.
    remember (stand_in start period n) as x eqn:class. pose proof (gaps x).
    replace (g n) with (g x) by (rewrite E, same; lia). revert fit. apply fits_between_sound; intro w.
    - intros ([rest ?] & <- & [(? & [= -> <-] & L%in_range)%in_map_iff sure]%filter_In)%in_map_iff. cbn [snd].
      destruct (surely true _) eqn:far in sure; [clear sure | destruct (Z.leb_spec first rest); [|discriminate]].
      + exists rest. repeat split; try nia. apply test_spec, (is_move_spec _ _ _ _ _ 0 count _ _ _ (surely_spec _ _ far) is_set); lia.
      + exists (rest + count * gap x). rewrite same by lia. repeat split; try nia.
        apply test_spec, (is_move_spec _ _ _ _ _ count 0 _ _ _ (surely_spec _ _ sure) is_set); lia.
    - intros (m & [M allowed%test_spec] & <-).
      destruct (in_class m) as (L & _ & i & I & LE), (in_class (n - m)) as (T & positive & j & J & TE); try lia.
      set (rest := stand_in start period m) in *. set (take := stand_in start period (n - m)) in *. clearbody rest take.
      pose proof (gaps rest) as GL. pose proof (gaps take) as GT. apply in_map_iff. exists (rest, take, g rest).
      split; [cbn [snd]; rewrite LE, same; lia|]. apply filter_In. split.
      + apply in_flat_map. exists rest. split; [now apply in_range|]. apply (in_map (fun take => (rest, take, g rest))), filter_In.
        split; [now apply in_range|]. apply andb_true_intro. split; [apply Z.ltb_lt; lia|].
        rewrite class. apply Z.eqb_eq, same_stand_in; trivial. clear - LE TE GL GT I J L T period_positive.
        destruct GL as [GL | [GL ?]], GT as [GT | [GT ?]]; rewrite GL in LE; rewrite GT in TE;
          [left; lia | right; split; [nia|] ..]; [exists j | exists i | exists (i + j)]; lia.
      + destruct (surely false _) eqn:no; trivial. rewrite <- allowed at 1. symmetry.
        rewrite (is_move_spec _ _ _ _ _ i j _ n m (surely_spec _ _ no) is_set) in allowed; easy.
  Qed.
End Classes.

Lemma repeats_longer start period g times : Repeats start period g -> 0 < period -> 0 <= times -> Repeats start (times * period) g.
Proof.
  intros repeats P T n N. symmetry. apply (repeats_stands start period); trivial. right. split; [nia | exists times; lia].
Qed.
