#include "proof/automata/counts.h"

#include <stdlib.h>

enum { MOST_COUNTS = 4, LARGEST_FACTOR = 256, LARGEST_SHIFT = 16 };

/* A running sum is kept exactly while it is this much further from 0 than it started, or less. */
enum { SLACK = 16 };

/* The sum of each count times its factor, and a constant. */
typedef struct {
    size_t count;
    const Expr *counts[MOST_COUNTS];
    int64_t factors[MOST_COUNTS], constant;
} CountSum;

/* Replaces `factor` with its product with the tree, if that is a small constant. */
static bool multiply_by(const Respelling *self, const Expr *tree, int64_t *factor) {
    INTEGER(product);
    if (!translate_constant(self->translator, tree, product))
        return false;
    mpz_mul_si(product, product, *factor);
    if (mpz_cmpabs_ui(product, LARGEST_FACTOR) > 0)
        return false;
    *factor = mpz_get_si(product);
    return true;
}

/* Adds the tree times the factor; false if it is no such sum. */
static bool add_terms(const Respelling *self, const Expr *tree, int64_t factor, CountSum *sum) {
    const ExprKind kind = tree->kind;
    if (multiply_by(self, tree, &factor)) {
        sum->constant += factor;
        return true;
    }
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT)
        return add_terms(self, tree->left, factor, sum) &&
               add_terms(self, tree->right, kind == EXPR_ADD ? factor : -factor, sum);
    if (kind == EXPR_NEGATE)
        return add_terms(self, tree->left, -factor, sum);
    if (kind == EXPR_MULTIPLY)
        return multiply_by(self, tree->left, &factor)
                   ? add_terms(self, tree->right, factor, sum)
                   : multiply_by(self, tree->right, &factor) && add_terms(self, tree->left, factor, sum);
    if (!expr_counts_digits(kind) || sum->count == MOST_COUNTS)
        return false;
    sum->counts[sum->count] = tree;
    sum->factors[sum->count++] = factor;
    return true;
}

static bool is_place_count(const Expr *count) {
    return count->kind == EXPR_TRAILING_ZEROS || count->kind == EXPR_BITLENGTH;
}

/* That the spare variable is 2^count - 1, which has a 1 in each place that is counted. */
static Expr *spare_is_mask(Respelling *self, const Expr *count) {
    ExprBuilder *const builder = &self->store.builder;
    const Expr *const x = count->left;
    Expr *const is_mask =
        count->kind == EXPR_TRAILING_ZEROS
            ? NODE(EQUAL, NODE(ADD, NODE(ADD, SPARE, SPARE), NUMBER(1)),
                   NODE(XOR, COPY(x), NODE(SUBTRACT, COPY(x), NUMBER(1))))
            : NODE(AND, NODE(EQUAL, NODE(BITAND, SPARE, NODE(ADD, SPARE, NUMBER(1))), NUMBER(0)),
                   NODE(AND, NODE(LESS_EQUAL, COPY(x), SPARE),
                        NODE(LESS, SPARE, NODE(MULTIPLY, NUMBER(2), COPY(x)))));
    return NODE(OR, NODE(AND, NODE(EQUAL, COPY(x), NUMBER(0)), NODE(EQUAL, SPARE, NUMBER(0))),
                NODE(AND, NODE(LESS, NUMBER(0), COPY(x)), is_mask));
}

const Automaton *translate_power_of_count(Respelling *self, const Expr *part) {
    ExprBuilder *const builder = &self->store.builder;
    CountSum exponent = {0};
    int64_t base = 1;
    if (!multiply_by(self, part->left, &base) || base != 2 || !add_terms(self, part->right, 1, &exponent) ||
        exponent.count != 1 || exponent.factors[0] != 1 || !is_place_count(exponent.counts[0]) ||
        labs(exponent.constant) > LARGEST_SHIFT)
        return pool_refuse(self->pool);
    Expr *const power =
        build_node(builder, exponent.constant < 0 ? EXPR_DIVIDE : EXPR_MULTIPLY, NODE(ADD, SPARE, NUMBER(1)),
                   NUMBER((uint64_t)1 << labs(exponent.constant)));
    return translate_with_spare(
        self,
        NODE(AND, spare_is_mask(self, exponent.counts[0]), NODE(LESS_EQUAL, NUMBER(0), COPY(part->right))),
        test_with(self, part, power));
}

