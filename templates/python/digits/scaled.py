# Moves with a common factor. Another method has written the solver of the game without it. In misere play
# each outcome comes later by the least move.

#@ part scaled
#@ need long_integers


# So much for the smaller game. Each real move is FACTOR times as large.
FACTOR = $factor
#@ if least_move
LEAST_MOVE = $least_move
#@ end
#@ include open_solver
    n = int(pile)
#@ if least_move
    if n < LEAST_MOVE:
#@ if with_move
        return 0
#@ else
        return True
#@ end
    n -= LEAST_MOVE
#@ end
#@ if with_move
    take = smaller_first_move(str(n // FACTOR))
    return None if take is None else take * FACTOR
#@ else
    return smaller_wins(str(n // FACTOR))
#@ end
