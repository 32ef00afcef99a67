/* All amounts but a few, as in "any except 2,3". The nim-values come to repeat with a rise, which is called
 * the saltus: value(n + period) = value(n) + saltus. */
#include "analysis/exceptions.h"
#include "methods/certify.h"
#include "methods/chooser.h"
#include "methods/table/table.h"

enum { FIRST_SAMPLE = 256, LARGEST_SAMPLE = 1 << 25 };

/* If the steps from each value to the next repeat for a whole window, they do so for ever. */
static Status search(PileStrategy *self) {
    Sequence *const sequence = &self->sequence;
    if (!asks_values(self->question) || !greatest_exception(self->rule))
        return gives_up(self);
    const uint64_t window = saltus_window(greatest_exception(self->rule));
    for (uint64_t count = max_word(FIRST_SAMPLE, 2 * window); !sequence->period && count <= LARGEST_SAMPLE;
         count *= 2) {
        uint32_t *steps = NULL;
        TRY(table_sample(self, count + 1));
        TRY(ALLOCATE(self->context, steps, count));
        for (uint64_t pile = 0; pile < count; pile++)
            steps[pile] = cell_value(sequence->cells, pile + 1) - cell_value(sequence->cells, pile);
        Sequence seen = {{steps, WIDE_CELLS, 0}, .count = count};
        const Status status = sequence_find_period(self->context, &seen, count - window);
        release(self->context, steps);
        TRY(status);
        *sequence = (Sequence){sequence->cells, seen.preperiod + seen.period, seen.preperiod, seen.period};
    }
    return sequence->period ? OK : gives_up(self);
}

/* The sequence's cells go one past its first period. */
static uint32_t saltus_of(const Sequence *sequence) {
    return cell_value(sequence->cells, sequence->count) - cell_value(sequence->cells, sequence->preperiod);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    const Sequence *const sequence = &self->sequence;
    const uint64_t first = representative(pile, sequence->preperiod, sequence->period);
    mpz_sub_ui(result, pile, first);
    mpz_divexact_ui(result, result, sequence->period);
    mpz_mul_ui(result, result, saltus_of(sequence));
    mpz_add_ui(result, result, cell_value(sequence->cells, first));
    return OK;
}

/* Each place in the period has the value at most once. */
static Status last_with_value(PileStrategy *self, mpz_srcptr target, mpz_ptr pile, bool *found) {
    const Sequence *const sequence = &self->sequence;
    const uint32_t saltus = saltus_of(sequence);
    const uint64_t remainder = remainder_by(target, saltus);
    INTEGER(best);
    INTEGER(candidate);
    mpz_set_si(best, -1);
    for (uint64_t first = 0; first < sequence->count; first++) {
        const uint32_t start = cell_value(sequence->cells, first);
        if (start % saltus != remainder || mpz_cmp_ui(target, start) < 0 ||
            (first < sequence->preperiod && !equals_word(target, start)))
            continue;
        mpz_sub_ui(candidate, target, start);
        mpz_divexact_ui(candidate, candidate, saltus);
        mpz_mul_ui(candidate, candidate, sequence->period);
        mpz_add_ui(candidate, candidate, first);
        if (mpz_cmp(candidate, pile) <= 0)
            raise_to(best, candidate);
    }
    *found = mpz_sgn(best) >= 0;
    mpz_swap(pile, best);
    return budget_spend_inner(self->context, 8 * sequence->count);
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    bool finished; /* it always is, as the moves are a few ranges */
    return walk_moves(self, last_with_value, pile, target, UINT64_MAX, move, found, &finished);
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    mpz_set_ui(count, cells_count_losing(self->sequence.cells, 0, clamp_to_word(end, self->sequence.count)));
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    Pattern *const pattern = &certificate->pattern;
    TRY(certify_sequence(self, ARGUMENT_SALTUS, certificate));
    mpz_set_ui(pattern->rise, saltus_of(&self->sequence));
    pattern->rising_values = pattern->values;
    pattern->values = NULL;
    return OK;
}

const PileMethod saltus_method = {
    .name = "saltus",
    .shapes = FIXED_SHAPES,
    .conventions = IN_NORMAL_PLAY,
    .basis = BASIS_PERIOD,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .search = search,
    .most_steps = 1 << 29,
};
