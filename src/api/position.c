/* Building a position, solving it, and playing in it. */
#include "query/queries.h"

takeaway_status takeaway_position_new(takeaway_game *game, takeaway_keep keep, takeaway_position **position) {
    *position = NULL;
    if (keep != TAKEAWAY_KEEP_WHOLE && keep != TAKEAWAY_KEEP_NEEDED && keep != TAKEAWAY_KEEP_DIGITS)
        return BAD_INPUT(&game->context->base, "there is no such way to keep piles");
    return position_open(game, keep, position);
}

void takeaway_position_free(takeaway_position *position) {
    if (position)
        position_close(position);
}

void takeaway_position_clear(takeaway_position *position) {
    position_clear(position);
}

takeaway_status takeaway_position_add(takeaway_position *position, mpz_srcptr pile) {
    Piles *const piles = &position->position.board.piles;
    if (mpz_sgn(pile) < 0)
        return BAD_INPUT(context_of(position), "a pile can't be negative");
    position_forget_answers(position);
    return piles_insert(context_of(position), piles, piles->count, pile);
}

takeaway_status takeaway_position_feed(takeaway_position *position, const char *text, size_t length,
                                       size_t *used) {
    return position_feed(position, text, length, used);
}

takeaway_status takeaway_position_end_pile(takeaway_position *position) {
    return position_end_pile(position);
}

void takeaway_position_drop_pile(takeaway_position *position) {
    feed_drop_pile(&position->feed);
}

takeaway_status takeaway_position_set_last(takeaway_position *position, mpz_srcptr amount) {
    if (!position->game->syntax.reads_last)
        return BAD_INPUT(context_of(position),
                         "the last move matters only in a rule that reads 'last', such as Fibonacci Nim");
    if (mpz_sgn(amount) <= 0)
        return BAD_INPUT(context_of(position), "the last move must have taken at least 1");
    position_forget_answers(position);
    mpz_set(position->position.board.last, amount);
    return OK;
}

takeaway_status takeaway_position_end_part(takeaway_position *position, takeaway_game *game) {
    TRY(require_whole(position));
    if (game->context != position->game->context || game->convention != position->game->convention)
        return BAD_INPUT(context_of(position),
                         "the games of a sum must share their context and their convention");
    return position_end_part(position, game);
}

size_t takeaway_position_size(const takeaway_position *position) {
    return position->position.board.piles.count;
}

takeaway_status takeaway_position_pile(takeaway_position *position, size_t index, mpz_ptr pile) {
    TRY(require_whole(position));
    TRY(board_check_index(context_of(position), &position->position.board, index));
    mpz_set(pile, PILE(&position->position.board.piles, index));
    return OK;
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

takeaway_status takeaway_solve(takeaway_position *position, bool *first_player_wins) {
    return query_winner(position, first_player_wins);
}

takeaway_status takeaway_next_move(takeaway_position *position, const takeaway_move **move) {
    return query_next_move(position, move);
}

takeaway_status takeaway_nim_value(takeaway_position *position, mpz_ptr value) {
    return query_nim_value(position, value);
}

takeaway_status takeaway_length(takeaway_position *position, mpz_ptr length) {
    TRY(require_whole(position));
    return query_length(position, length);
}

takeaway_status takeaway_method(takeaway_position *position, const char **method) {
    static const char *const names[] = {[BASIS_CLOSED_FORM] = "closed-form",
                                        [BASIS_PERIOD] = "period",
                                        [BASIS_TABLE] = "table",
                                        [BASIS_SEARCH] = "search",
                                        [BASIS_AUTOMATON] = "automaton",
                                        [BASIS_FEW_LOSSES] = "period",
                                        [BASIS_RUNS] = "recurrence",
                                        [BASIS_RECURRENCE] = "closed-form",
                                        [BASIS_SPARSE] = "search"};
    Basis basis;
    TRY(query_basis(position, &basis));
    *method = names[basis];
    return OK;
}

takeaway_status takeaway_explain(takeaway_position *position, const char **reason) {
    return query_explanation(position, reason);
}

takeaway_status takeaway_legal_move(takeaway_position *position, const takeaway_move **move) {
    return takeaway_legal_move_from(position, 0, 0, move);
}

takeaway_status takeaway_legal_move_from(takeaway_position *position, size_t pile, uint32_t take,
                                         const takeaway_move **move) {
    TRY(require_whole(position));
    return query_legal_move_from(position, pile, take, move);
}

takeaway_status takeaway_next_legal_move(takeaway_position *position, const takeaway_move **move) {
    TRY(require_whole(position));
    return query_next_legal_move(position, move);
}

takeaway_status takeaway_play(takeaway_position *position, size_t pile, mpz_srcptr take, mpz_srcptr split) {
    TRY(require_whole(position));
    if (mpz_sgn(take) < 0 || mpz_sgn(split) < 0)
        return BAD_INPUT(context_of(position), "an amount can't be negative");
    return query_play(position, pile, take, split);
}
