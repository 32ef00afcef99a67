#include "positions/value_counts.h"

#include "base/budget.h"

/* So many piles are gone through sooner than a pattern is looked for. Smaller values are tallied in words. */
enum { FEW_PILES = 1 << 24, MOST_TALLIED = 1 << 24 };

void value_counts_free(ValueCounts *counts) {
    integers_free(counts->context, &counts->edges);
    integers_free(counts->context, &counts->weights);
}

void count_at(const ValueCounts *counts, uint64_t value, mpz_ptr count) {
    mpz_set_ui(count, 0);
    for (size_t i = 0; i < counts->edges.count; i++)
        if (mpz_cmp_ui(counts->edges.items[i], value) > 0)
            mpz_add(count, count, counts->weights.items[i]);
}

/* Each value below the edge gains the product. */
static Status add_step(ValueCounts *counts, mpz_srcptr edge, mpz_srcptr weight, mpz_srcptr times) {
    INTEGER(product);
    mpz_mul(product, weight, times);
    if (!mpz_sgn(edge) || !mpz_sgn(product))
        return OK;
    TRY(integers_push(counts->context, &counts->weights, product));
    TRY(integers_push(counts->context, &counts->edges, edge));
    return budget_spend(counts->context, 32 + mpz_size(product), 0, END_UNCOUNTED);
}

static Status add_value(ValueCounts *counts, mpz_srcptr value, mpz_srcptr weight, mpz_srcptr times) {
    INTEGER(other);
    mpz_neg(other, weight);
    TRY(add_step(counts, value, other, times));
    mpz_add_ui(other, value, 1);
    return add_step(counts, other, weight, times);
}

/* The piles below `end`, where pile n has the value n / width. */
static Status add_blocks(ValueCounts *counts, mpz_srcptr end, mpz_srcptr width, mpz_srcptr times) {
    INTEGER(blocks);
    INTEGER(rest);
    mpz_fdiv_qr(blocks, rest, end, width);
    TRY(add_step(counts, blocks, width, times));
    return add_value(counts, blocks, rest, times);
}

static Status add_range(ValueCounts *counts, const Shape *shape, mpz_srcptr end, mpz_srcptr sign) {
    INTEGER(period);
    INTEGER(periods);
    INTEGER(rest);
    mpz_add(period, shape->least, shape->greatest);
    mpz_fdiv_qr(periods, rest, end, period);
    mpz_mul(periods, periods, sign);
    TRY(add_blocks(counts, period, shape->least, periods));
    return add_blocks(counts, rest, shape->least, sign);
}

/* The values are the piles themselves, unless the end parts a pair that is swapped. */
static Status add_lasker(ValueCounts *counts, mpz_srcptr end, mpz_srcptr sign) {
    const bool parts_pair = mpz_sgn(end) && mpz_divisible_ui_p(end, 4);
    INTEGER(whole);
    mpz_sub_ui(whole, end, parts_pair);
    TRY(add_step(counts, whole, WORD(1), sign));
    return add_value(counts, end, WORD(parts_pair), sign);
}

static Status add_trailing_zeros(ValueCounts *counts, mpz_srcptr end, mpz_srcptr sign) {
    INTEGER(multiples);
    INTEGER(odd);
    TRY(add_value(counts, WORD(0), WORD(mpz_sgn(end) > 0), sign));
    mpz_sub_ui(multiples, end, 1);
    for (uint64_t zeros = 0; mpz_sgn(multiples) > 0; zeros++) {
        mpz_cdiv_q_2exp(odd, multiples, 1);
        TRY(add_value(counts, WORD(zeros), odd, sign));
        mpz_sub(multiples, multiples, odd);
    }
    return OK;
}

enum {
    COUNTED_SHAPES = SHAPES(SHAPE_RANGE) | SHAPES(SHAPE_ENDLESS_RANGE) | SHAPES(SHAPE_LASKER) |
                     SHAPES(SHAPE_PROPER_DIVISORS),
};

/* The closed forms whose values have no small bound. */
static Status add_by_theorem(ValueCounts *counts, const Shape *shape, mpz_srcptr end, mpz_srcptr sign) {
    return shape->kind == SHAPE_RANGE           ? add_range(counts, shape, end, sign)
           : shape->kind == SHAPE_ENDLESS_RANGE ? add_blocks(counts, end, shape->least, sign)
           : shape->kind == SHAPE_LASKER        ? add_lasker(counts, end, sign)
                                                : add_trailing_zeros(counts, end, sign);
}

static Status add_by_automaton(ValueCounts *counts, const Automaton *automaton, mpz_srcptr end,
                               mpz_srcptr sign) {
    Integers by_state = {0};
    Status status = automaton_count_piles(counts->context, automaton, end, &by_state);
    for (uint32_t state = 0; status == OK && state < automaton->count; state++)
        status = add_value(counts, WORD(automaton->labels[state]), by_state.items[state], sign);
    integers_free(counts->context, &by_state);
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
                                : add_value(counts, value, WORD(1), times));
        if (word < MOST_TALLIED)
            ++(*tallies)[word];
        TRY(budget_spend(counts->context, 16 * mpz_size(pile), done, total));
    }
    const size_t size = block_bytes(*tallies) / sizeof **tallies;
    for (size_t i = 0; i < size; i++) {
        mpz_set_si(value, (long)(*tallies)[i] - (i + 1 < size ? (*tallies)[i + 1] : 0));
        TRY(add_step(counts, WORD(i + 1), value, times));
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

Status count_values(Solver *solver, mpz_srcptr first, mpz_srcptr last, ValueCounts *counts) {
    PileStrategy *strategy;
    const Cycle *cycle = NULL;
    const Automaton *automaton = NULL;
    const bool has_theorem = rule_is_among(&solver->rule, COUNTED_SHAPES);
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
                        : add_by_theorem(counts, &solver->rule.shape, below, sign));
    }
    return OK;
}
