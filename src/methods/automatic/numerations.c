#include "methods/automatic/numerations.h"

static const uint64_t fibonacci = (uint64_t)1 << (LARGEST_BASE + 1);

/* 100 and 10 have the same automata, so each number gives its least root. */
static uint64_t base_of(mpz_srcptr number) {
    INTEGER(rest);
    for (uint64_t base = 2; base <= LARGEST_BASE && mpz_cmp_ui(number, base) >= 0 && is_word(number); base++)
        if (mpz_remove(rest, number, WORD(base)) && equals_word(rest, 1))
            return (uint64_t)1 << base;
    return 0;
}

uint64_t numerations_in_tree(Context *context, const Expr *tree, const Integers *arguments) {
    if (!tree || expr_is_constant(tree))
        return 0;
    INTEGER(constant);
    const ExprKind kind = tree->kind;
    const Expr *const operand = kind == EXPR_DIVIDE ? tree->right : kind == EXPR_POWER ? tree->left : NULL;
    const uint64_t own =
        operand && expr_constant_value(context, operand, arguments, constant)        ? base_of(constant)
        : kind == EXPR_FIBONACCI || kind == EXPR_GOLDEN || kind == EXPR_IS_FIBONACCI ? fibonacci
                                                                                     : 0;
    return own | numerations_in_tree(context, tree->left, arguments) |
           numerations_in_tree(context, tree->right, arguments);
}

uint64_t numerations_in_formula(Context *context, const Formula *formula, const Integers *arguments) {
    uint64_t all = numerations_in_tree(context, formula->first, arguments) |
                   numerations_in_tree(context, formula->last, arguments);
    INTEGER(base);
    if (formula->kind == FORMULA_NAMED && formula->named == SET_POWERS &&
        expr_constant_value(context, formula->first, arguments, base))
        all |= base_of(base);
    if (formula->kind == FORMULA_NAMED && formula->named == SET_FIBONACCI)
        all |= fibonacci;
    for (size_t i = 0; i < formula->count; i++)
        all |= numerations_in_formula(context, formula->parts[i], arguments);
    return all;
}
