# Functions that give a pile, or a game, its nim-value or its outcome.

#@ part open_judge


def $judge(n):
#@ if finds_values
    """The pile's nim-value."""
#@ end

#@ part open_score


def score(game):
#@ if finds_values
    """The game's nim-value."""
#@ else
    """1 if the player to move wins, and else 0."""
#@ end

#@ part pile_formula
#@ include open_judge
#@ if finds_values
    return $formula
#@ else
    return not ($formula)
#@ end

#@ part game_formula
#@ include open_score
#@ if statements
    $statements
#@ end
#@ if finds_values
    return $formula
#@ else
    return 0 if ($formula) else 1
#@ end

#@ part score_of_pile
#@ include open_score
    return $judge(game[0])

#@ part listed_period


# For the first $preperiod piles, and then for one period.
VALUES = [$values]
#@ include open_judge
    past = n - $preperiod
#@ if rises
    return VALUES[n] if past < 0 else VALUES[$preperiod + past % $period] + past // $period * $rise
#@ else
    return VALUES[n if past < 0 else $preperiod + past % $period]
#@ end

#@ part read_digits_in_step


# An automaton reads the piles' digits side by side, from the first. Each pile's digit times its weight adds up
# to a letter, which leads to the next state. It starts in state 0, and the last state gives the answer.
LETTERS = $letters
WEIGHTS = [$weights]
NEXT = [$next]
ANSWERS = [$values]


def read_in_step(piles):
    places, rest, state = [1, 1], list(piles), 0
    while places[-1] <= max(piles):
#@ if is_quadratic
        places.append($base * places[-1] + places[-2])
#@ else
        places.append($base * places[-1])
#@ end
    for place in places[:0:-1]:
        letter = 0
        for i, weight in enumerate(WEIGHTS):
            digit, rest[i] = divmod(rest[i], place)
            letter += weight * digit
        state = NEXT[state * LETTERS + letter]
    return ANSWERS[state]

#@ part pile_by_automaton
#@ include open_judge
    return read_in_step([n])

#@ part game_by_automaton
#@ include open_score
    return read_in_step(game)

#@ part pile_table: its limit is MOST_TABULATED in plan.h


table = []
#@ if finds_lengths
lengths = []  # of each pile's game, when the winner hurries and the loser stalls
#@ end


def work_out(n):
#@ if has_splits
#@ need mex
    table.append(mex({table[move[0]] ^ table[move[1]] if move[1:] else table[move[0]] for move in list_moves((n,))}))
#@ else
#@ if has_fixed_takes
#@ need takewhile
    rests = (n - take for take in takewhile(lambda take: take <= n, takes))
#@ else
    rests = (n - take for take in list_takes(n, n))
#@ end
#@ if finds_lengths
    rests = list(rests)
#@ elif misere
    rests = list(rests)
#@ end
#@ if finds_values
#@ need mex
    table.append(mex({table[rest] for rest in rests}))
#@ elif misere
    table.append(not rests or not all(table[rest] for rest in rests))
#@ else
    table.append(not all(table[rest] for rest in rests))
#@ end
#@ end
#@ if finds_lengths
    if table[n]:
        lengths.append(min((lengths[rest] + 1 for rest in rests if not table[rest]), default=0))
    else:
        lengths.append(max((lengths[rest] + 1 for rest in rests), default=0))
#@ end
#@ include open_judge
#@ if has_period
    n = min(n, $preperiod + (n - $preperiod) % $period)
#@ end
    if n > 10**8:
        sys.exit("the pile is too large for a table")
#@ if has_fixed_takes
    list_takes(n)
#@ end
    while len(table) <= n:
        work_out(len(table))
    return table[n]

#@ part takewhile
from itertools import takewhile

#@ part forget_takes
#@ if has_fixed_takes
listed, takes = 0, []
#@ end

#@ part forget: what was worked out under the parameters before
#@ include forget_takes
#@ if has_terms
starts.clear()
#@ end
#@ if has_table
table.clear()
#@ if finds_lengths
lengths.clear()
#@ end
#@ end
#@ if has_search
scores.clear()
#@ end
