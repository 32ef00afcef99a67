/* Octal games and Grundy's game: a table, until the Guy-Smith theorem proves a period. */
#include "base/budget.h"
#include "base/memory.h"
#include "strategy/pile/octal/splitter.h"

enum { FIRST_CHECK = 64, BRIEF_SEARCH = 1 << 16, BYTES_PER_PILE = 7 };

typedef struct {
    Splitter splitter;
    bool seeks_period;
    uint64_t next_check;
    uint64_t expected; /* how many piles will be asked for, if that is known */
} Octal;

static Status open(PileStrategy *self, bool *applies) {
    *applies =
        (self->rule->kind == GAME_OCTAL || self->rule->kind == GAME_GRUNDY) && self->sense != SENSE_MISERE;
    if (!*applies)
        return OK;
    Octal *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    *state = (Octal){.splitter = {.context = self->context, .rule = self->rule}, .next_check = FIRST_CHECK};
    state->seeks_period = self->rule->kind == GAME_OCTAL; /* the theorem doesn't cover Grundy's game */
    self->state = state;
    return OK;
}

static void close(PileStrategy *self) {
    splitter_free(&((Octal *)self->state)->splitter);
    release(self->context, self->state);
}

static const Sequence *sequence_of(const PileStrategy *self) {
    return &((const Octal *)self->state)->splitter.sequence;
}

/* The theorem needs value(n + p) = value(n) for e <= n < 2e + p + t, with e >= 1: this many piles. */
static uint64_t piles_for_theorem(const PileStrategy *self, uint64_t preperiod, uint64_t period) {
    return 2 * max_word(preperiod, 1) + 2 * period + rule_largest_amount(self->rule);
}

static Status check_for_period(PileStrategy *self) {
    Sequence *const sequence = &((Octal *)self->state)->splitter.sequence;
    uint64_t preperiod;
    uint64_t period;
    TRY(sequence_find_period(self->context, sequence, sequence->count / 2, &preperiod, &period));
    if (period && piles_for_theorem(self, preperiod, period) <= sequence->count) {
        sequence->preperiod = preperiod;
        sequence->period = period;
    }
    return OK;
}

static uint64_t reach(const PileStrategy *self) {
    return min_word(memory_left(self->context) / BYTES_PER_PILE + sequence_of(self)->count / 2,
                    UINT32_MAX / 2);
}

static Status check_reach(const PileStrategy *self, uint64_t count) {
    if (((const Octal *)self->state)->seeks_period || count <= reach(self))
        return OK;
    return UNDECIDED(self->context,
                     "no theorem proves a period for this game, and a table reaches only to about pile %lu",
                     reach(self));
}

/* Extends the table to `count` piles, unless a period is proved first. */
static Status extend(PileStrategy *self, uint64_t count) {
    Octal *const state = self->state;
    const Sequence *const sequence = sequence_of(self);
    if (sequence->period || count <= sequence->count)
        return OK;
    TRY(check_reach(self, count));
    const uint64_t goal =
        max_word(count, state->expected) <= reach(self) ? max_word(count, state->expected) : NO_KNOWN_END;
    const uint64_t ahead =
        sequence->count + sequence->count / 16 + 16; /* so that piles asked for in order cost little */
    const uint64_t target =
        max_word(count, state->expected >= count ? min_word(ahead, state->expected) : ahead);
    Status status = OK;
    while (status == OK && !sequence->period && sequence->count < target) {
        if (sequence->count >= UINT32_MAX / 2)
            return stopped_at(self->context, UNDECIDED(self->context, "the table is full"), sequence->count);
        status = splitter_grow(&state->splitter, min_word(target, state->next_check), goal);
        if (status == OK && sequence->count == state->next_check) {
            state->next_check += state->next_check / 6;
            status = state->seeks_period ? check_for_period(self) : OK;
        }
    }
    return stopped_at(self->context, status, sequence->count);
}

static uint64_t piles_up_to(mpz_srcptr pile) {
    return clamp_to_word(pile, UINT64_MAX - 1) + 1;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    TRY(extend(self, piles_up_to(pile)));
    mpz_set_ui(result, sequence_value(sequence_of(self), pile));
    return OK;
}

/* Raises `*split` to the first that leaves the target, out of `total`. Under a period, later ones only
 * repeat. */
