(*@ part letters *)
(*@ need basics *)

(** * Functions of a letter

    Several numbers are read in step, each on its own track. A letter gives each track a digit. *)

Definition letter := Z -> Z.
Definition update {A} (f : Z -> A) (v : Z) (x : A) := fun u => if u =? v then x else f u.

(** A function of a letter asks only for the digits that matter. It asks in order of track, and then of digit;
    that keeps it small, but no proof relies on it. *)
Inductive tree (A : Type) := Leaf (x : A) | Ask (track digit : Z) (yes no : tree A).
Arguments Leaf {A}. Arguments Ask {A}.

Fixpoint choose {A} (t : tree A) (l : letter) :=
  match t with Leaf x => x | Ask v d yes no => if l v =? d then choose yes l else choose no l end.

Lemma choose_same {A} (t : tree A) l l' : (forall v, l v = l' v) -> choose t l = choose t l'.
Proof. intro same. induction t; cbn; [|rewrite same, IHt1, IHt2]; reflexivity. Qed.

Fixpoint convert {A B} (f : A -> B) (t : tree A) :=
  match t with Leaf x => Leaf (f x) | Ask v d yes no => Ask v d (convert f yes) (convert f no) end.

Lemma choose_convert {A B} (f : A -> B) t l : choose (convert f t) l = f (choose t l).
Proof. induction t; cbn; split_comparisons; auto. Qed.

Fixpoint merge {A B C} (f : A -> B -> C) (s : tree A) : tree B -> tree C :=
  match s with
  | Leaf x => convert (f x)
  | Ask u c yes no => fix with_s t :=
      match t with
      | Leaf y => convert (fun x => f x y) s
      | Ask v d yes' no' =>
          match match u ?= v with Eq => c ?= d | order => order end with
          | Eq => Ask u c (merge f yes yes') (merge f no no')
          | Lt => Ask u c (merge f yes t) (merge f no t)
          | Gt => Ask v d (with_s yes') (with_s no')
          end
      end
  end.

Lemma choose_merge {A B C} (f : A -> B -> C) s l : forall t, choose (merge f s t) l = f (choose s l) (choose t l).
Proof.
  induction s as [|u c yes IHyes no IHno]; intro t; [apply choose_convert|].
  induction t as [y|v d yes' IHyes' no' IHno']; [apply (choose_convert (fun x => f x y) (Ask u c yes no))|].
  cbn [merge] in *. destruct (Z.compare_spec u v); [destruct (Z.compare_spec c d)|..]; subst; cbn [choose];
    rewrite ?IHyes, ?IHno, ?IHyes', ?IHno'; cbn [choose]; now split_comparisons.
Qed.

(** The function, once one track's digit is known. *)
Fixpoint given {A} (v d : Z) (t : tree A) :=
  match t with
  | Leaf _ => t
  | Ask u c yes no =>
      if u =? v then if d =? c then given v d yes else given v d no else Ask u c (given v d yes) (given v d no)
  end.

Lemma choose_given {A} v d (t : tree A) l : choose (given v d t) l = choose t (update l v d).
Proof.
  induction t as [|u c]; cbn; [reflexivity|]. unfold update at 1.
  destruct (u =? v); cbn; split_comparisons; auto.
Qed.

Fixpoint every {A} (test : A -> bool) (t : tree A) :=
  match t with Leaf x => test x | Ask _ _ yes no => if every test yes then every test no else false end.

Lemma every_choice {A} test (t : tree A) l : every test t = true -> test (choose t l) = true.
Proof. induction t; cbn; [trivial|]. destruct (every test t1); split_comparisons; auto; discriminate. Qed.

Fixpoint greatest {A} (f : A -> Z) (t : tree A) :=
  match t with Leaf x => f x | Ask _ _ yes no => Z.max (greatest f yes) (greatest f no) end.

Lemma at_most_greatest {A} f (t : tree A) l : f (choose t l) <= greatest f t.
Proof. induction t; cbn; split_comparisons; lia. Qed.

(** The digit on one track, if it is from [d] to [d + count]. *)
Fixpoint digit_from (v d : Z) (count : nat) :=
  match count with O => Leaf d | S less => Ask v d (Leaf d) (digit_from v (d + 1) less) end.

Lemma choose_digit_from v l count : forall d, d <= l v <= d + Z.of_nat count -> choose (digit_from v d count) l = l v.
Proof. induction count; intros d D; cbn [digit_from choose]; split_comparisons; try apply IHcount; lia. Qed.
