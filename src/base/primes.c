#include "base/primes.h"

/* No composite below 3 * 10^23 is a strong probable prime to all of these (Sorenson and Webster, 2015). */
static const uint64_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

static bool is_strong_probable_prime(uint64_t n, uint64_t base) {
    const int twos = __builtin_ctzll(n - 1);
    uint64_t x = power_mod(base, (n - 1) >> twos, n);
    if (x == 1)
        return true;
    for (int i = 1; i < twos && x != n - 1; i++)
        x = multiply_mod(x, x, n);
    return x == n - 1;
}

bool is_prime_word(uint64_t n) {
    for (size_t i = 0; i < COUNT_OF(bases); i++)
        if (n % bases[i] == 0)
            return n == bases[i];
    if (n < (uint64_t)41 * 41)
        return n > 1;
    for (size_t i = 0; i < COUNT_OF(bases); i++)
        if (!is_strong_probable_prime(n, bases[i]))
            return false;
    return true;
}

Primality primality_of(mpz_srcptr n) {
    if (mpz_sgn(n) < 0 || is_word(n))
        return is_prime_word(clamp_to_word(n, UINT64_MAX)) ? IS_PRIME : IS_NOT_PRIME;
    const bool may_be = mpz_size(n) > MOST_TESTED_LIMBS ? mpz_odd_p(n) : mpz_probab_prime_p(n, 1);
    return may_be ? MAY_BE_PRIME : IS_NOT_PRIME;
}

uint64_t least_factor(uint64_t n, uint64_t from) {
    if (n % 2 == 0)
        return 2;
    for (uint64_t factor = max_word(from | 1, 3); factor <= n / factor; factor += 2)
        if (n % factor == 0)
            return factor;
    return n;
}
