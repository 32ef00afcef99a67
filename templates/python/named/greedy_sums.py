# The theorem of greedy sums, for one pile whose moves after the opening are 1 to $reach.

#@ part bisect
from bisect import bisect

#@ part greedy_sums
#@ need bisect


def reach(amount):
    """The most that may be taken after a move of this amount."""
#@ if statements
    $statements
#@ end
    return $reach


def most_at_opening(n):
    return min(n, $first_reach) if n else 0


# The first term is 1. After a term T comes T + H, where H is the least term with reach(H) >= T; if there is none,
# the terms end. They are kept in runs that have one step H.
starts = []


def extend_terms(n):
    global steps, step, run  # the term H, and the run that it lies in
    if not starts:
        starts.append(1)
        steps, step, run = [], 1, 0
    for _ in range(10**7):
        top = starts[-1]
        if top > n:
            return
        most = reach(step)
        if most >= top:
            starts.append(top + ((most - top) // step + 1) * step)
            steps.append(step)
        elif step < top:
            step += steps[run]
            run += step == starts[run + 1]
        else:
            return
    sys.exit("the greedy sum has too many terms to choose from")


def greatest_term(most):
    run = bisect(starts, most) - 1
    return starts[run] if run == len(steps) else most - (most - starts[run]) % steps[run]


def winning_take(n, after):
    """The least amount above `after` that wins, or 0. Take terms from the pile greedily: the amounts that win are
    the whole, and each rest that was left by a term beyond its reach."""
#@ if misere
    take = rest = n - 1
#@ else
    take = rest = n
#@ end
    extend_terms(rest)
    while rest > after:
        term = greatest_term(rest)
        rest -= max((rest - after - 1) // term, 1) * term  # the last of all the terms may be repeated
        if rest > after and reach(rest) < term:
            take = rest
    return take if after < take <= most_at_opening(n) else 0


def wins(n):
#@ if misere
    return most_at_opening(n) < 1 or winning_take(n, 0) != 0
#@ else
    return winning_take(n, 0) != 0
#@ end

#@ part greedy_take


def next_take(n, target, after):
    return 0 if target else winning_take(n, after)
