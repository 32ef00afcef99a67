/* From decimal text to piles. A long pile is never converted whole where a remainder will do. */
#include "api/position.h"

/* Up to here a pile is only held, so that it waits for no search that the question may not need. */
enum { FIRST_BLOCK = 1 << 18 };

/* A cycle of the outcomes alone would leave a later pile undecided, so it is taken only for a pile this long.
 */
enum { LONG_PILE = 1 << 22 };

static bool fits_reducer(const Cycle *cycle) {
    return mpz_size(cycle->modulus) == 1;
}

/* Whether every number of this many digits is at or past the cycle's floor. */
static bool is_past_floor(const Cycle *cycle, size_t digits) {
    return mpz_size(cycle->floor) * 20 < digits || mpz_sizeinbase(cycle->floor, 10) < digits;
}

/* Digits that are followed by a byte of the same buffer. */
static void convert(char *digits, size_t length, mpz_ptr number) {
    const char after = digits[length];
    digits[length] = '\0';
    mpz_set_str(number, length ? digits : "0", 10);
    digits[length] = after;
}

/* Sets the pile to the least number from the cycle's floor on that has this residue, which it may overwrite.
 */
static Status set_stand_in(takeaway_position *position, size_t index, const Cycle *cycle, mpz_ptr residue) {
    Piles *const piles = &position->position.piles;
    const uint64_t floor = clamp_to_word(cycle->floor, UINT64_MAX);
    const uint64_t modulus = clamp_to_word(cycle->modulus, UINT64_MAX);
    if (fits_reducer(cycle) && floor == modulus && modulus < LARGE_PILE / 2) { /* as for every closed form */
        piles->entries[index] = floor + position->intake.reducer.residue;
        return OK;
    }
    mpz_sub(residue, fits_reducer(cycle) ? WORD(position->intake.reducer.residue) : residue, cycle->floor);
    mpz_fdiv_r(residue, residue, cycle->modulus);
    mpz_add(residue, residue, cycle->floor);
    assert(mpz_cmp(residue, cycle->floor) >= 0);
    return piles_set(context_of(position), piles, index, residue);
}

/* Folds the digits in hand into the stream's residue. */
static void fold_block(Intake *intake) {
    if (fits_reducer(intake->stream)) {
        reducer_feed(&intake->reducer, intake->digits + intake->start, intake->length);
    } else {
        INTEGER(part);
        mpz_powm_ui(part, WORD(10), intake->length, intake->stream->modulus);
        mpz_mul(intake->residue, intake->residue, part);
        convert(intake->digits + intake->start, intake->length, part);
        mpz_add(intake->residue, intake->residue, part);
        mpz_fdiv_r(intake->residue, intake->residue, intake->stream->modulus);
    }
    intake->length = 0;
}

static bool sums_need_only_values(const takeaway_position *position, const Solver *solver) {
    return !position->game->misere || rule_fixed_moves(&solver->rule);
}

/* More piles may follow, so the nim-values' cycle is best; but a first pile doesn't wait long for it. */
static Status choose_stream(takeaway_position *position) {
    Intake *const intake = &position->intake;
    Instance *instance;
    TRY(game_enter(position->game, &instance));
    const bool is_first = position->position.piles.count == 0;
    const Cycle *cycle = NULL;
    if (sums_need_only_values(position, &instance->solver))
        TRY(solver_cycle(&instance->solver, SENSE_VALUES, is_first ? EFFORT_BRIEF : EFFORT_FULL, &cycle));
    /* Where piles split, the outcomes' cycle is that of the nim-values. */
    const bool outcome_only = !cycle && (position->game->misere || !rule_splits(&instance->solver.rule));
    const bool is_long = intake->length > min_word(LONG_PILE, context_of(position)->max_memory / 8);
    if (!cycle && is_first && (is_long || !outcome_only))
        TRY(solver_cycle(&instance->solver, outcome_sense(position->game), EFFORT_FULL, &cycle));
    if (!cycle || !is_past_floor(cycle, intake->length) ||
        (intake->reduced_under && intake->reduced_under != instance->serial))
        return OK;
    intake->stream = cycle;
    intake->reduced_under = instance->serial;
    intake->outcome_only = intake->outcome_only || outcome_only;
    mpz_set_ui(intake->residue, 0);
    reducer_start(&intake->reducer, mpz_getlimbn(cycle->modulus, 0), context_of(position)->portable);
    return OK;
}

static Status rule_changed(const takeaway_position *position) {
    return BAD_INPUT(context_of(position),
                     "the rule's parameters changed after a pile was reduced under them");
}

/* The cycle lies in the rule's instance, so that must still be the current one. */
static Status check_stream(takeaway_position *position) {
    Instance *instance;
    TRY(game_enter(position->game, &instance));
    return instance->serial == position->intake.reduced_under ? OK : rule_changed(position);
}

