#include "explain/program/ranges.h"

#include <math.h>

static const Interval anything = {-INFINITY, INFINITY};

/* A double holds each whole number up to here. Larger bounds are moved outwards, to make up for rounding. */
static const double largest_exact = 1e15;

static Interval between(double least, double most) {
    const double slack = 1e-9;
    return (Interval){least > largest_exact    ? largest_exact
                      : least < -largest_exact ? least * (1 + slack)
                                               : least,
                      most < -largest_exact  ? -largest_exact
                      : most > largest_exact ? most * (1 + slack)
                                             : most};
}

const Operand *leaf_operand(const Program *program, const Expr *tree) {
    const Leaves *const leaves = &program->leaves;
    const ExprKind kind = tree->kind;
    const Operand *const operand = kind == EXPR_PILE        ? &leaves->pile
                                   : kind == EXPR_VALUE     ? &leaves->value
                                   : kind == EXPR_INDEX     ? &leaves->index
                                   : kind == EXPR_MEMBER    ? &leaves->member
                                   : kind == EXPR_TAKE      ? &leaves->take
                                   : kind == EXPR_VARIABLE  ? &leaves->variables[tree->parameter]
                                   : kind == EXPR_PARAMETER ? &leaves->parameters[tree->parameter]
                                                            : NULL;
    return operand && operand->code ? operand : NULL;
}

bool reads_input(const Program *program, const Expr *tree) {
    bool reads = false;
    for (size_t i = 0; !reads && tree->uses & USES_PARAMETER && i < ARGUMENT_COUNT; i++)
        reads = program->leaves.parameters[i].code && expr_reads_parameter(tree, i);
    return reads;
}

bool fixed_value(const Program *program, const Expr *tree, mpz_ptr value) {
    return expr_is_constant(tree) && !reads_input(program, tree) &&
           expr_constant_value(program->context, tree, program->leaves.arguments, value);
}

static Interval product(Interval a, Interval b) {
    const Interval bounds = unrounded_product(a, b);
    return between(bounds.least, bounds.most);
}

static double magnitude(Interval a) {
    return fmax(-a.least, a.most);
}

static Interval range_of_operation(ExprKind kind, Interval a, Interval b) {
    const bool are_natural = a.least >= 0 && b.least >= 0;
    if (kind == EXPR_NEGATE)
        return (Interval){-a.most, -a.least};
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT)
        return kind == EXPR_ADD ? between(a.least + b.least, a.most + b.most)
                                : between(a.least - b.most, a.most - b.least);
    if (kind == EXPR_MULTIPLY)
        return product(a, b);
    if (kind == EXPR_DIVIDE)
        return (Interval){are_natural ? 0 : -magnitude(a), magnitude(a)};
    if (kind == EXPR_MODULO)
        return b.least >= 0 ? between(0, fmax(b.most - 1, 0)) : (Interval){-magnitude(b), magnitude(b)};
    if (kind == EXPR_MIN || kind == EXPR_MAX)
        return kind == EXPR_MIN ? (Interval){fmin(a.least, b.least), fmin(a.most, b.most)}
                                : (Interval){fmax(a.least, b.least), fmax(a.most, b.most)};
    if (kind == EXPR_XOR || kind == EXPR_BITOR || kind == EXPR_BITAND)
        return are_natural ? between(0, a.most + b.most) : anything;
    if (kind == EXPR_POWER || kind == EXPR_GOLDEN)
        return a.least >= 0 ? (Interval){fmin(a.least, 1), INFINITY} : anything;
    if (kind == EXPR_FACTORIAL || kind == EXPR_FIBONACCI)
        return (Interval){kind == EXPR_FACTORIAL, INFINITY};
    return (Interval){0, fmax(magnitude(a), magnitude(b))}; /* a magnitude, a divisor, a root, or of digits */
}

Interval exact_range(const Program *program, const Expr *tree) {
    INTEGER(value);
    if (fixed_value(program, tree, value)) {
        const double number = mpz_size(value) > 2 ? INFINITY * (double)mpz_sgn(value) : mpz_get_d(value);
        return between(number, number);
    }
    const Operand *const leaf = leaf_operand(program, tree);
    if (leaf)
        return leaf->range;
    if (tree->kind == EXPR_LESS || tree->kind == EXPR_LESS_EQUAL) {
        const Interval gap =
            range_of_operation(EXPR_SUBTRACT, range_of(program, tree->right), range_of(program, tree->left));
        const double least_gap = tree->kind == EXPR_LESS;
        return (Interval){gap.least >= least_gap, gap.most >= least_gap};
    }
    if (tree->kind == EXPR_AND)
        return range_of_operation(EXPR_MIN, range_of(program, tree->left), range_of(program, tree->right));
    if (expr_is_condition(tree))
        return (Interval){0, 1};
    if (tree->kind == EXPR_IF) {
        const Interval one = range_of(program, tree->right->left);
        const Interval other = range_of(program, tree->right->right);
        return (Interval){fmin(one.least, other.least), fmax(one.most, other.most)};
    }
    if (tree->kind == EXPR_PILE_AT || tree->kind == EXPR_LEAST_DIGIT || tree->kind == EXPR_GREATEST_DIGIT)
        return natural_range(program);
    if (tree->kind == EXPR_OVER_PILES || !tree->left)
        return anything;
    const Interval left = range_of(program, tree->left);
    return range_of_operation(tree->kind, left, tree->right ? range_of(program, tree->right) : left);
}

Interval range_of(const Program *program, const Expr *tree) {
    const Interval range = exact_range(program, tree);
    const double past_words = 1e19;
    return program->is_python ? range
                              : (Interval){fmax(range.least, -past_words), fmin(range.most, past_words)};
}
