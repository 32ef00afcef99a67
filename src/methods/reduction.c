/* A fixed set of moves, from a simpler game in which pile (n - shift) / factor stands for pile n.
 *
 * Misère play is normal play shifted by the least move (Ferguson): under 2,5, misère pile 9 has the outcome
 * of normal pile 7. In normal play a factor of all the moves divides out: under 6,10, pile 25 plays as pile
 * 12 does under 3,5. */
#include "analysis/quotient.h"
#include "methods/certify.h"
#include "methods/chooser.h"
#include "proof/reductions.h"

typedef struct {
    mpz_t shift, factor; /* either the shift is 0, or the factor is 1 */
    Rule divided;
} Reduction;

static Status open(PileStrategy *self, bool *applies) {
    Reduction *const state = self->state;
    const bool is_shift = is_misere(self->question);
    Finding finding = MEMBER_NONE;
    mpz_init(state->shift);
    mpz_init_set_ui(state->factor, 1);
    if (is_shift)
        TRY(moves_next(self->context, rule_fixed_moves(self->rule), WORD(1), state->shift, &finding));
    else
        rule_common_factor(self->rule, state->factor);
    *applies = finding == MEMBER_FOUND || mpz_cmp_ui(state->factor, 1) > 0;
    if (!*applies)
        return OK;
    TRY(strategy_add_inner(self));
    self->source = self->inner;
    if (is_shift)
        return strategy_choose(self->inner, self->rule, NORMAL_OUTCOMES);
    TRY(rule_divide(self->context, self->rule, state->factor, &state->divided));
    return strategy_choose(self->inner, &state->divided, self->question);
}

static void close(PileStrategy *self) {
    Reduction *const state = self->state;
    rule_free(self->context, &state->divided);
    mpz_clears(state->shift, state->factor, NULL);
}

/* Gives the inner game's pile. False for a pile below the shift, which has no move and so wins. */
static bool reduce(const PileStrategy *self, mpz_srcptr pile, mpz_ptr reduced) {
    const Reduction *const state = self->state;
    if (is_misere(self->question))
        mpz_sub(reduced, pile, state->shift);
    else
        take_quotient(reduced, pile, state->factor);
    return mpz_sgn(reduced) >= 0;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    INTEGER(reduced);
    const bool can_move = reduce(self, pile, reduced);
    if (can_move)
        TRY(strategy_value(self->inner, reduced, result));
    if (is_misere(self->question))
        mpz_set_ui(result, !can_move || mpz_sgn(result));
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    const Reduction *const state = self->state;
    INTEGER(reduced);
    *found = false;
    if (!reduce(self, pile, reduced))
        return OK;
    mpz_cdiv_q(move->take, move->take, state->factor);
    const Status status = self->inner->method->next_move(self->inner, reduced, target, move, found);
    mpz_mul(move->take, move->take, state->factor);
    return status;
}

/* Each inner pile stands for `factor` piles, but the last for only those below the end. */
static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    const Reduction *const state = self->state;
    INTEGER(reduced);
    INTEGER(rest);
    INTEGER(last_value);
    mpz_set_ui(count, 0);
    if (reduce(self, end, reduced))
        TRY(self->inner->method->count_losing(self->inner, reduced, count));
    mpz_mul(count, count, state->factor);
    mpz_fdiv_r(rest, end, state->factor);
    if (mpz_sgn(rest))
        TRY(strategy_value(self->inner, reduced, last_value));
    if (mpz_sgn(last_value) == 0)
        mpz_add(count, count, rest);
    return OK;
}

static Status expect(PileStrategy *self, mpz_srcptr last) {
    INTEGER(reduced);
    return reduce(self, last, reduced) ? strategy_expect(self->inner, reduced) : OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    const Reduction *const state = self->state;
    const bool is_shift = is_misere(self->question);
    TRY(certificate_add_inner(self->context, certificate,
                              is_shift ? NORMAL_OUTCOMES : certificate->question));
    TRY(strategy_certify(self->inner, certificate->inner));
    if (certificate->inner->argument == ARGUMENT_NONE)
        return OK;
    certificate->argument = is_shift ? ARGUMENT_MISERE_SHIFT : ARGUMENT_SCALING;
    mpz_set(certificate->constant, is_shift ? state->shift : state->factor);
    return derive_pattern(self->context, certificate);
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    const Reduction *const state = self->state;
    TRY(strategy_cycle(self->inner, effort, result));
    mpz_mul(result->floor, result->floor, state->factor);
    mpz_add(result->floor, result->floor, state->shift);
    mpz_mul(result->modulus, result->modulus, state->factor);
    return OK;
}

const PileMethod reduction_method = {
    .name = "reduction",
    .shapes = FIXED_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .state_size = sizeof(Reduction),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .expect = expect,
    .certify = certify,
    .cycle = cycle,
};
