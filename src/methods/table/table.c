/* Any subtraction game, by a table. A period that shows in the table is a guess, and is used only as far as
 * the checker proves it. */
#include "methods/table/table.h"

#include "games/aperiodic.h"
#include "methods/certify.h"
#include "methods/chooser.h"
#include "proof/residues.h"

enum { FIRST_GUESS = 128, SMALL_GUESS = 1 << 11, FULL_GUESS_LIMIT = 1 << 17, BRIEF_GUESS_LIMIT = 1 << 13 };

/* The checker's work grows with the squares of the first two. Values past the third suggest no bound. */
enum { LONGEST_PERIOD = 1 << 14, LONGEST_PREPERIOD = 1 << 11, LARGEST_VALUE = 64 };

/* A table takes about as long for one pile as the checker takes for this many pairs of remainders. */
enum { GUESS_STEPS_PER_PILE = 64 };

static const uint64_t out_of_reach = (uint64_t)1 << 40;

static Status open(PileStrategy *self, bool *applies) {
    PileTable *const table = self->state;
    *applies = true;
    self->sequence.cells.width = asks_values(self->question) ? WIDE_CELLS : BIT_CELLS;
    table->lister = (Lister){.context = self->context, .rule = self->rule};
    table->blocks_from = FIRST_BLOCK_PILE;
    mpz_init(table->limit);
    bool has_named_sets = false;
    for (size_t i = 0; i < self->rule->clause_count; i++)
        has_named_sets = has_named_sets || !moves_are_spans(&self->rule->clauses[i].moves);
    /* Ranges alone give many values, and the scan takes each range in one step. */
    const MoveSet *const set = rule_fixed_moves(self->rule);
    table->by_sieve =
        set && !is_misere(self->question) && (!asks_values(self->question) || set->included.named_count);
    TRY(rule_schedule(self->context, self->rule, &table->schedule));
    /* With no period to find, a guess can only extend the table's reach, and gets little time. */
    const bool is_brief =
        (has_named_sets && !table->by_sieve) || why_aperiodic(self->context, self->rule, self->question);
    if (table->schedule.known)
        table->guess_limit = is_brief ? BRIEF_GUESS_LIMIT : FULL_GUESS_LIMIT;
    return OK;
}

static void close(PileStrategy *self) {
    PileTable *const table = self->state;
    mexes_free(self->context, table->mexes);
    release(self->context, table->storage);
    blocks_free(self->context, table->blocks);
    lister_free(&table->lister);
    mpz_clear(table->limit);
}

static bool by_period(const PileStrategy *self, mpz_srcptr pile) {
    return self->sequence.period && ends_before(pile, ((const PileTable *)self->state)->limit);
}

static bool at_break(const PileTable *table, mpz_srcptr pile) {
    return table->breaks_at_limit && mpz_cmp(pile, table->limit) == 0;
}

static bool knows(const PileStrategy *self, mpz_srcptr pile) {
    return clamp_to_word(pile, self->sequence.count) < self->sequence.count || by_period(self, pile) ||
           at_break(self->state, pile);
}

/* A period counts only while it holds past the table. */
static void update_basis(PileStrategy *self) {
    self->basis = by_period(self, WORD(self->sequence.count)) ? BASIS_PERIOD : BASIS_TABLE;
}

/* Extends the table one pile at a time, under any rule. */
static Status add_piles(PileStrategy *self, uint64_t count, uint64_t total) {
    Context *const context = self->context;
    PileTable *const table = self->state;
    Sequence *const sequence = &self->sequence;
    while (sequence->count < count) {
        const uint64_t pile = sequence->count;
        size_t clause;
        Runs moves;
        uint32_t value;
        TRY(lister_moves(&table->lister, pile, &clause, &moves));
        TRY(mex_value(context, &table->mexes, clause, sequence->cells, pile, &moves, self->question, &value));
        cell_store(sequence->cells, sequence->count++, value);
        TRY(budget_spend(context, 16, pile, total));
    }
    return OK;
}

