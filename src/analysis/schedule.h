/* When a rule's choice of clause starts to repeat, and how often. */
#pragma once

#include "analysis/rule.h"
#include "rule/pile_classes.h"

/* Takes in the conditions of all the clauses. */
Status clause_regularity(const Rule *rule, Regularity *regularity);

Status rule_schedule(Context *context, const Rule *rule, Schedule *schedule);
