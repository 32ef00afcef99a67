/* A segmented sieve of Eratosthenes. */
#include "base/budget.h"
#include "base/memory.h"
#include "base/primes.h"

/* A segment has one byte for each odd number, and fits the second-level cache. */
enum { SEGMENT_SIZE = 1 << 16 };

/* The odd number 2i + 1 has index i. */
typedef struct {
    uint64_t prime, next_index;
} SievingPrime;

typedef struct {
    Context *context;
    uint64_t limit;
    uint8_t *is_composite; /* for the indices from `start` to before `end` */
    uint64_t start, end;
    SievingPrime *primes;
    size_t prime_count;
} PrimeSieve;

static void cross_off(const PrimeSieve *sieve, SievingPrime *sieving) {
    uint8_t *const is_composite = sieve->is_composite;
    const uint64_t step = sieving->prime;
    const uint64_t length = sieve->end - sieve->start;
    uint64_t place = sieving->next_index - sieve->start;
    for (; place < length; place += step)
        is_composite[place] = 1;
    sieving->next_index = sieve->start + place;
}

static Status sieve_segment(PrimeSieve *sieve, PrimeVisitor *visit, void *data) {
    const uint8_t *const end = sieve->is_composite + (sieve->end - sieve->start);
    memset(sieve->is_composite, 0, sieve->end - sieve->start);
    for (size_t i = 0; i < sieve->prime_count; i++)
        cross_off(sieve, &sieve->primes[i]);
    for (const uint8_t *at = sieve->is_composite; (at = memchr(at, 0, (size_t)(end - at))); at++) {
        const uint64_t prime = 2 * (sieve->start + (uint64_t)(at - sieve->is_composite)) + 1;
        if ((DoubleWord)prime * prime <= sieve->limit) {
            TRY(RESERVE(sieve->context, sieve->primes, sieve->prime_count + 1));
            sieve->primes[sieve->prime_count] = (SievingPrime){prime, prime * prime / 2};
            cross_off(sieve, &sieve->primes[sieve->prime_count++]);
        }
        TRY(visit(data, prime));
    }
    return budget_spend(sieve->context, sieve->end - sieve->start, 2 * sieve->start, sieve->limit);
}

Status each_prime(Context *context, uint64_t limit, PrimeVisitor *visit, void *data) {
    if (limit < 2)
        return OK;
    TRY(visit(data, 2));
    const uint64_t odd_numbers = (limit + 1) / 2;
    PrimeSieve sieve = {.context = context, .limit = limit};
    Status status = ALLOCATE(context, sieve.is_composite, min_word(odd_numbers, SEGMENT_SIZE));
    for (sieve.start = 1; status == OK && sieve.start < odd_numbers; sieve.start = sieve.end) {
        sieve.end = min_word(sieve.start + SEGMENT_SIZE, odd_numbers);
        status = sieve_segment(&sieve, visit, data);
    }
    release(context, sieve.is_composite);
    release(context, sieve.primes);
    return status;
}
