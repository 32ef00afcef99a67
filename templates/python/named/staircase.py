# Staircase Nim, which is Nim on every second step from the lowest.

#@ part staircase_score


def score(game):
    """The game's nim-value. Whatever is moved onto the lowest step, the third and so on can be moved off it again."""
    value = 0
    for pile in game[::2]:
        value ^= pile
    return value

#@ part staircase_moves


def list_moves(game):
    """A winning move gives one of those steps the size that makes the total 0, from above or by moving some down."""
    for step in range(0, len(game), 2):
        lack = (game[step] ^ total) - game[step]
        source = step + (lack > 0)
        if source < len(game) and game[source] >= lack:
            rest = list(game)
            rest[source] -= abs(lack)
            if source > 0:
                rest[source - 1] += abs(lack)
            yield tuple(rest)
#@ if not all_moves
            return
#@ end
