#include "base/divisors.h"

#include "base/budget.h"
#include "base/primes.h"

/* Divisors this near are tried one by one before any factoring. */
enum { NEAR = 64, TRIAL_LIMIT = 1 << 20, MOST_PRIMES = 256, STEPS_PER_FACTOR = 256 };

typedef struct {
    Context *context;
    uint64_t primes[MOST_PRIMES], powers[MOST_PRIMES];
    size_t count;
    DivisorTest *passes;
    const void *data;
    mpz_srcptr from;
    mpz_ptr best;
} DivisorSearch;

/* Pollard's rho method: a proper factor of an odd composite. */
static uint64_t split_word(uint64_t n) {
    for (uint64_t constant = 1;; constant++) {
        uint64_t slow = 2;
        uint64_t fast = 2;
        uint64_t factor = 1;
        for (uint64_t step = 1; factor == 1; step++) {
            slow = step & (step - 1) ? slow : fast;
            fast = (uint64_t)(((DoubleWord)fast * fast + constant) % n);
            factor = gcd_word(slow > fast ? slow - fast : fast - slow, n);
        }
        if (factor != n)
            return factor;
    }
}

static uint64_t some_prime_factor(uint64_t n) {
    while (!is_prime_word(n))
        n = split_word(n);
    return n;
}

/* Leaves in `rest` what it could not factor, which has no factor below `tried`. */
static Status factor(DivisorSearch *search, mpz_ptr rest, uint64_t *tried) {
    for (*tried = 3; !equals_word(rest, 1) && search->count < MOST_PRIMES;) {
        uint64_t prime = *tried;
        if (mpz_fits_ulong_p(rest)) {
            prime = some_prime_factor(mpz_get_ui(rest));
            budget_count(search->context, STEPS_PER_FACTOR);
        } else if (*tried >= TRIAL_LIMIT) {
            break;
        } else {
            *tried += 2;
            TRY(budget_spend(search->context, mpz_size(rest), *tried, TRIAL_LIMIT));
            if (!mpz_divisible_ui_p(rest, prime))
                continue;
        }
        search->primes[search->count] = prime;
        search->powers[search->count++] = mpz_remove(rest, rest, WORD(prime));
    }
    return OK;
}

/* Visits the multiples of `divisor` by the primes from `index` on that are below the best so far. */
static Status visit(DivisorSearch *search, size_t index, mpz_srcptr divisor) {
    if (index == search->count) {
        if (mpz_cmp(divisor, search->from) >= 0 && search->passes(search->data, divisor))
            mpz_set(search->best, divisor);
        return OK;
    }
    TRY(budget_spend(search->context, 16, 0, NO_KNOWN_END));
    INTEGER(multiple);
    mpz_set(multiple, divisor);
    for (uint64_t power = 0; power <= search->powers[index] && mpz_cmp(multiple, search->best) < 0; power++) {
        TRY(visit(search, index + 1, multiple));
        mpz_mul_ui(multiple, multiple, search->primes[index]);
    }
    return OK;
}

static Status not_factored(Context *context, mpz_srcptr rest) {
    return UNDECIDED(context, "the move depends on the divisors of %s, which couldn't be factored",
                     brief(rest).text);
}

static Status visit_multiples(const DivisorSearch *factors, size_t index, mpz_srcptr divisor,
                              DivisorVisitor *visitor, void *data) {
    if (index == factors->count)
        return visitor(data, divisor);
    INTEGER(multiple);
    for (uint64_t power = 0; power <= factors->powers[index]; power++) {
        mpz_mul_ui(multiple, power ? multiple : divisor, power ? factors->primes[index] : 1);
        TRY(visit_multiples(factors, index + 1, multiple, visitor, data));
    }
    return OK;
}

Status each_divisor(Context *context, mpz_srcptr number, DivisorVisitor *visit, void *data) {
    INTEGER(rest);
    DivisorSearch factors;
    uint64_t tried;
    factors.context = context;
    factors.count = 1;
    factors.primes[0] = 2;
    factors.powers[0] = mpz_scan1(number, 0);
    mpz_fdiv_q_2exp(rest, number, factors.powers[0]);
    TRY(factor(&factors, rest, &tried));
    return equals_word(rest, 1) ? visit_multiples(&factors, 0, WORD(1), visit, data)
                                : not_factored(context, rest);
}

Status next_divisor(Context *context, mpz_srcptr number, DivisorTest *passes, const void *data,
                    mpz_ptr divisor, bool *found) {
    raise_to(divisor, WORD(1));
    for (int tries = 0; tries < NEAR; tries++, mpz_add_ui(divisor, divisor, 1)) {
        *found = mpz_divisible_p(number, divisor) && passes(data, divisor);
        if (*found)
            return OK;
    }
    INTEGER(rest);
    INTEGER(best);
    DivisorSearch search = {
        .context = context, .passes = passes, .data = data, .from = divisor, .best = best};
    uint64_t tried;
    mpz_set(rest, number);
    TRY(factor(&search, rest, &tried));
    mpz_add_ui(best, number, 1);
    TRY(visit(&search, 0, WORD(1)));
    if (!equals_word(rest, 1) && mpz_cmp_ui(best, tried) >= 0)
        return not_factored(context, rest);
    *found = mpz_cmp(best, number) <= 0;
    mpz_swap(divisor, best);
    return OK;
}
