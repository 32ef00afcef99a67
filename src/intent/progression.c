#include "intent/progression.h"

#include "rule/named_set.h"

static void add_number(Text *text, const char *before, mpz_srcptr number, const char *after) {
    text_add_string(text, before);
    text_add_integer(text, number);
    text_add_string(text, after);
}

static bool name_steps(const mpz_srcptr *terms, size_t count, Text *spelling) {
    INTEGER(step);
    INTEGER(next);
    mpz_sub(step, terms[1], terms[0]);
    for (size_t i = 2; i < count; i++) {
        mpz_add(next, terms[i - 1], step);
        if (mpz_cmp(next, terms[i]) != 0)
            return false;
    }
    if (equals_word(step, 1))
        add_number(spelling, "", terms[0], "..");
    else if (equals_word(step, 2) && mpz_cmp_ui(terms[0], 2) <= 0)
        text_add_string(spelling, mpz_odd_p(terms[0]) ? "odd" : "even");
    else
        add_number(spelling, "", step, "*k");
    if (mpz_cmp(terms[0], step) != 0 && mpz_cmp_ui(step, 1) > 0 &&
        !(equals_word(step, 2) && equals_word(terms[0], 1)))
        add_number(spelling, "+", terms[0], "");
    return true;
}

/* factor * ratio^k + shift, where the shift is 0 or, if it may be, -1 or 1. */
static bool name_powers(const mpz_srcptr *terms, size_t count, long shift, Text *spelling) {
    INTEGER(offset);
    INTEGER(factor);
    INTEGER(ratio);
    INTEGER(term);
    mpz_set_si(offset, shift);
    mpz_sub(factor, terms[0], offset);
    if (!mpz_sgn(factor))
        return false;
    mpz_sub(ratio, terms[1], offset);
    mpz_fdiv_q(ratio, ratio, factor);
    for (size_t i = 1; i < count; i++) {
        mpz_sub(term, terms[i - 1], offset);
        mpz_mul(term, term, ratio);
        mpz_add(term, term, offset);
        if (mpz_cmp(term, terms[i]) != 0)
            return false;
    }
    if (!equals_word(factor, 1) && !(shift < 0 && equals_word(factor, 2) && equals_word(ratio, 2)))
        add_number(spelling, "", factor, "*");
    add_number(spelling, "", ratio, shift < 0 ? "^k-1" : shift ? "^k+1" : "^k");
    return true;
}

static bool starts_named_set(const mpz_srcptr *terms, size_t count, NamedSetKind kind, unsigned size) {
    NamedSet named = {.kind = kind};
    mpz_init_set_ui(named.size, size);
    mpz_init(named.first);
    INTEGER(from);
    INTEGER(member);
    bool starts = true;
    for (size_t i = 0; starts && i < count; i++) {
        mpz_add_ui(from, member, 1);
        starts = named_set_next(&named, from, member) == MEMBER_FOUND && mpz_cmp(member, terms[i]) == 0;
    }
    mpz_clears(named.size, named.first, NULL);
    return starts;
}

bool name_progression(const mpz_srcptr *terms, size_t count, bool goes_on, Text *spelling) {
    static const struct {
        const char *name;
        NamedSetKind kind;
        unsigned size;
        size_t least_terms;
    } named_sets[] = {{"squares", SET_POLYNOMIAL, 2, 3},
                      {"cubes", SET_POLYNOMIAL, 3, 3},
                      {"primes", SET_PRIMES, 0, 3},
                      {"triangular", SET_TRIANGULAR, 0, 4},
                      {"fibonacci", SET_FIBONACCI, 0, 4},
                      {"factorials", SET_FACTORIALS, 0, 4},
                      {"prime-powers", SET_PRIME_POWERS, 0, 5}};
    for (size_t i = 0; i < count; i++)
        if (i ? mpz_cmp(terms[i - 1], terms[i]) >= 0 : mpz_sgn(terms[0]) <= 0)
            return false;
    const size_t weight = count + goes_on;
    if (weight < 3)
        return false;
    if (name_steps(terms, count, spelling) || name_powers(terms, count, 0, spelling))
        return true;
    for (size_t i = 0; i < COUNT_OF(named_sets); i++)
        if (weight >= named_sets[i].least_terms &&
            starts_named_set(terms, count, named_sets[i].kind, named_sets[i].size)) {
            text_add_string(spelling, named_sets[i].name);
            return true;
        }
    return weight >= 4 && (name_powers(terms, count, -1, spelling) || name_powers(terms, count, 1, spelling));
}
