#include "proof/reductions.h"

#include "expr/build.h"

static Expr *substitute(ExprBuilder *builder, const Expr *formula, Expr *pile) {
    Expr *const result = build_substitution(builder, formula, EXPR_PILE, pile);
    expr_free(builder->context, pile);
    return result;
}

/* Each value is repeated `factor` times. That lengthens every period but a constant's. */
static Expr *state_scaling(ExprBuilder *builder, const Pattern *inner, mpz_srcptr factor, Pattern *pattern) {
    const bool is_constant = equals_word(inner->period, 1) && mpz_sgn(inner->rise) == 0;
    mpz_mul(pattern->preperiod, inner->preperiod, factor);
    mpz_mul(pattern->period, inner->period, is_constant ? WORD(1) : factor);
    mpz_set(pattern->rise, inner->rise);
    if (!is_endless(inner->limit))
        mpz_mul(pattern->limit, inner->limit, factor);

    return inner->formula ? substitute(builder, inner->formula, NODE(DIVIDE, PILE_LEAF, BIG(factor))) : NULL;
}

/* In misère play the first `shift` piles win, and each later one plays as the pile `shift` below it does in
 * normal play. A period that starts at 0 ends in `shift` winning piles, so the shifted one starts at 0 too.
 */
static Expr *state_shift(ExprBuilder *builder, const Pattern *inner, mpz_srcptr shift, Pattern *pattern) {
    if (mpz_sgn(inner->preperiod) || !is_endless(inner->limit))
        mpz_add(pattern->preperiod, inner->preperiod, shift);
    mpz_set(pattern->period, inner->period);
    if (!is_endless(inner->limit))
        mpz_add(pattern->limit, inner->limit, shift);
    if (!inner->formula)
        return NULL;
    Expr *const shifted =
        substitute(builder, inner->formula, build_bracketed(NODE(SUBTRACT, PILE_LEAF, BIG(shift))));
    return NODE(AND, NODE(LESS_EQUAL, BIG(shift), PILE_LEAF), build_bracketed(shifted));
}

Status derive_pattern(Context *context, Certificate *certificate) {
    ExprBuilder builder = {.context = context};
    certificate->pattern.formula = (certificate->argument == ARGUMENT_SCALING ? state_scaling : state_shift)(
        &builder, &certificate->inner->pattern, certificate->constant, &certificate->pattern);
    return builder.status;
}
