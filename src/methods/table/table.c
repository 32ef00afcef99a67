#include "methods/table/table.h"

#include "base/memory.h"
#include "games/aperiodic.h"
#include "methods/chooser.h"

enum { FIRST_GUESS = 128, SMALL_GUESS = 1 << 11, FULL_GUESS_LIMIT = 1 << 17, BRIEF_GUESS_LIMIT = 1 << 13 };

/* A table takes about as long for one pile as the checker takes for this many pairs of remainders. */
enum { GUESS_STEPS_PER_PILE = 64 };

static const uint64_t out_of_reach = (uint64_t)1 << 40;

static Status open(PileStrategy *self, bool *applies) {
    *applies = true;
    PileTable *table = NULL;
    TRY(ALLOCATE(self->context, table, 1));
    self->state = table;
    self->has_values = asks_values(self->question);
    table->sequence.cells.width = self->has_values ? WIDE_CELLS : BIT_CELLS;
    table->lister = (Lister){.context = self->context, .rule = self->rule};
    mpz_inits(table->limit, table->cycle.floor, table->cycle.modulus, NULL);
    bool has_families = false;
    for (size_t i = 0; i < self->rule->clause_count; i++)
        has_families = has_families || !moves_are_spans(&self->rule->clauses[i].moves);
    /* Ranges alone give many values, and the scan takes each range in one step. */
    const MoveSet *const set = rule_fixed_moves(self->rule);
    table->by_sieve = set && !is_misere(self->question) && (!self->has_values || set->included.family_count);
    TRY(rule_schedule(self->context, self->rule, &table->schedule));
    /* With no period to find, a guess can only extend the table's reach, and gets little time. */
    const bool is_brief =
        (has_families && !table->by_sieve) || why_aperiodic(self->context, self->rule, self->question);
    if (table->schedule.known)
        table->guess_limit = is_brief ? BRIEF_GUESS_LIMIT : FULL_GUESS_LIMIT;
    return OK;
}

static void close(PileStrategy *self) {
    PileTable *const table = self->state;
    for (size_t i = 0; table->mexes && i < self->rule->clause_count; i++)
        mex_free(self->context, &table->mexes[i]);
    release(self->context, table->mexes);
    release(self->context, table->storage);
    lister_free(&table->lister);
    mpz_clears(table->limit, table->cycle.floor, table->cycle.modulus, NULL);
    release(self->context, table);
}

static Status grow(PileStrategy *self, uint64_t count) {
    const PileTable *const table = self->state;
    const Status status =
        count <= table->sequence.count ? OK : (table->by_sieve ? sieve_grow : scan_grow)(self, count);
    return stopped_at(self->context, status, table->sequence.count);
}

static bool by_period(const PileTable *table, mpz_srcptr pile) {
    return table->sequence.period && ends_before(pile, table->limit);
}

static bool at_break(const PileTable *table, mpz_srcptr pile) {
    return table->breaks_at_limit && mpz_cmp(pile, table->limit) == 0;
}

static bool is_known(const PileTable *table, mpz_srcptr pile) {
    return clamp_to_word(pile, table->sequence.count) < table->sequence.count || by_period(table, pile) ||
           at_break(table, pile);
}

static uint64_t piles_done(const PileStrategy *self) {
    return ((const PileTable *)self->state)->sequence.count;
}

static bool knows(const PileStrategy *self, mpz_srcptr pile) {
    return is_known(self->state, pile);
}

Status table_sample(PileStrategy *table, const PileStrategy *owner, uint64_t count, Cells *cells) {
    if (!table->method)
        TRY(strategy_open(table, &table_method, owner->rule, owner->question));
    TRY(grow(table, count));
    *cells = ((const PileTable *)table->state)->sequence.cells;
    return OK;
}

/* How many piles fit in memory, with what their kernel needs beside them. */
static uint64_t reach(const PileStrategy *self) {
    const PileTable *const table = self->state;
    const uint64_t bytes = min_word(memory_left(self->context) + block_bytes(table->storage), out_of_reach);
    /* A value takes 4 bytes, and the sieve as many to sort them; an outcome takes a bit, and the sieve one
     * more for the moves. An eighth is added for the rest. */
    const uint64_t bits_per_pile = self->has_values ? 64 : table->by_sieve ? 2 : 1;
    const uint64_t piles = bytes / 9 * (64 / bits_per_pile);
    return self->has_values ? min_word(piles, UINT32_MAX / 2) : piles;
}

/* Checking a guess costs about the square of its sample, which a pile that a table soon reaches doesn't wait
 * for. */
static bool is_worth_guessing(const PileStrategy *self, uint64_t sample, mpz_srcptr pile) {
    const uint64_t word = pile ? clamp_to_word(pile, UINT64_MAX) : UINT64_MAX;
    return !(pile && is_known(self->state, pile)) &&
           (sample <= SMALL_GUESS || sample * sample / GUESS_STEPS_PER_PILE <= word || word >= reach(self));
}

/* Guesses from ever longer tables until the pile is known; with no pile, until a period holds as far
 * as any. */
