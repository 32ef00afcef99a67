#include "explain/coq/coverage.h"

#include <math.h>

/* Doubles hold whole numbers up to this exactly. */
static const double vast = 0x1p52;

double common_period(double a, double b) {
    return a < vast && b < vast ? a / (double)gcd_word((uint64_t)a, (uint64_t)b) * b : INFINITY;
}

static double size_of_number(const Sentence *number) {
    return mpz_size(number->number) > 1 ? INFINITY : fabs(mpz_get_d(number->number));
}

static bool is_exact(const Sentence *variable) {
    return variable->variable == COQ_TAKE || variable->variable == COQ_VALUE;
}

static bool is_division(const Sentence *term) {
    return term->kind == COQ_DIVIDE || term->kind == COQ_MODULO;
}

static bool is_ring_operation(const Sentence *term) {
    return term->kind == COQ_ADD || term->kind == COQ_SUBTRACT || term->kind == COQ_MULTIPLY;
}

/* Lengthens the periods until the term keeps its remainder; for the modulus 0, its value. It may be NULL. */
static bool make_steady(const Sentence *term, double modulus, StandIns *stand_ins) {
    if (!term || term->kind == COQ_NUMBER)
        return true;
    if (term->kind == COQ_VARIABLE) {
        double *const period = &stand_ins->period[term->variable];
        *period = modulus > 0 && !is_exact(term) ? common_period(*period, modulus) : *period;
        return modulus > 0 || is_exact(term);
    }
    if (is_division(term))
        return is_positive_number(term->right) &&
               (term->kind == COQ_DIVIDE && modulus <= 0
                    ? make_steady(term->left, 0, stand_ins)
                    : make_steady(term->left,
                                  size_of_number(term->right) * (term->kind == COQ_DIVIDE ? modulus : 1),
                                  stand_ins));
    const double kept = is_ring_operation(term) || term->kind == COQ_IF ? modulus : 0;
    return make_steady(term->test, 0, stand_ins) && make_steady(term->left, kept, stand_ins) &&
           make_steady(term->right, kept, stand_ins);
}

/* A bound on the size of a steady term. */
static double size_of(const Sentence *term, double largest) {
    if (term->kind == COQ_NUMBER || term->kind == COQ_MODULO)
        return size_of_number(term->kind == COQ_NUMBER ? term : term->right);
    if (term->kind == COQ_VARIABLE)
        return largest;
    if (term->kind == COQ_APPLY || term->kind == COQ_POWER)
        return INFINITY;
    const double left = size_of(term->left, largest);
    const double right = size_of(term->right, largest);
    return term->kind == COQ_MULTIPLY ? (left + 1) * (right + 1)
           : term->kind == COQ_DIVIDE ? left
                                      : left + right;
}

/* Raises the start of the term's one unsteady variable, until from there on the term is above `bound`. */
static bool make_pass(const Sentence *term, double bound, double largest, StandIns *stand_ins) {
    const Sentence *const x = term->left;
    const Sentence *const y = term->right;
    if (term->kind == COQ_VARIABLE)
        stand_ins->start[term->variable] = fmax(stand_ins->start[term->variable], bound + 1);
    if ((term->kind == COQ_ADD || term->kind == COQ_SUBTRACT) && make_steady(y, 0, stand_ins))
        return make_pass(x, bound + size_of(y, largest), largest, stand_ins);
    if (term->kind == COQ_ADD && make_steady(x, 0, stand_ins))
        return make_pass(y, bound + size_of(x, largest), largest, stand_ins);
    if (term->kind == COQ_MULTIPLY && (is_positive_number(x) || is_positive_number(y)))
        return make_pass(is_positive_number(x) ? y : x, bound, largest, stand_ins);
    if (term->kind == COQ_DIVIDE && is_positive_number(y))
        return make_pass(x, (bound + 1) * size_of_number(y), largest, stand_ins);
    return term->kind == COQ_VARIABLE;
}

static bool make_stable(const Sentence *condition, double largest, StandIns *stand_ins) {
    const Sentence *const x = condition->left;
    const Sentence *const y = condition->kind == COQ_TERM_OF ? NULL : condition->right;
    if (is_connective(condition))
        return make_stable(x, largest, stand_ins) && (!y || make_stable(y, largest, stand_ins));
    const bool is_x_steady = make_steady(x, 0, stand_ins);
    const bool is_y_steady = make_steady(y, 0, stand_ins);
    if (is_x_steady == is_y_steady || !is_comparison(condition))
        return is_x_steady && is_y_steady;
    return make_pass(is_x_steady ? y : x, size_of(is_x_steady ? x : y, largest), largest, stand_ins);
}

