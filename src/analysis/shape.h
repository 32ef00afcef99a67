/* The one shape of a rule, by which methods are chosen. It comes from a whitelist: whatever isn't recognised
 * in full is general, and gets only the methods that read every item. */
#pragma once

#include "expr/expression.h"

typedef enum {
    SHAPE_GENERAL,
    /* The same moves at every pile. */
    SHAPE_RANGE,         /* least..greatest */
    SHAPE_ENDLESS_RANGE, /* least.. */
    SHAPE_PAIR,          /* least,greatest */
    SHAPE_ONE_TWO_K,     /* 1,2,greatest */
    SHAPE_POWERS,        /* base^k */
    SHAPE_FIXED_SET,     /* any other */
    /* Fixed sets, among which conditions on the pile choose. */
    SHAPE_CLAUSES,
    SHAPE_HALVES,          /* 1..n/2 */
    SHAPE_PROPER_DIVISORS, /* divisors except n */
    SHAPE_OCTAL,
    SHAPE_GRUNDY,
    SHAPE_LASKER,
    SHAPE_WYTHOFF,
    SHAPE_EUCLID,
    SHAPE_GREEDY, /* after the opening, 1..f(last), where f never falls and is at least 1 */
    SHAPE_MEMORY, /* any other rule with memory */
} ShapeKind;

/* More of a greedy rule. */
typedef struct {
    const Expr *reach; /* f, of the index; it may be NULL if there is a factor */
    mpz_srcptr factor; /* c, where f(x) is c * x; else NULL */
    bool spares_pile;  /* the opener may take anything but the whole pile */
    bool has_no_bound; /* f is shown to have none */
    bool keeps_up;     /* and to be at least x */
} GreedyShape;

/* The constants lie in the rule, and are NULL where the shape has none. */
typedef struct {
    ShapeKind kind;
    mpz_srcptr least, greatest, base;
    const GreedyShape *greedy;
} Shape;

/* Sets of shapes. */
#define SHAPES(kind) (1U << (kind))
enum {
    FIXED_SHAPES = SHAPES(SHAPE_RANGE) | SHAPES(SHAPE_ENDLESS_RANGE) | SHAPES(SHAPE_PAIR) |
                   SHAPES(SHAPE_ONE_TWO_K) | SHAPES(SHAPE_POWERS) | SHAPES(SHAPE_FIXED_SET),
    CONSTANT_SHAPES = FIXED_SHAPES | SHAPES(SHAPE_CLAUSES),
    SUBTRACTION_SHAPES =
        CONSTANT_SHAPES | SHAPES(SHAPE_HALVES) | SHAPES(SHAPE_PROPER_DIVISORS) | SHAPES(SHAPE_GENERAL),
    SPLITTING_SHAPES = SHAPES(SHAPE_OCTAL) | SHAPES(SHAPE_GRUNDY) | SHAPES(SHAPE_LASKER),
    /* Those in which each pile is a game by itself. */
    PILE_SHAPES = SUBTRACTION_SHAPES | SPLITTING_SHAPES,
    MEMORY_SHAPES = SHAPES(SHAPE_GREEDY) | SHAPES(SHAPE_MEMORY),
};

typedef struct Rule Rule;

/* Of a subtraction game whose clauses are in normal form. */
Shape subtraction_shape(Context *context, const Rule *rule);
