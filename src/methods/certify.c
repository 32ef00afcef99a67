#include "methods/certify.h"

#include "methods/chooser.h"
#include "proof/checker.h"

/* Where the argument gives the values in some other way, they are stored only for a second check. Of a period
 * that is too long to store, the checker is given the first piles. */
enum { MOST_STORED = 1 << 24, MOST_STORED_AGAIN = 1 << 16 };

static bool has_other_values(const Certificate *certificate) {
    return certificate_is_derived(certificate) || certificate->argument == ARGUMENT_ZONES;
}

bool is_worth_storing(Context *context, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    return pattern_is_periodic(pattern) &&
           pattern_length(pattern) <= (has_other_values(certificate) ? MOST_STORED_AGAIN : MOST_STORED) &&
           (pattern_length(pattern) <= FIRST_STORED ||
            !is_short_of_memory(context, pattern_length(pattern) >
                                             memory_left(context) / 4 / sizeof *pattern->values));
}

static Status store_values(PileStrategy *self, Question question, uint64_t count, uint32_t **values) {
    TRY(ALLOCATE(self->context, *values, count));
    INTEGER(value);
    for (uint64_t pile = 0; pile < count; pile++) {
        TRY(strategy_value(self, WORD(pile), value));
        (*values)[pile] = asks_values(question) ? (uint32_t)mpz_get_ui(value) : mpz_sgn(value) != 0;
        TRY(budget_spend(self->context, 16, pile, count));
    }
    return OK;
}

static Status certify_own_automaton(Context *context, const Rule *rule, Certificate *certificate) {
    PileStrategy own;
    bool is_found = false;
    strategy_init(context, &own);
    Status status = strategy_open(&own, &automaton_method, rule, certificate->question);
    if (status == OK && own.method)
        status = attempt_certificate(&own, certificate, &is_found);
    strategy_free(&own);
    return status;
}

Status certify_by_automaton(Context *context, const Rule *rule, Certificate *certificate) {
    TRY(certify_own_automaton(context, rule, certificate));
    return certificate->pattern.automaton
               ? check_certificate(&(Check){.context = context}, rule_definition(rule), certificate)
               : OK;
}

Status find_checked_automaton(Context *context, const Rule *rule, Question question, Automaton **game) {
    Certificate certificate;
    certificate_init(&certificate, question);
    const Status status = certify_by_automaton(context, rule, &certificate);
    if (status == OK) {
        *game = certificate.pattern.automaton;
        certificate.pattern.automaton = NULL;
    }
    certificate_free(context, &certificate);
    return status;
}

static Status certify_by_method(PileStrategy *self, Certificate *certificate) {
    TRY(strategy_search(self));
    return self->method->certify ? self->method->certify(self, certificate) : OK;
}

Status attempt_certificate(PileStrategy *strategy, Certificate *certificate, bool *is_found) {
    Context *const context = strategy->context;
    Certificate found;
    certificate_init(&found, certificate->question);
    const Attempt attempt = attempt_begin(context, NO_STEP_LIMIT);
    const Status status = attempt_end(context, attempt, certify_by_method(strategy, &found), is_found);
    certificate_free(context, *is_found ? certificate : &found);
    if (*is_found)
        *certificate = found;
    return status;
}

Status strategy_certify(PileStrategy *self, Certificate *certificate) {
    Pattern *const pattern = &certificate->pattern;
    TRY(certify_by_method(self, certificate));
    /* A reduction carries a period over, but not an automaton; so the game's own is looked for. */
    if (certificate->inner && certificate->inner->pattern.automaton && !mpz_sgn(pattern->period))
        TRY(certify_own_automaton(self->context, self->rule, certificate));
    if (!pattern->values && is_worth_storing(self->context, certificate))
        TRY(store_values(self, certificate->question, pattern_length(pattern), &pattern->values));
    if (!pattern->values && pattern_is_periodic(pattern) && !certificate_has_values(certificate) &&
        !certificate->inner)
        TRY(store_values(self, certificate->question, FIRST_STORED, &certificate->first_values));
    if (certificate->theorem && !certificate_has_values(certificate))
        TRY(store_values(self, certificate->question, THEOREM_SAMPLE, &certificate->first_values));
    return pattern->values && pattern_is_periodic(pattern) ? choose_formula(self->context, certificate) : OK;
}

Status certify_sequence(const PileStrategy *self, Argument argument, Certificate *certificate) {
    Pattern *const pattern = &certificate->pattern;
    certificate->argument = argument;
    pattern_set_period(pattern, WORD(self->sequence.preperiod), WORD(self->sequence.period));
    TRY(ALLOCATE(self->context, pattern->values, pattern_length(pattern)));
    cells_unpack(self->sequence.cells, 0, pattern_length(pattern), pattern->values);
    return OK;
}
