#include "proof/zones.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/period.h"

enum { STEPS_PER_PILE = 48 };

void zone_table_clear(Context *context, ZoneTable *table) {
    for (size_t i = 0; i < table->jump_count; i++)
        mpz_clears(table->jumps[i].pile, table->jumps[i].length, NULL);
    release(context, table->jumps);
    release(context, table->values);
    *table = (ZoneTable){0};
}

Status zone_table_add_jump(Context *context, ZoneTable *table, mpz_srcptr pile, mpz_srcptr length,
                           uint64_t index, uint64_t period) {
    TRY(RESERVE(context, table->jumps, table->jump_count + 1));
    Jump *const jump = &table->jumps[table->jump_count++];
    mpz_init_set(jump->pile, pile);
    mpz_init_set(jump->length, length);
    jump->index = index;
    jump->period = period;
    return OK;
}

Status zone_table_copy(Context *context, ZoneTable *to, const ZoneTable *from) {
    for (const Jump *jump = from->jumps; jump <= last_jump(from); jump++)
        TRY(zone_table_add_jump(context, to, jump->pile, jump->length, jump->index, jump->period));
    TRY(ALLOCATE(context, to->values, last_jump(from)->index));
    memcpy(to->values, from->values, last_jump(from)->index * sizeof *to->values);
    to->largest = from->largest;
    return OK;
}

/* The last that starts at or before the pile, or NULL. */
static const Jump *jump_before(const ZoneTable *table, mpz_srcptr pile) {
    size_t count = 0;
    for (size_t most = table->jump_count; count < most;) {
        const size_t middle = count + (most - count) / 2;
        if (compare(pile, table->jumps[middle].pile) < 0)
            most = middle;
        else
            count = middle + 1;
    }
    return count ? &table->jumps[count - 1] : NULL;
}

uint64_t zone_table_index(const ZoneTable *table, mpz_srcptr pile) {
    const Jump *const jump = jump_before(table, pile);
    if (!jump)
        return mpz_get_ui(pile);
    INTEGER(past);
    mpz_sub(past, pile, jump->pile);
    if (ends_before(past, jump->length))
        return jump->index - jump->period + remainder_by(past, jump->period);
    mpz_sub(past, past, jump->length);
    return jump->index + mpz_get_ui(past);
}

/* Finds the least preperiod, by going back from the last jump while the piles have the values of the last
 * period. Within an earlier jump both repeat, so if they agree for a common period they agree in all of it.
 */
Status zone_table_period(Context *context, const ZoneTable *table, mpz_ptr preperiod, mpz_ptr period) {
    const Jump *const last = last_jump(table);
    const uint32_t *const block = table->values + last->index - last->period;
    const uint64_t least = least_block_period(block, sizeof *block, last->period);
    INTEGER(pile);
    mpz_set_ui(period, least);
    mpz_set(preperiod, last->pile);
    for (uint64_t agreed = 0; mpz_sgn(preperiod); mpz_set(preperiod, pile)) {
        mpz_sub_ui(pile, preperiod, 1);
        const uint64_t index = zone_table_index(table, pile);
        if (table->values[index] !=
            block[(remainder_by(pile, least) + least - remainder_by(last->pile, least)) % least])
            break;
        const Jump *const jump = jump_before(table, pile);
        agreed = jump && index < jump->index ? agreed + 1 : 0;
        if (agreed && agreed >= lcm_word(least, jump->period))
            mpz_set(pile, jump->pile);
        if (agreed && mpz_cmp(pile, jump->pile) == 0)
            agreed = 0;
        TRY(budget_spend(context, STEPS_PER_PILE, 0, NO_KNOWN_END));
    }
    return OK;
}
