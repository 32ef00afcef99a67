#include "analysis/board.h"

enum { MOST_PARTS = 1000000 };

void next_state_free(Context *context, NextState *next) {
    while (next->initialised)
        mpz_clear(next->changes[--next->initialised].number);
    release(context, next->changes);
    piles_free(context, &next->parts);
}

static Status add_change(Context *context, NextState *next, size_t place, mpz_ptr *number) {
    TRY(RESERVE(context, next->changes, next->count + 1));
    if (next->count == next->initialised)
        mpz_init(next->changes[next->initialised++].number);
    next->changes[next->count].place = place;
    *number = next->changes[next->count++].number;
    return OK;
}

static Status add_part(Context *context, NextState *next, mpz_srcptr part) {
    return piles_insert(context, &next->parts, next->parts.count, part);
}

static Status follow_key(Context *context, const Board *board, const BoardMove *move, NextState *next) {
    const MoveKey *const key = &move->cursor.key;
    next->splits = key_splits(key);
    for (size_t i = 0; !next->splits && i < key_width(key); i++) {
        const size_t pile = move->pile + key_pile(key, i);
        mpz_ptr left;
        TRY(add_change(context, next, FIRST_PILE + pile, &left));
        key_leaves(key, i, PILE(&board->piles, pile), left);
    }
    if (next->splits && mpz_cmp_ui(key_part_count(key), MOST_PARTS) > 0)
        return UNDECIDED(context, "the move leaves %s piles, which are too many to list",
                         SHOWN(key_part_count(key)));
    for (size_t i = 0; next->splits && i < key_size_count(key); i++)
        for (uint64_t times = mpz_get_ui(key_times(key, i)); times; times--)
            TRY(add_part(context, next, key_size(key, i)));
    return OK;
}

/* A rule with square brackets has its least part first, and no empty one. */
static Status follow_amounts(Context *context, const Rule *rule, const Board *board, const BoardMove *move,
                             NextState *next) {
    const ArrowRule *const arrows = rule->written->arrows;
    mpz_srcptr split = move->move.split;
    mpz_ptr number;
    if (rule->syntax->kind == GAME_HISTORY) {
        const History after = history_after(rule->syntax, board_history(board), move->move.take);
        TRY(add_change(context, next, PLACE_LAST, &number));
        mpz_set(number, after.last);
        TRY(add_change(context, next, PLACE_TURN, &number));
        mpz_set_ui(number, after.moves_made);
    }
    TRY(add_change(context, next, FIRST_PILE + move->pile, &number));
    mpz_sub(number, PILE(&board->piles, move->pile), move->move.take);
    mpz_sub(number, number, split);
    next->splits = mpz_sgn(split) || (arrows && arrows->form == TAKEAWAY_AS_PARTS && !mpz_sgn(number));
    next->count -= next->splits;
    if (!mpz_sgn(split))
        return OK;
    TRY(add_part(context, next, arrows ? split : number));
    return add_part(context, next, arrows ? number : split);
}

Status find_next_state(Context *context, const Rule *rule, const Board *board, const BoardMove *move,
                       NextState *next) {
    next->count = 0;
    next->split_pile = move->pile;
    piles_empty(context, &next->parts);
    return rule_has_arrows(rule) ? follow_key(context, board, move, next)
                                 : follow_amounts(context, rule, board, move, next);
}

bool next_state_pile(const Board *board, const NextState *next, size_t index, mpz_ptr pile) {
    const Piles *piles = &board->piles;
    if (next->splits && index >= next->split_pile) {
        const bool is_part = index - next->split_pile < next->parts.count;
        piles = is_part ? &next->parts : piles;
        index = is_part ? index - next->split_pile : index - next->parts.count + 1;
    }
    if (index >= piles->count)
        return false;
    size_t low = 0;
    for (size_t high = next->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (next->changes[middle].place < FIRST_PILE + index)
            low = middle + 1;
        else
            high = middle;
    }
    const bool is_changed = low < next->count && next->changes[low].place == FIRST_PILE + index;
    mpz_set(pile, is_changed ? next->changes[low].number : PILE(piles, index));
    return true;
}

Status board_enter(Context *context, Board *board, const NextState *next) {
    for (const Change *change = next->changes; change && change < next->changes + next->count; change++) {
        if (change->place == PLACE_LAST)
            mpz_set(board->last, change->number);
        else if (change->place == PLACE_TURN)
            board->moves_made = mpz_get_ui(change->number);
        else
            TRY(piles_set(context, &board->piles, change->place - FIRST_PILE, change->number));
    }
    return next->splits ? piles_replace(context, &board->piles, next->split_pile, &next->parts) : OK;
}

void board_move_clear(Context *context, BoardMove *move) {
    move_clear(&move->move);
    cursor_free(context, &move->cursor);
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
