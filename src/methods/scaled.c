/* Moves that are all multiples of d: pile n plays as pile n / d does with each move divided by d. */
#include "analysis/quotient.h"
#include "base/memory.h"
#include "methods/certify.h"
#include "methods/chooser.h"

typedef struct {
    Rule rule;
    PileStrategy inner;
    mpz_t factor;
} Scaled;

static Status open(PileStrategy *self, bool *applies) {
    INTEGER(factor);
    rule_common_factor(self->rule, factor);
    *applies = mpz_cmp_ui(factor, 1) > 0;
    if (!*applies)
        return OK;
    Scaled *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    self->state = state;
    rule_init(&state->rule);
    strategy_init(self->context, &state->inner);
    mpz_init_set(state->factor, factor);

    TRY(rule_divide(self->context, self->rule, state->factor, &state->rule));
    TRY(strategy_choose(&state->inner, &state->rule, self->question));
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
    take_quotient(quotient, pile, state->factor);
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

static Status certify(PileStrategy *self, Certificate *certificate) {
    Scaled *const state = self->state;
    return certify_by_reduction(ARGUMENT_SCALING, state->factor, &state->inner, certificate->question,
                                certificate);
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    Scaled *const state = self->state;
    TRY(strategy_cycle(&state->inner, effort, result));
    mpz_mul(result->floor, result->floor, state->factor);
    mpz_mul(result->modulus, result->modulus, state->factor);
    return OK;
}

static Basis basis(const PileStrategy *self) {
    return strategy_basis(&((const Scaled *)self->state)->inner);
}

const PileMethod scaled_method = {
    .name = "scaled",
    .shapes = FIXED_SHAPES,
    .conventions = IN_NORMAL_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .expect = expect,
    .certify = certify,
    .cycle = cycle,
    .basis_so_far = basis,
};