enum { NEGATIVE = 1, ZERO = 2, POSITIVE = 4, ANY_SIGN = 7 };

/* Adds up digits as it reads them. A key is the least and the most that the sum can be. Beyond the limit, on
 * its own side, each of them means that there is no such bound. */
typedef struct {
    Context *context;
    const CountSum *sum;
    unsigned tracks[MOST_COUNTS];
    int64_t limit;
    unsigned signs; /* it accepts if the sum may have one of these */
} DigitAdder;

static int64_t next_least(int64_t least, int64_t change, int64_t limit) {
    return least < -limit || least + change < -limit ? -limit - 1
           : least + change > limit                  ? limit
                                                     : least + change;
}

static Status step_sum(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const DigitAdder *const adder = data;
    int64_t change = 0;
    for (size_t i = 0; i < adder->sum->count; i++)
        change += adder->sum->factors[i] * digits[adder->tracks[i]];
    const int64_t least = next_least((int64_t)state.words[0], change, adder->limit);
    const int64_t most = -next_least(-(int64_t)state.words[1], -change, adder->limit);
    return key_append(adder->context, next, (const uint64_t[]){(uint64_t)least, (uint64_t)most}, 2);
}

static uint32_t may_have_sign(void *data, Key state) {
    const unsigned signs = ((const DigitAdder *)data)->signs;
    const int64_t least = (int64_t)state.words[0];
    const int64_t most = (int64_t)state.words[1];
    return (signs & NEGATIVE && least < 0) || (signs & ZERO && least <= 0 && most >= 0) ||
           (signs & POSITIVE && most > 0);
}

static const Automaton *where_sign_may_be(const Respelling *self, const CountSum *sum, unsigned signs) {
    Pool *const pool = self->pool;
    Atom atom = open_atom(self->translator, self->domain);
    DigitAdder adder = {pool->context, sum, .limit = labs(sum->constant) + SLACK, .signs = signs};
    const uint64_t start[] = {(uint64_t)sum->constant, (uint64_t)sum->constant};
    AutomatonSpec spec = {0, {start, 2}, step_sum, may_have_sign, .data = &adder};
    for (size_t i = 0; i < sum->count; i++) {
        if (!same_numeration(pool->numeration, IN_BASE(sum->counts[i]->kind == EXPR_DIGITSUM ? 10 : 2)))
            return pool_refuse(pool);
        adder.tracks[i] = track_for(&atom, translate_number(&atom, sum->counts[i]->left, EXACTLY));
        spec.tracks |= 1U << adder.tracks[i];
    }
    return close_atom(&atom, build_automaton(pool, &spec));
}

const Automaton *translate_sum_of_counts(Respelling *self, const Expr *part) {
    static const unsigned signs[EXPR_KIND_COUNT] = {[EXPR_EQUAL] = ZERO,
                                                    [EXPR_UNEQUAL] = NEGATIVE | POSITIVE,
                                                    [EXPR_LESS] = NEGATIVE,
                                                    [EXPR_LESS_EQUAL] = NEGATIVE | ZERO};
    ExprBuilder *const builder = &self->store.builder;
    const Expr *const test = self->test;
    CountSum difference = {0};
    (void)part;
    if (!signs[test->kind] || !add_terms(self, test->left, 1, &difference) ||
        !add_terms(self, test->right, -1, &difference))
        return pool_refuse(self->pool);
    for (size_t i = 0; i < difference.count; i++)
        if (is_place_count(difference.counts[i]))
            return translate_with_spare(self, spare_is_mask(self, difference.counts[i]),
                                        test_with(self, difference.counts[i], NODE(POPCOUNT, SPARE, NULL)));
    const Automaton *const may_hold = where_sign_may_be(self, &difference, signs[test->kind]);
    return where_beyond_doubt(self, may_hold,
                              where_sign_may_be(self, &difference, ANY_SIGN & ~signs[test->kind]));
}
