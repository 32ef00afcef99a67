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

/* Coq tries each amount, each last move and each value, so those need no stand-in. */
static bool is_bounded_variable(const Sentence *term) {
    return term->kind == EXPR_TAKE || term->kind == COQ_LAST || term->kind == EXPR_VALUE;
}

/* The stand-in that the term needs, if it is the pile, the turn, or a count of the digits of n + c; else
 * NULL. */
static StandIn *stand_in_for(const Sentence *term, StandIns *stand_ins) {
    static const SentenceKind kinds[COQ_VARIABLE_COUNT] = {
        EXPR_PILE, EXPR_VALUE, EXPR_DIGITSUM, EXPR_POPCOUNT, EXPR_BITLENGTH, EXPR_TRAILING_ZEROS};
    INTEGER(shift);
    for (size_t i = 0; i < COQ_VARIABLE_COUNT; i++)
        if (term->kind == kinds[i] &&
            (!term->left || (is_shifted_pile(term->left, shift) && mpz_fits_sint_p(shift)))) {
            stand_ins->least_shift = fmin(stand_ins->least_shift, mpz_get_d(shift));
            stand_ins->most_shift = fmax(stand_ins->most_shift, mpz_get_d(shift));
            stand_ins->counts_base |= !term->left ? 0 : i == COQ_DIGIT_SUM ? IN_DECIMAL : IN_BINARY;
            return &stand_ins->of[i];
        }
    return term->kind == COQ_TURN ? &stand_ins->turn : NULL;
}

static bool is_sum(const Sentence *term) {
    return term->kind == EXPR_ADD || term->kind == EXPR_SUBTRACT;
}

static bool is_division(const Sentence *term) {
    return term->kind == EXPR_DIVIDE || term->kind == EXPR_MODULO;
}

/* Lengthens the periods until the term is steady: it has the same remainder at a number and at its stand-in,
 * or for the modulus 0 the same value. So n / 2 % 3 needs the period 6. The term may be NULL. */
static bool make_steady(const Sentence *term, double modulus, StandIns *stand_ins) {
    if (!term || term->kind == EXPR_NUMBER || is_bounded_variable(term))
        return true;
    StandIn *const stand_in = stand_in_for(term, stand_ins);
    if (stand_in) {
        stand_in->period = common_period(stand_in->period, fmax(modulus, 1));
        return modulus > 0;
    }
    if (is_division(term))
        return is_positive_number(term->right) &&
               (term->kind == EXPR_DIVIDE && modulus <= 0
                    ? make_steady(term->left, 0, stand_ins)
                    : make_steady(term->left,
                                  size_of_number(term->right) * (term->kind == EXPR_DIVIDE ? modulus : 1),
                                  stand_ins));
    const double kept = is_sum(term) || term->kind == EXPR_MULTIPLY || term->kind == EXPR_IF ? modulus : 0;
    return make_steady(term->test, 0, stand_ins) && make_steady(term->left, kept, stand_ins) &&
           make_steady(term->right, kept, stand_ins);
}

/* A bound on the size of a steady term. */
static double size_of(const Sentence *term, double largest) {
    if (term->kind == EXPR_NUMBER || term->kind == EXPR_MODULO)
        return size_of_number(term->kind == EXPR_NUMBER ? term : term->right);
    if (!term->right || term->kind == EXPR_POWER)
        return is_bounded_variable(term) ? largest : INFINITY;
    const double left = size_of(term->left, largest);
    const double right = size_of(term->right, largest);
    return term->kind == EXPR_MULTIPLY ? (left + 1) * (right + 1)
           : term->kind == EXPR_DIVIDE ? left
                                       : left + right;
}

/* Raises the start of the term's one unsteady variable, until from there on the term is above `bound`. */
static bool make_pass(const Sentence *term, double bound, double largest, StandIns *stand_ins) {
    const Sentence *const x = term->left;
    const Sentence *const y = term->right;
    StandIn *const stand_in = stand_in_for(term, stand_ins);
    if (stand_in)
        stand_in->start = fmax(stand_in->start, bound + 1);
    if (is_sum(term) && make_steady(y, 0, stand_ins))
        return make_pass(x, bound + size_of(y, largest), largest, stand_ins);
    if (term->kind == EXPR_ADD && make_steady(x, 0, stand_ins))
        return make_pass(y, bound + size_of(x, largest), largest, stand_ins);
    if (term->kind == EXPR_MULTIPLY && (is_positive_number(x) || is_positive_number(y)))
        return make_pass(is_positive_number(x) ? y : x, bound, largest, stand_ins);
    if (term->kind == EXPR_DIVIDE && is_positive_number(y))
        return make_pass(x, (bound + 1) * size_of_number(y), largest, stand_ins);
    return stand_in != NULL;
}

