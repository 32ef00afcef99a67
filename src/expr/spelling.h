/* How operators and functions are written, for the parser and the printer. A kind is printed by its first
 * row. */
#pragma once

#include "expr/expression.h"

/* How tightly a form binds. */
typedef enum {
    LEVEL_IFF,
    LEVEL_IMPLIES,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARISON,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_SIGN,
    LEVEL_POWER,
    LEVEL_ATOM,
} Level;

/* a^b^c is a^(b^c), while a-b-c is (a-b)-c. */
static inline bool groups_to_the_right(Level level) {
    return level == LEVEL_POWER || level == LEVEL_IMPLIES;
}

typedef struct {
    const char *spelling;
    ExprKind kind;
    Level level;
    bool swaps; /* `a > b` is kept as `b < a` */
} Operator;

static const Operator operators[] = {
    {"iff", EXPR_IFF, LEVEL_IFF, false},
    {"implies", EXPR_IMPLIES, LEVEL_IMPLIES, false},
    {"or", EXPR_OR, LEVEL_OR, false},
    {"||", EXPR_OR, LEVEL_OR, false},
    {"and", EXPR_AND, LEVEL_AND, false},
    {"&&", EXPR_AND, LEVEL_AND, false},
    {"==", EXPR_EQUAL, LEVEL_COMPARISON, false},
    {"=", EXPR_EQUAL, LEVEL_COMPARISON, false},
    {"!=", EXPR_UNEQUAL, LEVEL_COMPARISON, false},
    {"<", EXPR_LESS, LEVEL_COMPARISON, false},
    {"<=", EXPR_LESS_EQUAL, LEVEL_COMPARISON, false},
    {">", EXPR_LESS, LEVEL_COMPARISON, true},
    {">=", EXPR_LESS_EQUAL, LEVEL_COMPARISON, true},
    {"in", EXPR_IN, LEVEL_COMPARISON, false},
    {"not", EXPR_IN, LEVEL_COMPARISON, false},
    {"+", EXPR_ADD, LEVEL_SUM, false},
    {"-", EXPR_SUBTRACT, LEVEL_SUM, false},
    {"*", EXPR_MULTIPLY, LEVEL_PRODUCT, false},
    {"/", EXPR_DIVIDE, LEVEL_PRODUCT, false},
    {"%", EXPR_MODULO, LEVEL_PRODUCT, false},
    {"mod", EXPR_MODULO, LEVEL_PRODUCT, false},
    {"^", EXPR_POWER, LEVEL_POWER, false},
    {"**", EXPR_POWER, LEVEL_POWER, false},
};

typedef struct {
    const char *spelling;
    ExprKind kind;
    bool is_binary; /* and takes more arguments from left to right */
} Function;

static const Function functions[] = {
    {"min", EXPR_MIN, true},
    {"max", EXPR_MAX, true},
    {"gcd", EXPR_GCD, true},
    {"xor", EXPR_XOR, true},
    {"isqrt", EXPR_ISQRT, false},
    {"popcount", EXPR_POPCOUNT, false},
    {"digitsum", EXPR_DIGITSUM, false},
    {"bitand", EXPR_BITAND, true},
    {"bitor", EXPR_BITOR, true},
    {"abs", EXPR_ABS, false},
    {"fib", EXPR_FIBONACCI, false},
    {"golden", EXPR_GOLDEN, false},
    {"bitlength", EXPR_BITLENGTH, false},
    {"trailingzeros", EXPR_TRAILING_ZEROS, false},
    {"isprime", EXPR_ISPRIME, false},
    {"if", EXPR_IF, false},
};
