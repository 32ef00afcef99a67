/* Random rules and conditions, as text. */
#include "support/harness.h"

/* Each "%u" gets a number from 1 to `largest`, in rising order; now and then from a range ten times
 * as wide. */
static void put_pattern(Input *input, const char *pattern, uint32_t largest, Buffer *text) {
    largest *= chance(input, 8) ? 10 : 1;
    const uint32_t first = draw(input, 1, largest);
    const uint32_t second = first + draw(input, 0, largest - first);
    const uint32_t third = second + draw(input, 0, largest - second);
    put_format(text, pattern, first, second, third);
}

void draw_condition(Input *input, Buffer *text) {
    static const char *const modular[] = {"n %% %u == %u %% 3",           "n / %u %% %u < 2",
                                          "n * n %% %u in {0,%u..9}",     "(n + %u) %% %u != 1",
                                          "digitsum(n) %% %u == %u %% 3", "(7 - n) / %u %% %u == 0"};
    static const char *const linear[] = {
        "n < %u",  "n / 10 < %u / 10",       "n + n %% 4 >= %u", "n in {%u..%u}", "2 * n - %u > n / 2",
        "n != %u", "n * 3 / 5000 < %u / 60", "%u - n == n %% 3"};
    for (uint32_t terms = draw(input, 1, 2); terms--;) {
        const bool is_linear = chance(input, 3);
        if (chance(input, 8))
            put_format(text, "(n + %u) %% %u == 0", draw(input, 0, 2), draw_size(input, 1400));
        else
            put_pattern(input, is_linear ? PICK(input, linear) : PICK(input, modular), is_linear ? 150 : 9,
                        text);
        put(text, !terms ? "" : chance(input, 2) ? " and " : " or not ");
    }
}

static void draw_where(Input *input, bool has_member, Buffer *text) {
    static const char *const conditions[] = {"take%%%u==%u%%2",
                                             "n%%%u==0",
                                             "n>%u",
                                             "take<=n/%u",
                                             "%u*take<left+%u",
                                             "left>%u",
                                             "take>%u",
                                             "take!=%u",
                                             "isprime(take)",
                                             "isprime(left+%u)",
                                             "bitand(take,n)==0",
                                             "take not in {%u..%u,%u}",
                                             "gcd(take,n)==1",
                                             "popcount(left)%%2==0",
                                             "(n+take)%%%u<2",
                                             "%u<3",
                                             "take*take>%u+n",
                                             "take<%u*5",
                                             "n/%u<=2*take",
                                             "digitsum(left)%%%u==0",
                                             "trailingzeros(take)<%u",
                                             "bitor(take,%u)>bitlength(n)"};
    static const char *const on_member[] = {"d%%%u==0", "d>%u", "n%%(abs(d)+1)==0", "d+take<n-%u"};
    put(text, " where ");
    for (uint32_t terms = chance(input, 4) ? 2 : 1; terms--;) {
        put_pattern(input, has_member && chance(input, 2) ? PICK(input, on_member) : PICK(input, conditions),
                    5, text);
        put(text, !terms ? "" : chance(input, 3) ? " or " : " and ");
    }
}

static const char *const phrase_numbers[] = {"%u",
                                             "%u..%u",
                                             "%u..",
                                             "any",
                                             "n/%u",
                                             "n/(%u+1)",
                                             "n-%u",
                                             "n-%u-3..n-1",
                                             "1..n/%u",
                                             "n/(%u+1)..n/2",
                                             "(n+%u)/%u",
                                             "divisors",
                                             "digits",
                                             "odd",
                                             "primes",
                                             "squares",
                                             "2^k",
                                             "2^k-%u",
                                             "k^2+%u",
                                             "k*%u",
                                             "%u+k*(1+%u)",
                                             "k*k",
                                             "k^k",
                                             "k*(k+1)/2",
                                             "k*(3*k-1)/2",
                                             "fib(k)",
                                             "fib(2*k+1)-1",
                                             "%u*3^k",
                                             "k^2-k",
                                             "n/2+%u*k+k",
                                             "2^(k+1)",
                                             "3*k/2",
                                             "min(digits)",
                                             "max(digits)",
                                             "if(n%%%u==0,n/2,%u)",
                                             "abs(n-%u*9)",
                                             "min(n/2,%u)",
                                             "bitand(n,%u)",
                                             "1..bitlength(n)",
                                             "n-2^trailingzeros(n)",
                                             "xor(n,%u)",
                                             "n%%%u+1"};

