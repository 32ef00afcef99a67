#include "explain/coq/position_cost.h"

#include <math.h>

#include "explain/coq/solution.h"
#include "explain/coq/trees.h"

/* Each is in the steps of MOST_COQ_STEPS. */
static const double steps_per_letter = 25, steps_per_transition = 300;

/* At most what Coq makes of a term: one linear form for each way through its choices. */
typedef struct {
    double forms;
    double weight, offset; /* the sum of the coefficients' sizes, and the constant's size */
    uint64_t variables;
    double helpers; /* its other tracks */
} TermSize;

typedef struct {
    Numeration numeration;
    double most_tracks; /* for variables */
    TermSize solution;
    double letters; /* so far: the states of each automaton, times the letters that it tells apart */
} Estimate;

static TermSize sum_of(TermSize x, TermSize y) {
    return (TermSize){x.forms * y.forms, x.weight + y.weight, x.offset + y.offset, x.variables | y.variables,
                      x.helpers + y.helpers};
}

static TermSize either_of(TermSize x, TermSize y) {
    return (TermSize){x.forms + y.forms, fmax(x.weight, y.weight), fmax(x.offset, y.offset),
                      x.variables | y.variables, fmax(x.helpers, y.helpers)};
}

static TermSize scaled(TermSize x, mpz_srcptr factor) {
    x.weight *= fabs(mpz_get_d(factor));
    x.offset *= fabs(mpz_get_d(factor));
    return x;
}

/* A loop's variable is most often the difference of two tracks. */
static TermSize size_of_variable(unsigned variable) {
    return (TermSize){1, variable < FIRST_BOUND_VARIABLE ? 1 : 2, .variables = (uint64_t)1 << variable};
}

/* Of the automaton that compares the term with 0, before its states are merged. */
static void count_comparison(Estimate *estimate, TermSize term, double times) {
    const double digits = estimate->numeration.digits;
    const double tracks =
        fmin(count_bits(term.variables) + count_bits(term.variables >> FIRST_BOUND_VARIABLE),
             estimate->most_tracks) +
        term.helpers;
    const double sums = term.weight * (digits - 1);
    const double states = estimate->numeration.is_quadratic ? (2 * term.weight + term.offset + 2) * (sums + 1)
                                                            : term.weight + term.offset + 2;
    estimate->letters += times * term.forms * states * pow(digits, tracks);
}

/* `times` is how often Coq comes to it. */
static TermSize size_of(Estimate *estimate, const Sentence *term, double times) {
    const SentenceKind kind = term->kind;
    const TermSize helper = {1, 1, .helpers = 1};
    if (kind == EXPR_NUMBER && !is_set_aside(term->number))
        return (TermSize){1, .offset = fabs(mpz_get_d(term->number))};
    if (kind == EXPR_NUMBER) {
        const double digits = (double)mpz_sizeinbase(term->number, ASIDE_BASE);
        count_comparison(estimate, (TermSize){1, ASIDE_BASE + 1, .helpers = 2},
                         times * digits * digits * digits);
        return helper;
    }
    if (!term->left)
        return kind == EXPR_VARIABLE ? size_of_variable(term->variable) : estimate->solution;
    if (kind == EXPR_POWER || kind == EXPR_FIBONACCI)
        return helper;
    if (kind == EXPR_MULTIPLY)
        return is_factor(term, term->left)
                   ? scaled(size_of(estimate, term->right, times), term->left->number)
                   : scaled(size_of(estimate, term->left, times), term->right->number);
    if (kind == EXPR_IF) {
        const TermSize test = size_of(estimate, term->test, times);
        TermSize chosen = either_of(size_of(estimate, term->left, times * test.forms),
                                    size_of(estimate, term->right, times * test.forms));
        chosen.forms *= test.forms;
        return chosen;
    }
    const TermSize x = size_of(estimate, term->left, times);
    if (kind == EXPR_DIVIDE || kind == EXPR_MODULO) {
        const TermSize remainder = sum_of(x, scaled((TermSize){2, 1, 1, .helpers = 1}, term->right->number));
        count_comparison(estimate, remainder, 2 * times);
        return kind == EXPR_MODULO ? remainder : (TermSize){remainder.forms, 1, 1, .helpers = 1};
    }
    const TermSize y = term->right ? size_of(estimate, term->right, times * x.forms) : (TermSize){.forms = 1};
    TermSize both = sum_of(x, y);
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT)
        return both;
    if (kind == EXPR_GOLDEN || kind == EXPR_XOR || kind == EXPR_BITAND || kind == EXPR_BITOR) {
        count_comparison(estimate, sum_of(both, helper), 8 * times);
        return (TermSize){2 * both.forms, 1, 1, .helpers = 1};
    }
    count_comparison(estimate, both, times);
    if (kind != EXPR_MIN && kind != EXPR_MAX && kind != EXPR_ABS)
        return both;
    TermSize chosen = either_of(x, y);
    chosen.forms = 2 * both.forms;
    return chosen;
}

static void count_condition(Estimate *estimate, const Sentence *condition) {
    if (!condition)
        return;
    const SentenceKind kind = condition->kind;
    const Sentence *const count = count_within(condition);
    if (count) {
        TermSize counted = size_of(estimate, count->left, 1);
        counted.offset += LARGEST_PLAIN_NUMBER;
        counted.helpers++;
        count_comparison(estimate, counted, 2);
    } else if (is_comparison(condition) || kind == COQ_TERM_OF) {
        size_of(estimate, condition, 1);
    } else if (kind == EXPR_LOSING) {
        count_comparison(estimate, estimate->solution, 1);
    } else {
        count_condition(estimate, condition->left);
        count_condition(estimate, condition->right);
    }
}

Status require_quick_proof(Context *context, const PositionProof *proof) {
    const Automaton *const automaton = proof->stated->certificate.automaton;
    const double labels = automaton ? greatest_label(automaton) + 1 : 0;
    Estimate estimate = {proof->stated->numeration, .most_tracks = 2 * (double)proof->relation->places};
    estimate.solution =
        automaton ? (TermSize){labels, .offset = labels} : size_of(&estimate, proof->solution, 4);
    count_condition(&estimate, proof->rule);
    count_condition(&estimate, proof->claim);
    count_condition(&estimate, proof->earlier);
    TermSize fall = size_of(&estimate, proof->size, 1);
    fall.variables |= fall.variables << 1;
    count_comparison(&estimate, scaled(fall, WORD(2)), 1);
    /* Each case of the rule is run beside the automaton, for each label. */
    const double transitions = automaton ? (double)automaton->count * automaton->letters : 0;
    const double steps =
        steps_per_letter * estimate.letters +
        steps_per_transition * transitions * labels * (double)max_word(proof->relation->count, 2);
    return steps <= MOST_COQ_STEPS ? OK : refuse_slow_proof(context);
}
