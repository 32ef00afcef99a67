/* When a rule's choice of clause starts to repeat, and how often. */
#pragma once

#include "analysis/rule.h"
#include "expr/regularity.h"

/* Takes in the conditions of all the clauses. */
Status clause_regularity(const Rule *rule, Regularity *regularity);

/* Piles n >= threshold and n + cycle have the same clause. */
typedef struct {
    bool known; /* false too where either number is too large to reach, or some amount depends on the pile */
    uint64_t threshold, cycle;
} Schedule;

Status rule_schedule(Context *context, const Rule *rule, Schedule *schedule);
