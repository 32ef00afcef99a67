/* Finding the member of a set that has a given rank, where members can only be counted. */
#pragma once

#include "base/integer.h"

/* How many members lie at numbers below `end`. Several may lie at one number. */
typedef Status MemberCount(void *data, mpz_srcptr end, mpz_ptr count);

/* The numbers from `low` to `high` - 1, and how many members lie below each of those two. */
typedef struct {
    mpz_t low, high, below_low, below_high;
} RankBracket;

void bracket_init(RankBracket *bracket);
void bracket_clear(RankBracket *bracket);

#define RANK_BRACKET(name)                                    \
    __attribute__((cleanup(bracket_clear))) RankBracket name; \
    bracket_init(&name)

/* Narrows the bracket to the one number at which the member lies that has `rank` others before it. The rank
 * is at least `below_low`, and less than `below_high`. */
Status narrow_to_rank(Context *context, MemberCount *count_below, void *data, mpz_srcptr rank,
                      RankBracket *bracket);