/* By blocks where it can. Where it can't, it goes pile by pile for a while, and then tries them again. */
static Status scan_grow(PileStrategy *self, uint64_t count) {
    PileTable *const table = self->state;
    Sequence *const sequence = &self->sequence;
    const uint64_t total = max_word(count, table->expected);
    TRY(block_reserve(self->context, &table->storage, round_up(count, 64) / 8, sequence->cells.width, false));
    sequence->cells.data = table->storage;
    for (;;) {
        TRY(add_piles(self, min_word(count, table->blocks_from), total));
        if (sequence->count < count)
            TRY(add_blocks(self, count, total));
        if (sequence->count == count)
            return OK;
        table->blocks_from = sequence->count + sequence->count / 4;
    }
}

static Status grow(PileStrategy *self, uint64_t count) {
    const PileTable *const table = self->state;
    const Status status =
        count <= self->sequence.count ? OK : (table->by_sieve ? sieve_grow : scan_grow)(self, count);
    update_basis(self);
    return stopped_at(self->context, status, self->sequence.count);
}

Status table_sample(PileStrategy *owner, uint64_t count) {
    TRY(strategy_add_inner(owner));
    if (!owner->inner->method)
        TRY(strategy_open(owner->inner, &table_method, owner->rule, owner->question));
    TRY(grow(owner->inner, count));
    owner->sequence.cells = owner->inner->sequence.cells;
    return OK;
}

Status sample_losing_piles(PileStrategy *owner, uint64_t count, Spans *losing) {
    TRY(table_sample(owner, count));
    const Cells cells = owner->sequence.cells;
    losing->count = 0;
    for (uint64_t first = 0, pile = 0; pile < count; pile++)
        if (cell_value(cells, pile))
            first = pile + 1;
        else if (pile + 1 == count || cell_value(cells, pile + 1))
            TRY(spans_add(owner->context, losing, WORD(first), WORD(pile)));
    return OK;
}

/* How many piles fit in memory, with what their kernel needs beside them. */
static uint64_t reach(const PileStrategy *self) {
    const PileTable *const table = self->state;
    const uint64_t bytes = min_word(memory_left(self->context) + block_bytes(table->storage), out_of_reach);
    /* A value takes 4 bytes, and the sieve as many to list them by value; an outcome takes a bit, and the
     * sieve one more for the moves. An eighth is added for the rest. */
    const uint64_t bits_per_pile = asks_values(self->question) ? 64 : table->by_sieve ? 2 : 1;
    const uint64_t piles = bytes / 9 * (64 / bits_per_pile);
    return asks_values(self->question) ? min_word(piles, UINT32_MAX / 2) : piles;
}

static Status check_guess(PileStrategy *self, uint64_t preperiod, uint64_t period) {
    PileTable *const table = self->state;
    uint32_t *values = NULL;
    TRY(ALLOCATE(self->context, values, preperiod + period));
    cells_unpack(self->sequence.cells, 0, preperiod + period, values);
    ResidueVerdict verdict;
    INTEGER(limit);
    const Status status = check_residues(self->context, rule_definition(self->rule), self->question,
                                         &(WordPattern){preperiod, period, values}, &verdict, limit);
    release(self->context, values);
    if (status == OK && (verdict == RESIDUES_HOLD || mpz_cmp(limit, table->limit) > 0)) {
        self->sequence.preperiod = preperiod;
        self->sequence.period = period;
        table->breaks_at_limit = verdict == RESIDUES_FAIL;
        mpz_swap(table->limit, limit);
        update_basis(self);
    }
    return status;
}

/* From the table's first `count` piles. */
static Status guess_period(PileStrategy *self, uint64_t count) {
    PileTable *const table = self->state;
    Sequence sample = self->sequence;
    sample.count = count;
    const uint64_t longest = min_word(count / 4, LONGEST_PERIOD);
    TRY(sequence_find_period(self->context, &sample, longest));
    const bool is_new =
        sample.period != self->sequence.period || sample.preperiod != self->sequence.preperiod;
    if (sample.period && is_new && sample.preperiod <= LONGEST_PREPERIOD &&
        lcm_word(sample.period, table->schedule.cycle) <= longest)
        TRY(check_guess(self, sample.preperiod, sample.period));
    table->guessed_from = sample.count;
    for (uint64_t pile = 0; !sample.period && asks_values(self->question) && pile < sample.count; pile++)
        if (cell_value(sample.cells, pile) > LARGEST_VALUE)
            table->guessed_from = table->guess_limit;
    return OK;
}

