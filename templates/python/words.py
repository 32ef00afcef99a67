# Arithmetic.

#@ part natural


def natural(a):
    if a < 0:
        sys.exit("a number is negative")
    return a

#@ part nonzero


def nonzero(a):
    return a or sys.exit("division by zero")

#@ part as_divisor
#@ need nonzero
nonzero($a)

#@ part factorial
from math import factorial

#@ part gcd
from math import gcd

#@ part isqrt


def isqrt(n):
    root = 1 << (n.bit_length() + 1) // 2
    while root * root > n:
        root = (root + n // root) // 2
    return root

#@ part fibonacci


def fibonacci(n):
    term, after = 0, 1
    for _ in range(n):
        term, after = after, term + after
    return term

#@ part is_fibonacci
#@ need isqrt


def is_fibonacci(n):
    return n > 0 and any(isqrt(near) ** 2 == near for near in (5 * n * n - 4, 5 * n * n + 4))

#@ part golden
#@ need isqrt


def golden(n):
    """n times the golden ratio, rounded down."""
    return (n + isqrt(5 * n * n)) // 2 if n >= 0 else -golden(-n) - 1

#@ part popcount


def popcount(n):
    return bin(n).count("1")

#@ part bit_length


def bit_length(n):
    return n.bit_length()

#@ part trailing_zeros


def trailing_zeros(n):
    return max((n & -n).bit_length() - 1, 0)

#@ part digit_sum


def digit_sum(n):
    return sum(map(int, str(n)))

#@ part nonzero_digits


def nonzero_digits(n):
    return set(map(int, str(max(n, 0)))) - {0}

#@ part least_digit
#@ need nonzero_digits


def least_digit(n):
    return min(nonzero_digits(n), default=0)

#@ part greatest_digit


def greatest_digit(n):
    return int(max(str(n)))

#@ part divisors
#@ need isqrt


def divisors(n):
    small = [divisor for divisor in range(1, isqrt(max(n, 0)) + 1) if n % divisor == 0]
    return small + [n // divisor for divisor in reversed(small) if divisor * divisor < n]

#@ part is_prime
#@ need isqrt


def is_prime(n):
    return n > 1 and all(n % divisor for divisor in range(2, isqrt(n) + 1))

#@ part is_prime_power
#@ need divisors


def is_prime_power(n):
    found = divisors(n)
    return n > 1 and found[1] ** (len(found) - 1) == n

#@ part powers


def powers(base, most):
    power = 1
    while power <= most:
        yield power
        power = power * base if base > 1 else most + 1

#@ part up_from


def up_from(first):
    yield from range(first, first + 10**7)
    sys.exit("there are too many moves to try")

#@ part mex


def mex(values):
    """The least number that isn't among them."""
    return min(set(range(len(values) + 1)).difference(values))

#@ part numbered


def numbered(piles, number):
    """They count from 1."""
    if not 1 <= number <= len(piles):
        sys.exit("there is no pile with that number")
    return piles[number - 1]
