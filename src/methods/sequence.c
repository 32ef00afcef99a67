#include "methods/sequence.h"

#include "base/period.h"

bool cells_find_last(Cells cells, uint64_t least, uint64_t value, uint64_t *index) {
    for (uint64_t end = *index + 1; end > least; end--) {
        /* Long stretches may hold no losing pile. */
        while (cells.width == BIT_CELLS && value == 0 && end % 64 == 0 && end - least > 64 &&
               !((const uint64_t *)cells.data)[end / 64 - 1])
            end -= 64;
        if (cell_value(cells, end - 1) == value) {
            *index = end - 1;
            return true;
        }
    }
    return false;
}

void cells_unpack(Cells cells, uint64_t first, uint64_t count, uint32_t *values) {
    for (uint64_t i = 0; i < count; i++)
        values[i] = cell_value(cells, first + i);
}

uint64_t cells_count_losing(Cells cells, uint64_t first, uint64_t end) {
    uint64_t count = 0;
    for (; cells.width == BIT_CELLS && first + 64 <= end; first += 64)
        count += count_bits(bits_at(cells.data, first));
    for (; first < end; first++)
        count += cell_value(cells, first) == 0;
    return count;
}

void sequence_count_losing(const Sequence *sequence, mpz_srcptr end, mpz_ptr count) {
    if (mpz_cmp_ui(end, sequence->count) <= 0) {
        mpz_set_ui(count, cells_count_losing(sequence->cells, 0, mpz_get_ui(end)));
        return;
    }
    const uint64_t start = sequence->preperiod;
    mpz_sub_ui(count, end, start);
    const uint64_t rest = mpz_fdiv_q_ui(count, count, sequence->period);
    mpz_mul_ui(count, count, cells_count_losing(sequence->cells, start, start + sequence->period));
    mpz_add_ui(count, count, cells_count_losing(sequence->cells, 0, start + rest));
}

/* The Z-algorithm, from the end backwards: matches[p] is how many of the last values equal those p before
 * them. */
Status sequence_find_period(Context *context, Sequence *sequence, uint64_t most) {
    uint32_t *matches = NULL;
    TRY(ALLOCATE(context, matches, most + 1));
    const uint64_t count = sequence->count;
    sequence->preperiod = sequence->period = 0;
    for (uint64_t shift = 1, left = 0, right = 0; shift <= most; shift++) {
        uint64_t match = shift < right ? min_word(right - shift, matches[shift - left]) : 0;
        while (shift + match < count && cell_value(sequence->cells, count - 1 - match) ==
                                            cell_value(sequence->cells, count - 1 - match - shift))
            match++;
        matches[shift] = (uint32_t)match;
        if (shift + match > right) {
            left = shift;
            right = shift + match;
        }
        if (count - match <= most) {
            sequence->period = shift;
            sequence->preperiod = count - match - shift;
            most = count - match - 1;
        }
    }
    release(context, matches);
    return OK;
}

static bool same_outcome(const Sequence *sequence, uint64_t pile, uint64_t shift) {
    return !sequence_at(sequence, pile) == !sequence_at(sequence, pile + shift);
}

static Status outcomes_repeat(const void *data, uint64_t known, uint64_t shift, bool *is_period) {
    const Sequence *const sequence = data;
    *is_period = true;
    for (uint64_t pile = sequence->preperiod; *is_period && pile < sequence->preperiod + known; pile++)
        *is_period = same_outcome(sequence, pile, shift);
    return OK;
}

void sequence_outcome_period(const Sequence *sequence, Pattern *pattern) {
    uint64_t preperiod = sequence->preperiod;
    uint64_t period = sequence->period;
    reduce_period(outcomes_repeat, sequence, &period);
    while (preperiod && same_outcome(sequence, preperiod - 1, period))
        preperiod--;
    pattern_set_period(pattern, WORD(preperiod), WORD(period));
}

bool move_among_runs(Cells cells, uint64_t index, uint64_t pile, const Runs *moves, mpz_srcptr target,
                     Move *move) {
    const uint64_t from = clamp_to_word(move->take, pile + 1);
    const uint64_t value = clamp_to_word(target, UINT64_MAX);
    const size_t started = runs_starting_within(moves, from).count;
    for (size_t i = started ? started - 1 : 0; i < moves->count && moves->items[i].first <= pile; i++) {
        const uint64_t least = max_word(moves->items[i].first, from);
        const uint64_t most = min_word(moves->items[i].last, pile);
        uint64_t reached = index - min_word(least, most);
        if (least <= most && cells_find_last(cells, index - most, value, &reached)) {
            mpz_set_ui(move->take, index - reached);
            return true;
        }
    }
    return false;
}

Status stopped_at(Context *context, Status status, uint64_t count) {
    if (status != TAKEAWAY_UNDECIDED || !count)
        return status;
    return UNDECIDED(context, "%s; the table got as far as pile %lu, with no period proved", context->message,
                     count - 1);
}
