#include "analysis/quotient.h"

/* Of the named sets, only a progression is seen to have a common factor. */
void rule_common_factor(const Rule *rule, mpz_ptr factor) {
    const MoveSet *const set = rule_fixed_moves(rule);
    mpz_set_ui(factor, 0);
    if (!set || set->excluded.named_count)
        return;
    const Terms *const terms = &set->included;
    for (size_t i = 0; i < terms->spans.count && !equals_word(factor, 1); i++) {
        const Span *const span = &terms->spans.items[i];
        mpz_gcd(factor, factor, span_is_single(span) ? span->first : WORD(1));
    }
    for (size_t i = 0; i < terms->named_count; i++) {
        const NamedSet *const named = &terms->named_sets[i];
        mpz_gcd(factor, factor, named->kind == SET_LINEAR ? named->size : WORD(1));
        mpz_gcd(factor, factor, named->first);
    }
}

static Status divide_terms(Context *context, const Terms *terms, mpz_srcptr factor, Terms *result) {
    INTEGER(first);
    INTEGER(last);
    for (size_t i = 0; i < terms->spans.count; i++) {
        mpz_cdiv_q(first, terms->spans.items[i].first, factor);
        mpz_fdiv_q(last, terms->spans.items[i].last, factor);
        if (!ends_before(last, first))
            TRY(spans_add(context, &result->spans, first, last));
    }
    for (size_t i = 0; i < terms->named_count; i++) {
        INTEGER(step);
        mpz_divexact(first, terms->named_sets[i].first, factor);
        mpz_divexact(step, terms->named_sets[i].size, factor);
        TRY(equals_word(step, 1) ? spans_add(context, &result->spans, first, NULL)
                                 : terms_add_named_set(context, result, SET_LINEAR, step, first));
    }
    return OK;
}

Status rule_divide(Context *context, const Rule *rule, mpz_srcptr factor, Rule *quotient) {
    const MoveSet *const set = rule_fixed_moves(rule);
    MoveSet *divided;
    quotient->syntax = quotient->written = rule->syntax;
    quotient->arguments = rule->arguments;
    quotient->unit = factor;
    TRY(rule_add_clause(context, quotient, NULL, &divided));
    TRY(divide_terms(context, &set->included, factor, &divided->included));
    TRY(divide_terms(context, &set->excluded, factor, &divided->excluded));
    mpz_fdiv_q(divided->upto, set->upto, factor);
    TRY(moves_normalise(context, divided));
    quotient->shape = (Shape){.kind = SHAPE_FIXED_SET};
    return OK;
}
