/* What a literal means: its rows, its price and its tree. */
#include <string.h>

#include "formulas/tests.h"

RowSet literal_rows(const Tests *tests, Literal literal) {
    const RowSample *const sample = tests->terms->sample;
    RowSet set = {{0}};
    if (!literal.members)
        memcpy(set.words, tests->rows + literal.index * sample->blocks, sample->blocks * sizeof *set.words);
    for (uint64_t rest = literal.members; rest; rest &= rest - 1) {
        const Listable *const listable = &tests->listables[literal.index];
        const size_t place = listable->first + count_bits(listable->values & low_bits(lowest_bit(rest)));
        for (size_t block = 0; block < sample->blocks; block++)
            set.words[block] |= tests->value_rows[place * sample->blocks + block];
    }
    return literal.is_negated ? rows_without(sample->all, &set) : rows_in_both(set, &sample->all);
}

/* A run such as 3..7 is written by its ends. */
unsigned literal_price(const Tests *tests, Literal literal) {
    if (!literal.members)
        return tests->items[literal.index].price;
    const uint64_t members = literal.members;
    unsigned price = tests->terms->items[tests->listables[literal.index].term].price + 2U;
    for (uint64_t ends = members & ~(members << 1 & members >> 1); ends; ends &= ends - 1)
        price += (unsigned)max_word(2, price_of_constant(lowest_bit(ends)));
    return price;
}

static Expr *membership_tree(ExprBuilder *builder, const Tests *tests, Literal literal) {
    Expr *const set = NODE(IN, term_tree(builder, tests->terms, tests->listables[literal.index].term), NULL);
    for (uint64_t rest = literal.members; rest;) {
        const unsigned first = lowest_bit(rest);
        const unsigned length = ~(rest >> first) ? lowest_bit(~(rest >> first)) : 64;
        const unsigned last = length > 2 ? first + length - 1 : first;
        build_member(builder, set, first, last);
        rest &= ~low_bits(last + 1);
    }
    return literal.is_negated ? NODE(NOT, set, NULL) : set;
}

/* People write `n % 2 == 1` for `n % 2 != 0`, and `x > 0` for a pile that isn't empty. */
static Expr *inequality_tree(ExprBuilder *builder, const Tests *tests, const Test *test, Expr *left) {
    const TermList *const terms = tests->terms;
    const Term *const term = &terms->items[test->term];
    const Term *const divisor = &terms->items[term->right];
    const Rows *const rows = terms->sample->rows;
    if (term->kind == EXPR_MODULO && divisor->kind == EXPR_NUMBER && divisor->number == 2)
        return NODE(EQUAL, left, NUMBER(!test->number));
    bool is_pile =
        !test->number && term->kind == EXPR_VARIABLE && rows->columns[term->number].role == COLUMN_PILE;
    for (size_t row = 0; is_pile && row < rows->count; row++)
        is_pile = rows->columns[term->number].numbers[row] >= 0;
    return is_pile ? NODE(LESS, NUMBER(0), left) : NODE(UNEQUAL, left, build_signed(builder, test->number));
}

Expr *literal_tree(ExprBuilder *builder, const Tests *tests, Literal literal) {
    if (literal.members)
        return membership_tree(builder, tests, literal);
    const Test *const test = &tests->items[literal.index];
    Expr *const left = term_tree(builder, tests->terms, test->term);
    if (expr_sort(test->kind) == SORT_PROPERTY) {
        Expr *const holds = build_node(builder, test->kind, left, NULL);
        return literal.is_negated ? NODE(NOT, holds, NULL) : holds;
    }
    if (literal.is_negated && test->kind == EXPR_EQUAL && !test->has_other)
        return inequality_tree(builder, tests, test, left);
    Expr *const right =
        test->has_other ? term_tree(builder, tests->terms, test->other) : build_signed(builder, test->number);
    if (test->kind == EXPR_EQUAL) { /* the pile comes before a parameter */
        const bool swaps = test->has_other && !tests->terms->items[test->term].reads_pile;
        return build_node(builder, literal.is_negated ? EXPR_UNEQUAL : EXPR_EQUAL, swaps ? right : left,
                          swaps ? left : right);
    }
    if (!literal.is_negated)
        return build_node(builder, test->kind, left, right);
    return test->kind == EXPR_LESS ? NODE(LESS_EQUAL, right, left) : NODE(LESS, right, left);
}
