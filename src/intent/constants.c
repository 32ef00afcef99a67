#include "intent/constants.h"

#include "parse/lexer.h"

/* A fraction that would scale something that varies; or NULL. */
static const Expr *lost_fraction(const Expr *tree) {
    const bool scales_left =
        tree->kind == EXPR_MULTIPLY || tree->kind == EXPR_DIVIDE || tree->kind == EXPR_POWER;
    return scales_left && tree->right->is_rounded                                                ? tree->right
           : (tree->kind == EXPR_MULTIPLY || tree->kind == EXPR_POWER) && tree->left->is_rounded ? tree->left
                                                                                                 : NULL;
}

static bool is_dashed_range(const char *text, const Member *member) {
    const Expr *const first = member->first;
    return !member->last && first->kind == EXPR_NUMBER && mpz_sgn(first->number) < 0 &&
           text[first->offset] == '-' && first->offset && is_digit(text[first->offset - 1]);
}

Status check_constants(Context *context, const char *text, const Expr *tree) {
    if (!tree)
        return OK;
    const Expr *const fraction = lost_fraction(tree);
    if (fraction)
        return BAD_INPUT_AT(
            context, fraction->offset,
            "division rounds down, so this fraction is %s; divide last, as in n*2/3, or use isqrt "
            "for a square root",
            brief(fraction->number).text);
    for (const Member *member = tree->members; member && member < tree->members + tree->member_count;
         member++) {
        if (is_dashed_range(text, member))
            return BAD_INPUT_AT(context, member->first->offset,
                                "this is the number %s; a range is written A..B",
                                brief(member->first->number).text);
        TRY(check_constants(context, text, member->first));
        TRY(check_constants(context, text, member->last));
    }
    TRY(check_constants(context, text, tree->left));
    return check_constants(context, text, tree->right);
}
