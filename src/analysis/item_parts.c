#include "analysis/item_parts.h"

/* Whether the tree is (n + offset) / divisor. */
static bool is_fraction(Context *context, const Rule *rule, const Expr *expr, long offset, uint64_t divisor) {
    return is_pile_fraction(context, expr, rule->arguments, offset, divisor);
}

static unsigned part_of_amount(Context *context, const Rule *rule, const Item *item) {
    switch (item->role) {
    case ROLE_INCLUDE: break;
    case ROLE_EXCEPT: return is_fraction(context, rule, item->first, 0, 1) ? PART_DROPS_PILE : PART_UNKNOWN;
    case ROLE_UPTO:
        if (is_fraction(context, rule, item->first, 0, 2))
            return PART_KEEPS_HALF;
        return is_fraction(context, rule, item->first, -1, 1) ? PART_DROPS_PILE : PART_UNKNOWN;
    }
    return PART_UNKNOWN;
}

static unsigned part_of_range(Context *context, const Rule *rule, const Item *item) {
    INTEGER(first);
    switch (item->role) {
    case ROLE_UPTO: break;
    case ROLE_INCLUDE:
        if (expr_constant_value(context, item->first, rule->arguments, first) && mpz_cmp_ui(first, 1) <= 0 &&
            is_fraction(context, rule, item->second, 0, 2))
            return PART_ADDS_HALF;
        break;
    case ROLE_EXCEPT:
        if (item->second && !is_fraction(context, rule, item->second, 0, 1))
            break;
        if (is_fraction(context, rule, item->first, 2, 2))
            return PART_KEEPS_HALF;
        return is_fraction(context, rule, item->first, 0, 1) ? PART_DROPS_PILE : PART_UNKNOWN;
    }
    return PART_UNKNOWN;
}

static unsigned part_of(Context *context, const Rule *rule, const Item *item) {
    if (!item_is_plain(item))
        return PART_UNKNOWN;
    switch (item->kind) {
    case ITEM_AMOUNT: return part_of_amount(context, rule, item);
    case ITEM_RANGE: return part_of_range(context, rule, item);
    case ITEM_DIVISORS: return item->role == ROLE_INCLUDE ? PART_ADDS_DIVISORS : PART_UNKNOWN;
    case ITEM_FAMILY:
    case ITEM_SEQUENCE:
    case ITEM_LIST:
    case ITEM_DIGITS: break;
    }
    return PART_UNKNOWN;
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
