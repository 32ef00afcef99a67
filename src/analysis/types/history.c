/* Subtraction games with history: the moves are those of the rule in force. */
#include "analysis/types/types.h"

static Status next_move(Context *context, const Rule *rule, PileState state, Move *move, bool *found) {
    mpz_ptr limit = rule->history->limit;
    bool has_limit;
    TRY(greedy_limit(context, rule, state.pile, state.history, limit, &has_limit));
    *found = has_limit && next_plain_move(limit, move);
    if (has_limit || !mpz_sgn(state.pile))
        return OK;
    const Rule *in_force;
    TRY(rule_in_force(context, rule, state.history, &in_force));
    return subtraction_game.next_move(context, in_force, state, move, found);
}

static Status check_move(Context *context, const Rule *rule, PileState state, const Move *move) {
    TRY(check_plain_move(context, move));
    mpz_ptr limit = rule->history->limit;
    bool has_limit;
    const Brief last = brief(state.history.last);
    TRY(greedy_limit(context, rule, state.pile, state.history, limit, &has_limit));
    if (has_limit)
        return mpz_cmp(move->take, limit) <= 0 ? OK
               : mpz_sgn(state.history.last)
                   ? BAD_INPUT(context, "after a move of %s, at most %s may be taken", last.text,
                               brief(limit).text)
                   : BAD_INPUT(context, "the opening move may not take the whole pile");
    const Rule *in_force;
    TRY(rule_in_force(context, rule, state.history, &in_force));
    const Status status = subtraction_game.check_move(context, in_force, state, move);
    if (status != TAKEAWAY_BAD_INPUT)
        return status;
    return mpz_sgn(state.history.last)
               ? BAD_INPUT(context, "after a move of %s, %s", last.text, context->message)
               : BAD_INPUT(context, "at turn %lu, %s", state.history.moves_made + 1, context->message);
}

const GameType history_game = {
    .next_move = next_move,
    .check_move = check_move,
};
