/* The legal moves: which forms a game has, a position's list of them, and what one leaves. */
#include "query/queries.h"

/* The least amount that a move can take while it splits a pile; false if no move splits. */
static bool find_splitting_take(const Syntax *syntax, uint64_t *take) {
    for (*take = 0; *take < syntax->digit_count; ++*take)
        if (syntax->digits[*take] & LEAVES_TWO_PILES)
            return true;
    *take = 0;
    return syntax->kind == GAME_GRUNDY || syntax->kind == GAME_LASKER;
}

uint64_t takeaway_game_trait(const takeaway_game *game, takeaway_trait trait) {
    const GameType *const type = game_type_of(&game->syntax);
    const bool has_history = game->syntax.kind == GAME_HISTORY;
    uint64_t splitting_take;
    const bool splits = find_splitting_take(&game->syntax, &splitting_take);
    switch (trait) {
    case TAKEAWAY_PILES_NEEDED: return piles_needed(&game->syntax);
    case TAKEAWAY_HAS_HISTORY: return has_history;
    case TAKEAWAY_HAS_NIM_VALUES:
        return game->convention == CONVENTION_NORMAL && !has_history && !piles_needed(&game->syntax);
    case TAKEAWAY_TAKES_FROM_BOTH: return type->moves_on_both_piles;
    case TAKEAWAY_SPLITS: return splits;
    case TAKEAWAY_SPLITTING_TAKE: return splitting_take;
    }
    return 0;
}

/* Gives the first legal move that doesn't come before `position->legal`, and leaves it there. */
static Status find_legal_move(takeaway_position *position, uint64_t serial, const takeaway_move **move) {
    Position *const inner = &position->position;
    BoardMove *const legal = &position->legal;
    bool found = false;
    position->listed_under = 0;
    TRY(board_check_size(inner->context, &inner->solver->rule, &inner->board));
    while (is_pile_choice(&inner->solver->rule, &inner->board, legal->pile)) {
        TRY(budget_spend(inner->context, STEPS_PER_CALL, 0, END_UNCOUNTED));
        TRY(position_turn_to(inner, legal->pile));
        TRY(board_next_move(inner->context, &inner->solver->rule, &inner->board, legal->pile, &legal->move,
                            &found));
        if (found)
            break;
        legal->pile = next_pile_choice(&inner->board, legal->pile);
        move_rewind(&legal->move);
    }
    position->listed_under = serial;
    return give_move(position, legal, found, move);
}

takeaway_status takeaway_legal_move_from(takeaway_position *position, size_t pile, uint32_t take,
                                         const takeaway_move **move) {
    TRY(require_whole(position));
    uint64_t serial;
    TRY(position_prepare(position, NEEDS_WINNER, &serial));
    position->legal.pile = pile;
    move_rewind(&position->legal.move);
    mpz_set_ui(position->legal.move.take, take);
    return find_legal_move(position, serial, move);
}

takeaway_status takeaway_next_legal_move(takeaway_position *position, const takeaway_move **move) {
    TRY(require_whole(position));
    uint64_t serial;
    TRY(position_prepare(position, NEEDS_WINNER, &serial));
    if (position->listed_under != serial)
        return BAD_INPUT(context_of(position), "ask for a first legal move of this position before the next");
    TRY(position_turn_to(&position->position, position->legal.pile));
    move_step_past(&position->position.solver->rule, &position->legal.move);
    return find_legal_move(position, serial, move);
}

takeaway_status takeaway_play(takeaway_position *position, size_t pile, mpz_srcptr take, mpz_srcptr split) {
    TRY(require_whole(position));
    if (mpz_sgn(take) < 0 || mpz_sgn(split) < 0)
        return BAD_INPUT(context_of(position), "an amount can't be negative");
    uint64_t serial;
    TRY(position_prepare(position, NEEDS_WINNER, &serial));
    BoardMove *const move = &position->legal;
    position->listed_under = 0;
    move->pile = pile;
    mpz_set(move->move.take, take);
    mpz_set(move->move.split, split);
    TRY(position_play(&position->position, move));
    position_forget_answers(position);
    return OK;
}

takeaway_status takeaway_legal_move(takeaway_position *position, const takeaway_move **move) {
    return takeaway_legal_move_from(position, 0, 0, move);
}

size_t takeaway_move_pile(const takeaway_move *move) {
    return move->pile;
}

mpz_srcptr takeaway_move_take(const takeaway_move *move) {
    return move->take;
}

mpz_srcptr takeaway_move_split(const takeaway_move *move) {
    return move->split;
}

bool takeaway_move_leaves(const takeaway_move *move, size_t index, mpz_ptr pile) {
    const Position *const position = &move->position->position;
    return move->position->keep == TAKEAWAY_KEEP_WHOLE &&
           next_state_pile(&position->board, &move->next, index, pile);
}