static Status outgrow_block(takeaway_position *position) {
    Intake *const intake = &position->intake;
    if (!intake->stream && position->keep == TAKEAWAY_KEEP_NEEDED)
        TRY(choose_stream(position));
    if (intake->stream)
        fold_block(intake);
    else if (intake->length > MAX_DIGITS)
        return BAD_INPUT(context_of(position),
                         "this pile is needed whole, and has more than 10^8 digits, which is the limit");
    else
        intake->block = min_word(2 * intake->length, MAX_DIGITS);
    return OK;
}

static Status feed(takeaway_position *position, const char *text, size_t length, size_t *used) {
    Context *const context = context_of(position);
    Intake *const intake = &position->intake;
    if (intake->stream)
        TRY(check_stream(position));
    while (!intake->stream && !intake->length && *used < length && text[*used] == '0')
        ++*used;
    for (;;) {
        if (intake->stream && fits_reducer(intake->stream)) {
            *used += reducer_feed(&intake->reducer, text + *used, length - *used);
            return OK;
        }
        const size_t room = max_word(intake->block, FIRST_BLOCK) + 1 - intake->length;
        const size_t count = count_digits(text + *used, min_word(length - *used, room), context->portable);
        TRY(RESERVE(context, intake->digits, intake->start + intake->length + count + 1));
        memcpy(intake->digits + intake->start + intake->length, text + *used, count);
        intake->length += count;
        *used += count;
        if (count < room)
            return OK;
        TRY(outgrow_block(position));
    }
}

takeaway_status takeaway_position_feed(takeaway_position *position, const char *text, size_t length,
                                       size_t *used) {
    *used = 0;
    const Status status = feed(position, text, length, used);
    position->intake.is_fed = position->intake.is_fed || *used;
    if (status != OK)
        takeaway_position_drop_pile(position);
    return status;
}

void takeaway_position_drop_pile(takeaway_position *position) {
    Intake *const intake = &position->intake;
    intake->length = intake->block = 0;
    intake->is_fed = false;
    intake->stream = NULL;
}

static Status end_long_pile(takeaway_position *position, size_t index) {
    Intake *const intake = &position->intake;
    if (intake->stream) {
        TRY(check_stream(position));
        fold_block(intake);
        return set_stand_in(position, index, intake->stream, intake->residue);
    }
    if (position->keep == TAKEAWAY_KEEP_WHOLE) {
        convert(intake->digits + intake->start, intake->length, intake->residue);
        return piles_set(context_of(position), &position->position.piles, index, intake->residue);
    }
    TRY(RESERVE(context_of(position), intake->held, intake->held_count + 1));
    intake->held[intake->held_count++] = (HeldPile){index, intake->start, intake->length};
    intake->start += intake->length;
    return OK;
}

static Status end_pile(takeaway_position *position) {
    const Intake *const intake = &position->intake;
    Piles *const piles = &position->position.piles;
    if (!intake->is_fed)
        return BAD_INPUT(context_of(position), "a pile needs at least one digit");
    const bool is_short = !intake->stream && intake->length < WORD_DIGITS;
    TRY(piles_add_word(context_of(position), piles,
                       is_short ? digits_to_word(intake->digits + intake->start, intake->length) : 0));
    const Status status = is_short ? OK : end_long_pile(position, piles->count - 1);
    piles->count -= status != OK;
    return status;
}

takeaway_status takeaway_position_end_pile(takeaway_position *position) {
    const Status status = end_pile(position);
    takeaway_position_drop_pile(position);
    position->solved_under = 0;
    return status;
}

static Status settle_held_pile(takeaway_position *position, const HeldPile *held, const Cycle *cycle) {
    Intake *const intake = &position->intake;
    char *const digits = intake->digits + held->start;
    if (!cycle || !fits_reducer(cycle) || !is_past_floor(cycle, held->length)) {
        convert(digits, held->length, intake->residue);
        return piles_set(context_of(position), &position->position.piles, held->index, intake->residue);
    }
    reducer_start(&intake->reducer, mpz_getlimbn(cycle->modulus, 0), context_of(position)->portable);
    reducer_feed(&intake->reducer, digits, held->length);
    return set_stand_in(position, held->index, cycle, intake->residue);
}

Status position_prepare(takeaway_position *position, bool for_value, Instance **instance) {
    const Intake *const intake = &position->intake;
    TRY(game_enter(position->game, instance));
    Solver *const solver = position->position.solver = &(*instance)->solver;
    const bool needs_values = for_value || position->position.piles.count > 1;
    if (intake->is_fed)
        return BAD_INPUT(context_of(position), "a pile is still being fed");
    if (intake->reduced_under && intake->reduced_under != (*instance)->serial)
        return rule_changed(position);
    if (intake->outcome_only && needs_values)
        return UNDECIDED(context_of(position), "the first pile was so long that only a remainder was kept, "
                                               "which gives its outcome but not its nim-value");
    const Cycle *cycle = NULL;
    if (intake->held_count && (!needs_values || sums_need_only_values(position, solver)))
        TRY(solver_cycle(solver, needs_values ? SENSE_VALUES : outcome_sense(position->game), EFFORT_NONE,
                         &cycle));
    for (size_t i = 0; i < intake->held_count; i++)
        TRY(settle_held_pile(position, &intake->held[i], cycle));
    return OK;
}
