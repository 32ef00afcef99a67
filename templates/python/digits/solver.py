# The pieces that several solvers of one pile share.

#@ part solver_alone: a file with no main loop
# $about
import sys
$helpers
$code

#@ part open_solver: the head of the function that solves one pile


def $solver(pile):
#@ if splits
    """The first winning move as (take, split), or None if the pile loses."""
#@ elif with_move
    """The first winning move, or None if the pile loses."""
#@ end

#@ part stand_in: reduces a pile of any length to a small one with the same answer


#@ if has_floor
# From FLOOR on, piles that differ by PERIOD have the same answer.
FLOOR = $floor
#@ else
# Piles that differ by PERIOD have the same answer.
#@ end
PERIOD = $period


def stand_in(pile):
    """The least such pile. int() is slow on long text, so it is given pieces."""
    n = 0
    for start in range(0, len(pile), 500):
        piece = pile[start:start + 500]
        n = n * 10**len(piece) + int(piece)
#@ if has_floor
        if n >= FLOOR:
            n = FLOOR + (n - FLOOR) % PERIOD
#@ else
        n %= PERIOD
#@ end
    return n
