/* Numbers that can be written over a table's columns, the cheapest first. Of those that agree on the sample's
 * first block, only the first is kept. */
#pragma once

#include "base/interner.h"
#include "base/numeration.h"
#include "expr/build.h"
#include "formulas/sample.h"

/* Sets of operations. Sums, comparisons, and products, quotients and remainders by constants are in all. */
enum {
    LINEAR_OPERATIONS = 0,
    BINARY_OPERATIONS = 1,
    DECIMAL_OPERATIONS = 2,
    FIBONACCI_OPERATIONS = 4,
    OTHER_OPERATIONS = 8, /* which no prover reads */
    ALL_OPERATIONS = 15,
};

/* Those of the first three sets that a tree has. */
unsigned operations_of(const Expr *tree);

/* What automata in a numeration can read, and the numeration whose automata can read them. */
static inline unsigned operations_in(Numeration numeration) {
    return numeration.digits == 2 ? numeration.is_quadratic ? FIBONACCI_OPERATIONS : BINARY_OPERATIONS
           : numeration.digits == 10 && !numeration.is_quadratic ? DECIMAL_OPERATIONS
                                                                 : LINEAR_OPERATIONS;
}

static inline Numeration numeration_for(unsigned operations) {
    return (Numeration){.digits = operations & DECIMAL_OPERATIONS ? 10 : 2,
                        .is_quadratic = operations == FIBONACCI_OPERATIONS};
}

/* An EXPR_ABS is of the difference of its two operands. */
typedef struct {
    ExprKind kind;
    uint16_t price;
    bool is_remainder, is_bitwise, reads_pile;
    uint32_t left, right;
    int64_t number; /* of a numeral; or the column of a variable */
} Term;

/* Starts zeroed, but for the first two. */
typedef struct {
    const RowSample *sample;
    unsigned operations;
    Term *items;
    uint32_t count;
    unsigned dearest; /* the price that the list has reached */
    Interner first_blocks;
} TermList;

void terms_free(TermList *terms);

/* Lists up to about so many. It lists fewer where memory is short. */
Status terms_list(TermList *terms, uint32_t most);

/* Adds, out of order, any sum, difference or XOR of two terms that gives the answers on the first block. */
Status terms_meet_answers(TermList *terms);

/* The term in each row of the sample. False if it has no value in one of them. */
bool term_values(const TermList *terms, uint32_t term, int64_t *values);

/* About how many of the budget's steps that takes. */
static inline uint64_t term_steps(const TermList *terms, uint32_t term) {
    return terms->sample->blocks * BLOCK_ROWS * (1 + terms->items[term].price / 6U);
}

Expr *term_tree(ExprBuilder *builder, const TermList *terms, uint32_t index);

Expr *build_signed(ExprBuilder *builder, int64_t number);

unsigned price_of_constant(int64_t constant);

/* Arithmetic on remainders or bits is a trick: `x % 2 + y % 2 == 0` is harder than two conditions. A number
 * often can't do without it, so there it costs half as much, and in a move next to nothing. */
enum { PRICE_OF_TRICK = 8 };
