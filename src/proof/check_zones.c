/* A table with jumps: each pile in it is replayed, and each jump needs a repeated window. */
#include "analysis/moves_at.h"
#include "analysis/schedule.h"
#include "base/budget.h"
#include "base/memory.h"
#include "proof/general.h"

typedef struct {
    Check *check;
    const Certificate *certificate;
    const ZoneTable *table;
    const Regularity *regularity;
    MoveList *list;
    uint64_t *reached; /* by value: 1 + the last index that had a move to it */
    mpz_ptr pile;      /* the next to replay, */
    uint64_t index;    /* and its place in the table */
    uint64_t steady;   /* how many piles before it were replayed in a row, each with constant moves that fit a
                          window */
    uint64_t steps;
} ZoneReplay;

static Status replay_pile(ZoneReplay *replay) {
    Context *const context = replay->check->context;
    const Rule *const rule = replay->list->rule;
    const ZoneTable *const table = replay->table;
    const uint64_t index = replay->index;
    size_t clause;
    TRY(rule_clause_at(context, rule, replay->pile, &clause));
    const MoveSet *const set = &rule->clauses[clause].moves;
    const bool is_steady =
        index && moves_are_constant(set) && !ends_before(WORD(table->largest), moves_bound(set));
    if (!is_steady && !equals_word(replay->pile, index))
        return REJECT(replay->check, "the moves from pile %s may reach into a jump",
                      brief(replay->pile).text);
    replay->steady = is_steady ? replay->steady + 1 : 0;
    TRY(list_moves_at(replay->list, replay->pile, UINT64_MAX));
    const Spans *const moves = &replay->list->moves;
    uint64_t steps = 32;
    for (const Span *span = moves->items; span && span < moves->items + moves->count; span++)
        for (uint64_t amount = mpz_get_ui(span->first); amount <= mpz_get_ui(span->last); amount++, steps++)
            replay->reached[table->values[index - amount]] = index + 1;
    uint32_t mex = 0;
    while (replay->reached[mex] == index + 1)
        mex++;
    if (table->values[index] != value_from_mex(replay->certificate->question, mex, moves->count > 0))
        return REJECT(replay->check, "a replay gives pile %s another value", brief(replay->pile).text);
    replay->steps += steps;
    return budget_spend(context, steps, index, last_jump(table)->index);
}

static bool can_jump(const ZoneReplay *replay, const Jump *jump) {
    const ZoneTable *const table = replay->table;
    if (jump->index != replay->index || mpz_cmp(jump->pile, replay->pile) != 0 || !jump->period ||
        jump->period > replay->steady || jump->index - jump->period < table->largest ||
        !mpz_divisible_p(WORD(jump->period), replay->regularity->period) ||
        is_endless(jump->length) != (jump == last_jump(table)) ||
        (!is_endless(jump->length) && !mpz_divisible_ui_p(jump->length, jump->period)))
        return false;
    INTEGER(edge);
    mpz_sub_ui(edge, jump->pile, jump->period);
    const Span *const zone = spans_find(&replay->regularity->zones, edge);
    mpz_add(edge, jump->pile, jump->length);
    const uint32_t *const window = table->values + jump->index - table->largest;
    return (!zone || (!is_endless(jump->length) && mpz_cmp(edge, zone->first) <= 0)) &&
           memcmp(window, window - jump->period, table->largest * sizeof *window) == 0;
}

static Status replay_table(ZoneReplay *replay) {
    const ZoneTable *const table = replay->table;
    TRY(ALLOCATE(replay->check->context, replay->reached, last_jump(table)->index + 2));
    for (const Jump *jump = table->jumps; jump <= last_jump(table); jump++) {
        for (; replay->index < min_word(jump->index, last_jump(table)->index); replay->index++) {
            if (replay->steps > MOST_REPLAY_STEPS) {
                trust_method(replay->check, min_word(replay->index, table->jumps[0].index));
                return OK;
            }
            TRY(replay_pile(replay));
            mpz_add_ui(replay->pile, replay->pile, 1);
        }
        if (!can_jump(replay, jump))
            return REJECT(replay->check, "no window repeats at pile %s", brief(replay->pile).text);
        mpz_add(replay->pile, replay->pile, jump->length);
        replay->steady = 0;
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
    return same && pattern_is_periodic(pattern) ? OK : REJECT(check, "%s", "its table gives another period");
}

Status check_zones(Check *check, const Rule *rule, const Certificate *certificate) {
    const ZoneTable *const table = &certificate->pattern.zones;
    if (!rule_is_among(rule, SUBTRACTION_SHAPES) || !table->jump_count ||
        last_jump(table)->index > block_bytes(table->values) / sizeof *table->values)
        return REJECT(check, "%s", "it has no table");
    REGULARITY(check->context, regularity);
    TRY(clause_regularity(rule, &regularity));
    if (!regularity.known)
        return REJECT(check, "%s", "the clauses aren't seen to repeat");
    MOVE_LIST(list, check->context, rule);
    INTEGER(pile);
    ZoneReplay replay = {check, certificate, table, &regularity, &list, .pile = pile};
    const Status status = replay_table(&replay);
    release(check->context, replay.reached);
    return status == OK ? compare_pattern(check, &certificate->pattern) : status;
}
