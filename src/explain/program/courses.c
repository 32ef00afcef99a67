#include "explain/program/courses.h"

#include "explain/program/notation.h"
#include "explain/program/ranges.h"

static Course reversed(Course course) {
    return course == RISES ? FALLS : course == FALLS ? RISES : course;
}

static Course joined(Course one, Course other) {
    return one == STAYS || one == other ? other : other == STAYS ? one : WANDERS;
}

/* The course of a product, as far as one factor moves it. */
static Course scaled(Course course, Interval by) {
    return by.least >= 0 || course == STAYS ? course : by.most <= 0 ? reversed(course) : WANDERS;
}

/* 0^k falls, so a base that comes from the input must be 1 or more. */
static Course course_of_power(Program *program, const Expr *power, Course base, Course exponent) {
    const double least = range_of(program, power->left).least;
    if (least < 1 && exponent != STAYS && expr_is_constant(power->left))
        require_positive(program, power->left);
    else if (least < (exponent != STAYS))
        return WANDERS;
    return joined(base, exponent);
}

Course course_of(Program *program, const Expr *tree, const Expr *leaf) {
    const ExprKind kind = tree->kind;
    if (leaf->kind == EXPR_VARIABLE ? !(expr_variables(tree) >> leaf->parameter & 1)
                                    : !(tree->uses & leaf->uses))
        return STAYS;
    if (kind == leaf->kind)
        return RISES;
    if (expr_is_condition(tree) || kind == EXPR_IF || kind == EXPR_OVER_PILES)
        return WANDERS;
    const Course left = course_of(program, tree->left, leaf);
    const Course right = tree->right ? course_of(program, tree->right, leaf) : STAYS;
    if (kind == EXPR_NEGATE || kind == EXPR_SUBTRACT)
        return kind == EXPR_NEGATE ? reversed(left) : joined(left, reversed(right));
    if (kind == EXPR_MULTIPLY || kind == EXPR_DIVIDE) {
        const Interval second = range_of(program, tree->right);
        return kind == EXPR_DIVIDE && second.least < 0
                   ? WANDERS
                   : joined(scaled(left, second), scaled(kind == EXPR_DIVIDE ? reversed(right) : right,
                                                         range_of(program, tree->left)));
    }
    if (kind == EXPR_POWER)
        return course_of_power(program, tree, left, right);
    return kind == EXPR_ADD || kind == EXPR_MIN || kind == EXPR_MAX || kind == EXPR_ISQRT ||
                   kind == EXPR_BITLENGTH || kind == EXPR_FACTORIAL || kind == EXPR_FIBONACCI ||
                   kind == EXPR_GOLDEN
               ? joined(left, right)
               : WANDERS;
}
