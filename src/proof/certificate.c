#include "proof/certificate.h"

#include "base/budget.h"
#include "base/memory.h"

void certificate_init(Certificate *certificate, Question question) {
    *certificate = (Certificate){.question = question};
    Pattern *const pattern = &certificate->pattern;
    mpz_inits(pattern->preperiod, pattern->period, pattern->rise, certificate->constant, NULL);
    mpz_init_set_si(pattern->limit, -1);
}

void certificate_free(Context *context, Certificate *certificate) {
    Pattern *const pattern = &certificate->pattern;
    if (certificate->inner)
        certificate_free(context, certificate->inner);
    release(context, certificate->inner);
    if (certificate->histories)
        automaton_free(context, certificate->histories->automaton);
    release(context, certificate->histories);
    release(context, pattern->values);
    release(context, certificate->first_values);
    release(context, pattern->rising_values);
    automaton_free(context, pattern->automaton);
    zone_table_clear(context, &pattern->zones);
    expr_free(context, pattern->formula);
    mpz_clears(pattern->preperiod, pattern->period, pattern->rise, pattern->limit, certificate->constant,
               NULL);
}

Status certificate_add_inner(Context *context, Certificate *certificate, Question question) {
    TRY(ALLOCATE(context, certificate->inner, 1));
    certificate_init(certificate->inner, question);
    return OK;
}

void pattern_set_period(Pattern *pattern, mpz_srcptr preperiod, mpz_srcptr period) {
    assert(mpz_sgn(preperiod) >= 0 && mpz_sgn(period) > 0);
    mpz_set(pattern->preperiod, preperiod);
    mpz_set(pattern->period, period);
}

void pattern_first_like(const Pattern *pattern, mpz_srcptr pile, mpz_ptr first) {
    if (compare(pile, pattern->preperiod) < 0) {
        mpz_set(first, pile);
        return;
    }
    mpz_sub(first, pile, pattern->preperiod);
    take_remainder(first, first, pattern->period);
    mpz_add(first, first, pattern->preperiod);
}

static Status formula_value(Context *context, const Certificate *certificate, mpz_srcptr pile,
                            mpz_ptr value) {
    const Scope scope = {.pile = pile};
    int64_t word;
    if (expr_evaluate_word(certificate->pattern.formula, &scope, &word))
        mpz_set_si(value, word);
    else
        TRY(expr_evaluate(context, certificate->pattern.formula, &scope, value));
    if (!asks_values(certificate->question))
        mpz_set_ui(value, mpz_sgn(value) == 0);
    return OK;
}

static void rising_value(const Pattern *pattern, mpz_srcptr pile, mpz_ptr value) {
    pattern_first_like(pattern, pile, value);
    const uint64_t first = mpz_get_ui(value);
    mpz_sub(value, pile, value);
    mpz_divexact(value, value, pattern->period);
    mpz_mul(value, value, pattern->rise);
    mpz_add_ui(value, value, pattern->rising_values[first]);
}

static Status automatic_value(Context *context, const Automaton *automaton, mpz_srcptr pile, mpz_ptr value) {
    uint32_t label;
    mpz_t view = {*pile};
    TRY(automaton_label_of(context, automaton, &(Integers){&view, .count = 1}, &label));
    mpz_set_ui(value, label);
    return OK;
}

/* A pile wins if a shift takes it below 0, and else has the value of the inner pile that it stands for. */
static Status inner_value(Context *context, const Certificate *certificate, mpz_srcptr pile, mpz_ptr value) {
    INTEGER(inner_pile);
    mpz_set(inner_pile, pile);
    if (certificate->argument == ARGUMENT_SCALING)
        take_quotient(inner_pile, pile, certificate->constant);
    if (certificate->argument == ARGUMENT_MISERE_SHIFT)
        mpz_sub(inner_pile, pile, certificate->constant);
    mpz_set_ui(value, 1);
    if (mpz_sgn(inner_pile) >= 0)
        TRY(certificate_value(context, certificate->inner, inner_pile, value));
    if (!asks_values(certificate->question))
        mpz_set_ui(value, mpz_sgn(value) != 0);
    return OK;
}

bool certificate_has_values(const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    return pattern->values || pattern->formula || pattern->rising_values || pattern->zones.jump_count ||
           pattern->automaton || (certificate->inner && certificate_has_values(certificate->inner));
}

Status certificate_value(Context *context, const Certificate *certificate, mpz_srcptr pile, mpz_ptr value) {
    const Pattern *const pattern = &certificate->pattern;
    assert(ends_before(pile, pattern->limit) && pile != value);
    if (pattern->values) {
        const WordPattern words = pattern_in_words(pattern);
        if (!is_word(pile))
            pattern_first_like(pattern, pile, value);
        mpz_set_ui(value, word_pattern_value(&words, mpz_get_ui(is_word(pile) ? pile : value)));
        return OK;
    }
    if (pattern->formula)
        return formula_value(context, certificate, pile, value);
    if (pattern->automaton)
        return automatic_value(context, pattern->automaton, pile, value);
    if (certificate->inner)
        return inner_value(context, certificate, pile, value);
    if (pattern->rising_values)
        rising_value(pattern, pile, value);
    else if (pattern->zones.jump_count)
        mpz_set_ui(value, pattern->zones.values[zone_table_index(&pattern->zones, pile)]);
    else if (mpz_cmp_ui(pile, block_bytes(certificate->first_values) / sizeof *certificate->first_values) < 0)
        mpz_set_ui(value, certificate->first_values[mpz_get_ui(pile)]);
    else
        return UNDECIDED(context, "the period is too long for its values to be kept");
    return OK;
}

Status certificate_values(Context *context, const Certificate *certificate, uint64_t count,
                          uint32_t *values) {
    const Pattern *const pattern = &certificate->pattern;
    if (pattern->values) {
        const uint64_t stored = min_word(count, pattern_length(pattern));
        const uint64_t period = mpz_get_ui(pattern->period);
        memcpy(values, pattern->values, stored * sizeof *values);
        for (uint64_t pile = stored; pile < count; pile++)
            values[pile] = values[pile - period];
        return OK;
    }
    INTEGER(value);
    for (uint64_t pile = 0; pile < count; pile++) {
        TRY(certificate_value(context, certificate, WORD(pile), value));
        values[pile] = (uint32_t)clamp_to_word(value, UINT32_MAX);
        TRY(budget_spend_inner(context, 16));
    }
    return OK;
}

const Expr *formula_claim(Question question, Expr *formula, FormulaClaim *room) {
    const bool of_values = asks_values(question);
    room->subject = (Expr){.kind = of_values ? EXPR_VALUE : EXPR_LOSING,
                           .uses = of_values ? USES_VALUE : USES_OUTCOME,
                           .size = 1};
    room->claim = (Expr){
        .kind = of_values ? EXPR_EQUAL : EXPR_IFF, .left = &room->subject, .right = formula, .size = 1};
    expr_count_operand(&room->claim, &room->subject);
    expr_count_operand(&room->claim, formula);
    return &room->claim;
}
