/* A rule's moves as one formula, which says whether `take` may be taken from the pile n, where
 * 0 < take <= n. The automata, isl, the checker and the statement for Coq all read this, and not the rule.
 *
 * "1, to n/2 except 3" is ALL(ANY(take == 1, left == n/2), NOT(take == 3)). */
#pragma once

#include "base/spans.h"
#include "rule/tree_store.h"

typedef enum {
    /* These say something of the subject. */
    FORMULA_EQUAL,   /* it is `first`; in a program, that may be a list from the input, and then any member */
    FORMULA_BETWEEN, /* it lies from `first` to `last`, of which one may be NULL */
    FORMULA_TERM,    /* it is `first` at some index from 0 on; that never falls, and has no bound */
    FORMULA_NAMED, /* it is in the named set; `first` is the base, exponent or step, and `last` the offset */
    FORMULA_DIVISOR, /* of the pile */
    FORMULA_DIGIT,   /* of the pile */
    FORMULA_NESTED,  /* it is the place of `nest`, for some values of its loops */

    FORMULA_TEST, /* the condition `first` holds */
    FORMULA_NOT,
    FORMULA_ALL,         /* a part is evaluated only where those before it hold */
    FORMULA_ANY,         /* with no parts, it never holds */
    FORMULA_CASES,       /* the first part whose condition holds; the last has none */
    FORMULA_SOME_MEMBER, /* some number that satisfies the first part, as the member, satisfies the second */
} FormulaKind;

/* What is taken, what is left of the pile, or the letter after `for`. */
typedef enum { OF_TAKE, OF_LEFT, OF_MEMBER } FormulaSubject;

struct Formula {
    FormulaKind kind;
    FormulaSubject subject;
    const Expr *first, *last;
    NamedSetKind named;
    const Result *nest;
    bool reads_pile;
    const Expr **conditions; /* of FORMULA_CASES, by part */
    ClauseIndex *index;      /* of those, where they are many */

    /* FORMULA_SOME_MEMBER only: what lets a walk step over members. `numbers` lies within the second part,
       and its first number moves as `drift` says. */
    const Formula *numbers;
    Drift drift;
    bool tests_member;

    size_t count;
    const Formula *parts[];
};

static inline bool formula_has_subject(const Formula *formula) {
    return formula->kind < FORMULA_TEST;
}

/* A condition on the pile alone, or on nothing. */
static inline bool formula_tests_pile(const Formula *formula) {
    return formula->kind == FORMULA_TEST && !(formula->first->uses & (USES_TAKE | USES_MEMBER));
}

/* One with no parts so far, and room for `most_parts`. */
Formula *formula_new(TreeStore *store, FormulaKind kind, size_t most_parts);

/* Either may be NULL, after a failure. */
void formula_add(Formula *whole, const Formula *part);

/* The only part of a FORMULA_ALL or a FORMULA_ANY, if it has just one; else the whole. */
static inline const Formula *formula_unwrapped(const Formula *whole) {
    return whole && whole->count == 1 ? whole->parts[0] : whole;
}

Formula *formula_of_trees(TreeStore *store, FormulaKind kind, FormulaSubject subject, const Expr *first,
                          const Expr *last);
const Formula *formula_not(TreeStore *store, const Formula *part);

/* The amounts that one item names: those that it adds to a clause, or else trims from it. */
const Formula *formula_of_item(TreeStore *store, const Item *item);

/* The numbers that an item lists, whatever its `to`, `for` and `where` make of them. */
const Formula *formula_of_numbers(TreeStore *store, const Item *item, FormulaSubject subject);

/* Which part of a FORMULA_CASES applies at the scope's pile, which isn't 0. */
Status formula_case_at(Context *context, const Formula *cases, const Scope *scope, size_t *part);

/* Fills in the set of a FORMULA_NAMED. The set's integers are initialised. */
Status formula_named_set(Context *context, const Formula *formula, const Scope *scope, NamedSet *set);

/* Visits each tree in the formula, until the visitor fails. */
typedef Status TreeVisitor(void *data, const Expr *tree);
Status formula_each_tree(const Formula *formula, TreeVisitor *visit, void *data);