/* Makes the condition as true at a stand-in as at the numbers that it stands for. */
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

static void clear_stand_ins(StandIns *stand_ins) {
    *stand_ins = (StandIns){.turn.period = 1};
    for (size_t i = 0; i < COQ_VARIABLE_COUNT; i++)
        stand_ins->of[i].period = 1;
}

bool find_stand_ins(const Sentence *condition, double largest, StandIns *stand_ins) {
    clear_stand_ins(stand_ins);
    return make_stable(condition, largest, stand_ins);
}

bool list_amounts_of(const Sentence *rule, ListedAmounts *amounts) {
    if (is_comparison(rule) && rule->left->kind == EXPR_TAKE && rule->right->kind == EXPR_NUMBER) {
        const double last = size_of_number(rule->right);
        *amounts = (ListedAmounts){rule->kind == EXPR_EQUAL ? 1 : last, last};
        return true;
    }
    if (rule->kind == EXPR_AND)
        return list_amounts_of(rule->left, amounts) || list_amounts_of(rule->right, amounts);
    ListedAmounts more;
    if (rule->kind != EXPR_OR || !list_amounts_of(rule->left, amounts) ||
        !list_amounts_of(rule->right, &more))
        return false;
    *amounts = (ListedAmounts){amounts->count + more.count, fmax(amounts->largest, more.largest)};
    return true;
}

double bound_on_amounts(const Sentence *rule, double largest) {
    if (rule->kind == EXPR_AND || rule->kind == EXPR_OR)
        return (rule->kind == EXPR_AND ? fmin : fmax)(bound_on_amounts(rule->left, largest),
                                                      bound_on_amounts(rule->right, largest));
    StandIns unused;
    clear_stand_ins(&unused);
    return is_comparison(rule) && rule->left->kind == EXPR_TAKE && !(rule->right->uses & USES_TAKE) &&
                   make_steady(rule->right, 0, &unused)
               ? size_of(rule->right, largest)
               : INFINITY;
}

/* Into how many linear cases the term or comparison falls: 3 for n % 3, and 2 for min(n, 5). It is 0 if the
 * term isn't linear. The term may be NULL. */
static double cases_of(const Sentence *term) {
    if (!term || term->kind == EXPR_NUMBER || term->kind == EXPR_PILE || is_bounded_variable(term))
        return 1;
    const SentenceKind kind = term->kind;
    const double left = cases_of(term->left);
    const double right = cases_of(term->right);
    if (left <= 0 || right <= 0 || cases_of(term->test) <= 0)
        return 0;
    if (is_division(term))
        return is_positive_number(term->right) ? left * fmin(size_of_number(term->right), vast) : 0;
    if (kind == EXPR_MIN || kind == EXPR_MAX || kind == EXPR_IF)
        return 2 * left * right * cases_of(term->test);
    const bool is_scaling =
        kind == EXPR_MULTIPLY && (term->left->kind == EXPR_NUMBER || term->right->kind == EXPR_NUMBER);
    return is_scaling || is_sum(term) || kind == EXPR_LOSING || is_comparison(term) ? left * right : 0;
}

static bool is_line(const Sentence *term) {
    if (is_sum(term))
        return is_line(term->left) && is_line(term->right);
    return term->kind == EXPR_NUMBER || term->kind == EXPR_PILE || term->kind == EXPR_TAKE;
}

static bool suits_base(const Sentence *atom, uint32_t base) {
    const Sentence *const x = atom->left;
    const Sentence *const y = atom->right;
    if (atom->kind == COQ_TERM_OF)
        return is_line(x) && y->kind == EXPR_POWER && y->left->kind == EXPR_NUMBER &&
               equals_word(y->left->number, base);
    if (atom->kind == COQ_DIGIT_OF)
        return base == 10 && is_line(x);
    return base == 2 && atom->kind == EXPR_EQUAL && x->kind == EXPR_BITAND && is_line(x->left) &&
           is_line(x->right) && y->kind == EXPR_NUMBER && mpz_sgn(y->number) == 0;
}

double count_cases(const Sentence *condition, uint32_t base) {
    if (is_connective(condition))
        return count_cases(condition->left, base) +
               (condition->right ? count_cases(condition->right, base) : 0);
    const double own = base && suits_base(condition, base) ? 1 : cases_of(condition);
    return own > 0 ? own : INFINITY;
}

bool divides_only_by(const Sentence *sentence, mpz_srcptr period) {
    if (!sentence)
        return true;
    if (is_division(sentence))
        return sentence->kind == EXPR_MODULO && sentence->left->kind == EXPR_PILE &&
               sentence->right->kind == EXPR_NUMBER && mpz_cmp(sentence->right->number, period) == 0;
    return divides_only_by(sentence->left, period) && divides_only_by(sentence->right, period) &&
           divides_only_by(sentence->test, period);
}
