/* Nim-values, and outcomes under clauses: a bit mask of what the moves reach, or sliding windows
 * for ranges. */
#include "methods/bounded/tape.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { LANES = 16, MOST_MOVES = 7, LEAST_STRIDE = 3 };

/* It also keeps the budget, since a condition or a clause may be of any cost. */
KERNEL_BODY Status clause_of(const Tape *tape, uint64_t pile, size_t *clause) {
    const Plan *const plan = tape->plan;
    TRY(budget_spend(tape->context, 4, pile, tape->goal));
    if (!plan->clause_cycle || pile < plan->schedule.threshold)
        return rule_clause_at(tape->context, plan->rule, WORD(pile), clause);
    uint32_t *const listed = &plan->clause_cycle[plan->schedule.cycle == 1 ? 0 : pile % plan->schedule.cycle];
    if (!*listed) {
        TRY(rule_clause_at(tape->context, plan->rule, WORD(pile), clause));
        *listed = (uint32_t)*clause + 1;
    }
    *clause = *listed - 1;
    return OK;
}

/* The least stored value, above 0, that no move reaches. Stored values are below 256. */
static unsigned least_unreached(const uint8_t *cell, const uint32_t *amounts) {
    uint64_t reached[4] = {1};
    for (; *amounts; amounts++)
        bit_set(reached, *(cell - *amounts));
    unsigned word = 0;
    while (reached[word] == UINT64_MAX)
        word++;
    return 64 * word + lowest_bit(~reached[word]);
}

KERNEL_BODY Status step_by_masks(const Tape *tape, uint8_t *cell, uint64_t pile, uint64_t end) {
    const Question question = tape->plan->question;
    for (; pile < end; pile++, cell++) {
        size_t clause;
        TRY(clause_of(tape, pile, &clause));
        const uint32_t *const amounts = tape->plan->amounts[clause];
        uint64_t reached = 1;
        unsigned all = 0;
        for (const uint32_t *amount = amounts; *amount; amount++) {
            const unsigned stored = *(cell - *amount);
            reached |= (uint64_t)1 << (stored % 64);
            all |= stored;
        }
        const unsigned least = all < 64 && ~reached ? lowest_bit(~reached) : least_unreached(cell, amounts);
        *cell = (uint8_t)(1 + value_from_mex(question, least - 1, all));
    }
    return OK;
}

/* Nim-values for up to seven moves, a vector of piles at a time: piles closer together than the least move
 * don't depend on one another. Each byte gathers the values reached as bits. Gives how many cells it filled.
 */
TUNED static uint64_t step_few_moves(const uint32_t *amounts, uint8_t *cells, uint64_t count) {
    size_t moves = 0;
    while (moves <= MOST_MOVES && amounts[moves])
        moves++;
    uint64_t done = 0;
#ifdef __x86_64__
    if (moves > MOST_MOVES || amounts[0] < LEAST_STRIDE)
        return 0;
    /* A cell holds its value plus 1. The other two tables give that of the lowest clear bit in each half
     * byte. */
    const __m128i bit_of = _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
    const __m128i from_low = _mm_setr_epi8(1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 9);
    const __m128i from_high = _mm_add_epi8(from_low, _mm_set1_epi8(4));
    const __m128i half = _mm_set1_epi8(15);
    for (const uint64_t stride = min_word(amounts[0], LANES); done + LANES <= count; done += stride) {
        __m128i reached = _mm_setzero_si128();
        for (size_t i = 0; i < moves; i++)
            reached = _mm_or_si128(
                reached,
                _mm_shuffle_epi8(bit_of, _mm_loadu_si128((const __m128i *)(cells + done - amounts[i]))));
        const __m128i low = _mm_shuffle_epi8(from_low, _mm_and_si128(reached, half));
        const __m128i high = _mm_shuffle_epi8(from_high, _mm_and_si128(_mm_srli_epi16(reached, 4), half));
        _mm_storeu_si128((__m128i *)(cells + done), _mm_min_epu8(low, high));
    }
#else
    (void)cells, (void)count;
#endif
    return done;
}

TUNED static Status step_tuned(const Tape *tape, uint8_t *cell, uint64_t pile, uint64_t end) {
    const Plan *const plan = tape->plan;
    const bool is_plain = asks_values(plan->question) && plan->rule->clause_count == 1;
    const uint64_t done = is_plain ? step_few_moves(plan->amounts[0], cell, end - pile) : 0;
    budget_count(tape->context, done);
    return step_by_masks(tape, cell + done, pile + done, end);
}

static Status step_by_windows(Tape *tape, uint64_t index, uint64_t pile, uint64_t end) {
    const Plan *const plan = tape->plan;
    if (!tape->in_step)
        mexes_reset(tape->mexes);
    for (; pile < end; pile++, index++) {
        size_t clause;
        TRY(clause_of(tape, pile, &clause));
        const Runs moves = runs_starting_within(&plan->moves[clause], pile);
        uint32_t value;
        TRY(mex_value(tape->context, &tape->mexes, clause, tape->cells, index, &moves, plan->question,
                      &value));
        cell_store(tape->cells, index, value);
    }
    return OK;
}

Status step_values(Tape *tape, uint64_t count) {
    const uint64_t index = tape_index(tape, tape->end);
    if (!tape->plan->amounts)
        return step_by_windows(tape, index, tape->end, tape->end + count);
    uint8_t *const cell = (uint8_t *)tape->cells.data + index;
    return tape->context->portable ? step_by_masks(tape, cell, tape->end, tape->end + count)
                                   : step_tuned(tape, cell, tape->end, tape->end + count);
}
