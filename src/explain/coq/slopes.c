#include "explain/coq/slopes.h"

#include <math.h>

#include "base/bits.h"
#include "explain/coq/coverage.h"

/* A sum or a product of exact doubles is exact if it is below this. */
static const double vast = 0x1p52;

/* Coq tests primes and their powers by trial division, so no set is asked about a larger number. */
static const double largest_member = 1e4;

static const AffineForm unknown = {NAN, 0, 0};

static AffineForm affine(double origin, double by_i, double by_j) {
    return fabs(origin) < vast && fabs(by_i) < vast && fabs(by_j) < vast ? (AffineForm){origin, by_i, by_j}
                                                                         : unknown;
}

static AffineForm fixed(double number) {
    return affine(number, 0, 0);
}

static bool is_same(double a, double b) {
    return a <= b && b <= a;
}

static bool is_fixed(AffineForm a) {
    return !isnan(a.origin) && is_same(a.by_i, 0) && is_same(a.by_j, 0);
}

static AffineForm scaled(double factor, AffineForm a) {
    return affine(factor * a.origin, factor * a.by_i, factor * a.by_j);
}

/* Whether b is always at least `gap` above a. */
static bool is_apart(double gap, AffineForm a, AffineForm b) {
    return b.origin - a.origin >= gap && b.by_i >= a.by_i && b.by_j >= a.by_j;
}

static SeenTruth truth(bool always, bool never) {
    return always ? ALWAYS_HOLDS : never ? NEVER_HOLDS : MAY_HOLD;
}

static SeenTruth opposite(SeenTruth of) {
    return truth(of == NEVER_HOLDS, of == ALWAYS_HOLDS);
}

static SeenTruth compared(SentenceKind kind, AffineForm a, AffineForm b) {
    if (kind == EXPR_EQUAL)
        return truth(is_apart(0, a, b) && is_apart(0, b, a), is_apart(1, a, b) || is_apart(1, b, a));
    return truth(is_apart(kind == EXPR_LESS, a, b), is_apart(kind != EXPR_LESS, b, a));
}

static AffineForm divided(bool wants_quotient, AffineForm a, AffineForm b) {
    const double divisor = b.origin;
    if (!is_fixed(b) || divisor <= 0 || !is_same(fmod(a.by_i, divisor), 0) ||
        !is_same(fmod(a.by_j, divisor), 0))
        return !wants_quotient && compared(EXPR_EQUAL, a, b) == ALWAYS_HOLDS ? fixed(0) : unknown;
    const double rest = fmod(fmod(a.origin, divisor) + divisor, divisor);
    return wants_quotient ? affine((a.origin - rest) / divisor, a.by_i / divisor, a.by_j / divisor)
                          : fixed(rest);
}

static AffineForm power(AffineForm base, AffineForm exponent) {
    AffineForm product = is_fixed(base) && is_fixed(exponent) && exponent.origin >= 0 && exponent.origin < 64
                             ? fixed(1)
                             : unknown;
    for (unsigned count = 0; is_fixed(product) && count < exponent.origin; count++)
        product = scaled(base.origin, product);
    return product;
}

static AffineForm form_at(const Sentence *term, const Points *points);

static AffineForm form_of_operation(SentenceKind kind, AffineForm a, AffineForm b) {
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT) {
        b = scaled(kind == EXPR_ADD ? 1 : -1, b);
        return affine(a.origin + b.origin, a.by_i + b.by_i, a.by_j + b.by_j);
    }
    if (kind == EXPR_MULTIPLY)
        return is_fixed(a) ? scaled(a.origin, b) : is_fixed(b) ? scaled(b.origin, a) : unknown;
    if (kind == EXPR_DIVIDE || kind == EXPR_MODULO)
        return divided(kind == EXPR_DIVIDE, a, b);
    if ((kind == EXPR_MIN || kind == EXPR_MAX) && (is_apart(0, a, b) || is_apart(0, b, a)))
        return is_apart(0, a, b) == (kind == EXPR_MIN) ? a : b;
    return kind == EXPR_POWER ? power(a, b) : unknown;
}

static AffineForm form_at(const Sentence *term, const Points *points) {
    const SentenceKind kind = term->kind;
    if (kind == EXPR_NUMBER)
        return mpz_size(term->number) > 1 ? unknown : fixed(mpz_get_d(term->number));
    if (kind == EXPR_PILE || kind == EXPR_INDEX)
        return kind == EXPR_PILE ? points->pile : fixed(points->index);
    if (kind == EXPR_TAKE || kind == EXPR_VALUE)
        return points->other;
    if ((kind == EXPR_LEAST_DIGIT || kind == EXPR_GREATEST_DIGIT) && points->digits)
        return fixed(kind == EXPR_LEAST_DIGIT ? lowest_bit(points->digits) : highest_bit(points->digits));
    if (kind == EXPR_IF) {
        const SeenTruth test = truth_at(term->test, points);
        return test == MAY_HOLD ? unknown : form_at(test == ALWAYS_HOLDS ? term->left : term->right, points);
    }
    return term->right ? form_of_operation(kind, form_at(term->left, points), form_at(term->right, points))
                       : unknown;
}

