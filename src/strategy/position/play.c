/* Legal moves in a whole position, and making them. */
#include "game/legal.h"
#include "strategy/position/position.h"

Status position_first_move(Position *position, PositionMove *move, bool *found) {
    const Rule *const rule = &position->solver->rule;
    TRY(position_check_size(position));
    mpz_set_ui(move->move.take, 1);
    mpz_set_ui(move->move.split, 0);
    *found = false;
    for (move->pile = 0; move->pile < position->piles.count; move->pile++) {
        mpz_srcptr pile = PILE(&position->piles, move->pile);
        if (rule->kind == GAME_FIBONACCI_NIM)
            fibonacci_nim_limit(position, position->scratch);
        if (has_pile_values(rule))
            TRY(rule_first_move(position->solver->context, rule, pile, &move->move, found));
        else
            *found = mpz_sgn(rule->kind == GAME_WYTHOFF ? pile : position->scratch) > 0;
        if (*found)
            break;
    }
    return OK;
}

static Status check_move(Position *position, size_t index, const Move *move) {
    Context *const context = position->solver->context;
    const Rule *const rule = &position->solver->rule;
    mpz_srcptr pile = PILE(&position->piles, index);
    if (mpz_cmp(move->take, pile) > 0)
        return BAD_INPUT(context, "pile %zu has only %s", index + 1, brief(pile).text);
    if (!rule_splits(rule) && mpz_sgn(move->split))
        return BAD_INPUT(context, "this rule never splits a pile");
    if (!rule_splits(rule) && mpz_sgn(move->take) == 0)
        return BAD_INPUT(context, "a move must take at least 1");
    if (has_pile_values(rule))
        return rule_check_move(context, rule, pile, move);
    if (rule->kind == GAME_WYTHOFF)
        return OK;
    fibonacci_nim_limit(position, position->scratch);
    if (mpz_cmp(move->take, position->scratch) <= 0)
        return OK;
    return mpz_sgn(position->last) ? BAD_INPUT(context, "after a move of %s, at most %s may be taken",
                                               brief(position->last).text, brief(position->scratch).text)
                                   : BAD_INPUT(context, "the opening move may not take the whole pile");
}

Status position_play(Position *position, const PositionMove *move) {
    Context *const context = position->solver->context;
    TRY(position_check_size(position));
    const bool both = position->solver->rule.kind == GAME_WYTHOFF && move->pile == 2;
    const size_t first = both ? 0 : move->pile;
    const size_t last = both ? 1 : move->pile;
    for (size_t index = first; index <= last; index++)
        TRY(check_move(position, index, &move->move));
    if (mpz_sgn(move->move.split))
        TRY(piles_insert(context, &position->piles, first + 1, move->move.split));
    for (size_t index = first; index <= last; index++) {
        mpz_sub(position->scratch, PILE(&position->piles, index), move->move.take);
        mpz_sub(position->scratch, position->scratch, move->move.split);
        TRY(piles_set(context, &position->piles, index, position->scratch));
    }
    if (position->solver->rule.kind == GAME_FIBONACCI_NIM)
        mpz_set(position->last, move->move.take);
    return OK;
}
