#include "analysis/item_parts.h"

/* Whether the tree is (n + offset) / divisor. */
static bool is_fraction(Context *context, const Rule *rule, const Expr *expr, long offset, uint64_t divisor) {
    return is_pile_fraction(context, expr, rule->arguments, offset, divisor);
}

static unsigned part_of(Context *context, const Rule *rule, const Item *item) {
    const bool is_range = item->kind == ITEM_RANGE;
    INTEGER(first);
    if (item_is_plain(item) && item->kind == ITEM_DIVISORS && item->role == ROLE_INCLUDE)
        return PART_ADDS_DIVISORS;
    if (!item_is_plain(item) || (!is_range && item->kind != ITEM_AMOUNT))
        return PART_UNKNOWN;
    if (item->role == ROLE_INCLUDE) {
        const bool starts_at_one =
            expr_constant_value(context, item->first, rule->arguments, first) && mpz_cmp_ui(first, 1) <= 0;
        return starts_at_one && is_fraction(context, rule, item->second, 0, 2) ? PART_ADDS_HALF
                                                                               : PART_UNKNOWN;
    }
    /* A trim must reach the pile. It starts at `first`, or for `upto` just after that. */
    const long after = item->role == ROLE_UPTO;
    if (item->second && !is_fraction(context, rule, item->second, 0, 1))
        return PART_UNKNOWN;
    if ((is_range || after) && is_fraction(context, rule, item->first, after ? 0 : 2, 2))
        return PART_KEEPS_HALF;
    return is_fraction(context, rule, item->first, -after, 1) ? PART_DROPS_PILE : PART_UNKNOWN;
}

unsigned find_item_parts(Context *context, const Rule *rule) {
    if (rule->shape.kind != SHAPE_GENERAL || rule->clause_count != 1 ||
        moves_have_constant_trim(&rule->clauses[0].moves))
        return PART_UNKNOWN;
    const MoveSet *const set = &rule->clauses[0].moves;
    const Spans *const spans = &set->included.spans;
    const bool has_all =
        spans->count == 1 && spans_are_endless(spans) && equals_word(spans->items[0].first, 1);
    unsigned parts = has_all ? PART_ADDS_ALL : terms_are_empty(&set->included) ? 0 : PART_UNKNOWN;
    for (size_t i = 0; i < set->variable_count && !(parts & PART_UNKNOWN); i++)
        parts |= part_of(context, rule, &set->variable_items[i]);
    return parts;
}
