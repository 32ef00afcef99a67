/* Games in which a move may split a pile in two: octal games, Grundy's game and Lasker's Nim. */
#include "analysis/splits.h"
#include "analysis/types/types.h"

static Status next_move(Context *context, const Rule *rule, PileState state, Move *move, bool *found) {
    (void)context;
    SplitRange range;
    *found = next_splits(rule, clamp_to_word(state.pile, VAST_PILE), mpz_get_ui(move->take),
                         mpz_get_ui(move->split), &range);
    if (*found) {
        mpz_set_ui(move->take, range.take);
        mpz_set_ui(move->split, range.least);
    }
    return OK;
}

static Status check_move(Context *context, const Rule *rule, PileState state, const Move *move) {
    const unsigned digit = rule_digit(rule, clamp_to_word(move->take, UINT64_MAX));
    if (!digit)
        return BAD_INPUT(context, "the rule doesn't allow taking %s", brief(move->take).text);
    INTEGER(larger);
    mpz_sub(larger, state.pile, move->take);
    mpz_sub(larger, larger, move->split);
    if (mpz_sgn(move->split) && rule->shape.kind == SHAPE_GRUNDY && mpz_cmp(larger, move->split) == 0)
        return BAD_INPUT(context, "the two parts must be unequal");
    const unsigned leaves = mpz_sgn(move->split) ? LEAVES_TWO_PILES
                            : mpz_sgn(larger)    ? LEAVES_ONE_PILE
                                                 : LEAVES_NOTHING;
    if (digit & leaves)
        return OK;
    return BAD_INPUT(context, "a move that takes %s may not %s", brief(move->take).text,
                     leaves == LEAVES_TWO_PILES  ? "split the pile"
                     : leaves == LEAVES_ONE_PILE ? "leave the rest in one pile"
                                                 : "empty the pile");
}

const GameType splitting_game = {
    .next_move = next_move,
    .check_move = check_move,
};
