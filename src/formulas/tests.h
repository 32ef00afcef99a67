/* The smallest conditions, such as `n % 4 == 0` and `x < y`, each with the rows in which it holds. They come
 * the cheapest first, and no two hold in the same rows, or in just the other's. */
#pragma once

#include "formulas/terms.h"

/* The term is compared with another, or with the number; or `kind` is a property, such as EXPR_ISPRIME. */
typedef struct {
    ExprKind kind;
    uint16_t price;
    bool has_other;
    uint32_t term, other;
    int64_t number;
} Test;

/* A term whose values may be listed, as in `n % 10 in {0,1,5}`, with the rows for each value below 64. */
typedef struct {
    uint32_t term;
    uint64_t values; /* a bit for each that occurs */
    size_t first;    /* of its sets in `value_rows` */
} Listable;

enum { MOST_FAVOURED = 48 };

/* Starts zeroed, but for its terms and any that are favoured. Each set of rows has a word for each of the
 * sample's blocks. */
typedef struct {
    const TermList *terms;
    uint32_t favoured[MOST_FAVOURED]; /* terms that are compared with each column, whatever they cost */
    size_t favoured_count;
    Test *items;
    uint32_t count;
    uint64_t *rows;
    Listable *listables;
    size_t listable_count;
    uint64_t *value_rows;
    size_t value_count;
} Tests;

/* A test; or with `members`, that a listable term has one of those values. */
typedef struct {
    uint32_t index;
    bool is_negated;
    uint64_t members;
} Literal;

Status tests_list(Tests *tests);
void tests_free(Tests *tests);

RowSet literal_rows(const Tests *tests, Literal literal);
unsigned literal_price(const Tests *tests, Literal literal);
Expr *literal_tree(ExprBuilder *builder, const Tests *tests, Literal literal);