static Status guess(PileStrategy *self, mpz_srcptr pile) {
    const PileTable *const table = self->state;
    while (table->guessed_from < table->guess_limit && !by_period(table, WORD(table->guess_limit))) {
        const uint64_t sample = max_word(FIRST_GUESS, 4 * table->guessed_from);
        if (is_worth_guessing(self, sample, pile))
            TRY(grow(self, sample));
        if (!is_worth_guessing(self, sample, pile))
            break;
        TRY(guess_period(self, sample));
    }
    return OK;
}

static Status check_reach(PileStrategy *self, mpz_srcptr pile) {
    const PileTable *const table = self->state;
    TRY(guess(self, pile));
    if (is_known(table, pile) || !is_short_of_memory(self->context, mpz_cmp_ui(pile, reach(self)) >= 0))
        return OK;
    char why[160];
    if (why_aperiodic(self->context, self->rule, self->question))
        gmp_snprintf(why, sizeof why, "this game has no period");
    else if (table->sequence.period && mpz_cmp_ui(table->limit, reach(self)) > 0)
        gmp_snprintf(why, sizeof why, "a period of %lu is proved only below pile %s", table->sequence.period,
                     brief(table->limit).text);
    else
        gmp_snprintf(why, sizeof why, "no period or formula is proved for this game");
    return with_remedy(self->context, TAKEAWAY_RAISE_MAX_MEMORY,
                       UNDECIDED(self->context,
                                 "%s, and within the memory limit a table reaches only to about pile %lu",
                                 why, reach(self)));
}

static Status ensure(PileStrategy *self, mpz_srcptr pile) {
    const PileTable *const table = self->state;
    if (!is_known(table, pile))
        TRY(check_reach(self, pile));
    if (is_known(table, pile))
        return OK;
    const uint64_t count = table->sequence.count;
    const uint64_t ahead = table->expected > count ? min_word(table->expected, 2 * count) : count + count / 4;
    return grow(self, max_word(mpz_get_ui(pile) + 1, min_word(ahead, reach(self))));
}

static Status expect(PileStrategy *self, mpz_srcptr last) {
    PileTable *const table = self->state;
    TRY(check_reach(self, last));
    table->expected = is_known(table, last) ? 0 : mpz_get_ui(last) + 1;
    return OK;
}

/* The first pile that breaks a period still has all its moves within it. */
static Status value_at_break(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    mpz_set_ui(result, !sequence_value(&((const PileTable *)self->state)->sequence, pile));
    if (!self->has_values)
        return OK;
    Move move;
    mpz_inits(move.take, move.split, NULL);
    Status status = OK;
    mpz_set_si(result, -1);
    for (bool found = true; status == OK && found; mpz_set_ui(move.take, 0)) {
        mpz_add_ui(result, result, 1);
        status = periodic_move(self, pile, result, &move, &found);
    }
    mpz_clears(move.take, move.split, NULL);
    return status;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    const PileTable *const table = self->state;
    TRY(ensure(self, pile));
    if (at_break(table, pile) && mpz_cmp_ui(pile, table->sequence.count) >= 0)
        return value_at_break(self, pile, result);
    mpz_set_ui(result, sequence_value(&table->sequence, pile));
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    PileTable *const table = self->state;
    TRY(ensure(self, pile));
    if (mpz_cmp_ui(pile, table->sequence.count) >= 0)
        return periodic_move(self, pile, target, move, found);
    const uint64_t word = mpz_get_ui(pile);
    size_t clause;
    Runs moves;
    TRY(lister_moves(&table->lister, word, &clause, &moves));
    *found = move_among_runs(table->sequence.cells, word, word, &moves, target, move);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    INTEGER(last);
    INTEGER(last_value);
    mpz_set_ui(count, 0);
    if (mpz_sgn(end) == 0)
        return OK;
    mpz_sub_ui(last, end, 1);
    TRY(value(self, last, last_value));
    sequence_count_losing(&((const PileTable *)self->state)->sequence, last, count);
    mpz_add_ui(count, count, mpz_sgn(last_value) == 0);
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    const PileTable *const table = self->state;
    const Sequence *const sequence = &table->sequence;
    Pattern *const pattern = &certificate->pattern;
    TRY(guess(self, NULL));
    if (!by_period(table, WORD(sequence->count)))
        return OK;
    certificate->argument = ARGUMENT_RESIDUES;
    pattern_set_period(pattern, WORD(sequence->preperiod), WORD(sequence->period));
    mpz_set(pattern->limit, table->limit);
    TRY(ALLOCATE(self->context, pattern->values, pattern_length(pattern)));
    cells_unpack(sequence->cells, 0, pattern_length(pattern), pattern->values);
    return OK;
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    PileTable *const table = self->state;
    if (effort != EFFORT_NONE)
        TRY(guess(self, NULL));
    if (table_is_periodic(table) && !table->cycle_is_made)
        TRY(periodic_cycle(self, &table->cycle));
    table->cycle_is_made = table_is_periodic(table);
    mpz_set(result->floor, table->cycle.floor);
    mpz_set(result->modulus, table->cycle.modulus);
    return OK;
}

static Basis basis(const PileStrategy *self) {
    const PileTable *const table = self->state;
    return by_period(table, WORD(table->sequence.count)) ? BASIS_PERIOD : BASIS_TABLE;
}

const PileMethod table_method = {
    .name = "table",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .expect = expect,
    .certify = certify,
    .cycle = cycle,
    .knows = knows,
    .piles_done = piles_done,
    .guess = guess,
    .basis_so_far = basis,
};
