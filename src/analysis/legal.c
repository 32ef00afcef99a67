#include "analysis/legal.h"

#include "analysis/splits.h"
#include "analysis/types/types.h"
#include "base/text.h"

static const GameType *game_type_of(const Syntax *syntax) {
    assert(syntax->kind != GAME_ARROWS);
    return splits_piles(syntax)           ? &splitting_game
           : syntax->kind == GAME_HISTORY ? &history_game
                                          : &subtraction_game;
}

Status check_pile_count(Context *context, const Syntax *written, size_t count) {
    const ArrowRule *const rule = written->arrows;
    if (!is_of_tuples(written) || (rule->piles ? count == rule->piles : count >= rule->least_piles))
        return OK;
    TEXT(list);
    for (size_t i = 0; rule->is_bare_list && i < rule->piles; i++) {
        const Expr *const amount = rule->arrows->results->places[i]->right;
        text_add(&list, "%s%s", i ? "," : "; a list of amounts has no parentheses, as in ",
                 amount ? SHOWN(amount->number) : "0");
    }
    return BAD_INPUT(context, "this game has %s%zu pile%s, not %zu%s", rule->piles ? "" : "at least ",
                     rule->least_piles, rule->least_piles == 1 ? "" : "s", count, text_string(&list));
}

Status board_check_index(Context *context, const Board *board, size_t index) {
    return index < board->piles.count
               ? OK
               : BAD_INPUT(context, "there is no such pile: the position has %zu", board->piles.count);
}

void move_step_past(const Rule *rule, Move *move) {
    const bool may_split =
        rule_splits(rule) && rule_digit(rule, clamp_to_word(move->take, UINT64_MAX)) & LEAVES_TWO_PILES;
    mpz_ptr next = may_split ? move->split : move->take;
    mpz_add_ui(next, next, 1);
}

Status state_next_move(Context *context, const Rule *rule, mpz_srcptr pile, History history, Move *move,
                       bool *found) {
    return game_type_of(rule->syntax)
        ->next_move(context, rule, (PileState){pile, .history = history}, move, found);
}

Status pile_next_move(Context *context, const Rule *rule, mpz_srcptr pile, Move *move, bool *found) {
    return state_next_move(context, rule, pile, OPENING, move, found);
}

static Status order_parts(Context *context, mpz_srcptr pile, Move *move) {
    INTEGER(other);
    mpz_sub(other, pile, move->take);
    mpz_sub(other, other, move->split);
    if (mpz_sgn(other) <= 0)
        return BAD_INPUT(context, "that split leaves nothing for the other part");
    lower_to(move->split, other);
    return OK;
}

Status board_check_move(Context *context, const Rule *rule, const Board *board, BoardMove *move) {
    mpz_srcptr pile = PILE(&board->piles, move->pile);
    if (mpz_sgn(move->move.split) && rule_splits(rule))
        TRY(order_parts(context, pile, &move->move));
    return game_type_of(rule->syntax)
        ->check_move(context, rule, (PileState){pile, board_history(board)}, &move->move);
}
