/* Octal games and Grundy's game: a table, until the Guy-Smith theorem proves a period. */
#include "methods/certify.h"
#include "methods/chooser.h"
#include "methods/octal/splitter.h"
#include "proof/arguments.h"

enum { FIRST_CHECK = 64, BRIEF_SEARCH = 1 << 16, BYTES_PER_PILE = 7, RECURRING_VALUES = 128 };

typedef struct {
    Splitter splitter;
    uint64_t next_check;
    uint64_t expected; /* how many piles will be asked for, if that is known */
} Octal;

static Status open(PileStrategy *self, bool *applies) {
    *applies = true;
    *(Octal *)self->state =
        (Octal){{self->context, self->rule, .sequence = &self->sequence}, .next_check = FIRST_CHECK};
    return OK;
}

static void close(PileStrategy *self) {
    splitter_free(&((Octal *)self->state)->splitter);
}

/* The theorem doesn't cover Grundy's game. */
static bool seeks_period(const PileStrategy *self) {
    return self->rule->shape.kind == SHAPE_OCTAL;
}

/* A quick test. If the preperiod and the period fit in the first half of the table, then the values just
 * after that have come before. */
static bool middle_recurs(const uint16_t *values, uint64_t count) {
    const uint64_t length = min_word(count / 2, RECURRING_VALUES);
    return memmem(values, (count / 2 + length - 1) * sizeof *values, values + count / 2,
                  length * sizeof *values);
}

static Status check_for_period(PileStrategy *self) {
    if (!middle_recurs(self->sequence.cells.data, self->sequence.count))
        return OK;
    Sequence seen = self->sequence;
    TRY(sequence_find_period(self->context, &seen, seen.count / 2));
    if (seen.period && guy_smith_piles(self->rule->syntax, seen.preperiod, seen.period) <= seen.count) {
        self->sequence = seen;
        self->basis = BASIS_PERIOD;
    }
    return OK;
}

static uint64_t reach(const PileStrategy *self) {
    return min_word(memory_left(self->context) / BYTES_PER_PILE + self->sequence.count / 2, UINT32_MAX / 2);
}

static Status check_reach(const PileStrategy *self, uint64_t count) {
    if (seeks_period(self) || !is_short_of_memory(self->context, count > reach(self)))
        return OK;
    return UNDECIDED(self->context,
                     "no theorem proves a period for this game, and a table reaches only to about pile %lu",
                     reach(self));
}

/* Extends the table to `count` piles, unless a period is proved first. */
static Status extend(PileStrategy *self, uint64_t count) {
    Octal *const state = self->state;
    const Sequence *const sequence = &self->sequence;
    if (sequence->period || count <= sequence->count)
        return OK;
    TRY(check_reach(self, count));
    const uint64_t goal =
        max_word(count, state->expected) <= reach(self) ? max_word(count, state->expected) : NO_KNOWN_END;
    /* It goes a little ahead, so that piles asked for in order cost little. */
    const uint64_t ahead = sequence->count + sequence->count / 16 + 16;
    const uint64_t target =
        max_word(count, state->expected >= count ? min_word(ahead, state->expected) : ahead);
    Status status = OK;
    while (status == OK && !sequence->period && sequence->count < target) {
        if (sequence->count >= UINT32_MAX / 2)
            return stopped_at(self->context, UNDECIDED(self->context, "the table is full"), sequence->count);
        status = splitter_grow(&state->splitter, min_word(target, state->next_check), goal);
        if (status == OK && sequence->count == state->next_check) {
            state->next_check += state->next_check / 6;
            status = seeks_period(self) ? check_for_period(self) : OK;
        }
    }
    return stopped_at(self->context, status, sequence->count);
}

static uint64_t piles_up_to(mpz_srcptr pile) {
    return clamp_to_word(pile, UINT64_MAX - 1) + 1;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    TRY(extend(self, piles_up_to(pile)));
    mpz_set_ui(result, sequence_value(&self->sequence, pile));
    return OK;
}

/* Raises `range->least` to the first split that leaves the target, out of `total`. Under a period, later ones
 * only repeat. */
static bool find_split(const PileStrategy *self, mpz_srcptr total, uint64_t target, SplitRange *range) {
    const Sequence *const sequence = &self->sequence;
    uint64_t last = range->most;
    uint64_t stand_in = mpz_get_ui(total);
    if (sequence->period) {
        last = min_word(last, max_word(range->least, sequence->preperiod) + sequence->period);
        stand_in = representative(total, last + sequence->preperiod, sequence->period);
    }
    uint64_t split = range->least;
    while (split <= last &&
           (sequence_at(sequence, split) ^ sequence_at(sequence, stand_in - split)) != target)
        split++;
    budget_count(self->context, 4 * (split - range->least));
    range->least = split;
    return split <= last;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    TRY(extend(self, piles_up_to(pile)));
    const uint64_t word = clamp_to_word(pile, VAST_PILE);
    INTEGER(total);
    SplitRange range;
    *found =
        next_splits(self->rule, word, clamp_to_word(move->take, VAST_PILE), mpz_get_ui(move->split), &range);
    for (; *found; *found = next_splits(self->rule, word, range.take + 1, 0, &range)) {
        mpz_sub_ui(total, pile, range.take);
        if (find_split(self, total, clamp_to_word(target, UINT64_MAX), &range)) {
            mpz_set_ui(move->take, range.take);
            mpz_set_ui(move->split, range.least);
            break;
        }
        TRY(budget_spend_inner(self->context, 8 * mpz_size(pile)));
    }
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    TRY(extend(self, clamp_to_word(end, UINT64_MAX)));
    sequence_count_losing(&self->sequence, end, count);
    return OK;
}

static Status expect(PileStrategy *self, mpz_srcptr last) {
    ((Octal *)self->state)->expected = piles_up_to(last);
    return check_reach(self, piles_up_to(last));
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    if (!seeks_period(self))
        return OK;
    TRY(extend(self, UINT64_MAX));
    if (asks_values(certificate->question)) {
        certificate->argument = ARGUMENT_GUY_SMITH;
        pattern_set_period(&certificate->pattern, WORD(self->sequence.preperiod),
                           WORD(self->sequence.period));
        return OK;
    }
    certificate->argument = ARGUMENT_ZERO_VALUES;
    sequence_outcome_period(&self->sequence, &certificate->pattern);
    TRY(certificate_add_inner(self->context, certificate, NIM_VALUES));
    return strategy_certify(self, certificate->inner);
}

/* From the floor on, every first split leaves its larger part in the period. */
static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    const Sequence *const sequence = &self->sequence;
    if (effort != EFFORT_NONE && seeks_period(self))
        TRY(extend(self, effort == EFFORT_FULL ? UINT64_MAX : BRIEF_SEARCH));
    mpz_set_ui(result->floor, guy_smith_piles(self->rule->syntax, sequence->preperiod, sequence->period));
    mpz_set_ui(result->modulus, sequence->period);
    return OK;
}

const PileMethod octal_method = {
    .name = "octal",
    .shapes = SHAPES(SHAPE_OCTAL) | SHAPES(SHAPE_GRUNDY),
    .conventions = IN_NORMAL_PLAY,
    .basis = BASIS_TABLE,
    .state_size = sizeof(Octal),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .expect = expect,
    .certify = certify,
    .cycle = cycle,
};
