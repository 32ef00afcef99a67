/* What an arrow rule means, for one number of piles. Each way to give a head's names to the piles makes each
 * of its results a form of move: on two piles, "{x,y} -> {x-2,y+1}" has the forms (x-2,y+1) and (x+1,y-2). */
#pragma once

#include "rule/arrows/result_walk.h"

/* A pile that a form may change. It becomes one of the result's places, or another pile that the dots carry.
 */
typedef struct {
    uint32_t pile, from;
    bool is_carried;
} FormChange;

typedef struct {
    const Result *result; /* NULL for a way to give names that `until` is tested under */
    uint32_t name_count;
    uint32_t piles_named[MAX_PLACES];
    FormChange *changes; /* by pile; none if the result is split */
    size_t change_count;
} MoveForm;

/* A position that a move leaves. In a rule that splits, it is the parts, least first, each so many times. */
typedef struct {
    const mpz_srcptr *piles;
    size_t count;
    mpz_srcptr times;
} Successor;

typedef struct MoveForms MoveForms;

typedef struct {
    /* It may set the walk's `is_done`. A successor may come more than once. */
    Status (*visit)(MoveForms *forms, const Successor *successor, bool *is_wanted);
    /* Optional: whether it could want a move of the form in hand, within the walk's `place_bounds`. */
    bool (*may_want)(MoveForms *forms);
    void *data;
    bool ignores_until;
} SuccessorVisitor;

struct MoveForms {
    const ArrowRule *rule;
    size_t pile_count;
    MoveForm *items, *endings;
    size_t count, ending_count;
    Arrow of_moore;

    ResultWalk walk;
    const MoveForm *form; /* in hand */
    const SuccessorVisitor *visitor;
    mpz_srcptr *next; /* room for a successor */
};

/* It borrows the rule and the arguments. `*forms` is the caller's to free, on failure too. */
Status forms_new(Context *context, const ArrowRule *rule, const Integers *arguments, size_t pile_count,
                 MoveForms **forms);
void forms_free(MoveForms *forms);

/* Whether `until` holds, for some way to give the last head's names to the piles. A visitor may call it. */
Status forms_have_ended(MoveForms *forms, const Integers *piles, bool *has_ended);

/* Visits what each legal move leaves, in no set order. The visitor may not call it again. */
Status each_successor(MoveForms *forms, const Integers *piles, const SuccessorVisitor *visitor);

/* Sets the walk up for bounds that hold at every position whose piles lie within `piles`, which has bounds
 * for each; or with NULL, at every position. */
void forms_bound_names(MoveForms *forms, const MoveForm *form, const Bounds *piles);
