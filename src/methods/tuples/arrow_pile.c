/* One pile under an arrow rule, as a pile strategy. It gives values, but no moves, since those aren't
 * amounts. */
#include "methods/chooser.h"
#include "methods/tuples/tuples.h"

static Status open(PileStrategy *self, bool *applies) {
    TupleSolver *solver = NULL;
    const Status status = tuples_new(self->context, self->rule, self->question.convention, &solver);
    *applies = true;
    self->state = solver;
    return status;
}

static void close(PileStrategy *self) {
    tuples_free(self->state);
}

static Measure measure_of(const PileStrategy *self) {
    return asks_values(self->question) ? MEASURE_NIM_VALUE : MEASURE_OUTCOME;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    mpz_t view = {*pile};
    return tuples_value(self->state, measure_of(self), &(Integers){&view, .count = 1}, result,
                        &(Basis){BASIS_TABLE});
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    (void)pile, (void)target, (void)move;
    *found = false;
    return gives_up(self);
}

const PileMethod arrow_pile_method = {
    .name = "arrow pile",
    .shapes = SHAPES(SHAPE_PILE_ARROWS),
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_one_by_one,
    .basis = BASIS_SEARCH,
};
