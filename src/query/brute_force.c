#include "query/brute_force.h"

#include "base/budget.h"
#include "game/reference.h"

/* Brute force is quadratic for most games, so it stops after this many steps: a few seconds' worth. */
static const uint64_t most_steps = (uint64_t)1 << 30;

static Status compare_piles(PileStrategy *strategy, Reference *reference, uint64_t end, uint64_t *agreed,
                            bool *differs) {
    INTEGER(value);
    for (; *agreed < end; ++*agreed) {
        TRY(reference_step(reference));
        TRY(strategy->method->value(strategy, WORD(*agreed), value));
        const uint32_t expected = reference->values[*agreed];
        *differs = strategy->has_values ? !equals_word(value, expected) : !mpz_sgn(value) != !expected;
        if (*differs)
            return UNDECIDED(
                strategy->context,
                "brute force disagrees with the method '%s' at pile %lu, which is a fault in takeaway",
                strategy->method->name, *agreed);
        TRY(budget_spend(strategy->context, 64, *agreed, end));
    }
    return OK;
}

Status compare_with_brute_force(PileStrategy *strategy, mpz_srcptr last, uint64_t *agreed) {
    Context *const context = strategy->context;
    if (strategy_basis(strategy) == BASIS_SEARCH)
        return UNDECIDED(context, "this game is solved by search alone, so there is no strategy to verify");
    Reference reference = {.context = context,
                           .syntax = strategy->rule->syntax,
                           .arguments = strategy->rule->arguments,
                           .convention = strategy->question.convention};
    bool differs = false;
    *agreed = 0;
    const uint64_t outer_limit = budget_limit_part(context, most_steps);
    const Status status =
        compare_piles(strategy, &reference, clamp_to_word(last, most_steps) + 1, agreed, &differs);
    budget_limit_steps(context, outer_limit);
    reference_free(&reference);
    return status == TAKEAWAY_UNDECIDED && !differs ? OK : status;
}
