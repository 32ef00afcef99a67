/* The members of each infinite set, in order. */
#include "rule/named_set.h"

#include <math.h>

#include "base/budget.h"
#include "base/primes.h"

/* A power this many bits longer than what was asked for is only bounded, not computed. */
enum { SPARE_BITS = 1 << 18 };

/* 2 to any higher power has too many digits. */
enum { MAX_EXPONENT = 332192809 };

Status named_set_check_constants(Context *context, NamedSet *named, size_t offset) {
    if (mpz_sgn(named->size) <= 0)
        return BAD_INPUT_AT(context, offset, "a base, exponent or step must be at least 1, not %s",
                            brief(named->size).text);
    if (named->kind == SET_POLYNOMIAL && mpz_cmp_ui(named->size, MAX_EXPONENT) > 0)
        return BAD_INPUT_AT(context, offset, "with this exponent, moves have more than 10^8 digits");
    if (named->kind != SET_LINEAR) {
        mpz_set_ui(named->first, 0);
    } else if (mpz_sgn(named->first) <= 0) {
        mpz_cdiv_r(named->first, named->first, named->size);
        mpz_add(named->first, named->first, named->size);
    }
    return OK;
}

Status unknown_member(Context *context, mpz_srcptr amount) {
    return UNDECIDED(context, "it can't be proved which amounts from %s on are moves", brief(amount).text);
}

uint64_t least_exponent(mpz_srcptr base, mpz_srcptr from) {
    const double estimate = integer_log2(from) / integer_log2(base);
    uint64_t exponent = estimate < 1 ? 0 : (uint64_t)estimate - 1;
    INTEGER(power);
    for (mpz_pow_ui(power, base, exponent); mpz_cmp(power, from) < 0; exponent++)
        mpz_mul(power, power, base);
    return exponent;
}

static void least_power(mpz_ptr power, mpz_srcptr base, mpz_srcptr from) {
    uint64_t word = 1;
    bool fits = is_word(base) && is_word(from);
    while (fits && word < mpz_get_ui(from))
        fits = !__builtin_mul_overflow(word, mpz_get_ui(base), &word);
    if (fits)
        assign_word(power, word);
    else
        mpz_pow_ui(power, base, least_exponent(base, from));
}

void least_root(mpz_ptr root, uint64_t exponent, mpz_srcptr from) {
    if (!mpz_root(root, from, exponent))
        mpz_add_ui(root, root, 1);
}

void triangular_number(mpz_ptr number, mpz_srcptr index) {
    mpz_add_ui(number, index, 1);
    mpz_mul(number, number, index);
    mpz_fdiv_q_2exp(number, number, 1);
}

void least_triangular_index(mpz_ptr index, mpz_srcptr from) {
    INTEGER(number);
    mpz_mul_2exp(index, from, 1);
    mpz_sqrt(index, index);
    triangular_number(number, index);
    if (mpz_cmp(number, from) < 0)
        mpz_add_ui(index, index, 1);
}

uint64_t least_factorial(mpz_ptr factorial, mpz_srcptr from) {
    uint64_t index = 1;
    double bits = 0;
    for (const double wanted = integer_log2(from); bits + 64 < wanted;)
        bits += log2((double)++index);
    for (mpz_fac_ui(factorial, index); mpz_cmp(factorial, from) < 0;)
        mpz_mul_ui(factorial, factorial, ++index);
    return index;
}

uint64_t least_fibonacci(mpz_ptr fibonacci, mpz_ptr previous, mpz_srcptr from) {
    const double bits_per_term = 0.6943; /* just above log2 of the golden ratio */
    uint64_t index = 1 + (uint64_t)(integer_log2(from) / bits_per_term);
    for (mpz_fib2_ui(fibonacci, previous, index); mpz_cmp(fibonacci, from) < 0; index++) {
        mpz_add(previous, previous, fibonacci);
        mpz_swap(previous, fibonacci);
    }
    return index;
}

Finding bounded_power(mpz_ptr power, mpz_srcptr base, uint64_t exponent, mpz_srcptr from) {
    const size_t most_bits = mpz_sizeinbase(from, 2) + mpz_sizeinbase(base, 2) + SPARE_BITS;
    if (integer_log2(base) * (double)exponent > (double)most_bits + 1) {
        mpz_ui_pow_ui(power, 2, most_bits);
        return MEMBER_UNKNOWN;
    }
    mpz_pow_ui(power, base, exponent);
    return MEMBER_FOUND;
}

static Finding test_prime(mpz_srcptr n) {
    const Primality primality = primality_of(n);
    return primality == IS_PRIME ? MEMBER_FOUND : primality == IS_NOT_PRIME ? MEMBER_NONE : MEMBER_UNKNOWN;
}

static Finding test_prime_power(mpz_srcptr n) {
    if (mpz_even_p(n))
        return mpz_popcount(n) == 1 ? MEMBER_FOUND : MEMBER_NONE;
    if (mpz_size(n) > MOST_TESTED_LIMBS)
        return MEMBER_UNKNOWN;
    INTEGER(base);
    INTEGER(root);
    mpz_set(base, n);
    for (uint64_t exponent = 2; mpz_cmp_ui(base, 1) > 0 && mpz_perfect_power_p(base);) {
        while (!mpz_root(root, base, exponent))
            exponent++;
        mpz_swap(base, root);
    }
    return test_prime(base);
}

