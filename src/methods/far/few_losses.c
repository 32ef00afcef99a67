/* Outcomes, where the losing piles end: every later pile has a move to one of them. */
#include "analysis/types/types.h"
#include "games/aperiodic.h"
#include "methods/chooser.h"
#include "methods/far/far.h"
#include "methods/table/table.h"
#include "proof/automata/induction.h"

enum { FIRST_SAMPLE = 64, LARGEST_SAMPLE = 1 << 14, MOST_STEPS = 1 << 26 };

typedef struct {
    Hunt hunt;
    PileStrategy table;
    Spans losing;
    uint64_t count; /* the piles from here on are proved to win */
} FewLosses;

static Status open(PileStrategy *self, bool *applies) {
    *applies = !asks_values(self->question) && !why_aperiodic(self->context, self->rule, self->question);
    FewLosses *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    self->state = state;
    self->has_values = false;
    strategy_init(self->context, &state->table);
    return OK;
}

static void close(PileStrategy *self) {
    FewLosses *const state = self->state;
    strategy_free(&state->table);
    spans_free(self->context, &state->losing);
    release(self->context, state);
}

static Status try_sample(PileStrategy *self, bool *is_proved) {
    FewLosses *const state = self->state;
    Cells cells;
    TRY(table_sample(&state->table, self, state->count, &cells));
    if (cells_count_losing(cells, state->count / 2, state->count))
        return OK;
    state->losing.count = 0;
    for (uint64_t pile = 0; pile < state->count; pile++)
        if (!cell_value(cells, pile))
            TRY(spans_add(self->context, &state->losing, WORD(pile), WORD(pile)));
    spans_tidy(&state->losing);
    POOL(pool, self->context, 2);
    *is_proved = always_reaches(&pool, rule_definition(self->rule), &state->losing, WORD(state->count));
    return pool.status;
}

static Status search(PileStrategy *self) {
    FewLosses *const state = self->state;
    bool is_proved = false;
    for (state->count = FIRST_SAMPLE; state->count <= LARGEST_SAMPLE; state->count *= 4) {
        TRY(try_sample(self, &is_proved));
        if (is_proved)
            return OK;
    }
    return gives_up(self);
}

static Status prepare(PileStrategy *self) {
    return hunt_once(self, &((FewLosses *)self->state)->hunt, search, MOST_STEPS);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    TRY(prepare(self));
    mpz_set_ui(result, !spans_contain(&((const FewLosses *)self->state)->losing, pile));
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    const FewLosses *const state = self->state;
    (void)target;
    TRY(prepare(self));
    INTEGER(take);
    *found = false;
    for (uint64_t left = clamp_to_word(pile, state->count); !*found && left-- > 0;) {
        if (!spans_contain(&state->losing, WORD(left)))
            continue;
        mpz_sub_ui(take, pile, left);
        if (mpz_cmp(take, move->take) >= 0)
            TRY(subtraction_allows(self->context, self->rule, pile, take, found));
    }
    mpz_swap(move->take, take);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    FewLosses *const state = self->state;
    Cells cells;
    TRY(prepare(self));
    TRY(table_sample(&state->table, self, state->count, &cells));
    mpz_set_ui(count, cells_count_losing(cells, 0, clamp_to_word(end, state->count)));
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    const FewLosses *const state = self->state;
    Pattern *const pattern = &certificate->pattern;
    TRY(prepare(self));
    const uint64_t preperiod =
        state->losing.count ? mpz_get_ui(state->losing.items[state->losing.count - 1].last) + 1 : 0;
    certificate->argument = ARGUMENT_FEW_LOSSES;
    mpz_set_ui(certificate->constant, state->count);
    pattern_set_period(pattern, WORD(preperiod), WORD(1));
    TRY(ALLOCATE(self->context, pattern->values, preperiod + 1));
    for (uint64_t pile = 0; pile <= preperiod; pile++)
        pattern->values[pile] = !spans_contain(&state->losing, WORD(pile));
    return OK;
}

const PileMethod few_losses_method = {
    .name = "few losses",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .is_far = true,
    .basis = BASIS_FEW_LOSSES,
};
