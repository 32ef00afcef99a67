/* All amounts but a few: the nim-values come to repeat with a rise, which is called the saltus. */
#include "analysis/exceptions.h"
#include "methods/chooser.h"
#include "methods/far/far.h"
#include "methods/table/table.h"
#include "proof/arguments.h"

enum { FIRST_SAMPLE = 256, LARGEST_SAMPLE = 1 << 25, MOST_STEPS = 1 << 29 };

typedef struct {
    Hunt hunt;
    PileStrategy table;
    const uint32_t *values; /* the table's */
    uint32_t *steps;        /* from each value to the next */
    uint64_t preperiod, period, saltus;
} Saltus;

static Status open(PileStrategy *self, bool *applies) {
    *applies = asks_values(self->question) && greatest_exception(self->rule);
    if (!*applies)
        return OK;
    Saltus *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    self->state = state;
    strategy_init(self->context, &state->table);
    return OK;
}

static void close(PileStrategy *self) {
    Saltus *const state = self->state;
    strategy_free(&state->table);
    release(self->context, state->steps);
    release(self->context, state);
}

/* Steps that repeat for a whole window do so for ever. */
static Status search(PileStrategy *self) {
    Saltus *const state = self->state;
    const uint64_t window = saltus_window(greatest_exception(self->rule));
    for (uint64_t count = max_word(FIRST_SAMPLE, 2 * window); count <= LARGEST_SAMPLE; count *= 2) {
        Cells cells;
        TRY(table_sample(&state->table, self, count + 1, &cells));
        TRY(ALLOCATE(self->context, state->steps, count));
        state->values = cells.data;
        for (uint64_t pile = 0; pile < count; pile++)
            state->steps[pile] = state->values[pile + 1] - state->values[pile];
        TRY(sequence_find_period(self->context, &(Sequence){{state->steps, WIDE_CELLS, 0}, .count = count},
                                 count - window, &state->preperiod, &state->period));
        state->saltus = state->values[state->preperiod + state->period] - state->values[state->preperiod];
        if (state->period)
            return OK;
    }
    return gives_up(self);
}

static Status prepare(PileStrategy *self) {
    return hunt_once(self, &((Saltus *)self->state)->hunt, search, MOST_STEPS);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    const Saltus *const state = self->state;
    TRY(prepare(self));
    const uint64_t first = representative(pile, state->preperiod, state->period);
    mpz_sub_ui(result, pile, first);
    mpz_divexact_ui(result, result, state->period);
    mpz_mul_ui(result, result, state->saltus);
    mpz_add_ui(result, result, state->values[first]);
    return OK;
}

/* Each place in the period has the value at most once. */
static Status last_with_value(PileStrategy *self, mpz_srcptr target, mpz_ptr pile, bool *found) {
    const Saltus *const state = self->state;
    const uint64_t remainder = remainder_by(target, state->saltus);
    INTEGER(best);
    INTEGER(candidate);
    mpz_set_si(best, -1);
    for (uint64_t first = 0; first < state->preperiod + state->period; first++) {
        const uint32_t start = state->values[first];
        if (start % state->saltus != remainder || mpz_cmp_ui(target, start) < 0 ||
            (first < state->preperiod && !equals_word(target, start)))
            continue;
        mpz_sub_ui(candidate, target, start);
        mpz_divexact_ui(candidate, candidate, state->saltus);
        mpz_mul_ui(candidate, candidate, state->period);
        mpz_add_ui(candidate, candidate, first);
        if (mpz_cmp(candidate, pile) <= 0)
            raise_to(best, candidate);
    }
    *found = mpz_sgn(best) >= 0;
    mpz_swap(pile, best);
    return budget_spend_inner(self->context, 8 * (state->preperiod + state->period));
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    TRY(prepare(self));
    return walk_moves(self, last_with_value, pile, target, move, found);
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    const Saltus *const state = self->state;
    TRY(prepare(self));
    mpz_set_ui(count, cells_count_losing((Cells){(void *)state->values, WIDE_CELLS, 0}, 0,
                                         clamp_to_word(end, state->preperiod + state->period)));
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    const Saltus *const state = self->state;
    Pattern *const pattern = &certificate->pattern;
    TRY(prepare(self));
    certificate->argument = ARGUMENT_SALTUS;
    pattern_set_period(pattern, WORD(state->preperiod), WORD(state->period));
    mpz_set_ui(pattern->rise, state->saltus);
    TRY(ALLOCATE(self->context, pattern->rising_values, pattern_length(pattern)));
    memcpy(pattern->rising_values, state->values, pattern_length(pattern) * sizeof *state->values);
    return OK;
}

const PileMethod saltus_method = {
    .name = "saltus",
    .shapes = FIXED_SHAPES,
    .conventions = IN_NORMAL_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .is_far = true,
    .basis = BASIS_PERIOD,
};
