/* The theorem of greedy sums: what it certifies, and its words. */
#include "games/greedy_sums.h"

#include <string.h>

/* It gives a period only in misère play, where the opener may leave 1 and so always wins. */
void certify_greedy_sums(const Rule *rule, Certificate *certificate) {
    certificate->argument = ARGUMENT_THEOREM;
    certificate->theorem = "greedy sums";
    if (is_misere(certificate->question) && rule->shape.greedy->spares_pile)
        pattern_set_period(&certificate->pattern, WORD(0), WORD(1));
}

enum { MOST_TERMS = 12, TERMS_LISTED = 8, EXAMPLE_PILE = 20 };

static Status find_least_term(Context *context, const Rule *rule, mpz_srcptr number, mpz_ptr term) {
    mpz_set(term, number);
    return lower_to_winning_amount(context, rule, WORD(1), term);
}

/* The terms are found from the least up, and written from the greatest down. */
static Status write_greedy_sum(Text *text, Context *context, const Rule *rule, mpz_srcptr number,
                               size_t most_terms) {
    INTEGER(term);
    INTEGER(rest);
    TRY(find_least_term(context, rule, number, term));
    mpz_sub(rest, number, term);
    if (mpz_sgn(rest) && most_terms > 1)
        TRY(write_greedy_sum(text, context, rule, rest, most_terms - 1));
    text_add(text, "%s%s", !mpz_sgn(rest) ? "" : most_terms > 1 ? " + " : "... + ", SHOWN(term));
    return OK;
}

static bool has_factor(const Rule *rule, uint64_t factor) {
    return rule->shape.greedy->factor && equals_word(rule->shape.greedy->factor, factor);
}

static const char *terms_name(const Rule *rule) {
    return has_factor(rule, 2) ? "Fibonacci numbers" : has_factor(rule, 1) ? "powers of two" : "terms";
}

/* As "the Fibonacci numbers 1, 2, 3, 5, 8, 13, 21, 34, ...". */
static Status write_terms(Context *context, Text *text, const Rule *rule) {
    uint64_t terms[TERMS_LISTED + 1];
    size_t count;
    TRY(first_terms(context, rule, COUNT_OF(terms), terms, &count));
    text_add(text, "the %s", terms_name(rule));
    for (size_t i = 0; i < min_word(count, TERMS_LISTED); i++)
        text_add(text, "%s %lu", i ? "," : "", terms[i]);
    text_add_string(text, count > TERMS_LISTED ? ", ..." : "");
    return OK;
}

/* The most that may be taken after the move of this name, as "2*t" or "f(t)". */
static void write_reach(Text *text, const Rule *rule, const char *move) {
    mpz_srcptr factor = rule->shape.greedy->factor;
    if (factor && !equals_word(factor, 1))
        text_add(text, "%s*", SHOWN(factor));
    text_add(text, factor ? "%s" : "f(%s)", move);
}

/* Each @ in the words stands for the reach of the letter after it. */
static void write_with_reaches(Text *text, const Rule *rule, const char *words) {
    for (const char *mark; (mark = strchr(words, '@')); words = mark + 2) {
        text_add(text, "%.*s", (int)(mark - words), words);
        write_reach(text, rule, (char[]){mark[1], '\0'});
    }
    text_add_string(text, words);
}

static Status write_strategy(Context *context, Text *text, const Rule *rule, bool misere) {
    const GreedyShape *const shape = rule->shape.greedy;
    write_with_reaches(
        text, rule,
        shape->factor
            ? "After a move of t, the next takes at most @t. "
            : "Let f(t) be the most that may be taken after a move of t; it never falls as t grows. ");
    if (!has_factor(rule, 1) && !has_factor(rule, 2))
        write_with_reaches(
            text, rule,
            "The first term is 1, and after a term T comes T + H, where H is the least term with @H >= T. ");
    if (!shape->factor)
        text_add_string(text, "If there is no such H, the terms end. ");
    if (misere)
        text_add_string(text, "In misère play nobody takes the last counter by choice, so leave it out of "
                              "the pile, and play as usual. ");
    text_add_string(text, "Write the pile as a sum of ");
    TRY(write_terms(context, text, rule));
    text_add_string(text, ", each time choosing the largest that fits");
    INTEGER(least);
    TRY(find_least_term(context, rule, WORD(EXAMPLE_PILE), least));
    if (!equals_word(least, EXAMPLE_PILE)) {
        text_add(text, ", as in %d = ", EXAMPLE_PILE);
        TRY(write_greedy_sum(text, context, rule, WORD(EXAMPLE_PILE), MOST_TERMS));
    }
    text_add(text,
             ". The strategy is to take the least term of this greedy sum: after the opening, a pile wins "
             "just when that may be taken (%s).",
             has_factor(rule, 2) ? "Whinihan" : "Schwenk");
    text_add(
        text,
        !shape->spares_pile ? " The opener wins just when some move leaves a pile that loses by this test."
        : misere            ? " The opener may take all but the last counter, and so always wins."
                 : " The opener may take anything but the whole pile, and so loses just at 0 and at the %s.",
        terms_name(rule));
    return OK;
}

