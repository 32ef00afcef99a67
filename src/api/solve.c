/* The winner, the winning moves and the reasons. */
#include "api/position.h"

static Status work_out(takeaway_position *position) {
    if (!position->is_worked_out)
        TRY(position_solve(&position->position));
    position->is_worked_out = true;
    return OK;
}

/* The slot for a position that was a long pile and is now a small one; else NULL. */
static Answer *answer_slot(takeaway_position *position) {
    const Piles *const piles = &position->position.piles;
    const bool is_reduced = position->intake.held_count && piles->count == 1 &&
                            !(piles->entries[0] & LARGE_PILE) &&
                            has_pile_values(&position->position.solver->rule);
    return is_reduced ? &position->answers[piles->entries[0] % KEPT_ANSWERS] : NULL;
}

takeaway_status takeaway_solve(takeaway_position *position, bool *first_player_wins) {
    Instance *instance;
    position->solved_under = 0;
    TRY(position_prepare(position, false, &instance));
    position->is_worked_out = false;
    position->moves_given = 0;
    Answer *const answer = position->answer = answer_slot(position);
    if (answer && answer->serial == instance->serial && answer->pile == position->position.piles.entries[0]) {
        position->position.first_wins = answer->first_wins;
    } else {
        TRY(work_out(position));
        if (answer)
            *answer = (Answer){instance->serial, position->position.piles.entries[0],
                               .first_wins = position->position.first_wins};
    }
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

/* A failed search leaves the cursor anywhere, so the position must then be solved again. */
static Status find_next_move(takeaway_position *position, bool *found) {
    PositionMove *const cursor = &position->cursor;
    TRY(work_out(position));
    if (position->moves_given) {
        position_step_past(&position->position, cursor);
    } else {
        cursor->pile = 0;
        mpz_set_ui(cursor->move.take, 0);
        mpz_set_ui(cursor->move.split, 0);
    }
    const Status status = position_next_move(&position->position, cursor, found);
    if (status != OK)
        position->solved_under = 0;
    const bool both = cursor->pile == position->position.piles.count;
    position->move =
        (takeaway_move){both ? TAKEAWAY_BOTH_PILES : cursor->pile, cursor->move.take, cursor->move.split};
    return status;
}

takeaway_status takeaway_next_move(takeaway_position *position, const takeaway_move **move) {
    TRY(require_solved(position));
    if (position->moves_given)
        TRY(require_whole(position));
    Answer *const answer = position->answer;
    bool found;
    if (answer && answer->knows_move) {
        found = answer->has_move;
        position->move = (takeaway_move){0, view_word(&position->take, answer->take),
                                         view_word(&position->split, answer->split)};
    } else {
        TRY(find_next_move(position, &found));
    }
    if (answer && !answer->knows_move) { /* a move is no larger than its pile */
        answer->knows_move = true;
        answer->has_move = found;
        answer->take = mpz_get_ui(position->move.take);
        answer->split = mpz_get_ui(position->move.split);
    }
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
    position->answer = NULL;
    TRY(position_prepare(position, true, &instance));
    return position_nim_sum(&position->position, value, &large_values);
}

takeaway_status takeaway_method(takeaway_position *position, const char **method) {
    TRY(require_solved(position));
    TRY(work_out(position));
    static const char *const names[] = {[BASIS_CLOSED_FORM] = "closed-form",
                                        [BASIS_PERIOD] = "period",
                                        [BASIS_TABLE] = "table",
                                        [BASIS_SEARCH] = "search"};
    const Basis basis = position->position.method->basis;
    *method = names[basis == BASIS_OF_PILES ? strategy_basis(position->position.strategy) : basis];
    return OK;
}

takeaway_status takeaway_explain(takeaway_position *position, const char **reason) {
    TRY(require_solved(position));
    TRY(work_out(position));
    text_free(&position->reason);
    position->position.method->explain(&position->position, &position->reason);
    *reason = text_string(&position->reason);
    return text_status(context_of(position), &position->reason);
}
