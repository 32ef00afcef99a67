# Works out one period from finitely many constant moves: by a sieve if they are few, and else by ranges.

#@ part sieve


# The pattern is long, so the program works it out from these moves.
MOVES = [$moves]

#@ if misere
# Piles below the least move have none, and so win.
#@ else
# Pile 0 has no move, and so loses.
#@ end
FIRST_LOSS = $first_loss
#@ include stand_in


def sieve():
    """Which piles win. Each loss marks the piles that can move to it."""
    marked = bytearray([1]) * FIRST_LOSS + bytearray(FLOOR + PERIOD + MOVES[-1])
    n = FIRST_LOSS
    while 0 <= n < FLOOR + PERIOD:
        for take in MOVES:
            marked[n + take] = 1
        n = marked.find(0, n + 1)
    return marked


IS_WON = sieve()
#@ include open_solver
#@ if with_move
    n = stand_in(pile)
    for take in MOVES:
        if take <= n and not IS_WON[n - take]:
            return take
    return 0 if n < FIRST_LOSS else None
#@ else
    return IS_WON[stand_in(pile)] == 1
#@ end

#@ part ranges


# The pattern is long, so the program works it out from these ranges of moves. Those of clause c run
# from STARTS[c] to just before STARTS[c + 1].
MOVES = [$moves]
STARTS = [$starts]

# A pile with no move $stuck.
#@ if misere
STUCK = 0
#@ else
STUCK = None
#@ end

# Which clause applies. Each row is the pile from which it holds, then the clause for each remainder
# mod CYCLE.
CYCLE = $cycle
CHOICES = [$choices]


def clause_at(n):
    row = len(CHOICES) - (1 + CYCLE)
    while CHOICES[row] > n:
        row -= 1 + CYCLE
    return CHOICES[row + 1 + n % CYCLE]
#@ include stand_in


last_loss = []  # for each pile, the greatest losing one up to it, or -1


def move_at(n):
    """The first winning move, or None. It needs last_loss for the smaller piles."""
    clause = clause_at(n)
    answer = STUCK
    for least, most in MOVES[STARTS[clause]:STARTS[clause + 1]]:
        if least > n:
            break
        left = last_loss[n - least]
        if left >= 0 and n - left <= most:
            return n - left
        answer = None
    return answer


def work_up_to(n):
    for known in range(len(last_loss), n):
        last = last_loss[-1] if known else -1
        last_loss.append(known if move_at(known) is None else last)
    return move_at(n)
#@ include open_solver
#@ if with_move
    return work_up_to(stand_in(pile))
#@ else
    return work_up_to(stand_in(pile)) is not None
#@ end
