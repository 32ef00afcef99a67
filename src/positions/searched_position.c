/* Positions that no theorem covers: in misère play, or of several piles under a rule with history. */
#include "positions/position.h"

static Status find_search(Position *position, Search **search) {
    Solver *const solver = position->solver;
    if (position_is_mixed(position))
        return parts_search(position->context, &position->parts, position->convention, search);
    if (!solver->search)
        TRY(search_new(position->context, &solver->rule, 1, position->convention, false, &solver->search));
    *search = solver->search;
    return OK;
}

static SearchedPosition as_searched(const Position *position) {
    return (SearchedPosition){&position->board.piles,
                              position_is_mixed(position) ? position->parts.of_pile : NULL,
                              board_history(&position->board)};
}

static Status solve(Position *position, bool *applies) {
    const SearchedPosition searched = as_searched(position);
    Search *search;
    uint32_t score;
    *applies = true;
    TRY(find_search(position, &search));
    TRY(search_score(search, &searched, &score));
    position->first_wins = score % 2;
    return OK;
}

static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    const SearchedPosition searched = as_searched(position);
    Search *search;
    TRY(find_search(position, &search));
    return search_next_move(search, &searched, pile, move, found);
}

const PositionMethod search_method = {ANSWER_SEARCH, PILE_SHAPES | HISTORY_SHAPES | PAIR_SHAPES,
                                      IN_NORMAL_PLAY | IN_MISERE_PLAY, solve, next_move};
