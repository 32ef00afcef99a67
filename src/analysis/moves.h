/* A set of amounts: what is included, less what is excluded, up to a bound. */
#pragma once

#include "base/spans.h"
#include "rule/syntax.h"

typedef struct {
    Spans spans;
    NamedSet *named_sets;
    size_t named_count, named_sets_initialised;
    size_t charged; /* for the named sets' limbs */
} Terms;

/* Emptying a set keeps its storage, so that a rule with new parameters allocates nothing. */
typedef struct {
    Terms included, excluded;
    mpz_t upto;           /* endless if there is no bound */
    Item *variable_items; /* those that depend on the pile, in any role; their trees are borrowed */
    size_t variable_count;
} MoveSet;

void moves_init(MoveSet *set);
void moves_empty(MoveSet *set);
void moves_free(Context *context, MoveSet *set);
Status terms_add_named_set(Context *context, Terms *terms, NamedSetKind kind, mpz_srcptr size,
                           mpz_srcptr first);

/* Brings the set to a normal form, so that what it means shows however it was spelt. */
Status moves_normalise(Context *context, MoveSet *set);

/* Whether `expr` equals (n + offset) / divisor at every pile. */
bool is_pile_fraction(Context *context, const Expr *expr, const Integers *arguments, long offset,
                      uint64_t divisor);

static inline bool moves_are_constant(const MoveSet *set) {
    return set->variable_count == 0;
}

static inline bool terms_are_empty(const Terms *terms) {
    return !terms->spans.count && !terms->named_count;
}

/* Whether an `except` or an `upto` that doesn't read the pile is left in the normal form. */
static inline bool moves_have_constant_trim(const MoveSet *set) {
    return !terms_are_empty(&set->excluded) || !is_endless(set->upto);
}

/* Whether the included spans say it all. */
static inline bool moves_are_spans(const MoveSet *set) {
    return moves_are_constant(set) && !set->included.named_count && terms_are_empty(&set->excluded);
}

/* A Finding comes last, so that the status is free for running out of time among many named sets. */
Status terms_contain(Context *context, const Terms *terms, mpz_srcptr amount, Finding *finding);

/* The rest is for constant sets. Outputs never alias inputs. */

/* A number that no member exceeds; endless if there is none. */
mpz_srcptr moves_bound(const MoveSet *set);

/* The least member that is at least `from` >= 1 and is `residue` mod `modulus` < 2^32. */
Status moves_next_in_class(Context *context, const MoveSet *set, mpz_srcptr from, uint64_t residue,
                           uint64_t modulus, mpz_ptr member, Finding *finding);

static inline Status moves_next(Context *context, const MoveSet *set, mpz_srcptr from, mpz_ptr member,
                                Finding *finding) {
    return moves_next_in_class(context, set, from, 0, 1, member, finding);
}

/* Every member + j * step up to `last` is a member too. `last` may be endless, and need not be the best. */
Status moves_run(Context *context, const MoveSet *set, mpz_srcptr member, uint64_t step, mpz_ptr last);
