/* Random rules for the far methods, as text. */
#include "support/far.h"

static void put_numbers(Input *input, uint32_t most_count, uint32_t largest, Buffer *text) {
    for (uint32_t count = draw(input, 1, most_count); count--;)
        put_format(text, count ? "%u," : "%u", draw(input, 1, largest));
}

static void draw_zones(Input *input, Buffer *text) {
    static const char *const conditions[] = {"n<%Zd", "n<=%Zd and n%%3==0", "n/7<%Zd", "n==%Zd",
                                             "n>%Zd", "2*n+n%%5<%Zd"};
    INTEGER(threshold);
    if (chance(input, 3))
        put_format(text, "n<%u: %s; ", draw(input, 1, 90), chance(input, 2) ? "n" : "1..n/2");
    for (uint32_t clauses = draw(input, 1, 3); clauses--;) {
        draw_integer(input, threshold);
        put_format(text, PICK(input, conditions), threshold);
        put(text, ": ");
        put_numbers(input, 3, 9, text);
        put(text, "; ");
    }
    put_format(text, "else: %u..9", draw(input, 1, 9));
}

/* Each "%u" gets a number from 1 to 6. */
static void put_items(Input *input, const char *const *patterns, size_t count, Buffer *text) {
    for (uint32_t items = draw(input, 1, 2); items--;) {
        const uint32_t numbers[] = {draw(input, 1, 6), draw(input, 1, 6), draw(input, 1, 6)};
        put_format(text, patterns[draw(input, 0, (uint32_t)count - 1)], numbers[0], numbers[1], numbers[2]);
        put(text, items ? "," : "");
    }
}

static const char *const dividing[] = {"to n/2",
                                       "n/2",
                                       "to n/3",
                                       "to n/(%u+1)",
                                       "n/(%u+1)",
                                       "to n/2 where n%%%u==0",
                                       "to (n+%u)/4",
                                       "to divisors",
                                       "n",
                                       "digits",
                                       "max(digits)",
                                       "to n/10",
                                       "to n/d for d in 2..%u+1",
                                       "2*k+%u",
                                       "2^k-1",
                                       "to bitand(n,n-1)",
                                       "n%%%u+1",
                                       "trailingzeros(n)%%3",
                                       "1..3 where popcount(left)%%2==0",
                                       "min(n/2,%u*9)",
                                       "divisors",
                                       "d+1 for d in digits"};

static const char *const reaching[] = {"1..n/%u",
                                       "1..(n+%u)/(%u+1)",
                                       "n/(%u+2)..n/2",
                                       "to n/(%u+1)..n/%u",
                                       "%u..n/%u",
                                       "1..isqrt(n)",
                                       "1..bitlength(n)",
                                       "n/%u..",
                                       "to (n+d-1)/d for d in 2..%u+2",
                                       "to n/(%u+1)",
                                       "to n/d for d in 2..%u+1",
                                       "to %u..n/(%u+1)",
                                       "1..%u*n/7",
                                       "1..n-%u",
                                       "1..min(n/2,%u*50)",
                                       "any where %u*take<left-%u*9",
                                       "%u..%u+6"};

void draw_far_rule(Input *input, Buffer *text) {
    const uint32_t kind = draw(input, 0, 7);
    if (kind == 0) {
        draw_zones(input, text);
    } else if (kind == 1) {
        put(text, "any except ");
        put_numbers(input, 5, 12, text);
    } else if (kind < 4) {
        put_format(text,
                   !chance(input, 3)  ? ""
                   : chance(input, 2) ? "n>%u: "
                                      : "n<%u: 2,n/2; else: ",
                   draw_size(input, 300));
        put_items(input, reaching, COUNT_OF(reaching), text);
        put_format(text,
                   !chance(input, 6)  ? ""
                   : chance(input, 2) ? " upto n/%u"
                                      : " upto 40*%u",
                   draw(input, 2, 5));
    } else if (kind < 6) {
        put_numbers(input, 2, 5, text);
        put(text, ",");
        put_items(input, dividing, COUNT_OF(dividing), text);
    } else {
        draw_subtraction_rule(input, WITH_PHRASES | WITH_CLAUSES | WITH_PILE, 6, text);
    }
}
