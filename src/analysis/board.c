#include "analysis/board.h"

void next_state_free(Context *context, NextState *next) {
    while (next->initialised)
        mpz_clear(next->changes[--next->initialised].number);
    release(context, next->changes);
}

static Status add_change(Context *context, NextState *next, size_t place, mpz_srcptr number, bool is_new) {
    TRY(RESERVE(context, next->changes, next->count + 1));
    if (next->count == next->initialised)
        mpz_init(next->changes[next->initialised++].number);
    Change *const change = &next->changes[next->count++];
    change->place = place;
    change->is_new = is_new;
    mpz_set(change->number, number);
    return OK;
}

Status find_next_state(Context *context, const Syntax *syntax, const Board *board, const BoardMove *move,
                       NextState *next) {
    const History after = history_after(syntax, board_history(board), move->move.take);
    const bool is_on_both = move->pile == BOTH_PILES;
    next->count = 0;
    if (syntax->kind == GAME_HISTORY) {
        TRY(add_change(context, next, PLACE_LAST, after.last, false));
        TRY(add_change(context, next, PLACE_TURN, WORD(after.moves_made), false));
    }
    for (size_t index = is_on_both ? 0 : move->pile; index <= (is_on_both ? 1 : move->pile); index++) {
        TRY(add_change(context, next, FIRST_PILE + index, PILE(&board->piles, index), false));
        mpz_ptr left = next->changes[next->count - 1].number;
        mpz_sub(left, left, move->move.take);
        mpz_sub(left, left, move->move.split);
    }
    return mpz_sgn(move->move.split)
               ? add_change(context, next, FIRST_PILE + move->pile, move->move.split, true)
               : OK;
}

bool next_state_pile(const Board *board, const NextState *next, size_t index, mpz_ptr pile) {
    size_t added = 0; /* new piles before the one at `index` */
    for (size_t i = 0; i < next->count; i++) {
        const Change *const change = &next->changes[i];
        const size_t place = change->place + added + change->is_new;
        if (place == FIRST_PILE + index) {
            mpz_set(pile, change->number);
            return true;
        }
        added += change->is_new && place < FIRST_PILE + index;
    }
    if (index - added < board->piles.count)
        mpz_set(pile, PILE(&board->piles, index - added));
    return index - added < board->piles.count;
}

/* From the last change back, so that a new pile moves none that is still to change. */
Status board_enter(Context *context, Board *board, const NextState *next) {
    for (size_t i = next->count; i-- > 0;) {
        const Change *const change = &next->changes[i];
        if (change->place == PLACE_LAST)
            mpz_set(board->last, change->number);
        else if (change->place == PLACE_TURN)
            board->moves_made = mpz_get_ui(change->number);
        else
            TRY((change->is_new ? piles_insert : piles_set)(
                context, &board->piles, change->place - FIRST_PILE + change->is_new, change->number));
    }
    return OK;
}

Status check_plain_move(Context *context, const Move *move) {
    if (mpz_sgn(move->split))
        return BAD_INPUT(context, "this rule never splits a pile");
    return mpz_sgn(move->take) ? OK : BAD_INPUT(context, "a move must take at least 1");
}

bool next_plain_move(mpz_srcptr most, Move *move) {
    raise_to(move->take, WORD(1));
    return compare(move->take, most) <= 0;
}
