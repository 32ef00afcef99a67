#include "rule/sequence_form.h"

enum { HIGHEST_DEGREE = 64, NO_POLYNOMIAL = HIGHEST_DEGREE + 1 };

typedef struct {
    Context *context;
    const Integers *arguments;
} TermScope;

/* At least the degree of a polynomial in the index. */
static uint64_t degree_of(const TermScope *scope, const Expr *tree) {
    if (expr_is_constant(tree) || tree->kind == EXPR_INDEX)
        return tree->kind == EXPR_INDEX;
    if (tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT)
        return max_word(degree_of(scope, tree->left), degree_of(scope, tree->right));
    if (tree->kind == EXPR_MULTIPLY)
        return min_word(degree_of(scope, tree->left) + degree_of(scope, tree->right), NO_POLYNOMIAL);
    INTEGER(exponent);
    if (tree->kind != EXPR_POWER ||
        !expr_constant_value(scope->context, tree->right, scope->arguments, exponent))
        return NO_POLYNOMIAL;
    return min_word(degree_of(scope, tree->left) * clamp_to_word(exponent, NO_POLYNOMIAL), NO_POLYNOMIAL);
}

static bool evaluate(const TermScope *scope, const Expr *tree, uint64_t index, mpz_ptr value) {
    return expr_value(scope->context, tree, &(Scope){.arguments = scope->arguments, .index = WORD(index)},
                      value) == OK;
}

/* Whether the polynomial is x^degree, or else x * (x + 1), where x is the index or one more. Two polynomials
 * that agree at more points than their degree are the same. */
static bool has_values(const TermScope *scope, const Expr *polynomial, uint64_t degree, bool is_power) {
    INTEGER(value);
    INTEGER(wanted);
    bool same = evaluate(scope, polynomial, 0, value);
    const uint64_t shift = mpz_sgn(value) != 0;
    for (uint64_t index = 0; same && index <= degree; index++) {
        mpz_ui_pow_ui(wanted, index + shift, degree);
        mpz_add_ui(wanted, wanted, is_power ? 0 : index + shift);
        same = evaluate(scope, polynomial, index, value) && mpz_cmp(value, wanted) == 0;
    }
    return same;
}

static bool is_named_set(Context *context, const Expr *term, const Integers *arguments, NamedSetKind *kind,
                         mpz_ptr size, mpz_ptr offset) {
    const TermScope scope = {context, arguments};
    const uint64_t degree = degree_of(&scope, term);
    if (degree == 1) {
        *kind = SET_LINEAR;
        const bool has_terms = evaluate(&scope, term, 0, offset) && evaluate(&scope, term, 1, size);
        mpz_sub(size, size, offset);
        return has_terms;
    }
    if (degree < NO_POLYNOMIAL) {
        *kind = SET_POLYNOMIAL;
        mpz_set_ui(size, degree);
        return has_values(&scope, term, degree, true);
    }
    if (term->kind == EXPR_DIVIDE) {
        INTEGER(divisor);
        *kind = SET_TRIANGULAR;
        return expr_constant_value(context, term->right, arguments, divisor) && equals_word(divisor, 2) &&
               degree_of(&scope, term->left) == 2 && has_values(&scope, term->left, 2, false);
    }
    *kind = term->kind == EXPR_POWER       ? SET_POWERS
            : term->kind == EXPR_FACTORIAL ? SET_FACTORIALS
                                           : SET_FIBONACCI;
    if (term->kind == EXPR_POWER)
        return term->right->kind == EXPR_INDEX && expr_constant_value(context, term->left, arguments, size);
    return (term->kind == EXPR_FACTORIAL || term->kind == EXPR_FIBONACCI) && term->left->kind == EXPR_INDEX;
}

void name_sequence(TreeStore *store, Item *item) {
    if (item->kind != ITEM_SEQUENCE || item->names_left || item->first->uses & (USES_PILE | USES_MEMBER))
        return;
    INTEGER(size);
    INTEGER(offset);
    if (!is_named_set(store->builder.context, item->first, store->arguments, &item->named, size, offset))
        return;
    item->kind = ITEM_NAMED_SET;
    item->first = mpz_sgn(size) ? store_number(store, size) : NULL;
    item->second = item->named == SET_LINEAR ? store_number(store, offset) : NULL;
}
