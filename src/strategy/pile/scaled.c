/* Moves that are all multiples of d: pile n plays as pile n / d does with each move divided by d. */
#include "base/memory.h"
#include "strategy/pile/strategy.h"

typedef struct {
    Rule rule;
    PileStrategy inner;
    mpz_t factor;
} Scaled;

/* Every family but a progression holds 1, or two coprime members. */
static void common_factor(const Terms *terms, mpz_ptr factor) {
    for (size_t i = 0; i < terms->spans.count && !equals_word(factor, 1); i++) {
        const Span *const span = &terms->spans.items[i];
        mpz_gcd(factor, factor, span_is_single(span) ? span->first : WORD(1));
    }
    for (size_t i = 0; i < terms->family_count; i++) {
        const Family *const family = &terms->families[i];
        mpz_gcd(factor, factor, family->kind == FAMILY_LINEAR ? family->size : WORD(1));
        mpz_gcd(factor, factor, family->first);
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
    for (size_t i = 0; i < terms->family_count; i++) {
        INTEGER(step);
        mpz_divexact(first, terms->families[i].first, factor);
        mpz_divexact(step, terms->families[i].size, factor);
        TRY(equals_word(step, 1) ? spans_add(context, &result->spans, first, NULL)
                                 : terms_add_family(context, result, FAMILY_LINEAR, step, first));
    }
    return OK;
}

static Status open(PileStrategy *self, bool *applies) {
    const MoveSet *const set = self->sense == SENSE_MISERE ? NULL : rule_fixed_moves(self->rule);
    INTEGER(factor);
    if (set && !set->excluded.family_count)
        common_factor(&set->included, factor);
    *applies = set && mpz_cmp_ui(factor, 1) > 0;
    if (!*applies)
        return OK;
    Scaled *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    self->state = state;
    rule_init(&state->rule);
    strategy_init(self->context, &state->inner);
    mpz_init_set(state->factor, factor);

    MoveSet *divided;
    TRY(rule_add_clause(self->context, &state->rule, NULL, &divided));
    TRY(divide_terms(self->context, &set->included, factor, &divided->included));
    TRY(divide_terms(self->context, &set->excluded, factor, &divided->excluded));
    mpz_fdiv_q(divided->upto, set->upto, factor);
    TRY(moves_normalise(self->context, divided, NULL));
    TRY(strategy_choose(&state->inner, &state->rule, self->sense));
    self->has_values = state->inner.has_values;
    return OK;
}

static void close(PileStrategy *self) {
    Scaled *const state = self->state;
    strategy_free(&state->inner);
    rule_free(self->context, &state->rule);
    mpz_clear(state->factor);
    release(self->context, state);
}

static PileStrategy *divided(const PileStrategy *self, mpz_srcptr pile, mpz_ptr quotient) {
    Scaled *const state = self->state;
    mpz_fdiv_q(quotient, pile, state->factor);
    return &state->inner;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    INTEGER(quotient);
    PileStrategy *const inner = divided(self, pile, quotient);
    return inner->method->value(inner, quotient, result);
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    const Scaled *const state = self->state;
    INTEGER(quotient);
    PileStrategy *const inner = divided(self, pile, quotient);
    mpz_cdiv_q(move->take, move->take, state->factor);
    const Status status = inner->method->next_move(inner, quotient, target, move, found);
    mpz_mul(move->take, move->take, state->factor);
    return status;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    const Scaled *const state = self->state;
    INTEGER(quotient);
    INTEGER(rest);
    INTEGER(last_value);
    PileStrategy *const inner = divided(self, end, quotient);
    TRY(inner->method->count_losing(inner, quotient, count));
    mpz_mul(count, count, state->factor);
    mpz_fdiv_r(rest, end, state->factor);
    if (mpz_sgn(rest))
        TRY(inner->method->value(inner, quotient, last_value));
    if (mpz_sgn(last_value) == 0)
        mpz_add(count, count, rest);
    return OK;
}

static Status expect(PileStrategy *self, mpz_srcptr last) {
    INTEGER(quotient);
    PileStrategy *const inner = divided(self, last, quotient);
    return strategy_expect(inner, quotient);
}

static Status prove(PileStrategy *self, Sense sense, Facts *facts) {
    Scaled *const state = self->state;
    TRY(state->inner.method->prove(&state->inner, sense, facts));
    mpz_mul(facts->preperiod, facts->preperiod, state->factor);
    if (!equals_word(facts->period, 1) || mpz_sgn(facts->rise)) /* a constant stays one */
        mpz_mul(facts->period, facts->period, state->factor);
    if (!is_endless(facts->limit))
        mpz_mul(facts->limit, facts->limit, state->factor);
    return OK;
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    Scaled *const state = self->state;
    TRY(strategy_cycle(&state->inner, effort, result));
    mpz_mul(result->floor, result->floor, state->factor);
    mpz_mul(result->modulus, result->modulus, state->factor);
    return OK;
}

static void formula(const PileStrategy *self, Sense sense, const char *n, Text *text) {
    Scaled *const state = self->state;
    TEXT(variable);
    text_add(&variable, "%s / %Zd", n, state->factor);
    text->failed |= variable.failed;
    strategy_formula(&state->inner, sense, text_string(&variable), text);
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    const Scaled *const state = self->state;
    const Brief factor = brief(state->factor);
    text_add(
        text,
        "Every move is a multiple of %s, so %spile n plays as n / %s does with each move divided by %s.%s",
        factor.text, in_full ? "no move changes the remainder, and " : "", factor.text, factor.text,
        in_full ? "\n\nIn that smaller game:\n\n" : " There: ");
    state->inner.method->explain(&state->inner, sense, in_full, text);
}

static Basis basis(const PileStrategy *self) {
    return strategy_basis(&((const Scaled *)self->state)->inner);
}

const PileMethod scaled_method = {
    .name = "scaled",
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .expect = expect,
    .prove = prove,
    .cycle = cycle,
    .formula = formula,
    .explain = explain,
    .basis = basis,
};
