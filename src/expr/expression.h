/* Expression trees, and their values. A tree never changes once it is built; a condition is 0 or 1. */
#pragma once

#include "base/integer.h"

/* They are in the order of their sorts, below. */
typedef enum {
    EXPR_NUMBER,
    EXPR_PILE,
    EXPR_VALUE,
    EXPR_INDEX,  /* k, of a sequence */
    EXPR_MEMBER, /* the letter after `for` */
    EXPR_TAKE,
    EXPR_LEAST_DIGIT, /* of the nonzero digits of its operand, or else of the pile */
    EXPR_GREATEST_DIGIT,
    EXPR_PARAMETER,
    EXPR_VARIABLE,   /* a name from a head, or the letter of one of several loops */
    EXPR_PILE_AT,    /* piles[left], counted from 1 */
    EXPR_OVER_PILES, /* combines `left` for each pile, as its variable, where `right` holds; that may be NULL
                      */
    EXPR_PERIOD,     /* of the outcomes; these two are replaced by numerals before a claim is evaluated */
    EXPR_PREPERIOD,
    EXPR_VALUE_AT, /* of the pile `left`; the further piles of a position are a chain of EXPR_BRANCHES */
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
    EXPR_ABS,
    EXPR_FIBONACCI,
    EXPR_GOLDEN,
    EXPR_BITAND,
    EXPR_BITOR,
    EXPR_BITLENGTH,
    EXPR_TRAILING_ZEROS,
    EXPR_IF,       /* of a condition and an EXPR_BRANCHES */
    EXPR_BRANCHES, /* which has no value by itself */
    EXPR_LOSING,
    EXPR_LOSING_AT, /* with the operands of an EXPR_VALUE_AT */
    EXPR_ISPRIME,
    EXPR_IS_FIBONACCI,
    EXPR_EQUAL,
    EXPR_UNEQUAL,
    EXPR_LESS,
    EXPR_LESS_EQUAL,
    EXPR_IN,
    EXPR_TERM_OF, /* `left` is `right` at some index from 0 on; to be evaluated, that must rise for ever */
    EXPR_SOME, /* `left` holds for some integer as its variable; it is for the provers, and never evaluated */
    EXPR_NOT,
    EXPR_AND,
    EXPR_OR,
    EXPR_IMPLIES,
    EXPR_IFF,
} ExprKind;

enum { EXPR_KIND_COUNT = EXPR_IFF + 1 };

typedef enum {
    SORT_NUMBER,     /* a number, of numbers */
    SORT_OUTCOME,    /* a condition, of nothing */
    SORT_PROPERTY,   /* a condition, of one number */
    SORT_COMPARISON, /* a condition, of several */
    SORT_LOGIC,      /* a condition, of conditions */
} ExprSort;

static inline ExprSort expr_sort(ExprKind kind) {
    return kind < EXPR_LOSING    ? SORT_NUMBER
           : kind == EXPR_LOSING ? SORT_OUTCOME
           : kind < EXPR_EQUAL   ? SORT_PROPERTY
           : kind < EXPR_NOT     ? SORT_COMPARISON
                                 : SORT_LOGIC;
}

static inline bool expr_counts_digits(ExprKind kind) {
    return kind == EXPR_POPCOUNT || kind == EXPR_DIGITSUM || kind == EXPR_BITLENGTH ||
           kind == EXPR_TRAILING_ZEROS;
}

static inline bool expr_asks_elsewhere(ExprKind kind) {
    return kind == EXPR_VALUE_AT || kind == EXPR_LOSING_AT;
}

/* What a tree reads. */
enum {
    USES_PILE = 1,
    USES_VALUE = 2,
    USES_OUTCOME = 4,
    USES_INDEX = 8,
    USES_PARAMETER = 16,
    USES_MEMBER = 32,
    USES_TAKE = 64,
    USES_VARIABLE = 128,
    USES_PILES = 256,     /* all of a position's */
    USES_ELSEWHERE = 512, /* the value or the outcome of a position that it names */
    USES_PERIOD = 1024,
};

/* So that a set of them is one word. */
enum { MAX_VARIABLES = 64 };

/* What a node of this kind reads, beside its operands. */
unsigned expr_kind_uses(ExprKind kind);

typedef struct Expr Expr;

