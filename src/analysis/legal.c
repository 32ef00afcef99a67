#include "analysis/legal.h"

#include "analysis/splits.h"
#include "analysis/types/types.h"

const GameType *game_type_of(const Syntax *syntax) {
    switch (syntax->kind) {
    case GAME_SUBTRACTION: break;
    case GAME_OCTAL:
    case GAME_GRUNDY:
    case GAME_LASKER: return &splitting_game;
    case GAME_WYTHOFF: return &wythoff_game;
    case GAME_EUCLID: return &euclid_game;
    case GAME_HISTORY: return &history_game;
    }
    return &subtraction_game;
}

Status board_check_size(Context *context, const Rule *rule, const Board *board) {
    if (!piles_needed(rule->syntax) || piles_needed(rule->syntax) == board->piles.count)
        return OK;
    return BAD_INPUT(context, "%s has two piles, not %zu", game_type_of(rule->syntax)->name,
                     board->piles.count);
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

/* The state lasts as long as the views. */
static PileState state_at(const Board *board, size_t index, WordView views[2]) {
    const Piles *const piles = &board->piles;
    if (index == BOTH_PILES)
        index = compare(PILE(piles, 1), PILE(piles, 0)) < 0;
    return (PileState){piles_get(piles, index, &views[0]), board_history(board),
                       piles->count == 2 ? piles_get(piles, 1 - index, &views[1]) : NULL, index == 0};
}

Status board_next_move(Context *context, const Rule *rule, const Board *board, size_t index, Move *move,
                       bool *found) {
    WordView views[2];
    return game_type_of(rule->syntax)->next_move(context, rule, state_at(board, index, views), move, found);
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

static Status check_in_pile(Context *context, const Rule *rule, const Board *board, size_t index,
                            Move *move) {
    TRY(board_check_index(context, board, index));
    mpz_srcptr pile = PILE(&board->piles, index);
    if (mpz_cmp(move->take, pile) > 0)
        return BAD_INPUT(context, "pile %zu has only %s", index + 1, brief(pile).text);
    if (mpz_sgn(move->split) && rule_splits(rule))
        TRY(order_parts(context, pile, move));
    WordView views[2];
    return game_type_of(rule->syntax)->check_move(context, rule, state_at(board, index, views), move);
}

Status board_check_move(Context *context, const Rule *rule, const Board *board, BoardMove *move) {
    const GameType *const type = game_type_of(rule->syntax);
    const bool both = move->pile == BOTH_PILES;
    if (both && !type->moves_on_both_piles)
        return BAD_INPUT(context, "no move in this game takes from both piles");
    TRY(board_check_size(context, rule, board));
    TRY(check_in_pile(context, rule, board, both ? 0 : move->pile, &move->move));
    return both ? check_in_pile(context, rule, board, 1, &move->move) : OK;
}