static void draw_phrase(Input *input, Buffer *text) {
    static const char *const rising[] = {"d", "d-1", "%u*d", "d*d+%u", "d..d+%u", "(d+1)/2", "n/3+d"};
    static const char *const others[] = {"n/(abs(d)+1)", "n/(d+3)", "n-d",       "d%%%u",
                                         "(d+3)^k",      "1..d",    "min(d,%u)", "(n+d)/%u..n/2"};
    static const char *const endless[] = {"primes", "%u..", "0..", "2^k", "3*k+%u", "odd", "{%u,squares}"};
    static const char *const finite[] = {"%u..%u", "{%u,%u,%u}", "0..%u",    "divisors",
                                         "digits", "1..n",       "-1..n/%u", "{n/2,%u}"};
    put(text, chance(input, 3) ? "to " : "");
    const bool has_member = chance(input, 3);
    const bool is_endless = chance(input, 2);
    put_pattern(input,
                !has_member                      ? PICK(input, phrase_numbers)
                : is_endless || chance(input, 2) ? PICK(input, rising)
                                                 : PICK(input, others),
                5, text);
    if (has_member) {
        put(text, " for d in ");
        put_pattern(input, is_endless ? PICK(input, endless) : PICK(input, finite), 6, text);
    }
    if (chance(input, 3))
        draw_where(input, has_member, text);
}

static void draw_list(Input *input, unsigned features, uint32_t largest, uint32_t most_items, Buffer *text) {
    static const char *const constants[] = {"%u", "%u", "%u", "%u..%u"};
    static const char *const named_sets[] = {
        "%u^k", "k^%u",       "k!",        "%u*k",   "%u*k+%u",      "%u*k-%u",     "squares", "cubes",
        "odd",  "triangular", "fibonacci", "primes", "prime-powers", "palindromes", "%u..",    "2^k"};
    static const char *const variables[] = {"n",    "1..n/%u", "n/%u",    "divisors",       "digits",
                                            "n-%u", "%u..n",   "n/2+1..", "n%%%u..isqrt(n)"};
    for (uint32_t items = draw(input, 1, most_items); items--;) {
        if (features & WITH_PHRASES && !chance(input, 3))
            draw_phrase(input, text);
        else if (features & WITH_NAMED_SETS && chance(input, 2))
            put_pattern(input, PICK(input, named_sets), 12, text);
        else if (features & WITH_PILE && chance(input, 2))
            put_pattern(input, PICK(input, variables), 6, text);
        else
            put_pattern(input, PICK(input, constants), largest, text);
        put(text, items ? "," : "");
    }
}

static void draw_moves(Input *input, unsigned features, uint32_t largest, Buffer *text) {
    draw_list(input, features, largest, features & WITH_PHRASES ? 2 : 4, text);
    if (chance(input, 5)) {
        put(text, " except ");
        draw_list(input, features, largest, 2, text);
    }
    if (chance(input, 8))
        put_pattern(input, features & WITH_PILE && chance(input, 2) ? " upto n/%u" : " upto 3*%u", largest,
                    text);
}

void draw_subtraction_rule(Input *input, unsigned features, uint32_t largest, Buffer *text) {
    const uint32_t clauses = features & WITH_CLAUSES && chance(input, 3) ? draw(input, 1, 2) : 0;
    for (uint32_t i = 0; i < clauses; i++) {
        draw_condition(input, text);
        put(text, ": ");
        draw_moves(input, features, largest, text);
        put(text, "; ");
    }
    if (clauses && chance(input, 4))
        return;
    put(text, clauses ? "else: " : "");
    draw_moves(input, features, largest, text);
}

void draw_closed_form(Input *input, Buffer *text) {
    static const char *const patterns[] = {"%u..%u",
                                           "%u",
                                           "%u..",
                                           "%u..n",
                                           "%u,%u",
                                           "%u,%u+20",
                                           "1,2,%u",
                                           "1..2,3*%u",
                                           "%u^k",
                                           "2^k,4^k,8",
                                           "1,(2*%u)^k",
                                           "any upto %u",
                                           "any except 1..%u",
                                           "odd,2*k",
                                           "%u*k",
                                           "%u*k upto 40",
                                           "2*%u,2*%u",
                                           "3,6,9*%u",
                                           "1..n/2",
                                           "nim upto n/2",
                                           "1..n-(n+1)/2",
                                           "any except n/2+1..",
                                           "divisors except n",
                                           "divisors upto n/2",
                                           "lasker",
                                           "n%%2==0: 1..%u; else: 1..%u"};
    put_pattern(input, PICK(input, patterns), 18, text);
}

void draw_splitting_rule(Input *input, Buffer *text) {
    static const char *const named[] = {"grundys-game", "lasker", "kayles", "dawsons-chess", "officers",
                                        "0.16",         "0.56",   "0.376",  "0.354"};
    if (chance(input, 4)) {
        put(text, PICK(input, named));
        return;
    }
    put(text, chance(input, 5) ? "4." : "0.");
    for (uint32_t digits = draw(input, 1, 5); digits--;)
        put_word(text, draw(input, 0, 7));
    /* A far digit breaks a period that had seemed to hold. */
    if (chance(input, 4))
        put_format(text, "%0*u", draw(input, 1, 120), draw(input, 1, 7));
}
