#include "proof/claim.h"

#include "base/budget.h"
#include "expr/match.h"
#include "proof/automata/claims.h"

/* A longer stretch of piles is not worth starting on. */
static const uint64_t longest_stretch = (uint64_t)1 << 31;

Status claim_holds_with(const ClaimSearch *search, mpz_srcptr pile, mpz_srcptr value, bool *holds) {
    const Scope scope = {search->arguments, pile, value, .losing = mpz_sgn(value) == 0};
    return expr_holds(search->context, search->claim, &scope, holds);
}

Status claim_search(ClaimSearch *search, mpz_srcptr last, uint64_t total) {
    INTEGER(value);
    while (!search->is_refuted && compare(search->next, last) <= 0) {
        bool holds;
        TRY(search->value_at(search->data, search->next, value));
        TRY(claim_holds_with(search, search->next, value, &holds));
        search->is_refuted = !holds;
        mpz_add_ui(search->next, search->next, holds);
        TRY(budget_spend(search->context, 32 * mpz_size(search->next),
                         clamp_to_word(search->next, UINT64_MAX), total));
    }
    return OK;
}

void claim_proof_init(Context *context, ClaimProof *proof) {
    *proof = (ClaimProof){.context = context};
    mpz_inits(proof->holds_below, proof->period, NULL);
}

void claim_proof_clear(ClaimProof *proof) {
    mpz_clears(proof->holds_below, proof->period, NULL);
    spans_free(proof->context, &proof->tried);
}

typedef struct {
    const ClaimSearch *method;
    const Certificate *certificate;
} CertifiedValues;

static Status certified_value(void *data, mpz_srcptr pile, mpz_ptr value) {
    const CertifiedValues *const values = data;
    const ClaimSearch *const method = values->method;
    if (certificate_has_values(values->certificate))
        return certificate_value(method->context, values->certificate, pile, value);
    TRY(method->value_at(method->data, pile, value));
    if (!asks_values(values->certificate->question))
        mpz_set_ui(value, mpz_sgn(value) != 0);
    return OK;
}

/* Where the values are stored, steps over whole columns of piles at which the claim holds, as far
 * as `last`. */
static Status pass_columns(ClaimSearch *search, mpz_srcptr last) {
    const Pattern *const pattern = &((const CertifiedValues *)search->data)->certificate->pattern;
    if (!pattern->values || mpz_cmp_ui(last, INT64_MAX) >= 0)
        return OK;
    const WordPattern words = pattern_in_words(pattern);
    for (uint64_t first = mpz_get_ui(search->next), end = mpz_get_ui(last) + 1; first < end;
         mpz_set_ui(search->next, first)) {
        const size_t count = min_word(end - first, COLUMN_SIZE);
        uint32_t values[COLUMN_SIZE];
        int64_t truths[COLUMN_SIZE];
        for (size_t i = 0; i < count; i++)
            values[i] = word_pattern_value(&words, first + i);
        bool holds =
            expr_evaluate_column(search->claim, search->arguments, (int64_t)first, values, count, truths);
        for (size_t i = 0; holds && i < count; i++)
            holds = truths[i] != 0;
        if (!holds)
            break;
        first += count;
        TRY(budget_spend(search->context, count * search->claim->size, first, NO_KNOWN_END));
    }
    return OK;
}

/* Carries the claim from the search's next pile to before `end`, which may be endless, where it repeats with
 * `period` (NULL if it doesn't). It gets no further if that takes too many piles. */
static Status cross_stretch(ClaimSearch *search, mpz_srcptr end, mpz_srcptr period, Spans *tried,
                            bool *crossed) {
    INTEGER(last);
    INTEGER(length);
    set_endless(last);
    if (period)
        mpz_add(last, search->next, period);
    lower_end(last, end);
    mpz_sub(length, last, search->next);
    mpz_sub_ui(last, last, 1);
    *crossed = mpz_cmp_ui(length, longest_stretch) <= 0;
    if (*crossed && mpz_sgn(length) > 0) {
        TRY(spans_add(search->context, tried, search->next, last));
        TRY(pass_columns(search, last));
        TRY(claim_search(search, last, NO_KNOWN_END));
    }
    *crossed = *crossed && !search->is_refuted;
    if (*crossed && !is_endless(end))
        raise_to(search->next, end);
    return OK;
}

