/* From any period of a sequence to its least. */
#pragma once

#include "base/context.h"

/* Whether `shift`, a proper divisor of the period `known`, is a period too. */
typedef Status PeriodTest(const void *data, uint64_t known, uint64_t shift, bool *is_period);

/* The least period divides every other, so it is enough to try each prime factor. */
Status reduce_period(PeriodTest *test, const void *data, uint64_t *period);

/* The same, for a block of `period` values that repeats. */
uint64_t least_block_period(const void *block, size_t value_size, uint64_t period);
