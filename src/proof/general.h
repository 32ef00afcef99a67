/* Checks of the arguments for rules with no other proof: each is in docs/proofs.md. */
#pragma once

#include "proof/check.h"

Status check_automaton(Check *check, const Rule *rule, const Certificate *certificate);
Status check_few_losses(Check *check, const Rule *rule, const Certificate *certificate);
Status check_saltus(Check *check, const Rule *rule, const Certificate *certificate);
Status check_zones(Check *check, const Rule *rule, const Certificate *certificate);
Status check_states(Check *check, const Rule *rule, const Certificate *certificate);
Status check_greedy(Check *check, const Rule *rule, const Certificate *certificate);

/* For a rule with all amounts but a few, the greatest that is no move; else 0. */
uint64_t greatest_exception(const Rule *rule);

/* So many values before a pile decide its own, under such a rule. */
static inline uint64_t saltus_window(uint64_t greatest_exception) {
    return 2 * greatest_exception + 1;
}
