# The move in an octal game, from its nim-values.

#@ part octal


# For each amount from 0, what taking it may leave: nothing (1), one pile (2), two (4).
CODE = $octal_code

# The nim-values of the preperiod, and of one period.
PREPERIOD = $preperiod
VALUES = [$nim_values]
#@ include stand_in


def value(n):
    return VALUES[n if n < PREPERIOD else PREPERIOD + (n - PREPERIOD) % PERIOD]
#@ include open_solver
    n = stand_in(pile)
    if value(n) == 0:
        return None
    # A winning move leaves one pile of value 0, or two of equal value.
    for take, digit in enumerate(map(int, CODE[:n + 1])):
        left = n - take
        if digit & (2 if left else 1) and value(left) == 0:
            return take, 0
        if digit & 4:
            for part in range(1, left // 2 + 1):
                if value(part) == value(left - part):
                    return take, part
