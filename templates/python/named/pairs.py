# Wythoff's game and Euclid's, whose losing pairs follow a ratio.

#@ part moves_to_come: a function needs no declaration

#@ part over_ratio
#@ need isqrt


def over_ratio(x, a):
    """x / r, rounded down, where r = a + 1 / r; for a = 1 that is the golden ratio."""
    return (isqrt(x * x * (a * a + 4)) - a * x) // 2

#@ part wythoff_score
#@ need over_ratio


def leeway():
    """The amounts that are taken from both piles must differ by less than this."""
    return $constant


def losing_pair(pair):
    """The one with this number, from 0."""
#@ if misere
    if leeway() > 1:
        gap = leeway() * pair + 1
        smaller = (gap + over_ratio(gap, leeway()) - 2) // leeway() + 1
        return smaller, smaller + gap
    if pair < 2:
        return (0, 1) if pair else (2, 2)
#@ end
    smaller = pair + over_ratio(pair, leeway())
    return smaller, smaller + leeway() * pair
#@ include open_score
    return int((min(game), max(game)) != losing_pair(abs(game[0] - game[1]) // leeway()))

#@ part wythoff_moves


def is_legal(game, left):
    fewer, more = sorted((game[0] - left[0], game[1] - left[1]))
    return more > 0 if fewer == 0 else fewer > 0 and more - fewer < leeway()


def list_moves(game):
    """A winning move keeps one pile, as the larger or the smaller of a losing pair, or nearly keeps their gap."""
    middles = [abs(game[0] - game[1]) // leeway()]
    for pile in game:
        as_larger = (pile - over_ratio(pile, leeway())) // leeway()
        middles += [as_larger, pile - as_larger]
    pairs = [losing_pair(pair) for middle in middles for pair in range(max(middle - 1, 0), middle + 2)]
    return [left for pair in pairs for left in (pair, pair[::-1]) if is_legal(game, left)]

#@ part euclid_score
#@ include open_score
    smaller, larger = sorted(game)
    if smaller in (0, larger):
#@ if misere
        return int(smaller == 0)
#@ else
        return int(smaller != 0)
#@ end
    return int(larger * (larger - smaller) > smaller * smaller)  # their ratio exceeds the golden one

#@ part euclid_moves


def list_moves(game):
    """To leave twice the other pile or more never wins."""
    x, y = game
    if not x or not y:
        return []
#@ if is_named
    if x == y:
        return [(0, y)]
#@ end
    return ([(x % y + times * y, y) for times in range(min(x // y, 2))] +
            [(x, y % x + times * x) for times in range(min(y // x, 2))])
