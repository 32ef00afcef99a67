/* The winner, the winning moves and the reasons. */
#include "explain/position.h"
#include "query/queries.h"

takeaway_status takeaway_solve(takeaway_position *position, bool *first_player_wins) {
    uint64_t serial;
    position->solved_under = position->moves_given = 0;
    TRY(position_prepare(position, NEEDS_WINNER, &serial));
    TRY(budget_spend(context_of(position), STEPS_PER_CALL, 0, END_UNCOUNTED));
    TRY(position_solve(&position->position));
    position->solved_under = serial;
    *first_player_wins = position->position.first_wins;
    return OK;
}

static Status require_solved(takeaway_position *position) {
    uint64_t serial;
    TRY(position_enter(position, &serial));
    return position->solved_under == serial ? OK
                                            : BAD_INPUT(context_of(position), "solve the position first");
}

static Status next_winning_move(takeaway_position *position, BoardMove *move, bool *found) {
    if (position->streamed_without_moves && position->position.first_wins)
        return UNDECIDED(
            context_of(position),
            "the first player wins, but the move may be as long as the pile, which was too long to keep");
    return position_next_move(&position->position, move, found);
}

takeaway_status takeaway_next_move(takeaway_position *position, const takeaway_move **move) {
    BoardMove *const winning = &position->winning;
    TRY(require_solved(position));
    TRY(budget_spend(context_of(position), STEPS_PER_CALL, 0, END_UNCOUNTED));
    if (position->moves_given) {
        TRY(require_whole(position));
        TRY(position_step_past(&position->position, winning));
    } else {
        board_move_rewind(winning, 0, 1);
    }
    bool found;
    const Status status = next_winning_move(position, winning, &found);
    if (status != OK) /* the search may be anywhere, so the position must be solved again */
        position->solved_under = 0;
    TRY(status);
    assert(!found || mpz_sgn(winning->move.take) > 0 || mpz_sgn(winning->move.split) > 0 ||
           winning->cursor.key.count);
    assert(found || position->moves_given || !position->position.first_wins ||
           position_is_misere(&position->position));
    position->moves_given++;
    return give_move(position, winning, found, move);
}

takeaway_status takeaway_nim_value(takeaway_position *position, mpz_ptr value) {
    TRY(require_solved(position));
    if (position_is_misere(&position->position))
        return no_misere_values(context_of(position));
    /* The nim-value may need more of a held pile than the winner did. What it needs serves the winner too. */
    uint64_t serial;
    TRY(position_prepare(position, NEEDS_NIM_VALUE, &serial));
    if (position->position.method->kind != ANSWER_SUM)
        TRY(position_add_values(&position->position));
    mpz_set(value, position->position.sum.nim_sum);
    return OK;
}

takeaway_status takeaway_length(takeaway_position *position, mpz_ptr length) {
    TRY(require_whole(position));
    TRY(require_solved(position));
    return position_length(&position->position, length);
}

/* A pile's stand-in may be small enough for a table, but the answer rests on a period all the same.
 */
static Status find_basis(takeaway_position *position) {
    const Cycle *cycle;
    TRY(require_solved(position));
    if (!position->has_stand_ins || position->position.method->kind != ANSWER_ONE_PILE)
        return OK;
    return solver_cycle(position->position.solver, outcome_question(position->game), EFFORT_FULL, &cycle);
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
                                        [BASIS_SPARSE] = "search",
                                        [BASIS_FORMULA] = "formula"};
    TRY(find_basis(position));
    *method = names[position_basis(&position->position)];
    return OK;
}

/* The winner is known by now, so a move that is out of reach only makes the explanation shorter. */
static Status explain(takeaway_position *position, BoardMove *move) {
    Position *const solved = &position->position;
    const AnswerKind kind = solved->method->kind;
    Account account = {.position = solved, .has_stand_ins = position->has_stand_ins};
    bool found = false;
    const Status status = next_winning_move(position, move, &found);
    TRY(status == TAKEAWAY_UNDECIDED ? OK : status);
    account.move = status == OK && found ? move : NULL;
    if (kind == ANSWER_ONE_PILE ||
        (kind == ANSWER_SUM && !position_is_mixed(solved) && !position_has_arrows(solved)))
        TRY(solver_certificate(solved->solver,
                               kind == ANSWER_SUM ? NIM_VALUES : outcome_question(position->game),
                               EFFORT_BRIEF, &account.certificate));
    return write_account(&position->reason, &account);
}

takeaway_status takeaway_explain(takeaway_position *position, const char **reason) {
    uint64_t serial;
    TRY(find_basis(position));
    TRY(position_prepare(position, NEEDS_EXPLANATION, &serial));
    text_free(&position->reason);
    BoardMove move = {.width = 1};
    move_init(&move.move);
    const Status status = explain(position, &move);
    board_move_clear(context_of(position), &move);
    *reason = text_string(&position->reason);
    return status == OK ? text_status(context_of(position), &position->reason) : status;
}
