#include "analysis/history.h"

#include "base/budget.h"

enum { STEPS_PER_BINDING = 256 };

Status rule_in_force(Context *context, const Rule *rule, History history, const Rule **in_force) {
    *in_force = rule;
    if (!rule_has_history(rule))
        return OK;
    RuleWithHistory *const cache = rule->history;
    Integers *const last = &cache->arguments[ARGUMENT_LAST];
    Integers *const turn = &cache->arguments[ARGUMENT_TURN];
    *in_force = &cache->in_force;
    if (cache->is_in_force && compare(last->items[0], history.last) == 0 &&
        equals_word(turn->items[0], history.moves_made + 1))
        return OK;
    cache->is_in_force = false;
    TRY(integer_keep(context, last->items[0], history.last, &last->charged));
    mpz_set_ui(turn->items[0], history.moves_made + 1);
    budget_count(context, STEPS_PER_BINDING);
    const Status status = rule_bind(context, &cache->in_force, &cache->syntax, cache->arguments);
    cache->is_in_force = status == OK;
    if (status != TAKEAWAY_BAD_INPUT)
        return status;
    return rule->syntax->reads_last ? BAD_INPUT(context, "in the rule, %s, where last = %s", context->message,
                                                brief(history.last).text)
                                    : BAD_INPUT(context, "in the rule, %s, where turn = %lu",
                                                context->message, history.moves_made + 1);
}

Status greedy_reach(Context *context, const Rule *rule, mpz_srcptr last, mpz_ptr reach) {
    const GreedyShape *const shape = rule->shape.greedy;
    if (!shape->factor)
        return expr_value(context, shape->reach, &(Scope){.arguments = rule->arguments, .index = last},
                          reach);
    mpz_mul(reach, last, shape->factor);
    return OK;
}

/* A given last move at the first turn is neither the opening nor what follows it. */
Status greedy_limit(Context *context, const Rule *rule, mpz_srcptr pile, History history, mpz_ptr limit,
                    bool *is_found) {
    const GreedyShape *const shape = rule->shape.greedy;
    const bool is_opening = !mpz_sgn(history.last);
    *is_found = shape && (is_opening ? shape->spares_pile : history.moves_made || !rule->syntax->reads_turn);
    if (*is_found && is_opening)
        mpz_sub_ui(limit, pile, 1);
    else if (*is_found)
        TRY(greedy_reach(context, rule, history.last, limit));
    lower_to(limit, pile);
    return OK;
}
