/* Positions that no theorem covers: in misère play, of several piles under a rule with history, or with a
 * game in which play may not end. */
#include "positions/position.h"

static Status find_search(Position *position, bool finds_lengths, Search **search) {
    Search **const kept = &position->solver->searches[finds_lengths];
    if (position_is_mixed(position))
        return parts_search(position->context, &position->parts, position->convention, finds_lengths, search);
    if (!*kept)
        TRY(search_new(position->context, &position->solver->rule, 1, position->convention, finds_lengths,
                       kept));
    *search = *kept;
    return OK;
}

static SearchedPosition as_searched(const Position *position) {
    return (SearchedPosition){
        &position->board.piles, position_is_mixed(position) ? position->parts.of_pile : NULL,
        board_history(&position->board), position->parts.count ? position->parts.joins : NULL};
}

static Status find_score(Position *position, bool finds_lengths, uint32_t *score) {
    const SearchedPosition searched = as_searched(position);
    Search *search;
    TRY(find_search(position, finds_lengths, &search));
    TRY(search_score(search, &searched, score));
    if (*score != DRAWN)
        return OK;
    position->game_start = SIZE_MAX;
    TRY(piles_copy_out(position->context, searched.piles, 0, searched.piles->count, &position->game_piles));
    return refuse_drawn(position->context, &position->game_piles);
}

Status search_length(Position *position, mpz_ptr length) {
    uint32_t score;
    TRY(find_score(position, true, &score));
    mpz_set_ui(length, score - position_is_misere(position));
    return OK;
}

static Status solve(Position *position, bool *applies) {
    uint32_t score;
    *applies = true;
    TRY(find_score(position, false, &score));
    position->first_wins = score % 2;
    return OK;
}

static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    const SearchedPosition searched = as_searched(position);
    Search *search;
    TRY(find_search(position, false, &search));
    return search_next_move(search, &searched, pile, move, found);
}

static Status next_key(Position *position, KeyCursor *cursor, bool *found) {
    const SearchedPosition searched = as_searched(position);
    Search *search;
    MoveForms *forms;
    TRY(find_search(position, false, &search));
    TRY(rule_forms(position->context, &position->solver->rule, position->game_piles.count, &forms));
    for (bool wins = false; !wins;) {
        TRY(next_legal_key(forms, &position->game_piles, cursor, found));
        if (!*found)
            break;
        TRY(search_key_wins(search, &searched, position->game_start, &cursor->key, &wins));
    }
    return OK;
}

const PositionMethod search_method = {ANSWER_SEARCH,
                                      PILE_SHAPES | HISTORY_SHAPES | ARROW_SHAPES,
                                      IN_NORMAL_PLAY | IN_MISERE_PLAY,
                                      solve,
                                      next_move,
                                      next_key};
