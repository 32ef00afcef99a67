/* Finds the sparse space from the data. */
#include "methods/octal/space.h"

#include "analysis/splits.h"

/* A space pays if it leaves fewer than one pile in this many rare. */
enum { SPARSE = 6 };

/* The Walsh-Hadamard transform: entry m becomes the count of even parity under mask m, less that of odd. */
static void transform(int64_t *counts, uint32_t size) {
    for (uint32_t bit = 1; bit < size; bit *= 2)
        for (uint32_t i = 0; i < size; i++)
            if (!(i & bit)) {
                const int64_t low = counts[i];
                counts[i] = low + counts[i | bit];
                counts[i | bit] = low - counts[i | bit];
            }
}

Status find_space(Context *context, const Rule *rule, Tally *tallies, uint32_t bound, SparseSpace *space) {
    unsigned parities = 0; /* a bit for each that a splitting amount has */
    for (uint64_t amount = 0; amount <= rule_largest_amount(rule); amount++)
        if (rule_digit(rule, amount) & LEAVES_TWO_PILES)
            parities |= 1U << (amount % 2);
    int64_t *balance = NULL;
    TRY(ALLOCATE(context, balance, bound));
    int64_t count = 0;
    for (uint32_t value = 0; value < bound; value++)
        count += tallies[value][0] + tallies[value][1];
    int64_t fewest = count / SPARSE;
    *space = (SparseSpace){.first_common = bound};
    for (unsigned mixed = 0; mixed <= (parities == 1 || parities == 2); mixed++) {
        const unsigned offset = parities == 2;
        for (uint32_t value = 0; value < bound; value++) {
            const int64_t odd = tallies[value][!offset]; /* where pile + offset is odd */
            balance[value] = tallies[value][offset] + (mixed ? -odd : odd);
        }
        transform(balance, bound);
        for (uint32_t mask = 1; mask < bound; mask++)
            if ((count + balance[mask]) / 2 < fewest) {
                fewest = (count + balance[mask]) / 2;
                *space = (SparseSpace){mask, mixed, offset, bound / 2};
            }
    }
    release(context, balance);
    return OK;
}
