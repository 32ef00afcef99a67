/* Guess and prove: a period seen in the table is used only as far as the checker vouches for it. */
#include "methods/table/table.h"
#include "proof/residues.h"

/* The checker's work grows with the squares of the first two. Values past the third suggest no bound. */
enum { LONGEST_PERIOD = 1 << 14, LONGEST_PREPERIOD = 1 << 11, LARGEST_VALUE = 64 };

static Status check(PileStrategy *self, uint64_t preperiod, uint64_t period) {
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
    }
    return status;
}

Status guess_period(PileStrategy *self, uint64_t count) {
    PileTable *const table = self->state;
    Sequence sample = self->sequence;
    sample.count = count;
    const uint64_t longest = min_word(count / 4, LONGEST_PERIOD);
    TRY(sequence_find_period(self->context, &sample, longest));
    const bool is_new =
        sample.period != self->sequence.period || sample.preperiod != self->sequence.preperiod;
    if (sample.period && is_new && sample.preperiod <= LONGEST_PREPERIOD &&
        lcm_word(sample.period, table->schedule.cycle) <= longest)
        TRY(check(self, sample.preperiod, sample.period));
    table->guessed_from = sample.count;
    for (uint64_t pile = 0; !sample.period && asks_values(self->question) && pile < sample.count; pile++)
        if (cell_value(sample.cells, pile) > LARGEST_VALUE)
            table->guessed_from = table->guess_limit;
    return OK;
}
