/* Finds the sparse space from the data. */
#include "methods/octal/splitter.h"

/* A space pays if it leaves fewer than one pile in this many rare. */
enum { SPARSE = 24 };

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

Status find_space(const Splitter *splitter, SparseSpace *space) {
    unsigned parities = 0; /* a bit for each that a splitting amount has */
    for (uint64_t amount = 0; amount <= rule_largest_amount(splitter->rule); amount++)
        if (rule_digit(splitter->rule, amount) & LEAVES_TWO_PILES)
            parities |= 1U << (amount % 2);
    int64_t *balance = NULL;
    TRY(ALLOCATE(splitter->context, balance, splitter->bound));
    const int64_t count = (int64_t)splitter->sequence->count;
    int64_t fewest = count / SPARSE;
    *space = (SparseSpace){0};
    for (unsigned mixed = 0; mixed <= (parities == 1 || parities == 2); mixed++) {
        const unsigned offset = parities == 2;
        memset(balance, 0, splitter->bound * sizeof *balance);
        for (int64_t pile = 0; pile < count; pile++)
            balance[splitter->values[pile]] += mixed & (pile + offset) & 1 ? -1 : 1;
        transform(balance, splitter->bound);
        for (uint32_t mask = 1; mask < splitter->bound; mask++)
            if ((count + balance[mask]) / 2 < fewest) {
                fewest = (count + balance[mask]) / 2;
                *space = (SparseSpace){mask, mixed, offset};
            }
    }
    release(splitter->context, balance);
    return OK;
}