Finding next_prime_in_steps(const NamedSet *named, mpz_ptr candidate, uint64_t step) {
    for (;; mpz_add_ui(candidate, candidate, step)) {
        const Finding finding = named_set_contains(named, candidate);
        if (finding != MEMBER_NONE)
            return finding;
    }
}

/* Reverses a number's `count` digits, by halves, so that a long one takes no quadratic time. */
static void reverse_digits(mpz_ptr number, size_t count) {
    if (count <= 18) {
        uint64_t reversed = 0;
        for (uint64_t rest = mpz_get_ui(number); count--; rest /= 10)
            reversed = 10 * reversed + rest % 10;
        mpz_set_ui(number, reversed);
        return;
    }
    INTEGER(power);
    INTEGER(low);
    mpz_ui_pow_ui(power, 10, count / 2);
    mpz_tdiv_qr(number, low, number, power);
    reverse_digits(number, count - count / 2);
    reverse_digits(low, count / 2);
    mpz_mul_ui(power, power, count % 2 ? 10 : 1);
    mpz_addmul(number, low, power);
}

/* Appends the digits of `half` in reverse, less its last digit if the length is odd. */
static void mirror(mpz_ptr palindrome, mpz_srcptr half, size_t length) {
    INTEGER(power);
    mpz_tdiv_q_ui(palindrome, half, length % 2 ? 10 : 1);
    reverse_digits(palindrome, length / 2);
    mpz_ui_pow_ui(power, 10, length / 2);
    mpz_addmul(palindrome, half, power);
}

/* All nines is a palindrome, so the next one has as many digits as `from`. */
static void next_palindrome(mpz_ptr palindrome, mpz_srcptr from) {
    INTEGER(half);
    size_t length = mpz_sizeinbase(from, 10);
    mpz_ui_pow_ui(half, 10, length - 1);
    length -= mpz_cmp(from, half) < 0;
    mpz_ui_pow_ui(half, 10, length / 2);
    mpz_tdiv_q(half, from, half);
    mirror(palindrome, half, length);
    if (mpz_cmp(palindrome, from) < 0) {
        mpz_add_ui(half, half, 1);
        mirror(palindrome, half, length);
    }
}

Finding named_set_next(const NamedSet *named, mpz_srcptr from, mpz_ptr member) {
    INTEGER(index);
    switch (named->kind) {
    case SET_POWERS:
        assert(!equals_word(named->size, 1));
        least_power(member, named->size, from);
        break;
    case SET_POLYNOMIAL:
        least_root(index, mpz_get_ui(named->size), from);
        return bounded_power(member, index, mpz_get_ui(named->size), from);
    case SET_LINEAR:
        mpz_sub(member, named->first, from);
        if (mpz_sgn(member) < 0)
            mpz_fdiv_r(member, member, named->size);
        mpz_add(member, member, from);
        break;
    case SET_FACTORIALS: least_factorial(member, from); break;
    case SET_TRIANGULAR:
        least_triangular_index(index, from);
        triangular_number(member, index);
        break;
    case SET_FIBONACCI: least_fibonacci(member, index, from); break;
    case SET_PRIMES:
    case SET_PRIME_POWERS: mpz_set(member, from); return next_prime_in_steps(named, member, 1);
    case SET_PALINDROMES: next_palindrome(member, from); break;
    case SET_DESCRIBED: return named->described.next(&named->described, from, NULL, member);
    }
    return MEMBER_FOUND;
}

Finding named_set_contains(const NamedSet *named, mpz_srcptr number) {
    if (named->kind == SET_PRIMES)
        return test_prime(number);
    if (named->kind == SET_PRIME_POWERS)
        return test_prime_power(number);
    INTEGER(member);
    if (named->kind == SET_DESCRIBED)
        return named->described.next(&named->described, number, number, member);
    const Finding finding = named_set_next(named, number, member);
    return mpz_cmp(member, number) > 0 ? MEMBER_NONE : finding;
}

typedef struct {
    uint64_t limit;
    MemberVisitor *visit;
    void *data;
} PowersVisit;

static Status visit_powers(void *data, uint64_t prime) {
    const PowersVisit *const powers = data;
    for (DoubleWord power = prime; power <= powers->limit; power *= prime)
        TRY(powers->visit(powers->data, (uint64_t)power));
    return OK;
}

Status named_set_each(Context *context, const NamedSet *named, uint64_t limit, MemberVisitor *visit,
                      void *data) {
    if (named->kind == SET_PRIMES)
        return each_prime(context, limit, visit, data);
    if (named->kind == SET_PRIME_POWERS)
        return each_prime(context, limit, visit_powers, &(PowersVisit){limit, visit, data});
    if (named->kind == SET_DESCRIBED)
        return named->described.each(&named->described, limit, visit, data);
    INTEGER(member);
    TRY(budget_spend_inner(context, named_set_cost(named->size, 1)));
    /* These sets are unsure only far past a word. */
    for (uint64_t from = 1; named_set_next(named, WORD(from), member) == MEMBER_FOUND;) {
        from = clamp_to_word(member, limit + 1) + 1;
        if (from > limit + 1)
            break;
        TRY(visit(data, from - 1));
        TRY(budget_spend(context, 16, from - 1, limit));
    }
    return OK;
}
