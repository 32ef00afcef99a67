#include "analysis/greedy_shape.h"

#include "analysis/most_taken.h"
#include "expr/growth.h"
#include "expr/regularity.h"

/* A condition on the history is tried at no more values than this. */
enum { MOST_TRIED = 64 };

/* With the pile in place of `last` or of `turn`; NULL unless that one is all that it reads, but for
 * parameters. */
static const Expr *on_one_variable(Rule *rule, const Expr *condition, size_t variable) {
    if (!expr_is_constant(condition) ||
        (variable == ARGUMENT_TURN && expr_reads_parameter(condition, ARGUMENT_LAST)))
        return NULL;
    return store_keep(&rule->store,
                      build_with_variable(&rule->store.builder, condition, variable, EXPR_PILE));
}

/* At the opening, or else after any move. A fault in the condition is left to be found in play. */
static Status find_truth(Context *context, Rule *rule, const Expr *written, bool at_opening, Truth *truth) {
    const bool reads_turn = expr_reads_parameter(written, ARGUMENT_TURN);
    const Expr *const condition = on_one_variable(rule, written, reads_turn ? ARGUMENT_TURN : ARGUMENT_LAST);
    const uint64_t opening = reads_turn; /* the variable's value there */
    *truth = HOLDS_AT_TIMES;
    if (!condition)
        return rule->store.builder.status;
    REGULARITY(context, regularity);
    TRY(regularity_add(&regularity, condition, rule->arguments, NULL));
    regularity_finish(&regularity);
    const Spans *const zones = &regularity.zones;
    const uint64_t end = clamp_to_word(regularity.period, MOST_TRIED) +
                         (zones->count ? clamp_to_word(zones->items[zones->count - 1].last, MOST_TRIED) : 0);
    if (!regularity.known || end >= MOST_TRIED)
        return OK;
    bool is_seen[2] = {false, false};
    for (uint64_t value = opening + !at_opening; value <= opening + (at_opening ? 0 : end); value++) {
        bool holds;
        const Status status = expr_holds(context, condition,
                                         &(Scope){.arguments = rule->arguments, .pile = WORD(value)}, &holds);
        if (status != OK)
            return status == TAKEAWAY_BAD_INPUT ? OK : status;
        is_seen[holds] = true;
    }
    *truth = !is_seen[true] ? HOLDS_NEVER : is_seen[false] ? HOLDS_AT_TIMES : HOLDS_ALWAYS;
    return OK;
}

/* The one clause that applies then, whatever the pile; or NULL. */
static Status find_clause(Context *context, Rule *rule, bool at_opening, const ClauseSyntax **found) {
    Truth truth = HOLDS_NEVER;
    *found = NULL;
    for (size_t i = 0; truth == HOLDS_NEVER && i < rule->syntax->clause_count; i++) {
        const ClauseSyntax *const clause = &rule->syntax->clauses[i];
        truth = HOLDS_ALWAYS;
        if (clause->condition)
            TRY(find_truth(context, rule, clause->condition, at_opening, &truth));
        *found = truth == HOLDS_ALWAYS ? clause : NULL;
    }
    return OK;
}

static bool is_multiple_of_index(const Expr *tree) {
    return tree->kind == EXPR_INDEX || (tree->kind == EXPR_MULTIPLY &&
                                        ((expr_is_constant(tree->left) && tree->right->kind == EXPR_INDEX) ||
                                         (expr_is_constant(tree->right) && tree->left->kind == EXPR_INDEX)));
}

Status find_history_shape(Context *context, Rule *rule) {
    rule->shape = (Shape){.kind = SHAPE_HISTORY};
    const ClauseSyntax *later;
    const ClauseSyntax *opening;
    TRY(find_clause(context, rule, false, &later));
    TRY(find_clause(context, rule, true, &opening));
    const Expr *const reach = most_taken_under(&rule->store, later);
    const Expr *const first_reach = most_taken_under(&rule->store, opening);
    TRY(rule->store.builder.status);
    /* With `turn` alone, `last` stays 0. */
    if (!reach || reach->uses & USES_PILE || !rule->syntax->reads_last)
        return OK;
    const Growth growth = growth_of(&(GrowthScope){context, rule->arguments, USES_INDEX, 1, 0}, reach);
    if (growth.step.least < 0)
        return OK;
    mpz_ptr at_one = rule->history->factor;
    const Status status =
        expr_value(context, reach, &(Scope){.arguments = rule->arguments, .index = WORD(1)}, at_one);
    if (status != OK || mpz_sgn(at_one) <= 0)
        return status == TAKEAWAY_BAD_INPUT ? OK : status;
    rule->history->greedy = (GreedyShape){
        .reach = reach,
        .factor = is_multiple_of_index(reach) ? at_one : NULL,
        .spares_pile = first_reach && !(first_reach->uses & USES_INDEX) &&
                       is_pile_fraction(context, first_reach, rule->arguments, -1, 1),
        .has_no_bound = growth.tends_to_infinity,
        .keeps_up = growth.step.least >= 1,
    };
    rule->shape = (Shape){SHAPE_GREEDY, .greedy = &rule->history->greedy};
    return OK;
}
