# Runs the game's automaton over the pile's digits, and for the move a second one.

#@ part automaton
#@ need long_integers


# An automaton reads the pile's digits in base BASE. Start in state 0, and let each digit lead to
# NEXT[state][digit]. The last state says whether the pile wins.
BASE = $base
NEXT = [$next]
WINS = [$wins]
#@ if with_move
#@ include best_left
#@ end
#@ include open_solver
#@ if is_decimal
    digits = [int(digit) for digit in pile]
#@ elif is_binary
    digits = [int(digit) for digit in bin(int(pile))[2:]]
#@ else
#@ need to_digits
    digits = to_digits(int(pile), $digits_per_decimal * len(pile))  # leading zeros do no harm
#@ end
    state = 0
    for digit in digits:
        state = NEXT[state][digit]
#@ if not with_move
    return WINS[state] == 1
#@ else
#@ need from_digits
    if not WINS[state]:
        return None
    left = best_left(digits)
    return int(pile) - from_digits(left) if left else 0
#@ end

#@ part best_left

# The least winning move leaves the greatest losing pile, which a second automaton finds. It reads a
# pile and a smaller one side by side, by PAIR_NEXT[state][the pile's digit][the other's]. It accepts
# if the move is legal, and leaves a loss.
PAIR_NEXT = [$pair_next]
IS_WINNING_MOVE = [$is_winning_move]
steps_back = {}  # kept for best_left


def best_left(digits):
    """The digits of the greatest losing pile that a move can leave, or None."""
    # Backwards: the states from which the remaining digits can end in a winning move.
    good = [frozenset(state for state, yes in enumerate(IS_WINNING_MOVE) if yes)]
    for digit in reversed(digits):
        key = digit, good[-1]
        if key not in steps_back:
            steps_back[key] = frozenset(state for state, row in enumerate(PAIR_NEXT)
                                        if not good[-1].isdisjoint(row[digit]))
        good.append(steps_back[key])
    if 0 not in good.pop():
        return None
    # Forwards: always the greatest digit that keeps to those.
    state, left = 0, []
    for digit in digits:
        row, allowed = PAIR_NEXT[state][digit], good.pop()
        left.append(max(d for d in range(BASE) if row[d] in allowed))
        state = row[left[-1]]
    return left

#@ part to_digits


def to_digits(n, count):
    """By halves, which is quick on long numbers."""
    if count == 1:
        return [n]
    high, low = divmod(n, BASE**(count // 2))
    return to_digits(high, count - count // 2) + to_digits(low, count // 2)

#@ part from_digits


def from_digits(digits):
    if len(digits) == 1:
        return digits[0]
    half = len(digits) // 2
    return from_digits(digits[:-half]) * BASE**half + from_digits(digits[-half:])
