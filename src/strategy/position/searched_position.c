/* Misère positions that no theorem covers. */
#include "strategy/position/position.h"

static Status solve(Position *position, bool *applies) {
    Solver *const solver = position->solver;
    *applies = position->misere && has_pile_values(&solver->rule);
    if (!*applies)
        return OK;
    if (!solver->search)
        TRY(search_new(solver->context, &solver->rule, &solver->search));
    return search_wins(solver->search, &position->piles, &position->first_wins);
}

static Status next_move(Position *position, size_t index, Move *move, bool *found) {
    return search_next_move(position->solver->search, &position->piles, index, move, found);
}

static void explain(const Position *position, Text *text) {
    (void)position;
    text_add(text, "No theorem covers this misère position, so its game tree was searched.");
}

const PositionMethod search_method = {"search", solve, next_move, explain, BASIS_SEARCH};
