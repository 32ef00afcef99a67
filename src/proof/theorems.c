#include "proof/theorems.h"

#include "expr/build.h"

/* Formulas are written with these. They all use `builder`. */
#define N build_pile(builder)
#define BIG(integer) build_number(builder, integer)
#define NUMBER(word) BIG(WORD(word))
#define NODE(kind, left, right) build_node(builder, EXPR_##kind, left, right)
#define MOD(left, right) NODE(MODULO, left, right)
#define OVER(left, right) NODE(DIVIDE, left, right)
#define IS_ZERO(left) NODE(EQUAL, left, NUMBER(0))

void theorem_period(const Shape *shape, mpz_ptr period) {
    switch (shape->kind) {
    case SHAPE_RANGE: mpz_add(period, shape->least, shape->greatest); return;
    case SHAPE_ONE_TWO_K:
        mpz_add_ui(period, remainder_by(shape->greatest, 3) ? WORD(2) : shape->greatest, 1);
        return;
    case SHAPE_POWERS: mpz_add_ui(period, mpz_odd_p(shape->base) ? WORD(1) : shape->base, 1); return;
    case SHAPE_PAIR: /* an odd multiple of the smaller move acts as that move does */
        mpz_mul_2exp(period, shape->least, 1);
        if (!mpz_congruent_p(shape->greatest, shape->least, period))
            mpz_add(period, shape->least, shape->greatest);
        return;
    case SHAPE_GENERAL:
    case SHAPE_ENDLESS_RANGE:
    case SHAPE_FIXED_SET:
    case SHAPE_CLAUSES:
    case SHAPE_HALVES:
    case SHAPE_PROPER_DIVISORS:
    case SHAPE_OCTAL:
    case SHAPE_GRUNDY:
    case SHAPE_LASKER:
    case SHAPE_WYTHOFF:
    case SHAPE_EUCLID:
    case SHAPE_GREEDY:
    case SHAPE_MEMORY: break;
    }
    mpz_set_ui(period, 0);
}

static Expr *range_formula(ExprBuilder *builder, mpz_srcptr least, mpz_srcptr period, bool of_values) {
    Expr *const remainder = mpz_sgn(period) ? MOD(N, BIG(period)) : N;
    if (equals_word(least, 1))
        return of_values ? remainder : IS_ZERO(remainder);
    return of_values ? OVER(remainder, BIG(least)) : NODE(LESS, remainder, BIG(least));
}

static Expr *pair_formula(ExprBuilder *builder, const Shape *shape, mpz_srcptr period, bool of_values) {
    const bool acts_as_one_move = mpz_cmp(period, shape->greatest) < 0;
    Expr *const parity = MOD(OVER(acts_as_one_move ? N : MOD(N, BIG(period)), BIG(shape->least)), NUMBER(2));
    if (acts_as_one_move)
        return of_values ? parity : IS_ZERO(parity);
    if (!of_values)
        return NODE(AND, NODE(LESS, MOD(N, BIG(period)), BIG(shape->greatest)), IS_ZERO(parity));
    Expr *const is_even =
        NODE(SUBTRACT, NUMBER(1), MOD(OVER(MOD(N, BIG(period)), BIG(shape->least)), NUMBER(2)));
    Expr *const is_late = OVER(MOD(N, BIG(period)), BIG(shape->greatest));
    return NODE(ADD, parity, NODE(MULTIPLY, NODE(MULTIPLY, NUMBER(2), is_late), is_even));
}

/* The values count 0 to `cycle` - 1 again and again, but for the last pile of a longer period, which has
 * `cycle`. */
static Expr *cycle_formula(ExprBuilder *builder, uint64_t cycle, mpz_srcptr last, mpz_srcptr period,
                           bool of_values) {
    Expr *const remainder = MOD(N, BIG(period));
    if (mpz_cmp_ui(period, 3) <= 0)
        return of_values ? remainder : IS_ZERO(remainder);
    if (of_values)
        return NODE(ADD, MOD(remainder, NUMBER(cycle)),
                    NODE(MULTIPLY, NUMBER(cycle), OVER(MOD(N, BIG(period)), BIG(last))));
    return NODE(AND, IS_ZERO(MOD(remainder, NUMBER(cycle))), NODE(UNEQUAL, MOD(N, BIG(period)), BIG(last)));
}

static Expr *state_endless_range(ExprBuilder *builder, mpz_srcptr least, bool of_values, Pattern *pattern) {
    pattern_set_period(pattern, of_values ? WORD(0) : least, of_values ? least : WORD(1));
    mpz_set_ui(pattern->rise, of_values);
    pattern->aperiodicity = of_values ? APERIODIC_UNBOUNDED : APERIODIC_UNKNOWN;
    return range_formula(builder, least, WORD(0), of_values);
}

static Expr *state_halves(ExprBuilder *builder, bool of_values, Pattern *pattern) {
    pattern->aperiodicity = of_values ? APERIODIC_UNBOUNDED : APERIODIC_WIDENING;
    Expr *const next = NODE(ADD, N, NUMBER(1));
    return of_values ? OVER(N, NODE(ADD, NODE(XOR, N, next), NUMBER(1)))
                     : NODE(EQUAL, NODE(POPCOUNT, next, NULL), NUMBER(1));
}

static Expr *state_proper_divisors(ExprBuilder *builder, bool of_values, Pattern *pattern) {
    if (!of_values) {
        pattern_set_period(pattern, WORD(1), WORD(2));
        return NODE(OR, NODE(EQUAL, MOD(N, NUMBER(2)), NUMBER(1)), IS_ZERO(N));
    }
    pattern->aperiodicity = APERIODIC_UNBOUNDED;
    return NODE(POPCOUNT, OVER(NODE(XOR, N, NODE(MAX, NODE(SUBTRACT, N, NUMBER(1)), NUMBER(0))), NUMBER(2)),
                NULL);
}