bool find_stand_ins(const Sentence *condition, double largest, StandIns *stand_ins) {
    for (size_t i = 0; i < COQ_VARIABLE_COUNT; i++) {
        stand_ins->start[i] = 0;
        stand_ins->period[i] = 1;
    }
    return make_stable(condition, largest, stand_ins);
}

bool list_amounts_of(const Sentence *rule, ListedAmounts *amounts) {
    if (is_comparison(rule) && is_coq_variable(rule->left, COQ_TAKE) && rule->right->kind == COQ_NUMBER) {
        const double last = size_of_number(rule->right);
        *amounts = (ListedAmounts){rule->kind == COQ_EQUAL ? 1 : last, last};
        return true;
    }
    if (rule->kind == COQ_AND)
        return list_amounts_of(rule->left, amounts) || list_amounts_of(rule->right, amounts);
    ListedAmounts more;
    if (rule->kind != COQ_OR || !list_amounts_of(rule->left, amounts) || !list_amounts_of(rule->right, &more))
        return false;
    *amounts = (ListedAmounts){amounts->count + more.count, fmax(amounts->largest, more.largest)};
    return true;
}

/* 0 if the term or comparison isn't linear. It may be NULL. */
static double cases_of(const Sentence *term) {
    if (!term || term->kind == COQ_NUMBER)
        return 1;
    const CoqKind kind = term->kind;
    if (kind == COQ_VARIABLE)
        return term->variable == COQ_PILE || is_exact(term);
    const double left = cases_of(term->left);
    const double right = cases_of(term->right);
    if (left <= 0 || right <= 0 || cases_of(term->test) <= 0)
        return 0;
    if (is_division(term))
        return is_positive_number(term->right) ? left * fmin(size_of_number(term->right), vast) : 0;
    if (kind == COQ_MIN || kind == COQ_MAX || kind == COQ_IF)
        return 2 * left * right * cases_of(term->test);
    const bool is_scaling =
        kind == COQ_MULTIPLY && (term->left->kind == COQ_NUMBER || term->right->kind == COQ_NUMBER);
    return is_scaling || kind == COQ_ADD || kind == COQ_SUBTRACT || kind == COQ_LOSING || is_comparison(term)
               ? left * right
               : 0;
}

static bool is_line(const Sentence *term) {
    if (term->kind == COQ_ADD || term->kind == COQ_SUBTRACT)
        return is_line(term->left) && is_line(term->right);
    return term->kind == COQ_NUMBER || is_coq_variable(term, COQ_PILE) || is_coq_variable(term, COQ_TAKE);
}

static bool suits_base(const Sentence *atom, uint32_t base) {
    const Sentence *const x = atom->left;
    const Sentence *const y = atom->right;
    if (atom->kind == COQ_TERM_OF)
        return is_line(x) && y->kind == COQ_POWER && y->left->kind == COQ_NUMBER &&
               equals_word(y->left->number, base);
    if (atom->kind == COQ_DIGIT_OF)
        return base == 10 && is_line(x);
    return base == 2 && atom->kind == COQ_EQUAL && x->kind == COQ_BITAND && is_line(x->left) &&
           is_line(x->right) && y->kind == COQ_NUMBER && mpz_sgn(y->number) == 0;
}

bool is_automatic_condition(const Sentence *condition, uint32_t base, double *cases) {
    if (is_connective(condition))
        return is_automatic_condition(condition->left, base, cases) &&
               (!condition->right || is_automatic_condition(condition->right, base, cases));
    const double own = base && suits_base(condition, base) ? 1 : cases_of(condition);
    *cases += own;
    return own > 0;
}

bool is_linear_condition(const Sentence *condition, double *cases) {
    return is_automatic_condition(condition, 0, cases);
}

bool divides_only_by(const Sentence *sentence, mpz_srcptr period) {
    if (!sentence)
        return true;
    if (is_division(sentence))
        return sentence->kind == COQ_MODULO && is_coq_variable(sentence->left, COQ_PILE) &&
               sentence->right->kind == COQ_NUMBER && mpz_cmp(sentence->right->number, period) == 0;
    return divides_only_by(sentence->left, period) && divides_only_by(sentence->right, period) &&
           divides_only_by(sentence->test, period);
}