/* Goes through the stretches and the zones between them, in order, as far as `limit`. */
static Status cross_all(ClaimSearch *search, const Regularity *regularity, mpz_srcptr limit, Spans *tried,
                        bool *crossed) {
    const Spans *const zones = &regularity->zones;
    INTEGER(end);
    *crossed = true;
    for (size_t i = 0; *crossed && i <= 2 * zones->count; i++) {
        const bool is_zone = i % 2;
        if (i / 2 == zones->count)
            set_endless(end);
        else
            mpz_add_ui(end, is_zone ? zones->items[i / 2].last : zones->items[i / 2].first, is_zone);
        lower_end(end, limit);
        TRY(cross_stretch(search, end, is_zone ? NULL : regularity->period, tried, crossed));
    }
    spans_tidy(tried);
    return OK;
}

/* The piles that no jump covers are zones, and between them the game repeats with each jump's period. */
static Status add_game_zones(const ZoneTable *table, Regularity *regularity, mpz_ptr period) {
    INTEGER(first);
    INTEGER(last);
    for (const Jump *jump = table->jumps; jump <= last_jump(table); jump++) {
        mpz_sub_ui(last, jump->pile, 1);
        TRY(spans_add(regularity->context, &regularity->zones, first, last));
        mpz_add(first, jump->pile, jump->length);
        mpz_lcm_ui(period, period, jump->period);
    }
    return OK;
}

static Status find_regularity(const ClaimSearch *search, const Pattern *pattern, Regularity *regularity) {
    TREND(trend);
    INTEGER(start);
    mpz_set(trend.period, pattern->period);
    mpz_set(trend.rise, pattern->rise);
    mpz_set(start, pattern->preperiod);
    if (mpz_sgn(pattern->rise) &&
        search->claim->uses & USES_OUTCOME) /* rising values lose only in their first period */
        mpz_add(start, start, pattern->period);
    const bool is_piecewise = pattern->zones.jump_count && mpz_cmp_ui(start, longest_stretch) > 0;
    if (is_piecewise) {
        mpz_set_ui(start, 0);
        TRY(add_game_zones(&pattern->zones, regularity, trend.period));
    }
    TRY(regularity_add(regularity, search->claim, search->arguments,
                       &(ValueLaw){start, &trend, search->value_at, search->data, is_piecewise}));
    regularity_finish(regularity);
    return OK;
}

Status decide_claim_by_period(const ClaimSearch *of, const Certificate *certificate, ClaimProof *proof) {
    const Pattern *const pattern = &certificate->pattern;
    assert(asks_values(certificate->question) || !(of->claim->uses & USES_VALUE));
    if (mpz_sgn(pattern->period) == 0)
        return OK;
    CertifiedValues values = {of, certificate};
    ClaimSearch search = {proof->context,  of->claim, of->arguments,
                          certified_value, &values,   .is_refuted = false};
    REGULARITY(proof->context, regularity);
    TRY(find_regularity(&search, pattern, &regularity));
    if (!regularity.known)
        return OK;
    bool crossed;
    mpz_init(search.next);
    const Status status = cross_all(&search, &regularity, pattern->limit, &proof->tried, &crossed);
    mpz_swap(proof->holds_below, search.next);
    mpz_clear(search.next);
    mpz_swap(proof->period, regularity.period);
    TRY(status);
    proof->verdict = search.is_refuted                       ? TAKEAWAY_REFUTED
                     : crossed && is_endless(pattern->limit) ? TAKEAWAY_PROVED
                                                             : TAKEAWAY_OPEN;
    return OK;
}

Status claim_is_formula(Context *context, const Expr *claim, const Integers *arguments,
                        const Certificate *certificate, bool *is_formula) {
    FormulaClaim room;
    *is_formula = false;
    if (!certificate->pattern.formula || !certificate_is_complete(certificate))
        return OK;
    return expr_same_condition(context, claim,
                               formula_claim(certificate->question, certificate->pattern.formula, &room),
                               arguments, is_formula);
}

Status decide_claim(const ClaimSearch *of, const Certificate *certificate, ClaimProof *proof) {
    TRY(claim_is_formula(proof->context, of->claim, of->arguments, certificate, &proof->is_the_formula));
    if (proof->is_the_formula)
        proof->verdict = TAKEAWAY_PROVED;
    else
        TRY(decide_claim_by_period(of, certificate, proof));
    if (proof->verdict != TAKEAWAY_OPEN || !certificate_is_complete(certificate))
        return OK;
    AutomaticVerdict verdict;
    INTEGER(pile);
    TRY(decide_automatic_claim(proof->context, of->claim, of->arguments, certificate, &verdict, pile));
    proof->numeration = verdict.numeration;
    if (verdict.numeration.digits)
        proof->verdict = verdict.is_refuted ? TAKEAWAY_REFUTED : TAKEAWAY_PROVED;
    if (proof->verdict == TAKEAWAY_REFUTED)
        mpz_swap(proof->holds_below, pile);
    return OK;
}
