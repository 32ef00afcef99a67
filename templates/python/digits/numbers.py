# Helper functions. A pile stays a string of digits where it can, since int() is slow on long ones.

#@ part long_integers: lets Python read and print them


if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)  # the default is 4300

#@ part below


def below(a, b):
    return (len(a), a) < (len(b), b)

#@ part residue


def residue(pile, modulus):
    """int() is slow on long text, so it is given pieces."""
    r = 0
    for start in range(0, len(pile), 500):
        piece = pile[start:start + 500]
        r = (r * 10**len(piece) + int(piece)) % modulus
    return r

#@ part digits_of_number: a solver gives Python's own integers
$a
