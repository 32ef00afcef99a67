/* Deciding a claim: by a closed form's own theorem, or over one common period in each stretch. */
#include "api/claim.h"

#include "game/regularity.h"
#include "parse/expression_parser.h"

/* A longer stretch of piles is not worth starting on. */
static const uint64_t longest_stretch = (uint64_t)1 << 31;

Status claim_holds_with(const Trial *trial, mpz_srcptr pile, mpz_srcptr value, bool *holds) {
    const Scope scope = {trial->game->context->parameters.values, pile, value, mpz_sgn(value) == 0};
    return expr_holds(trial->context, trial->claim, &scope, holds);
}

Status claim_search(Trial *trial, mpz_srcptr last, uint64_t total) {
    while (!trial->refuted && mpz_cmp(trial->next, last) <= 0) {
        bool holds;
        TRY(trial->strategy->method->value(trial->strategy, trial->next, trial->value));
        TRY(claim_holds_with(trial, trial->next, trial->value, &holds));
        trial->refuted = !holds;
        mpz_add_ui(trial->next, trial->next, holds);
        TRY(budget_spend(trial->context, 32 * mpz_size(trial->next), clamp_to_word(trial->next, UINT64_MAX),
                         total));
    }
    return OK;
}

static Status claim_is(const Trial *trial, const Text *formula, bool *same) {
    TEXT(text);
    write_claim(&text, trial->sense, formula);
    TRY(text_status(trial->context, &text));
    if (!text.length)
        return OK;
    const Parameters *const parameters = &trial->game->context->parameters;
    Expr *theorem = NULL;
    Status status = parse_claim(trial->context, parameters, text.characters, &theorem);
    if (status == OK)
        status = expr_same_condition(trial->context, trial->claim, theorem, parameters->values, same);
    expr_free(trial->context, theorem);
    return status;
}

static Status is_own_formula(const Trial *trial, bool *same) {
    PileStrategy *const strategy = trial->strategy;
    TEXT(own);
    TEXT(shortest);
    if (strategy->method->formula)
        strategy->method->formula(strategy, trial->sense, "n", &own);
    TRY(claim_is(trial, &own, same));
    if (*same || !own.length)
        return OK;
    strategy_formula(strategy, trial->sense, "n", &shortest);
    return claim_is(trial, &shortest, same);
}

/* Carries the claim from `first` to before `end`, which may be endless, where it repeats with `period` (NULL
 * if it doesn't). It gets no further if that takes too many piles. */
static Status cross_stretch(Trial *trial, mpz_srcptr first, mpz_srcptr end, mpz_srcptr period,
                            bool *crossed) {
    INTEGER(last);
    INTEGER(length);
    set_endless(last);
    if (period)
        mpz_add(last, first, period);
    lower_end(last, end);
    mpz_sub_ui(last, last, 1);
    mpz_sub(length, last, trial->next);
    *crossed = mpz_cmp_ui(length, longest_stretch) < 0;
    if (*crossed)
        TRY(claim_search(trial, last, NO_KNOWN_END));
    *crossed = *crossed && !trial->refuted;
    if (*crossed && !is_endless(end))
        raise_to(trial->next, end);
    return OK;
}

/* Goes through the stretches and the zones between them, in order, as far as the trend is proved. */
static Status cross_all(Trial *trial, const Regularity *regularity, mpz_srcptr limit, bool *crossed) {
    INTEGER(first);
    INTEGER(end);
    *crossed = true;
    for (size_t i = 0; *crossed && i <= 2 * regularity->zones.count; i++, mpz_swap(first, end)) {
        const bool is_zone = i % 2;
        if (i / 2 == regularity->zones.count)
            set_endless(end);
        else
            mpz_add_ui(end,
                       is_zone ? regularity->zones.items[i / 2].last : regularity->zones.items[i / 2].first,
                       is_zone);
        lower_end(end, limit);
        TRY(cross_stretch(trial, first, end, is_zone ? NULL : regularity->period, crossed));
    }
    return OK;
}

static Status value_at(void *strategy, mpz_srcptr pile, mpz_ptr value) {
    return ((PileStrategy *)strategy)->method->value(strategy, pile, value);
}

static Status prove_by_trend(Trial *trial, const Facts *facts, bool *proved, Text *reason) {
    TREND(trend);
    INTEGER(start);
    mpz_set(trend.period, facts->period);
    mpz_set(trend.rise, facts->rise);
    mpz_set(start, facts->preperiod);
    if (mpz_sgn(facts->rise) &&
        trial->claim->uses & USES_OUTCOME) /* rising values lose only in their first period */
        mpz_add(start, start, facts->period);
    REGULARITY(trial->context, regularity);
    TRY(regularity_add(&regularity, trial->claim, trial->game->context->parameters.values,
                       &(ValueLaw){start, &trend, value_at, trial->strategy}));
    regularity_finish(&regularity);
    bool crossed = false;
    if (regularity.known)
        TRY(cross_all(trial, &regularity, facts->limit, &crossed));
    if (crossed && !is_endless(facts->limit))
        return claim_search(trial, facts->limit, NO_KNOWN_END);
    *proved = crossed;
    if (*proved) {
        trial->strategy->method->explain(trial->strategy, trial->sense, false, reason);
        text_add(reason, " So the claim repeats every %s%s, and it holds over one such period%s.",
                 brief(regularity.period).text, regularity.zones.count > 1 ? " between its thresholds" : "",
                 regularity.zones.count > 1 ? " in each stretch" : "");
    }
    return OK;
}

Status claim_prove(Trial *trial, bool *proved, Text *reason) {
    FACTS(facts);
    *proved = false;
    TRY(trial->strategy->method->prove(trial->strategy, trial->sense, &facts));
    TRY(is_own_formula(trial, proved));
    if (*proved) {
        trial->strategy->method->explain(trial->strategy, trial->sense, false, reason);
        return OK;
    }
    return facts.has_trend ? prove_by_trend(trial, &facts, proved, reason) : OK;
}
