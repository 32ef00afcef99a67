#include "analysis/schedule.h"

static const uint64_t out_of_reach = (uint64_t)1 << 40;

Status clause_regularity(const Rule *rule, Regularity *regularity) {
    for (size_t i = 0; i < rule->clause_count; i++)
        TRY(regularity_add(regularity, rule->clauses[i].condition, rule->arguments, NULL));
    regularity_finish(regularity);
    return OK;
}

Status rule_schedule(Context *context, const Rule *rule, Schedule *schedule) {
    *schedule = (Schedule){.known = rule_fixed_moves(rule) != NULL, .cycle = 1};
    if (schedule->known || !rule_is_among(rule, CONSTANT_SHAPES))
        return OK;
    REGULARITY(context, regularity);
    TRY(clause_regularity(rule, &regularity));
    /* Pile 0 has no clause of its own, so the threshold is at least 1. */
    const Spans *const zones = &regularity.zones;
    schedule->threshold =
        1 + (zones->count ? clamp_to_word(zones->items[zones->count - 1].last, out_of_reach) : 0);
    schedule->cycle = clamp_to_word(regularity.period, out_of_reach);
    schedule->known =
        regularity.known && schedule->threshold < out_of_reach && schedule->cycle < out_of_reach;
    return OK;
}
