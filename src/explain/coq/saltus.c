/* The method of coq/saltus.v: nim-values that repeat with a rise, under moves that are the same at every
 * pile. */
#include <math.h>

#include "explain/coq/coverage.h"
#include "explain/coq/slopes.h"
#include "explain/coq/solution.h"

/* Coq tests each amount at each of the first piles, so it could never get past so many. */
enum { MOST_PILES = 4096 };

/* The least amount from which the moves are seen to repeat, or MOST_PILES. */
static uint64_t find_long_amount(const Sentence *allowed, uint64_t period) {
    uint64_t first = 0;
    for (uint64_t take = 0; take < first + period && first < MOST_PILES; take++)
        if (truth_at(allowed, &(Points){.other = {(double)take, (double)period, 0}}) == MAY_HOLD)
            first = take + 1;
    return first;
}

/* The least pile from which each value is over a rise above those before `start + period`; or MOST_PILES. */
static uint64_t find_late_pile(const uint32_t *values, uint64_t start, uint64_t period, uint64_t rise) {
    uint64_t greatest = 0;
    for (uint64_t pile = 0; pile < start + period; pile++)
        greatest = max_word(greatest, values[pile]);
    uint64_t late = start;
    for (uint64_t pile = start; pile < late + period; pile++) {
        if (pile == MOST_PILES)
            return MOST_PILES;
        if (values[pile] <= greatest + rise)
            late = pile + 1;
    }
    return late;
}

Status solve_by_saltus(Solution *solution) {
    const Certificate *const certificate = solution->claim->certificate;
    const Pattern *const pattern = &certificate->pattern;
    if (!pattern_rises(pattern) || solution->allowed->uses & USES_PILE ||
        pattern_length(pattern) > MOST_PILES)
        return OK;
    const uint64_t start = mpz_get_ui(pattern->preperiod);
    const double whole = common_period(mpz_get_d(pattern->period), period_of_sentence(solution->allowed));
    if ((double)start + whole > MOST_PILES)
        return OK;
    uint32_t values[MOST_PILES];
    TRY(certificate_values(solution->context, certificate, MOST_PILES, values));
    const uint64_t period = (uint64_t)whole;
    const uint64_t times = period / mpz_get_ui(pattern->period);
    const uint64_t late = find_late_pile(values, start, period, times * mpz_get_ui(pattern->rise));
    const uint64_t long_amount = find_long_amount(solution->allowed, period);
    const uint64_t piles = late + long_amount + period;
    /* Each move costs a division, to find the value that it leaves. */
    if (piles >= MOST_PILES ||
        (double)piles * steps_per_pile(solution, (double)piles, values[piles] / 2.0) > MOST_COQ_STEPS)
        return OK;
    solution->part = "by_saltus";
    set_word(solution->filler, "times", times);
    set_word(solution->filler, "late", late);
    set_word(solution->filler, "long_amount", long_amount);
    return set_first_values(solution);
}
