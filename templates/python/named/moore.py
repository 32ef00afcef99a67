# Moore's Nim, in which a move takes from up to $constant piles.

#@ part moore_score


def modulus():
    """One more than the most piles that a move may take from."""
    return ($constant) + 1


def ones_at(game, place):
    return sum(pile >> place & 1 for pile in game)
#@ include open_score
#@ if misere
    if max(game) <= 1:
        return int(sum(game) % modulus() != 1)
#@ end
    return int(any(ones_at(game, place) % modulus() for place in range(max(game).bit_length())))

#@ part moore_moves


def settle_place(game, rest, place):
    """Makes the ones at a binary place a multiple of the modulus. A pile that has lost a one is free to have anything
    lower down. Ones are set in those if they are enough, and else are cleared in others."""
    free = [i for i, pile in enumerate(game) if rest[i] < pile]
    for i in free:
        rest[i] &= ~(1 << place)
    filled = [i for i, pile in enumerate(rest) if pile >> place & 1]
    excess = len(filled) % modulus()
    for i in free[:modulus() - excess] if modulus() - excess <= len(free) else filled[:excess]:
        rest[i] ^= 1 << place
#@ if misere


def leave_ones(game):
    """Leaves only piles of 1, and one more of them than a multiple of the modulus. Large piles are emptied first."""
    filled = sorted((pile == 1, i) for i, pile in enumerate(game) if pile)
    kept = {i for _, i in filled[(len(filled) - 1) % modulus():]}
    return tuple(int(i in kept) for i in range(len(game)))
#@ end


def list_moves(game):
    """One winning move, from a position that wins."""
#@ if misere
    if sum(pile > 1 for pile in game) < modulus():
        return [leave_ones(game)] if any(game) else []
#@ end
    rest = list(game)
    for place in reversed(range(max(game).bit_length())):
        settle_place(game, rest, place)
    return [tuple(rest)]
