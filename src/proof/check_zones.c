/* A table with jumps: each pile in it is replayed, and each jump needs a repeated window. */
#include "base/budget.h"
#include "base/memory.h"
#include "proof/arguments.h"
#include "proof/replay.h"

typedef struct {
    Check *check;
    const ZoneTable *table;
    const Regularity *regularity;
    Replay *replay;
    mpz_ptr pile;    /* the next to replay, */
    uint64_t index;  /* and its place in the table */
    uint64_t steady; /* how many piles before it were replayed in a row, each with constant moves that fit a
                        window */
} ZoneReplay;

static Status replay_next(ZoneReplay *walk) {
    Context *const context = walk->check->context;
    const uint64_t steps_before = walk->replay->steps;
    PileClass *piles;
    TRY(class_of(walk->replay->game, walk->pile, &piles));
    const bool is_steady =
        walk->index && piles->largest <= min_word(walk->table->largest, NO_LARGEST_AMOUNT - 1);
    if ((!is_steady || walk->index < piles->largest) && !equals_word(walk->pile, walk->index))
        return REJECT(context, "the moves from pile %s may reach into a jump", brief(walk->pile).text);
    walk->steady = is_steady ? walk->steady + 1 : 0;
    bool is_right;
    TRY(replay_pile(walk->replay, piles, walk->table->values, walk->index, &is_right));
    if (!is_right)
        return REJECT(context, "a replay gives pile %s another value", brief(walk->pile).text);
    walk->replay->steps += 32;
    return budget_spend(context, walk->replay->steps - steps_before, walk->index,
                        last_jump(walk->table)->index);
}

static bool can_jump(const ZoneReplay *walk, const Jump *jump) {
    const ZoneTable *const table = walk->table;
    if (jump->index != walk->index || mpz_cmp(jump->pile, walk->pile) != 0 || !jump->period ||
        jump->period > walk->steady || jump->index - jump->period < table->largest ||
        !mpz_divisible_p(WORD(jump->period), walk->regularity->period) ||
        is_endless(jump->length) != (jump == last_jump(table)) ||
        (!is_endless(jump->length) && !mpz_divisible_ui_p(jump->length, jump->period)))
        return false;
    INTEGER(edge);
    mpz_sub_ui(edge, jump->pile, jump->period);
    const Span *const zone = spans_find(&walk->regularity->zones, edge);
    mpz_add(edge, jump->pile, jump->length);
    const uint32_t *const window = table->values + jump->index - table->largest;
    return (!zone || (!is_endless(jump->length) && mpz_cmp(edge, zone->first) <= 0)) &&
           memcmp(window, window - jump->period, table->largest * sizeof *window) == 0;
}

static Status replay_table(ZoneReplay *walk) {
    const ZoneTable *const table = walk->table;
    for (const Jump *jump = table->jumps; jump <= last_jump(table); jump++) {
        for (; walk->index < min_word(jump->index, last_jump(table)->index); walk->index++) {
            if (walk->replay->steps > MOST_REPLAY_STEPS) {
                trust_method(walk->check, min_word(walk->index, table->jumps[0].index));
                return OK;
            }
            TRY(replay_next(walk));
            mpz_add_ui(walk->pile, walk->pile, 1);
        }
        if (!can_jump(walk, jump))
            return REJECT(walk->check->context, "no window repeats at pile %s", brief(walk->pile).text);
        mpz_add(walk->pile, walk->pile, jump->length);
        walk->steady = 0;
    }
    return OK;
}

static Status compare_pattern(Check *check, const Pattern *pattern) {
    INTEGER(preperiod);
    INTEGER(period);
    TRY(zone_table_period(check->context, &pattern->zones, preperiod, period));
    bool same = mpz_cmp(preperiod, pattern->preperiod) == 0 && mpz_cmp(period, pattern->period) == 0;
    for (uint64_t pile = 0; same && pattern->values && pile < pattern_length(pattern); pile++)
        same = pattern->values[pile] == pattern->zones.values[zone_table_index(&pattern->zones, WORD(pile))];
    return same && pattern_is_periodic(pattern)
               ? OK
               : REJECT(check->context, "%s", "its table gives another period");
}

Status check_zones(Check *check, PileClasses *game, const Certificate *certificate) {
    const ZoneTable *const table = &certificate->pattern.zones;
    if (!game->formula || !table->jump_count ||
        last_jump(table)->index > block_bytes(table->values) / sizeof *table->values)
        return REJECT(check->context, "%s", "it has no table");
    REGULARITY(check->context, regularity);
    TRY(classes_regularity(game, &regularity));
    if (!regularity.known)
        return REJECT(check->context, "%s", "the clauses aren't seen to repeat");
    REPLAY(replay, game, certificate->question);
    INTEGER(pile);
    TRY(replay_table(&(ZoneReplay){check, table, &regularity, &replay, .pile = pile}));
    return compare_pattern(check, &certificate->pattern);
}