static Expr *state_lasker(ExprBuilder *builder, bool of_values, Pattern *pattern) {
    pattern_set_period(pattern, WORD(1), WORD(of_values ? 4 : 1));
    if (!of_values)
        return IS_ZERO(N);
    mpz_set_ui(pattern->rise, 4);
    pattern->aperiodicity = APERIODIC_UNBOUNDED;
    Expr *const gain = OVER(MOD(N, NUMBER(4)), NUMBER(3));
    Expr *const loss = OVER(MOD(NODE(ADD, N, NUMBER(3)), NUMBER(4)), NUMBER(3));
    return NODE(MAX, NUMBER(0), NODE(SUBTRACT, NODE(ADD, N, gain), loss));
}

/* Each of these sets the pattern's numbers, and gives its formula. */
static Expr *state_theorem(ExprBuilder *builder, const Shape *shape, bool of_values, Pattern *pattern) {
    theorem_period(shape, pattern->period);
    switch (shape->kind) {
    case SHAPE_RANGE: return range_formula(builder, shape->least, pattern->period, of_values);
    case SHAPE_PAIR: return pair_formula(builder, shape, pattern->period, of_values);
    case SHAPE_ONE_TWO_K: return cycle_formula(builder, 3, shape->greatest, pattern->period, of_values);
    case SHAPE_POWERS: return cycle_formula(builder, 2, shape->base, pattern->period, of_values);
    case SHAPE_ENDLESS_RANGE: return state_endless_range(builder, shape->least, of_values, pattern);
    case SHAPE_HALVES: return state_halves(builder, of_values, pattern);
    case SHAPE_PROPER_DIVISORS: return state_proper_divisors(builder, of_values, pattern);
    case SHAPE_LASKER: return state_lasker(builder, of_values, pattern);
    case SHAPE_GENERAL:
    case SHAPE_FIXED_SET:
    case SHAPE_CLAUSES:
    case SHAPE_OCTAL:
    case SHAPE_GRUNDY:
    case SHAPE_WYTHOFF:
    case SHAPE_EUCLID:
    case SHAPE_GREEDY:
    case SHAPE_MEMORY: break;
    }
    assert(false && "the shape has no theorem");
    return NULL;
}

static Expr *substitute(ExprBuilder *builder, const Expr *formula, Expr *pile) {
    Expr *const result = build_substitution(builder, formula, EXPR_PILE, pile);
    expr_free(builder->context, pile);
    return result;
}

/* Each value is repeated `factor` times. That lengthens every period but a constant's. */
static Expr *state_scaling(ExprBuilder *builder, const Pattern *inner, mpz_srcptr factor, Pattern *pattern) {
    const bool is_constant = equals_word(inner->period, 1) && mpz_sgn(inner->rise) == 0;
    mpz_mul(pattern->preperiod, inner->preperiod, factor);
    mpz_mul(pattern->period, inner->period, is_constant ? WORD(1) : factor);
    mpz_set(pattern->rise, inner->rise);
    if (!is_endless(inner->limit))
        mpz_mul(pattern->limit, inner->limit, factor);
    pattern->aperiodicity = inner->aperiodicity;
    return inner->formula ? substitute(builder, inner->formula, OVER(N, BIG(factor))) : NULL;
}

/* An endless period with no preperiod ends in `shift` winning piles, so the shift gives it none either. */
static Expr *state_shift(ExprBuilder *builder, const Pattern *inner, mpz_srcptr shift, Pattern *pattern) {
    if (mpz_sgn(inner->preperiod) || !is_endless(inner->limit))
        mpz_add(pattern->preperiod, inner->preperiod, shift);
    mpz_set(pattern->period, inner->period);
    if (!is_endless(inner->limit))
        mpz_add(pattern->limit, inner->limit, shift);
    if (!inner->formula)
        return NULL;
    Expr *const shifted = substitute(builder, inner->formula, build_bracketed(NODE(SUBTRACT, N, BIG(shift))));
    return NODE(AND, NODE(LESS_EQUAL, BIG(shift), N), build_bracketed(shifted));
}

Status derive_pattern(Context *context, Certificate *certificate) {
    ExprBuilder builder = {.context = context};
    Pattern *const pattern = &certificate->pattern;
    switch (certificate->argument) {
    case ARGUMENT_THEOREM:
        pattern->formula =
            state_theorem(&builder, &certificate->theorem, asks_values(certificate->question), pattern);
        break;
    case ARGUMENT_SCALING:
        pattern->formula =
            state_scaling(&builder, &certificate->inner->pattern, certificate->constant, pattern);
        break;
    case ARGUMENT_MISERE_SHIFT:
        pattern->formula =
            state_shift(&builder, &certificate->inner->pattern, certificate->constant, pattern);
        break;
    case ARGUMENT_NONE:
    case ARGUMENT_AUTOMATON:
    case ARGUMENT_FEW_LOSSES:
    case ARGUMENT_SALTUS:
    case ARGUMENT_ZONES:
    case ARGUMENT_STATES:
    case ARGUMENT_GREEDY:
    case ARGUMENT_WINDOW:
    case ARGUMENT_RESIDUES:
    case ARGUMENT_GUY_SMITH:
    case ARGUMENT_ZERO_VALUES: assert(false && "its pattern is found, and not derived"); break;
    }
    return builder.status;
}
