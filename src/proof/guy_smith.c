#include "proof/guy_smith.h"

#include "base/budget.h"
#include "rule/reference.h"

/* The theorem needs value(n + p) = value(n) for e <= n < 2e + p + t, with e >= 1 and t the largest amount. */
uint64_t guy_smith_piles(const Rule *rule, uint64_t preperiod, uint64_t period) {
    return 2 * max_word(preperiod, 1) + 2 * period + (rule->syntax->digit_count - 1);
}

/* How many of the first `count` piles the steps pay for. A pile has half its size in splits, for
 * each amount. */
static uint64_t affordable_piles(const Syntax *syntax, uint64_t count, uint64_t steps) {
    uint64_t splitting_amounts = 0;
    for (size_t amount = 0; amount < syntax->digit_count; amount++)
        splitting_amounts += (syntax->digits[amount] & LEAVES_TWO_PILES) != 0;
    uint64_t piles = 0;
    for (uint64_t spent = 0; piles < count && spent < steps; piles++)
        spent += 32 + 2 * syntax->digit_count + splitting_amounts * piles / 2;
    return piles;
}

static Status compare_piles(Check *check, const Certificate *certificate, Reference *reference,
                            uint64_t count) {
    INTEGER(first);
    INTEGER(value);
    for (uint64_t pile = 0; pile < count; pile++) {
        TRY(reference_step(reference));
        pattern_first_like(&certificate->pattern, WORD(pile), first);
        TRY(certificate_value(check->context, certificate, first, value));
        if (!equals_word(value, reference->values[pile]))
            return REJECT(check, "by the definition, pile %lu has another value", pile);
        TRY(budget_spend(check->context, 16, pile, count));
    }
    return OK;
}

Status check_guy_smith(Check *check, const Rule *rule, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    if (rule->shape.kind != SHAPE_OCTAL || !asks_values(certificate->question) ||
        !pattern_is_periodic(pattern) || pattern_length(pattern) > UINT32_MAX)
        return REJECT(check, "%s", "the Guy-Smith theorem doesn't apply");
    const uint64_t needed =
        guy_smith_piles(rule, mpz_get_ui(pattern->preperiod), mpz_get_ui(pattern->period));
    uint64_t count = affordable_piles(rule->syntax, needed, MOST_REPLAY_STEPS);
    if (count < needed) {
        count = affordable_piles(rule->syntax, needed, FIRST_PILES_STEPS);
        trust_method(check, count);
    }
    Reference reference = {.context = check->context, .syntax = rule->syntax};
    const Status status = compare_piles(check, certificate, &reference, count);
    reference_free(&reference);
    return status;
}
