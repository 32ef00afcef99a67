#include "positions/play.h"

#include <stdlib.h>

Status enter_game_at(Position *position, size_t pile, size_t *start, size_t *end) {
    *start = position_has_arrows(position) ? 0 : pile;
    for (;; *start = *end) {
        TRY(position_enter_game(position, *start, end));
        if (pile < *end)
            return OK;
    }
}

static Status refuse_move(Position *position) {
    return BAD_INPUT(position->context, "the rule has no such move");
}

/* The move is in the game in hand. */
static Status make_move(Position *position, BoardMove *move) {
    Context *const context = position->context;
    const Rule *const rule = &position->solver->rule;
    bool is_legal = true;
    if (rule_has_arrows(rule)) {
        MoveForms *forms;
        TRY(rule_forms(context, rule, position->game_piles.count, &forms));
        TRY(is_legal_key(forms, &position->game_piles, &move->cursor.key, &is_legal));
    } else {
        TRY(board_check_move(context, rule, &position->board, move));
    }
    if (!is_legal)
        return refuse_move(position);
    TRY(position_look_ahead(position, move));
    const bool splits_part = position->parts.count && position->next.splits;
    if (splits_part)
        TRY(parts_reserve(context, &position->parts, position->next.parts.count));
    TRY(board_enter(context, &position->board, &position->next));
    if (splits_part)
        parts_split(&position->parts, move->pile, position->next.parts.count);
    return OK;
}

static int compare_parts(const void *a, const void *b) {
    return compare(*(const mpz_srcptr *)a, *(const mpz_srcptr *)b);
}

/* The parts are in order. Empty ones count only where the rule names the empty pile, and not no part at all.
 */
static Status play_sorted_parts(Position *position, const mpz_srcptr *parts, size_t count, BoardMove *move) {
    const Rule *const rule = &position->solver->rule;
    mpz_srcptr pile = PILE(&position->board.piles, move->pile);
    for (; count && !mpz_sgn(*parts) &&
           (count > 1 || !rule_has_arrows(rule) || rule->written->arrows->form == TAKEAWAY_AS_PARTS);
         count--)
        parts++;
    if (rule_has_arrows(rule)) {
        TRY(rule->written->arrows->splits
                ? key_of_parts(position->context, pile, &(Successor){parts, count, WORD(1)},
                               &move->cursor.key)
            : count == 1 ? key_of_piles(position->context, &position->game_piles, parts, &move->cursor.key)
                         : refuse_move(position));
        return make_move(position, move);
    }
    mpz_set(move->move.take, pile);
    mpz_set(move->move.split, count == 2 ? parts[0] : WORD(0));
    for (size_t i = 0; i < count; i++)
        mpz_sub(move->move.take, move->move.take, parts[i]);
    return count > 2 || mpz_sgn(move->move.take) < 0 ? refuse_move(position) : make_move(position, move);
}

static Status play_parts(Position *position, const mpz_srcptr *parts, size_t count, BoardMove *move) {
    mpz_srcptr *sorted = NULL;
    TRY(block_reserve(position->context, &sorted, count + 1, sizeof(mpz_srcptr), false));
    for (size_t i = 0; i < count; i++)
        sorted[i] = parts[i];
    qsort(sorted, count, sizeof(mpz_srcptr), compare_parts);
    const Status status = play_sorted_parts(position, sorted, count, move);
    release(position->context, sorted);
    return status;
}

static Status take_from_both(Position *position, mpz_srcptr take, BoardMove *move) {
    const Integers *const piles = &position->game_piles;
    if (position->widest || piles->count != 2)
        return BAD_INPUT(position->context, position_has_arrows(position)
                                                ? "say which piles the move leaves"
                                                : "no move in this game takes from both piles");
    INTEGER(first);
    INTEGER(second);
    mpz_sub(first, piles->items[0], take);
    mpz_sub(second, piles->items[1], take);
    if (mpz_sgn(first) < 0 || mpz_sgn(second) < 0)
        return BAD_INPUT(position->context, "pile %d has only %s", 1 + (mpz_sgn(first) >= 0),
                         SHOWN(piles->items[mpz_sgn(first) >= 0]));
    TRY(key_of_piles(position->context, piles, (const mpz_srcptr[]){first, second}, &move->cursor.key));
    return make_move(position, move);
}

Status play_amount(Position *position, size_t pile, mpz_srcptr take, mpz_srcptr split, BoardMove *move) {
    Context *const context = position->context;
    size_t end;
    INTEGER(rest);
    board_move_rewind(move, 0, 1);
    if (pile == TAKEAWAY_BOTH_PILES)
        return mpz_sgn(split) && !position->widest ? refuse_move(position)
                                                   : take_from_both(position, take, move);
    TRY(board_check_index(context, &position->board, pile));
    TRY(enter_game_at(position, pile, &move->pile, &end));
    mpz_srcptr size = PILE(&position->board.piles, pile);
    if (compare(take, size) > 0)
        return BAD_INPUT(context, "pile %zu has only %s", pile + 1, SHOWN(size));
    mpz_set(move->move.take, take);
    mpz_set(move->move.split, split);
    if (!rule_has_arrows(&position->solver->rule))
        return make_move(position, move);
    mpz_sub(rest, size, take);
    mpz_sub(rest, rest, split);
    if (mpz_sgn(split) && (mpz_sgn(rest) <= 0 || end - move->pile > 1))
        return refuse_move(position);
    if (end - move->pile == 1)
        return play_parts(position, (const mpz_srcptr[]){rest, split}, mpz_sgn(split) ? 2 : 1, move);
    TRY(key_of_changes(context, &(PileChange){pile - move->pile, size, rest}, 1, &move->cursor.key));
    return make_move(position, move);
}

/* The game from `start` to `end` has become the piles between the ones that are as they were. Where a split
 * is beside a pile that equals a part, there may be several such games, so each is tried. */
Status play_to(Position *position, const mpz_srcptr *piles, size_t count, BoardMove *move) {
    const Piles *const old = &position->board.piles;
    size_t same_first = 0;
    size_t same_last = 0;
    while (same_first < min_word(count, old->count) && !compare(piles[same_first], PILE(old, same_first)))
        same_first++;
    while (same_last < min_word(count, old->count) &&
           !compare(piles[count - 1 - same_last], PILE(old, old->count - 1 - same_last)))
        same_last++;
    if (same_first == count && count == old->count)
        return BAD_INPUT(position->context, "a move must change something");
    Status status = refuse_move(position);
    for (size_t start = 0, end; status == TAKEAWAY_BAD_INPUT && start <= same_first && start < old->count;
         start = end) {
        TRY(position_enter_game(position, start, &end));
        board_move_rewind(move, start, 1);
        if (old->count - end > same_last || count + end < old->count + start)
            continue;
        if (end - start == 1) {
            status = play_parts(position, piles + start, count + 1 - old->count, move);
        } else if (count == old->count) {
            TRY(key_of_piles(position->context, &position->game_piles, piles + start, &move->cursor.key));
            status = make_move(position, move);
        }
    }
    return status;
}
