/* The values of a rule whose clauses change far out: a table, from which stretches that repeat are left out.
 */
#pragma once

#include "base/spans.h"

/* From `pile` on, `length` piles repeat the `period` values before `index`, and the table goes on after them.
 */
typedef struct {
    mpz_t pile, length; /* a multiple of the period; endless for the last jump */
    uint64_t index, period;
} Jump;

/* Starts zeroed. */
typedef struct {
    uint32_t *values;
    Jump *jumps;
    size_t jump_count;
    uint64_t largest; /* no move takes more, in a jump or after one */
} ZoneTable;

void zone_table_clear(Context *context, ZoneTable *table);
Status zone_table_add_jump(Context *context, ZoneTable *table, mpz_srcptr pile, mpz_srcptr length,
                           uint64_t index, uint64_t period);

/* The rest is for a table whose last jump is endless. `to` starts zeroed. */
Status zone_table_copy(Context *context, ZoneTable *to, const ZoneTable *from);

static inline const Jump *last_jump(const ZoneTable *table) {
    return &table->jumps[table->jump_count - 1];
}

/* Where the table has the pile's value, and before it those of the `largest` piles before. */
uint64_t zone_table_index(const ZoneTable *table, mpz_srcptr pile);

/* The least of each. */
Status zone_table_period(Context *context, const ZoneTable *table, mpz_ptr preperiod, mpz_ptr period);
