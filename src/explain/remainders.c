/* Which remainders an infinite set of moves misses, and why: no power of 2 is 0 mod 3. */
#include "base/budget.h"
#include "base/primes.h"
#include "explain/general.h"

enum { MOST_NAMED_SETS = 6, MOST_REMAINDERS = 64 };

/* The remainders of a sequence that goes from x to factor * x + step, up to the first that comes again. */
static void write_cycle(Text *text, uint64_t first, uint64_t factor, uint64_t step, uint64_t modulus) {
    bool seen[MOST_REMAINDERS] = {false};
    uint64_t remainder = first;
    for (; !seen[remainder]; remainder = (remainder * factor + step) % modulus) {
        seen[remainder] = true;
        text_add(text, "%lu, ", remainder);
    }
    text_add(text, "then %lu again", remainder);
}

static void write_prime_power_reason(Text *text, uint64_t modulus) {
    text_add(text, "A prime power that shares a factor with %lu is a power of a prime that divides %lu.",
             modulus, modulus);
    for (uint64_t prime = 2; prime <= modulus; prime++)
        if (modulus % prime == 0 && is_prime_word(prime)) {
            text_add(text, " Those of %lu leave ", prime);
            write_cycle(text, prime % modulus, prime, 0, modulus);
            text_add_string(text, ".");
        }
}

static void write_prime_reason(Text *text, uint64_t modulus) {
    if (is_prime_word(modulus))
        text_add(text, "No prime but %lu itself is a multiple of %lu.", modulus, modulus);
    else
        text_add(
            text,
            "No prime is a multiple of %lu, and a prime that shares a factor with %lu is that factor itself.",
            modulus, modulus);
}

/* Gives the named set's name, for a sentence that follows. */
static const char *write_reason(Text *text, const NamedSet *named, uint64_t modulus) {
    const Brief size = brief(named->size);
    switch (named->kind) {
    case SET_POWERS:
        text_add(text, "Mod %lu the powers of %s leave ", modulus, size.text);
        write_cycle(text, 1 % modulus, mpz_fdiv_ui(named->size, modulus), 0, modulus);
        text_add_string(text, ", and each remainder fixes the next.");
        return "those powers";
    case SET_POLYNOMIAL:
        text_add(text, "The remainder of k^%s mod %lu depends only on that of k.", size.text, modulus);
        return "those powers";
    case SET_LINEAR:
        text_add(text, "Mod %lu the moves from %s in steps of %s leave ", modulus, SHOWN(named->first),
                 size.text);
        write_cycle(text, mpz_fdiv_ui(named->first, modulus), 1, mpz_fdiv_ui(named->size, modulus), modulus);
        text_add_string(text, ".");
        return "those moves";
    case SET_FACTORIALS:
        text_add(text, "Once a factorial is a multiple of %lu, all later ones are.", modulus);
        return "factorials";
    case SET_TRIANGULAR:
        text_add(text, "The triangular numbers repeat mod %lu after %lu of them.", modulus, 2 * modulus);
        return "triangular numbers";
    case SET_FIBONACCI:
        text_add(text, "The Fibonacci numbers repeat mod %lu once two neighbours do.", modulus);
        return "Fibonacci numbers";
    case SET_PRIMES: write_prime_reason(text, modulus); return "primes";
    case SET_PRIME_POWERS: write_prime_power_reason(text, modulus); return "prime powers";
    case SET_DESCRIBED: return "those moves";
    case SET_PALINDROMES: text_add_string(text, "No palindrome ends in 0, since none starts with it."); break;
    }
    return "palindromes";
}

static Status write_missed_by(Context *context, Text *text, const MoveSet *set, const NamedSet *named,
                              uint64_t modulus) {
    INTEGER(member);
    uint64_t missed[MOST_REMAINDERS];
    size_t count = 0;
    bool needs_exceptions = false;
    for (uint64_t residue = 0; residue < modulus; residue++) {
        Finding finding = named_set_next_in_class(named, WORD(1), residue, modulus, member);
        if (finding != MEMBER_NONE) {
            TRY(moves_next_in_class(context, set, WORD(1), residue, modulus, member, &finding));
            needs_exceptions |= finding == MEMBER_NONE;
        }
        if (finding == MEMBER_NONE)
            missed[count++] = residue;
    }
    budget_count(context, modulus * named_set_cost(member, modulus));
    if (!count)
        return OK;
    start_sentence(text);
    const char *const name = write_reason(text, named, modulus);
    text_add(text, needs_exceptions ? " So %s, less the rule's exceptions, are never " : " So %s are never ",
             name);
    write_words(text, missed, count, "or");
    text_add(text, " mod %lu.", modulus);
    return OK;
}

Status write_missed_remainders(Context *context, Text *text, const MoveSet *set, uint64_t modulus) {
    for (size_t i = 0; modulus <= MOST_REMAINDERS && i < min_word(set->included.named_count, MOST_NAMED_SETS);
         i++)
        TRY(write_missed_by(context, text, set, &set->included.named_sets[i], modulus));
    return OK;
}
