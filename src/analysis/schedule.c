#include "analysis/schedule.h"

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
    *schedule = schedule_of(&regularity);
    return OK;
}
