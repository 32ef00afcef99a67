/* Misère play with a fixed move set: pile n plays as pile n - s does in normal play, where s is the least
 * move. */
#include "base/memory.h"
#include "methods/certify.h"
#include "methods/chooser.h"

typedef struct {
    PileStrategy normal;
    mpz_t shift;
} Ferguson;

static Status open(PileStrategy *self, bool *applies) {
    const MoveSet *const set = rule_fixed_moves(self->rule);
    Ferguson *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    self->state = state;
    strategy_init(self->context, &state->normal);
    mpz_init(state->shift);
    Finding finding;
    TRY(moves_next(self->context, set, WORD(1), state->shift, &finding));
    *applies = finding == MEMBER_FOUND;
    return *applies ? strategy_choose(&state->normal, self->rule, NORMAL_OUTCOMES) : OK;
}

static void close(PileStrategy *self) {
    Ferguson *const state = self->state;
    strategy_free(&state->normal);
    mpz_clear(state->shift);
    release(self->context, state);
}

/* The normal game, if the pile has a move at all; else NULL. */
static PileStrategy *shifted(const PileStrategy *self, mpz_srcptr pile, mpz_ptr normal_pile) {
    Ferguson *const state = self->state;
    mpz_sub(normal_pile, pile, state->shift);
    return mpz_sgn(normal_pile) >= 0 ? &state->normal : NULL;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    INTEGER(normal_pile);
    PileStrategy *const normal = shifted(self, pile, normal_pile);
    if (normal)
        TRY(normal->method->value(normal, normal_pile, result));
    mpz_set_ui(result, !normal || mpz_sgn(result));
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    INTEGER(normal_pile);
    PileStrategy *const normal = shifted(self, pile, normal_pile);
    *found = false;
    return normal ? normal->method->next_move(normal, normal_pile, target, move, found) : OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    INTEGER(normal_end);
    PileStrategy *const normal = shifted(self, end, normal_end);
    mpz_set_ui(count, 0);
    return normal ? normal->method->count_losing(normal, normal_end, count) : OK;
}

static Status expect(PileStrategy *self, mpz_srcptr last) {
    INTEGER(normal_last);
    PileStrategy *const normal = shifted(self, last, normal_last);
    return normal ? strategy_expect(normal, normal_last) : OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    Ferguson *const state = self->state;
    return certify_by_reduction(ARGUMENT_MISERE_SHIFT, state->shift, &state->normal, NORMAL_OUTCOMES,
                                certificate);
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    Ferguson *const state = self->state;
    TRY(strategy_cycle(&state->normal, effort, result));
    mpz_add(result->floor, result->floor, state->shift);
    return OK;
}

static Basis basis(const PileStrategy *self) {
    return strategy_basis(&((const Ferguson *)self->state)->normal);
}

const PileMethod ferguson_method = {
    .name = "ferguson",
    .shapes = FIXED_SHAPES,
    .conventions = IN_MISERE_PLAY,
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
