#include "explain/remainders.h"

#include "base/budget.h"
#include "base/primes.h"

enum { MOST_FAMILIES = 6, MOST_REMAINDERS = 64 };

static void write_prime_reason(Text *text, bool with_powers, uint64_t modulus) {
    if (with_powers)
        text_add(text,
                 "A prime power that shares a factor with %lu is a power of that one prime, and such powers "
                 "soon repeat mod %lu.",
                 modulus, modulus);
    else if (is_prime_word(modulus))
        text_add(text, "No prime but %lu itself is a multiple of %lu.", modulus, modulus);
    else
        text_add(
            text,
            "No prime is a multiple of %lu, and a prime that shares a factor with %lu is that factor itself.",
            modulus, modulus);
}

/* Gives the family's name, for a sentence that follows. */
static const char *write_reason(Text *text, const Family *family, uint64_t modulus) {
    const Brief size = brief(family->size);
    switch (family->kind) {
    case FAMILY_POWERS:
        text_add(
            text,
            "Each power of %s is the last one times %s, so mod %lu they go round a cycle once one repeats.",
            size.text, size.text, modulus);
        return "those powers";
    case FAMILY_POLYNOMIAL:
        text_add(text, "The remainder of k^%s mod %lu depends only on that of k.", size.text, modulus);
        return "those powers";
    case FAMILY_LINEAR:
        text_add(text, "The moves from %s in steps of %s repeat mod %lu within %lu steps.",
                 SHOWN(family->first), size.text, modulus, modulus);
        return "those moves";
    case FAMILY_FACTORIALS:
        text_add(text, "Once a factorial is a multiple of %lu, all later ones are.", modulus);
        return "factorials";
    case FAMILY_TRIANGULAR:
        text_add(text, "The triangular numbers repeat mod %lu after %lu of them.", modulus, 2 * modulus);
        return "triangular numbers";
    case FAMILY_FIBONACCI:
        text_add(text, "The Fibonacci numbers repeat mod %lu once two neighbours do.", modulus);
        return "Fibonacci numbers";
    case FAMILY_PRIMES: write_prime_reason(text, false, modulus); return "primes";
    case FAMILY_PRIME_POWERS: write_prime_reason(text, true, modulus); return "prime powers";
    case FAMILY_PALINDROMES:
        text_add_string(text, "No palindrome ends in 0, since none starts with it.");
        break;
    }
    return "palindromes";
}

void write_missed_remainders(Context *context, Text *text, const MoveSet *set, uint64_t modulus) {
    INTEGER(member);
    for (size_t i = 0; modulus <= MOST_REMAINDERS && i < min_word(set->included.family_count, MOST_FAMILIES);
         i++) {
        const Family *const family = &set->included.families[i];
        uint64_t missed[MOST_REMAINDERS];
        size_t count = 0;
        for (uint64_t residue = 0; residue < modulus; residue++)
            if (family_next_in_class(family, WORD(1), residue, modulus, member) == MEMBER_NONE)
                missed[count++] = residue;
        budget_count(context, modulus * family_cost(member, modulus));
        if (!count)
            continue;
        start_sentence(text);
        const char *const name = write_reason(text, family, modulus);
        text_add(text, " So %s are never ", name);
        write_words(text, missed, count, "or");
        text_add(text, " mod %lu.", modulus);
    }
}
