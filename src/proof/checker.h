/* Proves that a pattern is a subtraction game's outcomes or nim-values, by the conditions of property X. It
 * knows nothing of where the pattern came from. docs/proofs.md gives the argument. */
#pragma once

#include "game/rule.h"

/* preperiod + period values; the last `period` of them repeat for ever. Both are below 2^32. */
typedef struct {
    uint64_t preperiod, period;
    const uint32_t *values;
} Pattern;

typedef enum {
    CHECK_HOLDS,  /* for every pile */
    CHECK_FAILS,  /* at `pile`, and at no smaller one */
    CHECK_UNSURE, /* it holds below `pile`; of the rest the checker can't tell */
} CheckVerdict;

Status check_pattern(Context *context, const Rule *rule, Sense sense, const Pattern *pattern,
                     CheckVerdict *verdict, mpz_ptr pile);
