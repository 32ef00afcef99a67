#include "query/brute_force.h"

#include "base/budget.h"
#include "proof/check.h"
#include "rule/reference.h"

/* Brute force is quadratic for most games, so it stops after this many steps: a few seconds' worth. */
static const uint64_t most_steps = (uint64_t)1 << 30;

/* With memory it is cubic, and its steps are slower. */
static const uint64_t most_steps_with_memory = (uint64_t)1 << 27;

static Status compare_piles(PileStrategy *strategy, Reference *reference, uint64_t end, uint64_t *agreed) {
    INTEGER(value);
    for (; *agreed < end; ++*agreed) {
        uint32_t expected;
        TRY(reference_value(reference, &(uint32_t){(uint32_t)*agreed}, &expected));
        TRY(strategy->method->value(strategy, WORD(*agreed), value));
        if (asks_values(strategy->question) ? !equals_word(value, expected) : !mpz_sgn(value) != !expected)
            return REJECT(strategy->context, "brute force disagrees with the method '%s' at pile %lu",
                          strategy->method->name, *agreed);
        TRY(budget_spend(strategy->context, 64, *agreed, end));
    }
    return OK;
}

Status compare_with_brute_force(PileStrategy *strategy, mpz_srcptr last, uint64_t *agreed) {
    Context *const context = strategy->context;
    if (strategy_basis(strategy) == BASIS_SEARCH)
        return UNDECIDED(context, "this game is solved by search alone, so there is no strategy to verify");
    const Rule *const rule = strategy->rule;
    Reference reference = {context, rule->syntax, rule->arguments,
                           .convention = strategy->question.convention};
    *agreed = 0;
    const uint64_t outer_limit =
        budget_limit_part(context, rule_has_memory(rule) ? most_steps_with_memory : most_steps);
    const uint64_t end = clamp_to_word(last, most_steps) + 1;
    const Status status = compare_piles(strategy, &reference, end, agreed);
    budget_limit_steps(context, outer_limit);
    reference_free(&reference);
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}