static bool next_split(const PileStrategy *self, mpz_srcptr total, uint64_t target, uint64_t *split) {
    const Sequence *const sequence = sequence_of(self);
    uint64_t last = rule_largest_split(self->rule, clamp_to_word(total, UINT64_MAX));
    uint64_t stand_in = mpz_get_ui(total);
    if (sequence->period) {
        last = min_word(last, max_word(*split, sequence->preperiod) + sequence->period);
        stand_in = representative(total, last + sequence->preperiod, sequence->period);
    }
    const uint64_t first = *split;
    while (*split <= last &&
           (sequence_at(sequence, *split) ^ sequence_at(sequence, stand_in - *split)) != target)
        ++*split;
    budget_count(self->context, 4 * (*split - first));
    return *split <= last;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    TRY(extend(self, piles_up_to(pile)));
    const uint64_t goal = clamp_to_word(target, UINT64_MAX);
    const uint64_t largest = clamp_to_word(pile, rule_largest_amount(self->rule));
    INTEGER(total);
    *found = false;
    uint64_t split = clamp_to_word(move->split, UINT64_MAX / 4);
    for (uint64_t amount = clamp_to_word(move->take, largest + 1); !*found && amount <= largest;
         amount++, split = 0) {
        const unsigned digit = rule_digit(self->rule, amount);
        mpz_sub_ui(total, pile, amount);
        *found = split == 0 && digit & (mpz_sgn(total) ? LEAVES_ONE_PILE : LEAVES_NOTHING) &&
                 sequence_value(sequence_of(self), total) == goal;
        if (!*found && digit & LEAVES_TWO_PILES) {
            split = max_word(split, 1);
            *found = next_split(self, total, goal, &split);
        }
        mpz_set_ui(move->take, amount);
        mpz_set_ui(move->split, split);
        TRY(budget_spend_inner(self->context, 8 * mpz_size(pile)));
    }
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    TRY(extend(self, clamp_to_word(end, UINT64_MAX)));
    sequence_count_losing(sequence_of(self), end, count);
    return OK;
}

static Status expect(PileStrategy *self, mpz_srcptr last) {
    ((Octal *)self->state)->expected = piles_up_to(last);
    return check_reach(self, piles_up_to(last));
}

static Status prove(PileStrategy *self, Sense sense, Facts *facts) {
    if (!((const Octal *)self->state)->seeks_period)
        return OK;
    TRY(extend(self, UINT64_MAX));
    uint64_t preperiod = sequence_of(self)->preperiod;
    uint64_t period = sequence_of(self)->period;
    if (sense != SENSE_VALUES)
        sequence_outcome_period(sequence_of(self), &preperiod, &period);
    facts_set_period(facts, WORD(preperiod), WORD(period));
    return OK;
}

/* From the floor on, every first split leaves its larger part in the period. */
static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    const Sequence *const sequence = sequence_of(self);
    if (effort != EFFORT_NONE && ((const Octal *)self->state)->seeks_period)
        TRY(extend(self, effort == EFFORT_FULL ? UINT64_MAX : BRIEF_SEARCH));
    mpz_set_ui(result->floor, piles_for_theorem(self, sequence->preperiod, sequence->period));
    mpz_set_ui(result->modulus, sequence->period);
    return OK;
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    (void)sense;
    const Sequence *const sequence = sequence_of(self);
    if (!sequence->period) {
        text_add(text, "Each pile's nim-value is computed from those of the piles that its moves leave.");
        return;
    }
    const uint64_t piles = piles_for_theorem(self, sequence->preperiod, sequence->period);
    text_add(text,
             "The nim-values repeat every %lu from pile %lu to pile %lu, and so for ever, by the Guy-Smith "
             "theorem.",
             sequence->period, sequence->preperiod, piles - 1);
    if (!in_full)
        return;
    write_values(sequence->cells, 0, piles, SENSE_VALUES, text);
    text_add(
        text,
        " Any move from a later pile leaves a larger part that lies at least one period into the repeating "
        "stretch. Making that part one period smaller keeps its value, and matches the moves of the pile "
        "with those of the pile one period before it. So the two piles have the same value.");
}

static Basis basis(const PileStrategy *self) {
    return sequence_of(self)->period ? BASIS_PERIOD : BASIS_TABLE;
}

const PileMethod octal_method = {
    .name = "octal",
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .expect = expect,
    .prove = prove,
    .cycle = cycle,
    .explain = explain,
    .basis = basis,
};
