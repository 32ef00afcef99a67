/* Guess and prove: a period seen in the table is used only as far as the checker vouches for it. */
#include "base/memory.h"
#include "proof/checker.h"
#include "strategy/pile/table/table.h"

/* The checker's work grows with the squares of the first two. Values past the third suggest no bound. */
enum { LONGEST_PERIOD = 1 << 14, LONGEST_PREPERIOD = 1 << 11, LARGEST_VALUE = 64, MOST_LISTED_CLASSES = 30 };

static Status check(PileStrategy *self, uint64_t preperiod, uint64_t period) {
    Table *const table = self->state;
    uint32_t *values = NULL;
    TRY(ALLOCATE(self->context, values, preperiod + period));
    for (uint64_t pile = 0; pile < preperiod + period; pile++)
        values[pile] = cell_value(table->sequence.cells, pile);
    CheckVerdict verdict;
    INTEGER(limit);
    const Status status = check_pattern(self->context, self->rule, self->sense,
                                        &(Pattern){preperiod, period, values}, &verdict, limit);
    release(self->context, values);
    if (status == OK && (verdict == CHECK_HOLDS || mpz_cmp(limit, table->limit) > 0)) {
        table->sequence.preperiod = preperiod;
        table->sequence.period = period;
        table->breaks_at_limit = verdict == CHECK_FAILS;
        mpz_swap(table->limit, limit);
    }
    return status;
}

Status guess_period(PileStrategy *self, uint64_t count) {
    Table *const table = self->state;
    Sequence sample = table->sequence;
    sample.count = count;
    uint64_t preperiod;
    uint64_t period;
    const uint64_t longest = min_word(count / 4, LONGEST_PERIOD);
    TRY(sequence_find_period(self->context, &sample, longest, &preperiod, &period));
    if (period && preperiod <= LONGEST_PREPERIOD && lcm_word(period, table->schedule.cycle) <= longest &&
        (period != table->sequence.period || preperiod != table->sequence.preperiod))
        TRY(check(self, preperiod, period));
    table->guessed_from = sample.count;
    for (uint64_t pile = 0; !period && self->has_values && pile < sample.count; pile++)
        if (cell_value(sample.cells, pile) > LARGEST_VALUE)
            table->guessed_from = table->guess_limit;
    return OK;
}

static void write_least_moves(Context *context, const MoveSet *set, uint64_t modulus, Text *text) {
    INTEGER(amount);
    text_add(text, " The least move with each remainder mod %lu is:", modulus);
    for (uint64_t residue = 0; residue < modulus; residue++) {
        Finding finding;
        if (moves_next_in_class(context, set, WORD(1), residue, modulus, amount, &finding) != OK) {
            text_add(text, " (the rest are left out, for lack of time).");
            return;
        }
        text_add(text, " %lu: %s%s", residue,
                 finding == MEMBER_FOUND  ? brief(amount).text
                 : finding == MEMBER_NONE ? "none"
                                          : "not needed",
                 residue + 1 < modulus ? ";" : ".");
    }
}

void explain_guess(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    const Table *const table = self->state;
    const Sequence *const sequence = &table->sequence;
    const char *const subject = sense == SENSE_VALUES ? "nim-value" : "outcome";
    if (!sequence->period || !ends_before(WORD(sequence->count), table->limit)) {
        text_add(text, "Each pile's %s is computed from those of the piles that its moves leave.", subject);
        return;
    }
    text_add(text, "A period of %lu from pile %lu was seen in a table, and then proved ", sequence->period,
             sequence->preperiod);
    if (is_endless(table->limit))
        text_add(text, "for every pile");
    else
        text_add(text, "for the piles below %s%s", brief(table->limit).text,
                 table->breaks_at_limit ? ", where it breaks," : "");
    text_add(text, " from the remainders of the moves.");
    if (!in_full)
        return;
    write_values(sequence->cells, 0, sequence->preperiod + sequence->period, sense, text);
    text_add(
        text,
        " Where a move lands in the repeating part depends only on its remainder, so the least move of each "
        "remainder stands for all.");
    if (rule_fixed_moves(self->rule) && sequence->period <= MOST_LISTED_CLASSES)
        write_least_moves(self->context, rule_fixed_moves(self->rule), sequence->period, text);
    text_add(text, sense == SENSE_VALUES
                       ? " With them, no move keeps a pile's value, and each smaller value is reached."
                       : " With them, no move joins two losing piles, and each winning pile that has "
                         "a move has one to a losing pile.");
    text_add(text, sequence->preperiod ? " Moves into the piles before the period were checked too." : "");
    text_add(text, " By induction on the pile, the pattern is right.");
}
