/* The moves of a game that splits piles, in machine words. */
#pragma once

#include "analysis/rule.h"

/* What a move of this amount may leave, as an octal digit. */
static inline unsigned rule_digit(const Rule *rule, uint64_t amount) {
    if (rule->shape.kind == SHAPE_OCTAL)
        return amount < rule->syntax->digit_count ? rule->syntax->digits[amount] : 0;
    if (amount == 0)
        return LEAVES_TWO_PILES;
    return rule->shape.kind == SHAPE_LASKER ? LEAVES_NOTHING | LEAVES_ONE_PILE : 0;
}

/* UINT64_MAX if there is no largest. */
static inline uint64_t rule_largest_amount(const Rule *rule) {
    if (rule->shape.kind == SHAPE_OCTAL)
        return rule->syntax->digit_count - 1;
    return rule->shape.kind == SHAPE_LASKER ? UINT64_MAX : 0;
}

/* Whether taking `amount` may leave the rest, perhaps nothing, unsplit. */
static inline bool rule_leaves_whole(const Rule *rule, uint64_t amount, bool leaves_nothing) {
    return rule_digit(rule, amount) & (leaves_nothing ? LEAVES_NOTHING : LEAVES_ONE_PILE);
}

/* The largest smaller part when `total` is split in two. */
static inline uint64_t rule_largest_split(const Rule *rule, uint64_t total) {
    return rule->shape.kind == SHAPE_GRUNDY && total ? (total - 1) / 2 : total / 2;
}

/* No one lists so many moves, so a larger pile has the same first ones as this. */
#define VAST_PILE (UINT64_MAX / 2)

/* The legal moves that take one amount: they split off each number from `least` to `most`, where 0 is no
 * split. */
typedef struct {
    uint64_t take, least, most;
} SplitRange;

/* The legal moves from (take, split) on that share the first such move's amount. False if there are none. */
static inline bool next_splits(const Rule *rule, uint64_t pile, uint64_t take, uint64_t split,
                               SplitRange *range) {
    for (; take <= min_word(pile, rule_largest_amount(rule)); take++, split = 0) {
        *range = (SplitRange){
            take, max_word(split, !rule_leaves_whole(rule, take, take == pile)),
            rule_digit(rule, take) & LEAVES_TWO_PILES ? rule_largest_split(rule, pile - take) : 0};
        if (range->least <= range->most)
            return true;
    }
    return false;
}