/* The sequence soon rises at each step, so this ends. */
static SeenTruth is_term(const Sentence *sequence, double number) {
    Points points = {unknown, unknown, .index = 0};
    while (form_at(sequence, &points).origin < number)
        points.index++;
    return compared(EXPR_EQUAL, form_at(sequence, &points), fixed(number));
}

static bool is_palindrome(uint64_t number) {
    uint64_t reversed = 0;
    for (uint64_t rest = number; rest; rest /= 10)
        reversed = 10 * reversed + rest % 10;
    return reversed == number;
}

/* The least divisor above 1, or for a smaller number 0. */
static uint64_t least_factor(uint64_t number) {
    for (uint64_t divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0)
            return divisor;
    return number > 1 ? number : 0;
}

static bool is_prime_power(uint64_t number) {
    const uint64_t prime = least_factor(number);
    while (prime && number % prime == 0)
        number /= prime;
    return prime && number == 1;
}

static SeenTruth is_member(const Sentence *set, uint64_t number, unsigned digits) {
    if (set->kind == COQ_TERM_OF)
        return is_term(set->right, (double)number);
    const bool holds = set->kind == EXPR_ISPRIME      ? number && least_factor(number) == number
                       : set->kind == COQ_PRIME_POWER ? is_prime_power(number)
                       : set->kind == COQ_PALINDROME  ? is_palindrome(number)
                                                      : number < 10 && digits >> number & 1;
    return truth(holds, !holds);
}

/* Whether no power from `first` on has its remainder. The remainders cycle within `step` powers. */
static bool powers_miss(const Sentence *sequence, uint64_t first, uint64_t step) {
    if (sequence->kind != EXPR_POWER || sequence->left->kind != EXPR_NUMBER)
        return false;
    INTEGER(power);
    for (mpz_set_ui(power, 1); mpz_cmp_ui(power, first) < 0;)
        mpz_mul(power, power, sequence->left->number);
    for (uint64_t count = 0; count < step; count++) {
        if (mpz_fdiv_r_ui(power, power, step) == first % step)
            return false;
        mpz_mul(power, power, sequence->left->number);
    }
    return true;
}

/* Whether the set is seen to have none of first, first + step, and so on. */
static bool misses(const Sentence *set, uint64_t first, uint64_t step, unsigned digits) {
    if (set->kind == COQ_TERM_OF)
        return powers_miss(set->right, first, step);
    const uint64_t common = gcd_word(first, step);
    if (set->kind == EXPR_ISPRIME || set->kind == COQ_PRIME_POWER)
        return common > 1 && (set->kind == EXPR_ISPRIME ? common < first : !is_prime_power(common));
    return set->kind == COQ_PALINDROME ? first && first % 10 == 0 && step % 10 == 0
                                       : first > highest_bit(digits);
}

static SeenTruth truth_of_membership(const Sentence *set, const Points *points) {
    const AffineForm a = form_at(set->left, points);
    if (!is_apart(0, fixed(0), a) || a.origin + a.by_i + a.by_j > largest_member ||
        (set->kind == COQ_DIGIT_OF && !points->digits))
        return MAY_HOLD;
    const uint64_t first = (uint64_t)a.origin;
    const uint64_t step = gcd_word((uint64_t)a.by_i, (uint64_t)a.by_j);
    return step ? truth(false, misses(set, first, step, points->digits))
                : is_member(set, first, points->digits);
}

SeenTruth truth_at(const Sentence *condition, const Points *points) {
    const SentenceKind kind = condition->kind;
    if (is_comparison(condition))
        return compared(kind, form_at(condition->left, points), form_at(condition->right, points));
    if (kind == EXPR_LOSING)
        return compared(EXPR_EQUAL, points->other, fixed(0));
    if (kind == EXPR_ISPRIME || kind == COQ_PRIME_POWER || kind == COQ_TERM_OF || kind == COQ_PALINDROME ||
        kind == COQ_DIGIT_OF)
        return truth_of_membership(condition, points);
    if (!is_connective(condition))
        return MAY_HOLD;
    const SeenTruth left = truth_at(condition->left, points);
    if (kind == EXPR_NOT)
        return opposite(left);
    const SeenTruth p = kind == EXPR_IMPLIES ? opposite(left) : left;
    const SeenTruth q = truth_at(condition->right, points);
    if (kind == EXPR_IFF)
        return p == MAY_HOLD || q == MAY_HOLD ? MAY_HOLD : truth(p == q, p != q);
    const SeenTruth decisive = kind == EXPR_AND ? NEVER_HOLDS : ALWAYS_HOLDS;
    return p == decisive || q == decisive ? decisive : p == q ? p : MAY_HOLD;
}

double period_of_sentence(const Sentence *sentence) {
    if (!sentence)
        return 1;
    const SentenceKind kind = sentence->kind;
    const double left = period_of_sentence(sentence->left);
    if ((kind == EXPR_DIVIDE || kind == EXPR_MODULO) && is_positive_number(sentence->right))
        return left * (double)clamp_to_word(sentence->right->number, UINT64_MAX);
    const double others =
        common_period(period_of_sentence(sentence->right), period_of_sentence(sentence->test));
    return common_period(common_period(left, others), kind == COQ_PALINDROME ? 10 : 1);
}
