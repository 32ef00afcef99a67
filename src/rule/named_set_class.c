/* The least member of each infinite set in a residue class. "None" is always a theorem:
 * see docs/proofs.md. */
#include "base/primes.h"
#include "rule/named_set.h"

/* How many limbs of palindromes a search goes through before it gives up. */
enum { MOST_PALINDROME_LIMBS = 1 << 11 };

typedef struct {
    mpz_srcptr from;
    uint64_t residue, modulus;
} Class;

/* Powers mod m are on their cycle after log2(m) steps. */
static Finding power_in_class(mpz_srcptr base, const Class *class, mpz_ptr member) {
    const uint64_t factor = mpz_fdiv_ui(base, class->modulus);
    const uint64_t first = least_exponent(base, class->from);
    const uint64_t on_cycle = first + 32;
    const uint64_t cycle_start = power_mod(factor, on_cycle, class->modulus);
    uint64_t residue = power_mod(factor, first, class->modulus);
    for (uint64_t exponent = first; exponent <= on_cycle || residue != cycle_start; exponent++) {
        if (residue == class->residue)
            return bounded_power(member, base, exponent, class->from);
        residue = residue * factor % class->modulus;
    }
    return MEMBER_NONE;
}

static Finding polynomial_in_class(uint64_t exponent, const Class *class, mpz_ptr member) {
    INTEGER(root);
    least_root(root, exponent, class->from);
    const uint64_t start = mpz_fdiv_ui(root, class->modulus);
    for (uint64_t step = 0; step < class->modulus; step++)
        if (power_mod(start + step, exponent, class->modulus) == class->residue) {
            mpz_add_ui(root, root, step);
            return bounded_power(member, root, exponent, class->from);
        }
    return MEMBER_NONE;
}

static Finding triangular_in_class(const Class *class, mpz_ptr member) {
    INTEGER(index);
    least_triangular_index(index, class->from);
    triangular_number(member, index);
    const uint64_t start = mpz_fdiv_ui(index, class->modulus);
    uint64_t residue = mpz_fdiv_ui(member, class->modulus);
    for (uint64_t step = 0; step < 2 * class->modulus; residue = (residue + start + ++step) % class->modulus)
        if (residue == class->residue) {
            mpz_add_ui(index, index, step);
            triangular_number(member, index);
            return MEMBER_FOUND;
        }
    return MEMBER_NONE;
}

static Finding linear_in_class(const NamedSet *named, const Class *class, mpz_ptr member) {
    named_set_next(named, class->from, member);
    const uint64_t step = mpz_fdiv_ui(named->size, class->modulus);
    const uint64_t gap =
        (class->residue + class->modulus - mpz_fdiv_ui(member, class->modulus)) % class->modulus;
    const uint64_t common = gcd_word(step, class->modulus);
    if (gap % common)
        return MEMBER_NONE;
    INTEGER(inverse);
    const uint64_t cycle = class->modulus / common;
    if (cycle > 1 && mpz_invert(inverse, WORD(step / common), WORD(cycle)))
        mpz_addmul_ui(member, named->size, gap / common * mpz_get_ui(inverse) % cycle);
    return MEMBER_FOUND;
}

/* Once a factorial is 0 mod m, all later ones are. */
static Finding factorial_in_class(const Class *class, mpz_ptr member) {
    uint64_t index = least_factorial(member, class->from);
    for (uint64_t residue = mpz_fdiv_ui(member, class->modulus); residue != class->residue;) {
        if (residue == 0)
            return MEMBER_NONE;
        residue = multiply_mod(residue, ++index, class->modulus);
    }
    mpz_fac_ui(member, index);
    return MEMBER_FOUND;
}

/* The recurrence can be run backwards, so its pairs mod m return to where they began. */
static Finding fibonacci_in_class(const Class *class, mpz_ptr member) {
    INTEGER(previous);
    uint64_t index = least_fibonacci(member, previous, class->from);
    const uint64_t start[2] = {mpz_fdiv_ui(previous, class->modulus), mpz_fdiv_ui(member, class->modulus)};
    for (uint64_t before = start[0], residue = start[1]; residue != class->residue; index++) {
        const uint64_t next = (before + residue) % class->modulus;
        before = residue;
        residue = next;
        if (before == start[0] && residue == start[1])
            return MEMBER_NONE;
    }
    mpz_fib_ui(member, index);
    return MEMBER_FOUND;
}

/* A class coprime to m holds primes without end (Dirichlet). In any other, all share a prime factor
 * with m. */
static Finding prime_in_class(const NamedSet *named, const Class *class, mpz_ptr member) {
    const uint64_t common = gcd_word(class->residue, class->modulus);
    if (common == 1) {
        mpz_set(member, class->from);
        raise_to_class(member, class->residue, class->modulus);
        return next_prime_in_steps(named, member, class->modulus);
    }
    const uint64_t prime = least_factor(common, 2);
    if (named->kind == SET_PRIME_POWERS)
        return power_in_class(WORD(prime), class, member); /* 1 is not in this class */
    mpz_set_ui(member, prime);
    return prime % class->modulus == class->residue && mpz_cmp(member, class->from) >= 0 ? MEMBER_FOUND
                                                                                         : MEMBER_NONE;
}

static Finding palindrome_in_class(const NamedSet *named, const Class *class, mpz_ptr member) {
    if (class->modulus % 10 == 0 && class->residue % 10 == 0)
        return MEMBER_NONE; /* no palindrome ends in 0 */
    INTEGER(candidate);
    mpz_set(member, class->from);
    for (size_t limbs = 0; limbs < MOST_PALINDROME_LIMBS; limbs += mpz_size(member)) {
        mpz_set(candidate, member);
        raise_to_class(candidate, class->residue, class->modulus);
        named_set_next(named, candidate, member);
        if (mpz_fdiv_ui(member, class->modulus) == class->residue)
            return MEMBER_FOUND;
    }
    return MEMBER_UNKNOWN;
}

Finding named_set_next_in_class(const NamedSet *named, mpz_srcptr from, uint64_t residue, uint64_t modulus,
                                mpz_ptr member) {
    assert(mpz_sgn(from) > 0 && residue < modulus && modulus <= UINT32_MAX);
    const Class class = {from, residue, modulus};
    if (modulus == 1)
        return named_set_next(named, from, member);
    switch (named->kind) {
    case SET_POWERS: return power_in_class(named->size, &class, member);
    case SET_POLYNOMIAL: return polynomial_in_class(mpz_get_ui(named->size), &class, member);
    case SET_LINEAR: return linear_in_class(named, &class, member);
    case SET_FACTORIALS: return factorial_in_class(&class, member);
    case SET_TRIANGULAR: return triangular_in_class(&class, member);
    case SET_FIBONACCI: return fibonacci_in_class(&class, member);
    case SET_PALINDROMES: return palindrome_in_class(named, &class, member);
    case SET_DESCRIBED: mpz_set(member, from); return MEMBER_UNKNOWN;
    case SET_PRIMES:
    case SET_PRIME_POWERS: break;
    }
    return prime_in_class(named, &class, member);
}