/* That the greedy sum is the only one that is spread out. */
static void write_lemma(Text *text, const Rule *rule) {
    write_with_reaches(text, rule,
                       "Call a sum spread out if, from its least term up, what follows each term U is above "
                       "@U. The greedy sum is spread out, and no other sum is. ");
    write_with_reaches(text, rule,
                       has_factor(rule, 1) ? "Here that just says that a number has one binary numeral."
                       : has_factor(rule, 2)
                           ? "This is Zeckendorf's theorem, since one Fibonacci number is more than twice "
                             "another just when it is at least two places later. The greedy sum has no two "
                             "neighbours, as it would have chosen their sum, the next Fibonacci number. And "
                             "by induction a sum with no two neighbours is less than the "
                             "Fibonacci number after its largest term, so that term is the greedy choice."
                           : "For say that the greedy sum chooses T. What is left is less than H, the step "
                             "to the term after T, so each term U chosen later has @U < T. (If the terms "
                             "end at T, every term U has.) Conversely, take a spread out sum with the "
                             "largest terms T and U. Then @U < T, so U < H, and by induction all but T adds "
                             "up to less than the term after U, which is at most H. "
                             "So the sum is less than T + H, and T is the greedy choice.");
}

Status write_greedy_argument(Context *context, Text *text, const Rule *rule, bool misere, bool in_full) {
    TRY(write_strategy(context, text, rule, misere));
    if (!in_full)
        return OK;
    text_add_string(text, "\n\n");
    write_lemma(text, rule);
    write_with_reaches(
        text, rule,
        "\n\nNow use induction on the pile, and let h be its least term. Taking h wins: it leaves either "
        "nothing, or a pile whose least term is above @h, which the other player may not take."
        "\n\nTaking some t < h loses. Otherwise the least term of what is left would be above @t. The greedy "
        "sums of what is left and of t would then together be spread out, and so be "
        "the greedy sum of the pile. But that has a term of at most t, and its least term is h.");
    return OK;
}

Status write_greedy_account(Context *context, Text *text, const Rule *rule, mpz_srcptr pile, History history,
                            bool misere, mpz_srcptr take) {
    INTEGER(number);
    INTEGER(least);
    mpz_sub_ui(number, pile, misere);
    if (!mpz_sgn(number)) {
        text_add_string(text, "The only move takes the last counter, which loses.");
        return OK;
    }
    text_add(text, "Write the pile%s as a sum of ", misere ? " less 1" : "");
    TRY(write_terms(context, text, rule));
    text_add(text, ", each time choosing the largest that fits: %s = ", SHOWN(number));
    TRY(write_greedy_sum(text, context, rule, number, MOST_TERMS));
    TRY(find_least_term(context, rule, number, least));
    text_add(text, ". The least term is the least move that can win. Here that is %s", SHOWN(least));
    bool has_limit;
    TRY(greedy_limit(context, rule, pile, history, number, &has_limit));
    if (has_limit)
        text_add(text, ", and at most %s may be taken.", SHOWN(number));
    else if (take && mpz_cmp(take, least) != 0)
        text_add(text,
                 ", which may not be taken. But %s is the sum of the last few terms, and the term before "
                 "those is out of reach after it.",
                 SHOWN(take));
    else
        text_add_string(text, take ? "." : "; no amount that wins may be taken.");
    return OK;
}
