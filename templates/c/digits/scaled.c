/* Moves with a common factor. Another method has written the solver of the game without it. In misere play
 * each outcome comes later by the least move. */

//@ part scaled

/* So much for the smaller game. Each real move is FACTOR times as large. */
#define FACTOR "$factor"
//@ if least_move
#define LEAST_MOVE "$least_move"
//@ end
//@ include open_solver
    const char *n = pile;
//@ if least_move
//@ need below minus
    if (below(n, LEAST_MOVE))
//@ if with_move
        return "0";
//@ else
        return true;
//@ end
    n = minus(n, LEAST_MOVE);
//@ end
//@ if with_move
//@ need over times
    const char *take = smaller_first_move(over(n, FACTOR));
    return take ? times(take, FACTOR) : NULL;
//@ else
//@ need over
    return smaller_wins(over(n, FACTOR));
//@ end
}
