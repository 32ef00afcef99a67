# The legal moves. $statements are written from the rule.

#@ part list_takes
#@ if has_fixed_takes


takes = []
listed = 0  # `takes` has all the amounts up to this


def list_takes(most):
    """The amounts that may be taken, least first: those up to `most`, and perhaps more."""
    global takes, listed
    if most <= listed:
        return takes
    listed = most = 2 * most if most < 10**6 else most
    takes = []
    $statements
    takes.sort()
    return takes
#@ else


def list_takes(n, most):
    """The amounts up to `most` that may be taken from pile n, least first."""
    takes = []
    if most == 0:
        return takes
    $statements
    return sorted(takes)
#@ end

#@ part take_if_legal


def add_take(takes, take, most):
    if 1 <= take <= most:
        takes.append(take)

#@ part add_take
#@ need take_if_legal
add_take($a, $b, most)
#@ part lower_most
most = min(most, $a)
#@ part start_barred
barred = []
#@ part remove_barred
takes = list(set(takes).difference(barred))
#@ part history: they are set before they are read
#@ part for_window
#@ need few
for $a in few(range($b, $c + 1)):

#@ part few


def few(numbers):
    if numbers.stop - numbers.start > 10**7:
        sys.exit("there are too many moves to try")
    return numbers

#@ part moves_of_takes


def list_moves(game):
    n = game[0]
#@ if has_fixed_takes
    return [(n - take,) for take in list_takes(n) if take <= n]
#@ else
    return [(n - take,) for take in list_takes(n, n)]
#@ end

#@ part moves_that_split
#@ need few
#@ if is_octal


# For each amount from 0, what taking it may leave: nothing (1), one pile (2), two (4).
CODE = $octal_code
#@ end


def list_moves(game):
    n = game[0]
#@ if is_octal
    moves = []
    for take, digit in enumerate(map(int, CODE[:n + 1])):
        if take and digit & (2 if take < n else 1):
            moves.append((n - take,))
        if digit & 4:
#@ if most_split
            most = min((n - take) // 2, $most_split)  # the nim-values repeat, so the first winning split is among these
#@ else
            most = (n - take) // 2
#@ end
            moves += [(n - take - part, part) for part in few(range(1, most + 1))]
    return moves
#@ elif is_lasker
    return [(rest,) for rest in few(range(n))] + [(n - part, part) for part in range(1, n // 2 + 1)]
#@ else
    return [(n - part, part) for part in few(range(1, (n + 1) // 2))]
#@ end

#@ part split_moves


def parts_of(game, parts, times):
    """The parts are left so many times, least first. An empty part is no pile."""
    if min(parts + [times]) < 0:
        return game
#@ if needs_only_parity
    times = min(times, 2 + times % 2)  # equal parts cancel in pairs
#@ else
    if times > 10**7 and any(parts):
        sys.exit("the move leaves too many piles")
#@ end
    left = tuple(sorted(part for part in parts if part for _ in range(times)))
    return left if left or game[0] else game

#@ part moves_of_arrows


def results(game):
    $statements


def list_moves(game):
    """A result that changes nothing, or has a negative pile, is no move."""
    moves = []
    for left in results(game):
        if left != game and min(left, default=0) >= 0:
            moves.append(left)
        if len(moves) > 1 << 22:
            sys.exit("there are too many moves to try")
    return moves

#@ part start_move
left = []
#@ part copy_game
left = list(game)
#@ part set_place
left[$a] = $b
#@ part carry_piles
left += game[$a:$b]
#@ part end_move
yield tuple(left)
#@ part end_split
#@ need split_moves
yield parts_of(game, left, $a)
