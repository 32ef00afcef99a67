#include "analysis/rule.h"

static Shape shape_of_ranges(const Spans *spans) {
    const Span *const items = spans->items;
    if (spans->count == 1 && spans_are_endless(spans))
        return (Shape){SHAPE_ENDLESS_RANGE, .least = items[0].first};
    if (spans->count == 1)
        return (Shape){SHAPE_RANGE, .least = items[0].first, .greatest = items[0].last};
    if (spans->count != 2 || !span_is_single(&items[1]))
        return (Shape){.kind = SHAPE_FIXED_SET};
    if (span_is_single(&items[0]))
        return (Shape){SHAPE_PAIR, .least = items[0].first, .greatest = items[1].first};
    if (equals_word(items[0].first, 1) && equals_word(items[0].last, 2))
        return (Shape){SHAPE_ONE_TWO_K, .least = items[0].first, .greatest = items[1].first};
    return (Shape){.kind = SHAPE_FIXED_SET};
}

static bool has_no_constant_trim(const MoveSet *set) {
    return terms_are_empty(&set->excluded) && is_endless(set->upto);
}

static Shape shape_of_fixed_set(const MoveSet *set) {
    const Terms *const terms = &set->included;
    if (moves_are_spans(set))
        return shape_of_ranges(&terms->spans);
    if (terms->family_count == 1 && terms->families[0].kind == FAMILY_POWERS && !terms->spans.count &&
        has_no_constant_trim(set))
        return (Shape){SHAPE_POWERS, .base = terms->families[0].size};
    return (Shape){.kind = SHAPE_FIXED_SET};
}

/* What an item that depends on the pile is known to do. */
typedef enum {
    PART_UNKNOWN,
    PART_ADDS_HALF,     /* 1..n/2 */
    PART_ADDS_DIVISORS, /* divisors */
    PART_KEEPS_HALF,    /* upto n/2, or except n/2+1.. */
    PART_DROPS_PILE,    /* upto n-1, or except n */
} ItemPart;

/* Whether the tree is (n + offset) / divisor. */
static bool is_fraction(Context *context, const Rule *rule, const Expr *expr, long offset, uint64_t divisor) {
    return is_pile_fraction(context, expr, rule->arguments, offset, divisor);
}

static ItemPart part_of_amount(Context *context, const Rule *rule, const Item *item) {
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

static ItemPart part_of_range(Context *context, const Rule *rule, const Item *item) {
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

static ItemPart part_of(Context *context, const Rule *rule, const Item *item) {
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

static ShapeKind shape_of_variable_set(Context *context, const Rule *rule, const MoveSet *set) {
    const unsigned trims = 1U << PART_KEEPS_HALF | 1U << PART_DROPS_PILE;
    unsigned parts = 0;
    for (size_t i = 0; i < set->variable_count && !(parts >> PART_UNKNOWN & 1); i++)
        parts |= 1U << part_of(context, rule, &set->variable_items[i]);
    if (!has_no_constant_trim(set))
        return SHAPE_GENERAL;
    const Spans *const spans = &set->included.spans;
    const bool is_nim =
        spans->count == 1 && spans_are_endless(spans) && equals_word(spans->items[0].first, 1);
    if (is_nim)
        return parts == 1U << PART_KEEPS_HALF ? SHAPE_HALVES : SHAPE_GENERAL;
    if (!terms_are_empty(&set->included))
        return SHAPE_GENERAL;
    if (parts == 1U << PART_ADDS_HALF)
        return SHAPE_HALVES;
    /* Of the divisors, only the pile itself lies above half of it. */
    return (parts & ~trims) == 1U << PART_ADDS_DIVISORS && parts & trims ? SHAPE_PROPER_DIVISORS
                                                                         : SHAPE_GENERAL;
}

Shape subtraction_shape(Context *context, const Rule *rule) {
    const MoveSet *const first = &rule->clauses[0].moves;
    if (rule->clause_count == 1)
        return moves_are_constant(first) ? shape_of_fixed_set(first)
                                         : (Shape){.kind = shape_of_variable_set(context, rule, first)};
    for (size_t i = 0; i < rule->clause_count; i++)
        if (!moves_are_constant(&rule->clauses[i].moves))
            return (Shape){.kind = SHAPE_GENERAL};
    return (Shape){.kind = SHAPE_CLAUSES};
}
