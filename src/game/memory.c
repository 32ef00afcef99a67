#include "game/memory.h"

#include <math.h>

#include "base/budget.h"
#include "expr/growth.h"

enum { STEPS_PER_BINDING = 256 };

Status rule_in_force(Context *context, const Rule *rule, Memory memory, const Rule **in_force) {
    *in_force = rule;
    if (!rule_has_memory(rule))
        return OK;
    RuleWithMemory *const cache = rule->memory;
    Integers *const last = &cache->arguments[ARGUMENT_LAST];
    Integers *const turn = &cache->arguments[ARGUMENT_TURN];
    *in_force = &cache->in_force;
    if (cache->is_in_force && compare(last->items[0], memory.last) == 0 &&
        equals_word(turn->items[0], memory.moves_made + 1))
        return OK;
    cache->is_in_force = false;
    TRY(integer_keep(context, last->items[0], memory.last, &last->charged));
    mpz_set_ui(turn->items[0], memory.moves_made + 1);
    budget_count(context, STEPS_PER_BINDING);
    const Status status = rule_bind(context, &cache->in_force, &cache->syntax, cache->arguments);
    cache->is_in_force = status == OK;
    if (status != TAKEAWAY_BAD_INPUT)
        return status;
    return rule->syntax->reads_last ? BAD_INPUT(context, "in the rule, %s, where last = %s", context->message,
                                                brief(memory.last).text)
                                    : BAD_INPUT(context, "in the rule, %s, where turn = %lu",
                                                context->message, memory.moves_made + 1);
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
Status greedy_limit(Context *context, const Rule *rule, mpz_srcptr pile, Memory memory, mpz_ptr limit,
                    bool *is_found) {
    const GreedyShape *const shape = rule->shape.greedy;
    const bool is_opening = !mpz_sgn(memory.last);
    *is_found = shape && (is_opening ? shape->spares_pile : memory.moves_made || !rule->syntax->reads_turn);
    if (*is_found && is_opening)
        mpz_sub_ui(limit, pile, 1);
    else if (*is_found)
        TRY(greedy_reach(context, rule, memory.last, limit));
    lower_to(limit, pile);
    return OK;
}

static bool is_never_positive(Context *context, const Rule *rule, const Expr *amount) {
    return amount &&
           growth_of(&(GrowthScope){context, rule->arguments, USES_PILE, 0, -INFINITY}, amount).value.most <=
               0;
}

/* As far as its trees show. */
static bool has_no_move(Context *context, const Rule *rule, const MoveSet *set) {
    bool includes = !terms_are_empty(&set->included);
    bool is_capped = ends_before(set->upto, WORD(1));
    for (size_t i = 0; i < set->variable_count; i++) {
        const Item *const item = &set->variable_items[i];
        const Expr *const most = item->kind == ITEM_AMOUNT  ? item->first
                                 : item->kind == ITEM_RANGE ? item->second
                                                            : NULL;
        const bool is_empty = !item->names_left && is_never_positive(context, rule, most);
        includes = includes || (item->role == ROLE_INCLUDE && !is_empty);
        is_capped = is_capped || (item->role == ROLE_UPTO && is_empty);
    }
    return is_capped || !includes;
}

/* Where a clause tests `last` and parameters may leave it empty, the opening wasn't forgotten. */
static bool may_have_forgotten_opening(const Syntax *syntax) {
    bool may_have = syntax->reads_last;
    for (size_t i = 0; may_have && syntax->parameters && i < syntax->clause_count; i++)
        may_have = !expr_reads_parameter(syntax->clauses[i].condition, ARGUMENT_LAST);
    return may_have;
}

Status require_opening(Context *context, const Rule *rule) {
    if (!may_have_forgotten_opening(rule->syntax) || (rule->shape.greedy && rule->shape.greedy->spares_pile))
        return OK;
    const Rule *opening;
    TRY(rule_in_force(context, rule, OPENING, &opening));
    for (const Clause *clause = opening->clauses; clause < opening->clauses + opening->clause_count; clause++)
        if (!has_no_move(context, opening, &clause->moves))
            return OK;
    return BAD_INPUT(context,
                     "the opener has no move, as last is 0 at the opening; start the rule with a clause "
                     "such as 'last==0: 1..n-1; else: '" ADVISE_MID_GAME);
}
