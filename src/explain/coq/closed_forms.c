/* The games that a theorem of coq/closed_forms.v solves, whatever the size of their constants. */
#include <math.h>

#include "explain/coq/coverage.h"
#include "explain/coq/solution.h"
#include "games/theorem.h"

/* `lia` shows that a rule no longer than this is a range, however it is spelt. */
enum { LONGEST_SPELLING = 64 };

/* Each of the next three gives the part of the templates that solves the rule, and the period of its
 * nim-values, which starts as 0; or NULL. */

static const char *as_range(const Solution *solution, mpz_ptr period, mpz_ptr least_move) {
    const Spans *const ranges = rule_ranges(solution->rule);
    const Sentence *const allowed = solution->allowed;
    if (!ranges || ranges->count != 1 || allowed->size > LONGEST_SPELLING || allowed->uses != USES_TAKE ||
        isinf(count_cases(allowed, 0)) || !divides_only_by(allowed, period))
        return NULL;
    mpz_set(least_move, ranges->items->first);
    if (spans_are_endless(ranges))
        return "by_endless_range";
    mpz_add(period, least_move, ranges->items->last);
    return "by_range";
}

static const char *as_powers(const Solution *solution, mpz_ptr period) {
    const Sentence *const allowed = solution->allowed;
    if (allowed->kind != COQ_TERM_OF || allowed->left->kind != EXPR_TAKE ||
        allowed->right->kind != EXPR_POWER || allowed->right->left->kind != EXPR_NUMBER)
        return NULL;
    mpz_srcptr base = allowed->right->left->number;
    mpz_add_ui(period, mpz_odd_p(base) ? WORD(1) : base, 1);
    write_coq_number(emptied_hole(solution->filler, "power_base"), base);
    return mpz_odd_p(base) ? "by_odd_powers" : "by_even_powers";
}

static bool takes_one(const Sentence *item) {
    return item->kind == EXPR_EQUAL && item->left->kind == EXPR_TAKE && item->right->kind == EXPR_NUMBER &&
           equals_word(item->right->number, 1);
}

static bool takes_prime(const Sentence *item) {
    return item->kind == EXPR_ISPRIME && item->left->kind == EXPR_TAKE;
}

static const char *as_one_and_primes(const Sentence *allowed, mpz_ptr period) {
    const Sentence *const x = allowed->left;
    const Sentence *const y = allowed->right;
    if (allowed->kind != EXPR_OR || !((takes_one(x) && takes_prime(y)) || (takes_one(y) && takes_prime(x))))
        return NULL;
    mpz_set_ui(period, 4);
    return "by_one_and_primes";
}

Status solve_by_closed_form(Solution *solution) {
    if (!solution->allowed)
        return OK;
    INTEGER(period);
    INTEGER(least_move);
    mpz_set_ui(least_move, 1);
    solution->part = as_range(solution, period, least_move);
    solution->part = solution->part ? solution->part : as_powers(solution, period);
    solution->part = solution->part ? solution->part : as_one_and_primes(solution->allowed, period);
    solution->has_values = !is_misere(solution->claim->question);
    solution->is_closed_form = true;
    write_coq_number(emptied_hole(solution->filler, "least_move"), least_move);
    Text *const modulus = emptied_hole(solution->filler, "modulus");
    if (mpz_sgn(period))
        write_coq_number(modulus, period);
    if (mpz_sgn(period) && mpz_cmp_d(period, MOST_COQ_STEPS) <= 0) {
        solution->start = solution->has_values ? 0 : mpz_get_d(least_move);
        solution->period = mpz_get_d(period);
    }
    return OK;
}