/* Checking a guess costs about the square of its sample, which a pile that a table soon reaches doesn't wait
 * for. */
static bool is_worth_guessing(const PileStrategy *self, uint64_t sample, mpz_srcptr pile) {
    const uint64_t word = pile ? clamp_to_word(pile, UINT64_MAX) : UINT64_MAX;
    return !(pile && knows(self, pile)) &&
           (sample <= SMALL_GUESS || sample * sample / GUESS_STEPS_PER_PILE <= word || word >= reach(self));
}

/* Guesses from ever longer tables until the pile is known; with no pile, until a period holds as far
 * as any. */
static Status guess(PileStrategy *self, mpz_srcptr pile) {
    const PileTable *const table = self->state;
    while (table->guessed_from < table->guess_limit && !by_period(self, WORD(table->guess_limit))) {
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
    if (knows(self, pile) || !is_short_of_memory(self->context, mpz_cmp_ui(pile, reach(self)) >= 0))
        return OK;
    char why[160];
    if (why_aperiodic(self->context, self->rule, self->question))
        gmp_snprintf(why, sizeof why, "this game has no period");
    else if (self->sequence.period && mpz_cmp_ui(table->limit, reach(self)) > 0)
        gmp_snprintf(why, sizeof why, "a period of %lu is proved only below pile %s", self->sequence.period,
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
    if (!knows(self, pile))
        TRY(check_reach(self, pile));
    if (knows(self, pile))
        return OK;
    const uint64_t count = self->sequence.count;
    const uint64_t ahead = table->expected > count ? min_word(table->expected, 2 * count) : count + count / 4;
    return grow(self, max_word(mpz_get_ui(pile) + 1, min_word(ahead, reach(self))));
}

static Status expect(PileStrategy *self, mpz_srcptr last) {
    PileTable *const table = self->state;
    TRY(check_reach(self, last));
    table->expected = knows(self, last) ? 0 : mpz_get_ui(last) + 1;
    return OK;
}

/* The first pile that breaks a period has all its moves to piles that keep it. So its outcome is the opposite
 * of the period's, and its nim-value is the first that no move reaches. */
static Status value_at_break(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    mpz_set_ui(result, !sequence_value(&self->sequence, pile));
    if (!asks_values(self->question))
        return OK;
    MOVE(move);
    mpz_set_si(result, -1);
    for (bool found = true; found; move_rewind(&move)) {
        mpz_add_ui(result, result, 1);
        TRY(periodic_move(self, pile, result, &move, &found));
    }
    return OK;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    TRY(ensure(self, pile));
    if (at_break(self->state, pile) && mpz_cmp_ui(pile, self->sequence.count) >= 0)
        return value_at_break(self, pile, result);
    mpz_set_ui(result, sequence_value(&self->sequence, pile));
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    PileTable *const table = self->state;
    TRY(ensure(self, pile));
    if (mpz_cmp_ui(pile, self->sequence.count) >= 0)
        return periodic_move(self, pile, target, move, found);
    const uint64_t word = mpz_get_ui(pile);
    size_t clause;
    Runs moves;
    TRY(lister_moves(&table->lister, word, &clause, &moves));
    *found = move_among_runs(self->sequence.cells, word, word, &moves, target, move);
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
    sequence_count_losing(&self->sequence, last, count);
    mpz_add_ui(count, count, mpz_sgn(last_value) == 0);
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    TRY(guess(self, NULL));
    if (self->basis != BASIS_PERIOD)
        return OK;
    mpz_set(certificate->pattern.limit, ((const PileTable *)self->state)->limit);
    return certify_sequence(self, ARGUMENT_RESIDUES, certificate);
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    PileTable *const table = self->state;
    if (effort != EFFORT_NONE)
        TRY(guess(self, NULL));
    if (!self->sequence.period || !is_endless(table->limit) || table->has_no_cycle)
        return OK;
    TRY(periodic_cycle(self, result));
    table->has_no_cycle = !mpz_sgn(result->modulus);
    return OK;
}

const PileMethod table_method = {
    .name = "table",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .basis = BASIS_TABLE,
    .state_size = sizeof(PileTable),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .expect = expect,
    .certify = certify,
    .cycle = cycle,
    .knows = knows,
    .guess = guess,
};
