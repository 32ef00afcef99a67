/* A position that is one game under an arrow rule. */
#include "positions/position.h"

static Status solve(Position *position, bool *applies) {
    TupleSolver *tuples;
    *applies = !position->widest;
    if (!*applies)
        return OK;
    TRY(position_tuples(position, &tuples));
    TRY(tuples_value(tuples, MEASURE_OUTCOME, &position->game_piles, position->one_pile.value,
                     &position->one_pile.basis));
    position->first_wins = mpz_sgn(position->one_pile.value) != 0;
    return OK;
}

static Status next_key(Position *position, KeyCursor *cursor, bool *found) {
    TupleSolver *tuples;
    TRY(position_tuples(position, &tuples));
    return tuples_next_move(tuples, MEASURE_OUTCOME, &position->game_piles, WORD(0), cursor, found);
}

const PositionMethod one_game_method = {
    ANSWER_ONE_GAME, ARROW_SHAPES | PILE_SHAPES, IN_NORMAL_PLAY | IN_MISERE_PLAY, solve, NULL, next_key};
