/* Nim-values, and outcomes under clauses: a bit mask of what the moves reach, or sliding windows
 * for ranges. */
#include "base/budget.h"
#include "base/memory.h"
#include "methods/bounded/stepper.h"

/* It also keeps the budget, since a condition or a clause may be of any cost. */
KERNEL_BODY Status clause_of(const Stepper *stepper, uint64_t pile, size_t *clause) {
    const Plan *const plan = stepper->plan;
    TRY(budget_spend(stepper->context, 4, pile, stepper->goal));
    if (!plan->clause_cycle || pile < plan->schedule.threshold)
        return rule_clause_at(stepper->context, plan->rule, WORD(pile), clause);
    uint32_t *const listed = &plan->clause_cycle[plan->schedule.cycle == 1 ? 0 : pile % plan->schedule.cycle];
    if (!*listed) {
        TRY(rule_clause_at(stepper->context, plan->rule, WORD(pile), clause));
        *listed = (uint32_t)*clause + 1;
    }
    *clause = *listed - 1;
    return OK;
}

/* The least stored value, above 0, that no move reaches. Stored values are below 256. */
static unsigned least_unreached(const uint8_t *cell, const uint32_t *amounts) {
    uint64_t reached[4] = {1};
    for (; *amounts; amounts++)
        bit_set(reached, *(cell - *amounts));
    unsigned word = 0;
    while (reached[word] == UINT64_MAX)
        word++;
    return 64 * word + lowest_bit(~reached[word]);
}

KERNEL_BODY Status step_by_masks(const Stepper *stepper, uint8_t *cell, uint64_t pile, uint64_t end) {
    const Question question = stepper->plan->question;
    for (; pile < end; pile++, cell++) {
        size_t clause;
        TRY(clause_of(stepper, pile, &clause));
        const uint32_t *const amounts = stepper->plan->amounts[clause];
        uint64_t reached = 1;
        unsigned all = 0;
        for (const uint32_t *amount = amounts; *amount; amount++) {
            const unsigned stored = *(cell - *amount);
            reached |= (uint64_t)1 << (stored % 64);
            all |= stored;
        }
        const unsigned least = all < 64 && ~reached ? lowest_bit(~reached) : least_unreached(cell, amounts);
        *cell = (uint8_t)(1 + value_from_mex(question, least - 1, all));
    }
    return OK;
}

TUNED static Status step_tuned(const Stepper *stepper, uint8_t *cell, uint64_t pile, uint64_t end) {
    const Plan *const plan = stepper->plan;
    const bool is_plain = asks_values(plan->question) && plan->rule->clause_count == 1;
    const uint64_t done = is_plain ? step_few_moves(plan->amounts[0], cell, end - pile) : 0;
    budget_count(stepper->context, done);
    return step_by_masks(stepper, cell + done, pile + done, end);
}

static Status step_by_windows(Stepper *stepper, Cells cells, uint64_t index, uint64_t pile, uint64_t end) {
    const Plan *const plan = stepper->plan;
    if (!stepper->in_step)
        mexes_reset(stepper->mexes);
    for (; pile < end; pile++, index++) {
        size_t clause;
        TRY(clause_of(stepper, pile, &clause));
        const Runs moves = runs_starting_within(&plan->moves[clause], pile);
        uint32_t value;
        TRY(mex_value(stepper->context, &stepper->mexes, clause, cells, index, &moves, plan->question,
                      &value));
        cell_store(cells, index, value);
    }
    return OK;
}

Status step_values(Stepper *stepper, Cells cells, uint64_t index, uint64_t pile, uint64_t count) {
    if (!stepper->plan->amounts)
        return step_by_windows(stepper, cells, index, pile, pile + count);
    uint8_t *const cell = (uint8_t *)cells.data + index;
    return stepper->context->portable ? step_by_masks(stepper, cell, pile, pile + count)
                                      : step_tuned(stepper, cell, pile, pile + count);
}
