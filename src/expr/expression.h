/* Expression trees, and their values. A tree never changes once it is built; a condition is 0 or 1. */
#pragma once

#include "base/integer.h"

typedef enum {
    EXPR_NUMBER,
    EXPR_PILE,
    EXPR_VALUE,
    EXPR_INDEX,
    EXPR_PARAMETER,
    EXPR_NEGATE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_MODULO,
    EXPR_POWER,
    EXPR_FACTORIAL,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_GCD,
    EXPR_XOR,
    EXPR_ISQRT,
    EXPR_POPCOUNT,
    EXPR_DIGITSUM,
    EXPR_LOSING,
    EXPR_EQUAL,
    EXPR_UNEQUAL,
    EXPR_LESS,
    EXPR_LESS_EQUAL,
    EXPR_IN,
    EXPR_NOT,
    EXPR_AND,
    EXPR_OR,
    EXPR_IMPLIES,
    EXPR_IFF,
} ExprKind;

typedef enum {
    SORT_NUMBER,     /* a number, of numbers */
    SORT_OUTCOME,    /* a condition, of nothing */
    SORT_COMPARISON, /* a condition, of numbers */
    SORT_LOGIC,      /* a condition, of conditions */
} ExprSort;

ExprSort expr_sort(ExprKind kind);

/* What a tree reads. */
enum { USES_PILE = 1, USES_VALUE = 2, USES_OUTCOME = 4, USES_INDEX = 8, USES_PARAMETER = 16 };

typedef struct Expr Expr;

/* `last` is NULL for a single number. */
typedef struct {
    Expr *first, *last;
} Member;

struct Expr {
    ExprKind kind;
    unsigned uses, height;
    bool is_bracketed; /* when it is printed */
    size_t offset;     /* in the source text */
    size_t size;       /* how many nodes it has */
    size_t charged;    /* for the limbs of `number` */
    Expr *left, *right;
    mpz_t number;
    size_t parameter;
    Member *members; /* the set of EXPR_IN */
    size_t member_count;
};

/* What the names stand for. `arguments` is indexed by parameter. */
typedef struct {
    const Integers *arguments;
    mpz_srcptr pile, value;
    bool losing;
} Scope;

static inline bool expr_is_condition(const Expr *expr) {
    return expr_sort(expr->kind) != SORT_NUMBER;
}

/* Whether it has one value for all piles. */
static inline bool expr_is_constant(const Expr *expr) {
    return (expr->uses & ~(unsigned)USES_PARAMETER) == 0;
}

/* A node with no operands. */
Status expr_new(Context *context, ExprKind kind, Expr **node);

/* Adds what an operand uses, and its height and size, to the node's. The operand may be NULL. */
void expr_count_operand(Expr *node, const Expr *operand);

void expr_free(Context *context, Expr *expr);

/* Exact evaluation. A fault, such as a division by zero, is bad input at the node's offset. */
Status expr_evaluate(Context *context, const Expr *expr, const Scope *scope, mpz_ptr result);

/* False unless the tree has one value for all piles, and evaluates without a fault. */
bool expr_constant_value(Context *context, const Expr *expr, const Integers *arguments, mpz_ptr value);

/* The fast twin, in machine words: false if anything overflows or is at fault. */
bool expr_evaluate_word(const Expr *expr, const Scope *scope, int64_t *result);

/* The same for a column of piles from `first` on, each with its value. It is also false for a tree that is
 * high, or has a set that isn't all numerals. */
enum { COLUMN_SIZE = 64 };
bool expr_evaluate_column(const Expr *expr, const Integers *arguments, int64_t first, const uint32_t *values,
                          size_t count, int64_t *results);

/* By the fast twin where it can. */
Status expr_holds(Context *context, const Expr *condition, const Scope *scope, bool *holds);
