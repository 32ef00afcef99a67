/* The winner, the winning moves and the reasons. */
#include "api/position.h"

takeaway_status takeaway_solve(takeaway_position *position, bool *first_player_wins) {
    Instance *instance;
    position->solved_under = position->moves_given = 0;
    TRY(position_prepare(position, false, &instance));
    TRY(budget_spend(context_of(position), STEPS_PER_CALL, 0, END_UNCOUNTED));
    TRY(position_solve(&position->position));
    position->solved_under = instance->serial;
    *first_player_wins = position->position.first_wins;
    return OK;
}

static Status require_solved(takeaway_position *position) {
    Instance *instance;
    TRY(game_enter(position->game, &instance));
    return position->solved_under == instance->serial
               ? OK
               : BAD_INPUT(context_of(position), "solve the position first");
}

takeaway_status takeaway_next_move(takeaway_position *position, const takeaway_move **move) {
    PositionMove *const cursor = &position->cursor;
    TRY(require_solved(position));
    TRY(budget_spend(context_of(position), STEPS_PER_CALL, 0, END_UNCOUNTED));
    if (position->moves_given) {
        TRY(require_whole(position));
        position_step_past(&position->position, cursor);
    } else {
        cursor->pile = 0;
        mpz_set_ui(cursor->move.take, 0);
        mpz_set_ui(cursor->move.split, 0);
    }
    bool found;
    const Status status = position_next_move(&position->position, cursor, &found);
    if (status != OK) /* the cursor may be anywhere, so the position must be solved again */
        position->solved_under = 0;
    TRY(status);
    assert(!found || mpz_sgn(cursor->move.take) > 0 || mpz_sgn(cursor->move.split) > 0);
    assert(found || position->moves_given || !position->position.first_wins || position->game->misere);
    const bool both = cursor->pile == position->position.piles.count;
    position->move =
        (takeaway_move){both ? TAKEAWAY_BOTH_PILES : cursor->pile, cursor->move.take, cursor->move.split};
    position->moves_given++;
    *move = found ? &position->move : NULL;
    return OK;
}

takeaway_status takeaway_nim_value(takeaway_position *position, mpz_ptr value) {
    TRY(require_solved(position));
    if (position->game->misere)
        return no_misere_values(context_of(position));
    /* The nim-value may need more of a held pile than the winner did. What it needs serves the winner too. */
    Instance *instance;
    size_t large_values;

    TRY(position_prepare(position, true, &instance));
    return position_nim_sum(&position->position, value, &large_values);
}

/* A streamed pile's stand-in may be small enough for a table, but the answer rests on a period all the same.
 */
static Status prepare_account(takeaway_position *position) {
    const Cycle *cycle;
    TRY(require_solved(position));
    if (!position->intake.reduced_under || position->position.method != &one_pile_method)
        return OK;
    return solver_cycle(position->position.solver, outcome_sense(position->game), EFFORT_FULL, &cycle);
}

takeaway_status takeaway_method(takeaway_position *position, const char **method) {
    TRY(prepare_account(position));

    static const char *const names[] = {[BASIS_CLOSED_FORM] = "closed-form",
                                        [BASIS_PERIOD] = "period",
                                        [BASIS_TABLE] = "table",
                                        [BASIS_SEARCH] = "search"};
    const Basis basis = position->position.method->basis;
    *method = names[basis == BASIS_OF_PILES ? strategy_basis(position->position.strategy) : basis];
    return OK;
}

takeaway_status takeaway_explain(takeaway_position *position, const char **reason) {
    TRY(prepare_account(position));

    text_free(&position->reason);
    position->position.method->explain(&position->position, &position->reason);
    *reason = text_string(&position->reason);
    return text_status(context_of(position), &position->reason);
}
