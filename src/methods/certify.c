#include "methods/certify.h"

#include "base/budget.h"
#include "base/memory.h"
#include "expr/print.h"
#include "methods/far/far.h"
#include "methods/formula.h"
#include "proof/checker.h"
#include "proof/theorems.h"

/* A pattern that is derived can do without its values, which only give it a second check. */
enum { MOST_STORED = 1 << 20, MOST_STORED_IF_DERIVED = 1 << 16 };

bool is_worth_storing(Context *context, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const uint64_t most = certificate_is_derived(certificate) ? MOST_STORED_IF_DERIVED : MOST_STORED;
    return pattern_is_periodic(pattern) && pattern_length(pattern) <= most &&
           !is_short_of_memory(context,
                               pattern_length(pattern) > memory_left(context) / 4 / sizeof *pattern->values);
}

static Status store_values(Context *context, Certificate *certificate) {
    Pattern *const pattern = &certificate->pattern;
    const uint64_t length = pattern_length(pattern);
    TRY(ALLOCATE(context, pattern->values, length));
    INTEGER(value);
    for (uint64_t pile = 0; pile < length; pile++) {
        TRY(certificate_method_value(certificate, WORD(pile), value));
        pattern->values[pile] = (uint32_t)mpz_get_ui(value);
        TRY(budget_spend(context, 16, pile, length));
    }
    return OK;
}

static Status is_no_longer(Context *context, const Expr *formula, const Expr *other, bool *no_longer) {
    TEXT(text);
    expr_print(formula, &text);
    const size_t length = text.length;
    expr_print(other, &text);
    *no_longer = length <= text.length - length;
    return text_status(context, &text);
}

static Status choose_formula(Context *context, Certificate *certificate) {
    Pattern *const pattern = &certificate->pattern;
    Expr *fitted = NULL;
    Status status = fit_formula(context, pattern, certificate->question, &fitted);
    bool is_better = status == OK && fitted;
    if (is_better && pattern->formula)
        status = is_no_longer(context, fitted, pattern->formula, &is_better);
    expr_free(context, is_better ? pattern->formula : fitted);
    if (is_better)
        pattern->formula = fitted;
    return status;
}

/* A reduction carries a period over, but not an automaton; so the game's own is looked for. */
static Status certify_own_automaton(const PileStrategy *self, Certificate *certificate) {
    PileStrategy own;
    bool is_found = false;
    strategy_init(self->context, &own);
    Status status = strategy_open(&own, &automaton_method, self->rule, certificate->question);
    if (status == OK)
        status = attempt_certificate(&own, certificate, &is_found);
    strategy_free(&own);
    return status;
}

Status find_checked_automaton(PileStrategy *self, Question question, Automaton **game) {
    Certificate certificate;
    certificate_init(&certificate, question);
    certificate.method_value = strategy_value;
    certificate.method = self;
    Status status = rule_splits(self->rule) ? OK : certify_own_automaton(self, &certificate);
    if (status == OK && certificate.pattern.automaton)
        status = check_certificate(&(Check){.context = self->context}, self->rule, &certificate);
    if (status == OK) {
        *game = certificate.pattern.automaton;
        certificate.pattern.automaton = NULL;
    }
    certificate_free(self->context, &certificate);
    return status;
}

Status attempt_certificate(PileStrategy *strategy, Certificate *certificate, bool *is_found) {
    Context *const context = strategy->context;
    Certificate found;
    certificate_init(&found, certificate->question);
    found.method_value = certificate->method_value;
    found.method = certificate->method;
    const Attempt attempt = attempt_begin(context, NO_STEP_LIMIT);
    const Status status =
        attempt_end(context, attempt, strategy->method->certify(strategy, &found), is_found);
    certificate_free(context, *is_found ? certificate : &found);
    if (*is_found)
        *certificate = found;
    return status;
}

Status strategy_certify(PileStrategy *self, Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    certificate->method_value = strategy_value;
    certificate->method = self;
    if (self->method->certify)
        TRY(self->method->certify(self, certificate));
    if (certificate->inner && certificate->inner->pattern.automaton && !mpz_sgn(pattern->period))
        TRY(certify_own_automaton(self, certificate));
    if (!pattern->values && is_worth_storing(self->context, certificate))
        TRY(store_values(self->context, certificate));
    return pattern->values && pattern_is_periodic(pattern) ? choose_formula(self->context, certificate) : OK;
}

Status certify_by_reduction(Argument argument, mpz_srcptr constant, PileStrategy *inner,
                            Question inner_question, Certificate *certificate) {
    TRY(certificate_add_inner(inner->context, certificate, inner_question));
    TRY(strategy_certify(inner, certificate->inner));
    if (certificate->inner->argument == ARGUMENT_NONE)
        return OK;
    certificate->argument = argument;
    mpz_set(certificate->constant, constant);
    return derive_pattern(inner->context, certificate);
}
