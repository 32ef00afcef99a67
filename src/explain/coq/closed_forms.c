/* The games that a theorem of coq/closed_forms.v, few_moves.v, halving.v or lasker.v solves, whatever the
 * size of their constants. */
#include <math.h>
#include <string.h>

#include "explain/coq/coverage.h"
#include "explain/coq/solution.h"
#include "games/theorems.h"

/* `lia` shows that a rule no longer than this is a range, however it is spelt. */
enum { LONGEST_SPELLING = 64 };

/* The moves as ranges, if `lia` can see that the rule as it is spelt has just those; else NULL. */
static const Spans *plain_ranges(const Solution *solution) {
    const Sentence *const allowed = solution->allowed;
    return allowed->size > LONGEST_SPELLING || allowed->uses != USES_TAKE || isinf(count_cases(allowed, 0)) ||
                   !divides_only_by(allowed, WORD(0))
               ? NULL
               : rule_ranges(solution->rule);
}

/* Each of the next four gives the part of the templates that solves the rule, and the modulus of its
 * nim-values, which starts as 0; or NULL. */

static const char *as_range(const Solution *solution, mpz_ptr period, mpz_ptr least_move) {
    const Spans *const ranges = plain_ranges(solution);
    if (!ranges || ranges->count != 1)
        return NULL;
    mpz_set(least_move, ranges->items->first);
    if (spans_are_endless(ranges))
        return "by_endless_range";
    mpz_add(period, least_move, ranges->items->last);
    return "by_range";
}

static const char *as_few_moves(const Solution *solution, mpz_ptr period, mpz_ptr least_move) {
    const Spans *const ranges = plain_ranges(solution);
    CLOSED_FORM(form);
    if (!ranges || !find_closed_form(solution->context, solution->rule, &form) ||
        (form.theorem != &pair_theorem && form.theorem != &one_two_k_theorem))
        return NULL;
    mpz_set(least_move, ranges->items->first);
    write_coq_number(emptied_hole(solution->filler, "greatest_move"), form.b);
    const bool is_short = mpz_cmp(form.period, form.b) < 0;
    if (form.theorem == &pair_theorem && is_short)
        return "by_odd_multiples";
    mpz_set(period, form.period);
    return form.theorem == &pair_theorem ? "by_two_moves" : is_short ? "by_no_multiple" : "by_one_two_k";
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

static void set_closed_form(Solution *solution, mpz_srcptr period, mpz_srcptr least_move) {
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
}

Status solve_by_closed_form(Solution *solution) {
    INTEGER(period);
    INTEGER(least_move);
    mpz_set_ui(least_move, 1);
    solution->part = as_range(solution, period, least_move);
    solution->part = solution->part ? solution->part : as_powers(solution, period);
    solution->part = solution->part ? solution->part : as_one_and_primes(solution->allowed, period);
    set_closed_form(solution, period, least_move);
    return OK;
}

Status solve_few_moves(Solution *solution) {
    INTEGER(period);
    INTEGER(least_move);
    solution->part = as_few_moves(solution, period, least_move);
    set_closed_form(solution, period, least_move);
    return OK;
}

static bool is_by_theorem(const Solution *solution, const Theorem *theorem) {
    const Certificate *const certificate = solution->claim->certificate;
    return certificate->argument == ARGUMENT_THEOREM && strcmp(certificate->theorem, theorem->name) == 0;
}

/* These theorems fit only rules of a few linear items beside `divisors`, which `lia` can compare with theirs.
 */
Status solve_by_halving(Solution *solution) {
    const bool is_of_divisors = is_by_theorem(solution, &proper_divisors_theorem);
    if (solution->allowed->size > LONGEST_SPELLING ||
        !(is_of_divisors || (solution->has_values && is_by_theorem(solution, &halves_theorem))))
        return OK;
    solution->part = is_of_divisors ? "by_proper_divisors" : "by_halves";
    if (solution->has_values) {
        solution->formula = sentence_of(solution->store, solution->claim->certificate->pattern.formula);
    } else {
        solution->start = 1;
        solution->period = 2;
    }
    return solution->store->builder.status;
}

Status solve_lasker(Solution *solution) {
    solution->part = "by_lasker";
    solution->start = 1;
    solution->period = solution->rise = 4;
    return OK;
}
