#include "support/tamper.h"

#include "expr/build.h"

/* Stored values are carried along, so that the pattern stays well formed. */
static bool reshape(Context *context, Certificate *certificate, long preperiod_change, mpz_srcptr period) {
    Pattern *const pattern = &certificate->pattern;
    if (mpz_sgn(period) <= 0 || mpz_cmp_si(pattern->preperiod, -preperiod_change) < 0)
        return false;
    if (pattern->values) {
        uint32_t *values = NULL;
        const uint64_t length = 2 * pattern_length(pattern) + 1;
        REQUIRE_OK(context, ALLOCATE(context, values, length));
        REQUIRE_OK(context, certificate_values(context, certificate, length, values));
        release(context, pattern->values);
        pattern->values = values;
    }
    (preperiod_change < 0 ? mpz_sub_ui : mpz_add_ui)(pattern->preperiod, pattern->preperiod,
                                                     preperiod_change != 0);
    mpz_set(pattern->period, period);
    return true;
}

static bool change_formula(Context *context, Certificate *certificate) {
    ExprBuilder builder = {.context = context};
    Expr **const formula = &certificate->pattern.formula;
    if (*formula && asks_values(certificate->question))
        *formula = build_node(&builder, EXPR_ADD, *formula, build_number(&builder, WORD(1)));
    else if (*formula)
        *formula = build_node(&builder, EXPR_NOT, *formula, NULL);
    return *formula != NULL;
}

static bool change_constant(Certificate *certificate) {
    mpz_add_ui(certificate->constant, certificate->constant, 1);
    return certificate_is_derived(certificate) && certificate->inner;
}

static bool change_innards(Pattern *pattern, uint32_t place) {
    Automaton *const automaton = pattern->automaton;
    ZoneTable *const zones = &pattern->zones;
    const uint32_t choice = place % 4;
    place /= 4;
    if (automaton && choice) {
        uint32_t *const next = &automaton->next[place % (automaton->count * automaton->letters)];
        *next = (*next + choice) % automaton->count;
    } else if (automaton) {
        automaton->labels[place % automaton->count] ^= 1;
    } else if (pattern->rising_values && pattern_length(pattern)) {
        pattern->rising_values[place % pattern_length(pattern)]++;
    } else if (zones->jump_count && choice == 0) {
        zones->values[place % last_jump(zones)->index] ^= 1;
    } else if (zones->jump_count) {
        Jump *const jump = &zones->jumps[place % zones->jump_count];
        mpz_add_ui(jump->length, jump->length, choice == 1 ? jump->period : 0);
        jump->period += choice == 2;
        zones->largest -= choice == 3 && zones->largest;
    }
    return automaton || pattern->rising_values || zones->jump_count;
}

bool tamper(Context *context, Certificate *certificate, Tampering tampering, uint32_t place) {
    Pattern *const pattern = &certificate->pattern;
    INTEGER(period);
    mpz_mul_ui(period, pattern->period, tampering == TAMPER_DOUBLE_PERIOD ? 2 : 1);
    mpz_sub_ui(period, period, tampering == TAMPER_SHORTER_PERIOD);
    switch (tampering) {
    case TAMPER_VALUE:
        if (pattern->values && pattern_length(pattern))
            pattern->values[place % pattern_length(pattern)] ^= 1;
        return pattern->values != NULL;
    case TAMPER_SHORTER_PREPERIOD: return reshape(context, certificate, -1, period);
    case TAMPER_LONGER_PREPERIOD: return reshape(context, certificate, 1, period);
    case TAMPER_SHORTER_PERIOD:
    case TAMPER_DOUBLE_PERIOD: return reshape(context, certificate, 0, period);
    case TAMPER_RISE: mpz_add_ui(pattern->rise, pattern->rise, 1); return true;
    case TAMPER_LIMIT:
        if (is_endless(pattern->limit))
            return false;
        mpz_add_ui(pattern->limit, pattern->limit, 1);
        return true;
    case TAMPER_FORMULA: return change_formula(context, certificate);
    case TAMPER_CONSTANT: return change_constant(certificate);
    case TAMPER_QUESTION:
        certificate->question.convention =
            is_misere(certificate->question) ? CONVENTION_NORMAL : CONVENTION_MISERE;
        return true;
    case TAMPER_INNARDS: return change_innards(pattern, place);
    case TAMPERING_COUNT: break;
    }
    return false;
}
