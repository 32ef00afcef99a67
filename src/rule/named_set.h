/* Named sets, such as the primes or 2^k: sets of amounts that are too large to list. Members are positive. */
#pragma once

#include "base/integer.h"

typedef enum {
    SET_POWERS,     /* size^k, size >= 2 */
    SET_POLYNOMIAL, /* k^size, size >= 2 */
    SET_LINEAR,     /* first + size * k */
    SET_FACTORIALS,
    SET_TRIANGULAR,
    SET_FIBONACCI,
    SET_PRIMES,
    SET_PRIME_POWERS,
    SET_PALINDROMES,
    SET_DESCRIBED, /* by an item, of which nothing more is known; it may be finite */
} NamedSetKind;

typedef enum {
    MEMBER_FOUND,
    MEMBER_NONE,
    MEMBER_UNKNOWN, /* all that is known: there is none below the number given back */
} Finding;

typedef Status MemberVisitor(void *data, uint64_t member);

typedef struct Formula Formula;

/* An item may hold other named sets, so it answers for itself. The functions are as those below. */
typedef struct Described Described;
struct Described {
    Finding (*next)(const Described *set, mpz_srcptr from, mpz_srcptr last,
                    mpz_ptr member); /* `last` may be NULL */
    Status (*each)(const Described *set, uint64_t limit, MemberVisitor *visit, void *data);
    Context *context;
    const Formula *formula;
    const Integers *arguments;
};

typedef struct {
    NamedSetKind kind;
    mpz_t size, first;
    Described described;
} NamedSet;

static inline void named_set_clear(NamedSet *named) {
    mpz_clears(named->size, named->first, NULL);
}

#define NAMED_SET(name)                                            \
    __attribute__((cleanup(named_set_clear))) NamedSet name = {0}; \
    mpz_inits(name.size, name.first, NULL)

/* For a set with a base, an exponent or a step: bad input, at this place in the rule, if that is out of
 * range. It raises the start of a progression to its first positive member. */
Status named_set_check_constants(Context *context, NamedSet *named, size_t offset);

/* Undecided, for a search that can't tell whether `amount` belongs to a set. */
Status unknown_member(Context *context, mpz_srcptr amount);

/* The least member that is at least `from` >= 1. Outputs never alias inputs. */
Finding named_set_next(const NamedSet *named, mpz_srcptr from, mpz_ptr member);

/* The same, among those that are `residue` mod `modulus`, where residue < modulus < 2^32. */
Finding named_set_next_in_class(const NamedSet *named, mpz_srcptr from, uint64_t residue, uint64_t modulus,
                                mpz_ptr member);

Finding named_set_contains(const NamedSet *named, mpz_srcptr number);

/* Roughly the most steps that one of those three takes, for the budget. */
static inline uint64_t named_set_cost(mpz_srcptr number, uint64_t modulus) {
    return 256 * (1 + mpz_size(number)) + 16 * modulus;
}

/* Visits each member up to `limit` < 2^63, in no set order, until the visitor fails.
 */
Status named_set_each(Context *context, const NamedSet *named, uint64_t limit, MemberVisitor *visit,
                      void *data);

/* For the two files that implement the above. */
uint64_t least_exponent(mpz_srcptr base, mpz_srcptr from);
void least_root(mpz_ptr root, uint64_t exponent, mpz_srcptr from);
void least_triangular_index(mpz_ptr index, mpz_srcptr from);
void triangular_number(mpz_ptr number, mpz_srcptr index);
uint64_t least_factorial(mpz_ptr factorial, mpz_srcptr from);
uint64_t least_fibonacci(mpz_ptr fibonacci, mpz_ptr previous, mpz_srcptr from);
Finding bounded_power(mpz_ptr power, mpz_srcptr base, uint64_t exponent, mpz_srcptr from);
Finding next_prime_in_steps(const NamedSet *named, mpz_ptr candidate, uint64_t step);