/* `last` is NULL for a single number. */
typedef struct {
    Expr *first, *last;
} Member;

struct Expr {
    ExprKind kind;
    unsigned uses, height;
    bool is_bracketed;  /* when it is printed */
    bool is_rounded;    /* a numeral that stands for a quotient with a remainder */
    bool counts_places; /* the variable of an EXPR_OVER_PILES is each pile's number, from 1, and not its size
                         */
    size_t offset;      /* in the source text */
    size_t size;        /* how many nodes it has */
    size_t charged;     /* for the limbs of `number` */
    Expr *left, *right;
    mpz_t number;
    uint32_t parameter; /* or the number of a variable */
    ExprKind combiner;  /* of EXPR_OVER_PILES */
    Member *members;    /* the set of EXPR_IN */
    size_t member_count;
};

/* A source of positions' values; an outcome is 0 or 1. The output never aliases a pile. */
typedef Status PositionValue(void *data, const Integers *piles, mpz_ptr value);

typedef struct {
    PositionValue *at;
    void *data;
} PositionValues;

/* What the names stand for. `arguments` is indexed by parameter. */
typedef struct {
    const Integers *arguments;
    mpz_srcptr pile, value;
    bool losing;
    mpz_srcptr index, member, take;
    mpz_srcptr *variables; /* by number; NULL for one that has no value now */
    const Integers *piles;
    const PositionValues *elsewhere;
} Scope;

/* Which of those a leaf of this kind stands for; NULL for any other kind. */
static inline mpz_srcptr scope_variable(const Scope *scope, ExprKind kind) {
    return kind == EXPR_PILE     ? scope->pile
           : kind == EXPR_VALUE  ? scope->value
           : kind == EXPR_INDEX  ? scope->index
           : kind == EXPR_MEMBER ? scope->member
           : kind == EXPR_TAKE   ? scope->take
                                 : NULL;
}

/* What the tree reads; nothing, for NULL. */
static inline unsigned expr_uses(const Expr *expr) {
    return expr ? expr->uses : 0;
}

static inline bool expr_is_condition(const Expr *expr) {
    return expr_sort(expr->kind) != SORT_NUMBER;
}

/* Whether it has one value for all piles. */
static inline bool expr_is_constant(const Expr *expr) {
    return (expr->uses & ~(unsigned)USES_PARAMETER) == 0;
}

/* Of the set of an EXPR_IN; true for any other node. */
static inline bool expr_members_are_constant(const Expr *expr) {
    for (size_t i = 0; i < expr->member_count; i++)
        if ((expr_uses(expr->members[i].first) | expr_uses(expr->members[i].last)) &
            ~(unsigned)USES_PARAMETER)
            return false;
    return true;
}

/* False for NULL. */
bool expr_reads_parameter(const Expr *expr, size_t parameter);

/* A bit for each variable that the tree needs a value for. It may be NULL. */
uint64_t expr_variables(const Expr *expr);

static inline bool expr_is_variable(const Expr *expr, size_t variable) {
    return expr->kind == EXPR_VARIABLE && expr->parameter == variable;
}

/* A node with no operands. */
Status expr_new(Context *context, ExprKind kind, Expr **node);

/* Adds what an operand uses, and its height and size, to the node's. The operand may be NULL. */
void expr_count_operand(Expr *node, const Expr *operand);

void expr_free(Context *context, Expr *expr);

/* Exact evaluation. A fault, such as a division by zero, is bad input that says where it lies. */
Status expr_evaluate(Context *context, const Expr *expr, const Scope *scope, mpz_ptr result);

/* One operation on numbers, whose result replaces `x`. One with a single operand ignores `y`. */
Status expr_apply(Context *context, ExprKind operation, mpz_ptr x, mpz_srcptr y);

/* False unless the tree has one value for all piles, and evaluates without a fault. */
bool expr_constant_value(Context *context, const Expr *expr, const Integers *arguments, mpz_ptr value);

/* The fast twin, in machine words: false if anything overflows or is at fault. */
bool expr_evaluate_word(const Expr *expr, const Scope *scope, int64_t *result);

/* Each by the fast twin where it can. */
Status expr_value(Context *context, const Expr *expr, const Scope *scope, mpz_ptr result);
Status expr_holds(Context *context, const Expr *condition, const Scope *scope, bool *holds);
