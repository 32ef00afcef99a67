/* The theorem of greedy sums: what it certifies, and its words. */
#include "games/greedy_sums.h"

/* It gives a period only in misère play, where the opener may leave 1 and so always wins. */
void certify_greedy_sums(const Rule *rule, Certificate *certificate) {
    certificate->argument = ARGUMENT_THEOREM;
    certificate->theorem = "greedy sums";
    if (is_misere(certificate->question) && rule->shape.greedy->spares_pile)
        pattern_set_period(&certificate->pattern, WORD(0), WORD(1));
}

void write_greedy_argument(Text *text, const Rule *rule, bool misere, bool in_full) {
    text_add(
        text,
        "After the opening a move takes at most f(last), and f never falls. Let the terms start at 1, each "
        "next one adding the least term H with f(H) >= the newest term. Write the pile%s greedily as a sum "
        "of "
        "terms: "
        "its least term is the least amount that wins.",
        misere ? " less 1" : "");
    if (rule->shape.greedy->spares_pile)
        text_add_string(text, misere ? " The opener may take that much, and so always wins."
                                     : " So the opener loses just at 0 and at the terms.");
    if (!in_full)
        return;
    text_add_string(text, "\n\n");
    text_add_string(
        text,
        "In a greedy sum each term exceeds f of the next smaller, and no other sum of terms is like that. "
        "So taking the least term leaves 0, or a least term that is out of reach, which loses. If a smaller "
        "amount t won, what it left would have a least term above f(t). Its sum and that of t would then "
        "together be the pile's, with a term of at most t, which is false.");
    if (misere)
        text_add_string(text, " In misère play the last counter is never offered, so it may be left out.");
}

enum { MOST_TERMS = 12 };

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

Status write_greedy_account(Context *context, Text *text, const Rule *rule, mpz_srcptr pile, History history,
                            bool misere, mpz_srcptr take) {
    const GreedyShape *const shape = rule->shape.greedy;
    INTEGER(number);
    INTEGER(least);
    mpz_sub_ui(number, pile, misere);
    if (!mpz_sgn(number)) {
        text_add_string(text, "The only move takes the last counter, which loses.");
        return OK;
    }
    text_add(text, "Write the pile%s greedily as a sum of %s: %s = ", misere ? " less 1" : "",
             shape->factor && equals_word(shape->factor, 2)
                 ? "Fibonacci numbers"
                 : "the piles that lose when all but the whole may be taken",
             SHOWN(number));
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
