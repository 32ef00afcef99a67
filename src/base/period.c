#include "base/period.h"

#include <string.h>

#include "base/primes.h"

Status reduce_period(PeriodTest *test, const void *data, uint64_t *period) {
    for (uint64_t rest = *period, prime = 2; rest > 1; rest /= prime) {
        prime = least_factor(rest, prime);
        bool is_period;
        TRY(test(data, *period, *period / prime, &is_period));
        *period /= is_period ? prime : 1;
    }
    return OK;
}

typedef struct {
    const char *bytes;
    size_t value_size;
} Block;

static Status block_repeats(const void *data, uint64_t known, uint64_t shift, bool *is_period) {
    const Block *const block = data;
    *is_period = memcmp(block->bytes, block->bytes + shift * block->value_size,
                        (known - shift) * block->value_size) == 0;
    return OK;
}

uint64_t least_block_period(const void *block, size_t value_size, uint64_t period) {
    reduce_period(block_repeats, &(Block){block, value_size}, &period);
    return period;
}
