#include "query/brute_force.h"

#include "base/budget.h"
#include "proof/check.h"
#include "rule/reference_memory.h"

/* Brute force is quadratic for most games, so it stops after this many steps: a few seconds' worth. */
static const uint64_t most_steps = (uint64_t)1 << 30;

/* With memory it is cubic, and its steps are slower. */
static const uint64_t most_steps_with_memory = (uint64_t)1 << 27;

typedef struct {
    Reference plain;
    MemoryReference remembering;
} References;

/* The piles come in order. */
static Status defined_value(const Rule *rule, References *references, uint32_t pile, uint32_t *value) {
    bool wins = false;
    TRY(rule_has_memory(rule) ? memory_reference_wins(&references->remembering, pile, 0, 1, &wins)
                              : reference_step(&references->plain));
    *value = rule_has_memory(rule) ? wins : references->plain.values[pile];
    return OK;
}

static Status compare_piles(PileStrategy *strategy, References *references, uint64_t end, uint64_t *agreed) {
    INTEGER(value);
    for (; *agreed < end; ++*agreed) {
        uint32_t expected;
        TRY(defined_value(strategy->rule, references, (uint32_t)*agreed, &expected));
        TRY(strategy->method->value(strategy, WORD(*agreed), value));
        if (strategy->has_values ? !equals_word(value, expected) : !mpz_sgn(value) != !expected)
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
    const Convention convention = strategy->question.convention;
    References references = {{context, rule->syntax, rule->arguments, .convention = convention},
                             {context, rule->syntax, rule->arguments, .convention = convention}};

    *agreed = 0;
    const uint64_t outer_limit =
        budget_limit_part(context, rule_has_memory(rule) ? most_steps_with_memory : most_steps);
    const uint64_t end =
        clamp_to_word(last, rule_has_memory(rule) ? LARGEST_REMEMBERED_PILE : most_steps) + 1;
    const Status status = compare_piles(strategy, &references, end, agreed);
    budget_limit_steps(context, outer_limit);
    reference_free(&references.plain);
    memory_reference_free(&references.remembering);
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}
