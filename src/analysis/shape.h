/* The one shape of a rule, by which methods are chosen. It comes from a whitelist: whatever isn't recognised
 * in full is general, and gets only the methods that read every item. */
#pragma once

#include "expr/expression.h"

typedef enum {
    SHAPE_GENERAL,
    SHAPE_FIXED_SET, /* the same moves at every pile */
    SHAPE_CLAUSES,   /* fixed sets, among which conditions on the pile choose */
    SHAPE_OCTAL,
    SHAPE_GRUNDY,
    SHAPE_LASKER,
    SHAPE_PILE_ARROWS,  /* an arrow rule for one pile, which no plain rule says too */
    SHAPE_TUPLE_ARROWS, /* the same for piles that are played together */
    SHAPE_GREEDY,       /* after the opening, 1..f(last), where f never falls and is at least 1 */
    SHAPE_HISTORY,      /* any other rule with history */
} ShapeKind;

/* More of a greedy rule. */
typedef struct {
    const Expr *reach; /* f, of the index; it may be NULL if there is a factor */
    mpz_srcptr factor; /* c, where f(x) is c * x; else NULL */
    bool spares_pile;  /* the opener may take anything but the whole pile */
    bool has_no_bound; /* f is shown to have none */
    bool keeps_up;     /* and to be at least x */
} GreedyShape;

typedef struct {
    ShapeKind kind;
    const GreedyShape *greedy; /* it lies in the rule; NULL for any other kind */
} Shape;

/* Sets of shapes. */
#define SHAPES(kind) (1U << (kind))
enum {
    FIXED_SHAPES = SHAPES(SHAPE_FIXED_SET),
    CONSTANT_SHAPES = FIXED_SHAPES | SHAPES(SHAPE_CLAUSES),
    SUBTRACTION_SHAPES = CONSTANT_SHAPES | SHAPES(SHAPE_GENERAL),
    SPLITTING_SHAPES = SHAPES(SHAPE_OCTAL) | SHAPES(SHAPE_GRUNDY) | SHAPES(SHAPE_LASKER),
    /* Those in which each pile is a game by itself. */
    PILE_SHAPES = SUBTRACTION_SHAPES | SPLITTING_SHAPES,
    ARROW_SHAPES = SHAPES(SHAPE_PILE_ARROWS) | SHAPES(SHAPE_TUPLE_ARROWS),
    HISTORY_SHAPES = SHAPES(SHAPE_GREEDY) | SHAPES(SHAPE_HISTORY),
};
