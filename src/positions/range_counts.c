#include "positions/range_counts.h"

#include "base/budget.h"
#include "games/theorems.h"
#include "methods/automatic/counting.h"

/* So many piles are gone through sooner than a pattern is looked for. Smaller values are tallied in words. */
enum { FEW_PILES = 1 << 24, MOST_TALLIED = 1 << 24 };

static Status add_by_automaton(ValueCounts *counts, const Automaton *automaton, mpz_srcptr end,
                               mpz_srcptr sign) {
    Integers by_value = {0};
    Status status = count_piles_by_value(counts->context, automaton, end, &by_value);
    for (size_t value = 0; status == OK && value < by_value.count; value++)
        status = count_value(counts, WORD(value), by_value.items[value], sign);
    integers_free(counts->context, &by_value);
    return status;
}

static Status tally_piles(ValueCounts *counts, PileStrategy *strategy, mpz_srcptr first, uint64_t total,
                          mpz_srcptr times, uint32_t **tallies) {
    INTEGER(pile);
    INTEGER(value);
    mpz_add_ui(pile, first, total - 1);
    TRY(strategy_expect(strategy, pile));
    mpz_set(pile, first);
    for (uint64_t done = 0; done < total; done++, mpz_add_ui(pile, pile, 1)) {
        TRY(strategy->method->value(strategy, pile, value));
        const uint64_t word = clamp_to_word(value, MOST_TALLIED);
        TRY(word < MOST_TALLIED ? RESERVE(counts->context, *tallies, word + 1)
                                : count_value(counts, value, WORD(1), times));
        if (word < MOST_TALLIED)
            ++(*tallies)[word];
        TRY(budget_spend(counts->context, 16 * mpz_size(pile), done, total));
    }
    const size_t size = block_bytes(*tallies) / sizeof **tallies;
    for (size_t i = 0; i < size; i++) {
        mpz_set_si(value, (long)(*tallies)[i] - (i + 1 < size ? (*tallies)[i + 1] : 0));
        TRY(count_values_below(counts, WORD(i + 1), value, times));
    }
    return OK;
}

/* Goes through so many piles from `first`. */
static Status add_each(ValueCounts *counts, PileStrategy *strategy, mpz_srcptr first, mpz_srcptr total,
                       mpz_srcptr times) {
    if (mpz_sgn(total) <= 0 || !mpz_sgn(times))
        return OK;
    if (!mpz_fits_uint_p(total))
        return UNDECIDED(
            counts->context,
            "no method here counts the piles of each nim-value, and they are too many to go through");
    uint32_t *tallies = NULL;
    const Status status = tally_piles(counts, strategy, first, mpz_get_ui(total), times, &tallies);
    release(counts->context, tallies);
    return status;
}

static Status add_by_cycle(ValueCounts *counts, PileStrategy *strategy, const Cycle *cycle, mpz_srcptr end,
                           mpz_srcptr sign) {
    INTEGER(periods);
    INTEGER(rest);
    mpz_sub(rest, end, cycle->floor);
    if (mpz_sgn(rest) > 0)
        mpz_fdiv_qr(periods, rest, rest, cycle->modulus);
    mpz_add(rest, rest, cycle->floor);
    mpz_mul(periods, periods, sign);
    TRY(add_each(counts, strategy, cycle->floor, cycle->modulus, periods));
    return add_each(counts, strategy, WORD(0), rest, sign);
}

/* At most one is given, and neither where going through the piles is quicker. */
static Status find_pattern(Solver *solver, mpz_srcptr total, const Cycle **cycle,
                           const Automaton **automaton) {
    const bool are_few = mpz_cmp_ui(total, FEW_PILES) <= 0;
    *automaton = NULL;
    TRY(solver_cycle(solver, NIM_VALUES, are_few ? EFFORT_NONE : EFFORT_BRIEF, cycle));
    const Certificate *certificate = NULL;
    if (!*cycle && !are_few)
        TRY(solver_certificate(solver, NIM_VALUES, mpz_fits_uint_p(total) ? EFFORT_BRIEF : EFFORT_FULL,
                               &certificate));
    if (certificate && certificate->pattern.automaton)
        *automaton = certificate->pattern.automaton;
    else if (certificate)
        TRY(solver_cycle(solver, NIM_VALUES, EFFORT_FULL, cycle));
    if (*cycle && (mpz_cmp((*cycle)->floor, total) > 0 || mpz_cmp((*cycle)->modulus, total) > 0))
        *cycle = NULL;
    return OK;
}

Status count_range_by_value(Solver *solver, mpz_srcptr first, mpz_srcptr last, ValueCounts *counts) {
    PileStrategy *strategy;
    const Cycle *cycle = NULL;
    const Automaton *automaton = NULL;
    CLOSED_FORM(form);
    const bool has_theorem =
        find_closed_form(counts->context, &solver->rule, &form) && form.theorem->count_values;
    INTEGER(end);
    INTEGER(total);
    mpz_add_ui(end, last, 1);
    mpz_sub(total, end, first);
    TRY(solver_strategy(solver, NIM_VALUES, &strategy));
    if (!has_theorem)
        TRY(find_pattern(solver, total, &cycle, &automaton));
    if (!has_theorem && !cycle && !automaton)
        return add_each(counts, strategy, first, total, WORD(1));
    /* Those below the end, less those below the first. */
    INTEGER(sign);
    for (long side = 1; side >= -1; side -= 2) {
        mpz_srcptr below = side > 0 ? end : first;
        mpz_set_si(sign, side);
        TRY(cycle       ? add_by_cycle(counts, strategy, cycle, below, sign)
            : automaton ? add_by_automaton(counts, automaton, below, sign)
                        : form.theorem->count_values(&form, counts, below, sign));
    }
    return OK;
}
