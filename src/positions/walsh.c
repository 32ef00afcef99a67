/* Each mask gives a value the sign of its parity under the mask. The mean, over all masks, of a choice's
 * product of signs is 1 if its XOR is 0, and else 0. docs/proofs.md has the steps. */
#include "positions/walsh.h"

#include "base/bits.h"
#include "base/budget.h"

enum { MOST_DIMENSIONS = 26 };

Status signed_choices(Context *context, Choice choice, mpz_srcptr total, mpz_srcptr signed_total,
                      mpz_ptr sum) {
    if (!choice.is_unordered) {
        TRY(checked_power(context, sum, signed_total, WORD(choice.piles)));
        return budget_spend_inner(context, 32 * mpz_size(sum));
    }
    /* (c + 1) h(c + 1) = signed_total h(c) + (total + c - 1) h(c - 1) */
    INTEGER(before);
    INTEGER(factor);
    mpz_set_ui(before, 1);
    mpz_set(sum, signed_total);
    for (uint64_t chosen = 1; chosen < choice.piles; chosen++) {
        mpz_add_ui(factor, total, chosen - 1);
        TRY(checked_multiply(context, before, before, factor));
        mpz_addmul(before, sum, signed_total);
        mpz_divexact_ui(before, before, chosen + 1);
        mpz_swap(before, sum);
        TRY(budget_spend_inner(context, 16 + mpz_size(sum) * mpz_size(total)));
    }
    return OK;
}

/* The masks whose lowest bit is `bit`. They see of an edge only its part above that bit, and only through a
 * few linear functions. */
typedef struct {
    const ValueCounts *counts;
    uint64_t bit, higher_bits;
    Integers basis; /* of those parts, each without the top bits of the ones before it */
    Integers cells; /* by a part's coordinates */
} MaskLevel;

static Status find_coordinates(MaskLevel *level, mpz_ptr part, uint64_t *coordinates) {
    Integers *const basis = &level->basis;
    *coordinates = 0;
    for (size_t i = 0; i < basis->count; i++)
        if (mpz_tstbit(part, mpz_sizeinbase(basis->items[i], 2) - 1)) {
            mpz_xor(part, part, basis->items[i]);
            *coordinates |= (uint64_t)1 << i;
        }
    if (!mpz_sgn(part))
        return OK;
    if (basis->count == MOST_DIMENSIONS)
        return UNDECIDED(level->counts->context, "the piles have too many different nim-values to count by");
    *coordinates |= (uint64_t)1 << basis->count;
    return integers_push(level->counts->context, basis, part);
}

/* Below an edge the signs cancel, but for those in its last block of 2^(bit + 1) values. */
static Status fill_cells(MaskLevel *level) {
    const ValueCounts *const counts = level->counts;
    const bool is_dense = level->higher_bits <= highest_bit(counts->edges.count);
    INTEGER(part);
    INTEGER(excess);
    level->basis.count = level->cells.count = 0;
    for (size_t i = 0; i < counts->edges.count; i++) {
        mpz_srcptr edge = counts->edges.items[i];
        mpz_fdiv_q_2exp(part, edge, level->bit + 1);
        uint64_t coordinates = mpz_get_ui(part);
        if (!is_dense)
            TRY(find_coordinates(level, part, &coordinates));
        while (level->cells.count <= coordinates || level->cells.count & (level->cells.count - 1))
            TRY(integers_push(counts->context, &level->cells, WORD(0)));
        (mpz_tstbit(edge, level->bit) ? mpz_cdiv_r_2exp : mpz_fdiv_r_2exp)(excess, edge, level->bit + 1);
        mpz_abs(excess, excess);
        mpz_addmul(level->cells.items[coordinates], excess, counts->weights.items[i]);
        TRY(budget_spend_inner(counts->context, 32 * mpz_size(edge)));
    }
    return OK;
}

static Status transform(Context *context, Integers *cells) {
    for (size_t half = 1; half < cells->count; half *= 2)
        for (size_t i = 0; i < cells->count; i++) {
            if (i & half)
                continue;
            mpz_sub(cells->items[i + half], cells->items[i], cells->items[i + half]);
            mpz_mul_2exp(cells->items[i], cells->items[i], 1);
            mpz_sub(cells->items[i], cells->items[i], cells->items[i + half]);
            TRY(budget_spend_inner(context, 16 + mpz_size(cells->items[i])));
        }
    return OK;
}

static Status add_levels(MaskLevel *level, uint64_t bits, Choice choice, mpz_srcptr total, mpz_ptr sum) {
    Context *const context = level->counts->context;
    INTEGER(term);
    for (; level->bit < bits; level->bit++) {
        level->higher_bits = bits - level->bit - 1;
        TRY(budget_check(context, level->bit, bits));
        TRY(fill_cells(level));
        TRY(transform(context, &level->cells));
        for (size_t i = 0; i < level->cells.count; i++) {
            TRY(signed_choices(context, choice, total, level->cells.items[i], term));
            mpz_mul_2exp(term, term, level->higher_bits - highest_bit(level->cells.count));
            mpz_add(sum, sum, term);
        }
    }
    return OK;
}

Status count_zero_sums(const ValueCounts *counts, Choice choice, mpz_srcptr total, mpz_ptr zero_sums) {
    uint64_t bits = 0;
    for (size_t i = 0; i < counts->edges.count; i++)
        bits = max_word(bits, mpz_sizeinbase(counts->edges.items[i], 2));
    TRY(signed_choices(counts->context, choice, total, total, zero_sums));
    MaskLevel level = {.counts = counts};
    const Status status = add_levels(&level, bits, choice, total, zero_sums);
    integers_free(counts->context, &level.basis);
    integers_free(counts->context, &level.cells);
    assert(status != OK || mpz_divisible_2exp_p(zero_sums, bits));
    mpz_fdiv_q_2exp(zero_sums, zero_sums, bits);
    return status;
}
