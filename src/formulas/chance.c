#include "formulas/chance.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

/* A formula as plain as `n == 0` says too little for the test below, and needs only so many rows. */
enum { PLAINEST_PRICE = 6, ROWS_FOR_PLAINEST = 30 };

static int by_size(const void *one, const void *other) {
    const int64_t a = *(const int64_t *)one;
    const int64_t b = *(const int64_t *)other;
    return (a > b) - (a < b);
}

/* The answers could be dealt to the rows in 2^bits ways. */
static Status count_bits_of_answers(const Rows *rows, double *bits) {
    int64_t *sorted = NULL;
    TRY(ALLOCATE(rows->context, sorted, rows->count));
    memcpy(sorted, rows->answers, rows->count * sizeof *sorted);
    qsort(sorted, rows->count, sizeof *sorted, by_size);
    for (size_t row = 0, alike = 0; row < rows->count; row++) {
        alike = row && sorted[row] == sorted[row - 1] ? alike + 1 : 1;
        *bits += log2((double)(row + 1) / (double)alike);
    }
    release(rows->context, sorted);
    return OK;
}

/* About 2^(1.25 p - 4) formulas cost at most p, and more where there are many columns. Each fits only one of
 * the ways to deal the answers. So the chance that one of this price fits a random deal is under 1 in 100. */
Status dearest_beyond_chance(const Rows *rows, unsigned *price) {
    double bits = 0;
    *price = 0;
    if (!rows->count || !rows->column_count)
        return OK;
    TRY(count_bits_of_answers(rows, &bits));
    const double most = (bits - 3 - log2((double)rows->column_count)) / 1.25;
    *price = (unsigned)fmin(fmax(most, rows->count < ROWS_FOR_PLAINEST ? 0 : PLAINEST_PRICE), UINT16_MAX);
    return OK;
}
