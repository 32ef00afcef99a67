/* Misère positions that no theorem covers. */
#include "strategy/position/position.h"

static Status solve(Position *position, bool *applies) {
    Solver *const solver = position->solver;
    *applies = true;
    if (!solver->search)
        TRY(search_new(solver->context, &solver->rule, &solver->search));
    return search_wins(solver->search, &position->board.piles, &position->first_wins);
}

static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    return search_next_move(position->solver->search, &position->board.piles, pile, move, found);
}

const PositionMethod search_method = {ANSWER_SEARCH, PILE_SHAPES, IN_MISERE_PLAY, solve, next_move};
