# Levine's recurrence, for the moves 1 to $shifted // $divisor.

#@ part levine_value


def value(n):
    """The pile's nim-value. At a multiple of the divisor it is the most that may be taken. Any other pile has the
    value of the one that is just out of reach, and steps of one size are taken together."""
    divisor, pile = $divisor, $shifted
    for _ in range(10**8):
        most, excess = divmod(pile, divisor)
        if not most or not excess:
            return most
        pile -= excess + -excess % (most + 1)
    sys.exit("the recurrence takes too many steps")

#@ part levine_take


def next_take(n, target, after):
    """The amount above `after` that leaves the nim-value `target`, or 0. Just one pile in reach has that value, and
    the same steps lead up to it."""
    divisor, pile = $divisor, $shifted
    lowest, rest = pile - pile // divisor, target * divisor
    if rest > pile or after:
        return 0
    for _ in range(10**8):
        if rest >= lowest:
            return pile - rest
        step = rest // (divisor - 1) + 1
        gap = min(lowest, step * (divisor - 1)) - rest
        rest += gap + -gap % step
    sys.exit("the recurrence takes too many steps")
