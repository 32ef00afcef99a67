/* A sentence as data for coq/logic.v, which turns it into an automaton. Coq's kernel confirms that the tree
 * means the sentence, so the two must have the same shape. */
#pragma once

#include "base/numeration.h"
#include "explain/coq/sentence.h"

/* Sets a hole to the tree, in brackets, and adds the lemmas that it needs to the helpers. `value` is the term
 * `solution`, and `losing` says that it is 0. The store fails if there is no automaton in this numeration. */
void set_tree(TreeStore *store, Filler *filler, const char *name, const Sentence *sentence,
              Numeration numeration);

/* A number is built up by its digits in this base, on a track of its own, until what is left is small. */
enum { ASIDE_BASE = 4, LARGEST_PLAIN_NUMBER = 255 };

static inline bool is_set_aside(mpz_srcptr number) {
    return mpz_cmpabs_ui(number, LARGEST_PLAIN_NUMBER) > 0;
}

/* Whether the operand is a number that multiplies or divides the other. That is never set aside. */
static inline bool is_factor(const Sentence *sentence, const Sentence *operand) {
    return operand->kind == EXPR_NUMBER &&
           (sentence->kind == EXPR_MULTIPLY ||
            ((sentence->kind == EXPR_DIVIDE || sentence->kind == EXPR_MODULO) && operand == sentence->right));
}

/* If the sentence compares a count of digits, or its remainder, with a constant: that count. Else NULL. */
const Sentence *count_within(const Sentence *comparison);
