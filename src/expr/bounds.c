#include "expr/bounds.h"

#include "base/bits.h"
#include "base/budget.h"

enum { STEPS_PER_NODE = 16 };

void bounds_init(Bounds *bounds) {
    mpz_init(bounds->least.number);
    mpz_init(bounds->most.number);
    bounds->least.infinity = bounds->most.infinity = 0;
}

void bounds_clear(Bounds *bounds) {
    mpz_clear(bounds->least.number);
    mpz_clear(bounds->most.number);
}

static void set_bound(Bound *bound, mpz_srcptr number, int infinity) {
    bound->infinity = number ? 0 : infinity;
    if (number)
        mpz_set(bound->number, number);
}

static void copy_bound(Bound *bound, const Bound *other) {
    set_bound(bound, bound_number(other), other->infinity);
}

void bounds_set(Bounds *bounds, mpz_srcptr least, mpz_srcptr most) {
    set_bound(&bounds->least, least, -1);
    set_bound(&bounds->most, most, 1);
}

static void copy_bounds(Bounds *bounds, const Bounds *others) {
    copy_bound(&bounds->least, &others->least);
    copy_bound(&bounds->most, &others->most);
}

static bool is_below(const Bound *a, const Bound *b) {
    return a->infinity || b->infinity ? a->infinity < b->infinity : compare(a->number, b->number) < 0;
}

static void keep_lower(Bound *bound, const Bound *other) {
    if (is_below(other, bound))
        copy_bound(bound, other);
}

static void keep_higher(Bound *bound, const Bound *other) {
    if (is_below(bound, other))
        copy_bound(bound, other);
}

void bounds_join(Bounds *bounds, const Bounds *others) {
    keep_lower(&bounds->least, &others->least);
    keep_higher(&bounds->most, &others->most);
}

static void set_truth(Bounds *bounds, bool must_hold, bool may_hold) {
    bounds_set(bounds, WORD(must_hold), WORD(may_hold));
}

static void negate(Bounds *x) {
    *x = (Bounds){x->most, x->least};
    mpz_neg(x->least.number, x->least.number);
    mpz_neg(x->most.number, x->most.number);
    x->least.infinity = -x->least.infinity;
    x->most.infinity = -x->most.infinity;
}

static void add_bound(Bound *x, const Bound *y) {
    mpz_add(x->number, x->number, y->number);
    x->infinity = x->infinity ? x->infinity : y->infinity;
}

/* A divisor is positive. */
static void work_out_corner(ExprKind operation, const Bound *x, const Bound *y, Bound *corner) {
    if (operation == EXPR_MULTIPLY && (x->infinity || y->infinity)) {
        corner->infinity = bound_sign(x) * bound_sign(y);
        mpz_set_ui(corner->number, 0);
    } else if (x->infinity || y->infinity) {
        corner->infinity = x->infinity;
        mpz_set_si(corner->number, -(bound_sign(x) < 0));
    } else {
        corner->infinity = 0;
        (operation == EXPR_MULTIPLY ? mpz_mul : mpz_fdiv_q)(corner->number, x->number, y->number);
    }
}

/* A product or a quotient is least and greatest where each operand is at one of its ends. */
static void take_corners(ExprKind operation, Bounds *x, const Bounds *y) {
    BOUNDS(operand);
    BOUNDS(corner);
    copy_bounds(&operand, x);
    x->least.infinity = 1;
    x->most.infinity = -1;
    for (unsigned i = 0; i < 4; i++) {
        work_out_corner(operation, i & 1 ? &operand.most : &operand.least, i & 2 ? &y->most : &y->least,
                        &corner.least);
        keep_lower(&x->least, &corner.least);
        keep_higher(&x->most, &corner.least);
    }
}

/* The modulus is positive. Where the quotient is known, the remainder is x less its product. */
static void take_remainders(Bounds *x, Bounds *y) {
    BOUNDS(quotient);
    copy_bounds(&quotient, x);
    take_corners(EXPR_DIVIDE, &quotient, y);
    if (bounds_are_exact(&quotient) && (bounds_are_exact(y) || !bound_sign(&quotient.least))) {
        mpz_submul(x->least.number, quotient.least.number, y->least.number);
        mpz_submul(x->most.number, quotient.least.number, y->least.number);
        return;
    }
    mpz_sub_ui(y->most.number, y->most.number, 1);
    (bound_sign(&x->least) >= 0 ? keep_lower : copy_bound)(&x->most, &y->most);
    set_bound(&x->least, WORD(0), 0);
}

/* For a function that never falls, at one end; `y` is the exponent of a power. Past the limit on bits the
 * least value is taken at a smaller operand, and the greatest is given up. */
static void apply_rising(const BoundsScope *scope, ExprKind operation, Bound *x, Bound *y, bool is_most) {
    const bool is_power = operation == EXPR_POWER;
    if (is_power && bound_compare(x, WORD(1)) <= 0) { /* its powers are all the same, from the first on */
        set_bound(y, WORD(bound_sign(y) > 0), 0);
    } else if (!x->infinity && operation != EXPR_ISQRT && operation != EXPR_BITLENGTH &&
               operation != EXPR_GOLDEN) {
        const size_t most =
            is_power ? 1 + scope->most_bits / (mpz_sizeinbase(x->number, 2) - 1) : scope->most_bits;
        Bound *const operand = is_power ? y : x;
        if (bound_compare(operand, WORD(most)) > 0)
            set_bound(is_most ? x : operand, is_most ? NULL : WORD(most), 1);
    }
    if (!x->infinity && expr_apply(scope->context, operation, x->number, y->number) != OK)
        set_bound(x, is_most ? NULL : WORD(0), 1);
}

static void take_rising(const BoundsScope *scope, ExprKind operation, Bounds *x, Bounds *y) {
    if (operation == EXPR_POWER && !bound_sign(&x->least) &&
        !bound_sign(&y->least)) { /* 0^0 is 1, and 0^1 is 0 */
        set_bound(&y->least, WORD(1), 0);
        if (!bound_sign(&x->most))
            set_bound(&x->most, WORD(1), 0);
    }
    apply_rising(scope, operation, &x->least, &y->least, false);
    apply_rising(scope, operation, &x->most, &y->most, true);
}

static void take_magnitude(Bounds *x) {
    BOUNDS(opposite);
    copy_bounds(&opposite, x);
    negate(&opposite);
    keep_higher(&x->least, &opposite.least);
    keep_higher(&x->most, &opposite.most);
    if (bound_sign(&x->least) < 0)
        set_bound(&x->least, WORD(0), 0);
}

/* Neither is negative. Their XOR and their OR lie from their difference to their sum. */
static void take_bitwise_sum(Bounds *x, const Bounds *y) {
    BOUNDS(difference);
    copy_bounds(&difference, y);
    negate(&difference);
    add_bound(&difference.least, &x->least);
    add_bound(&difference.most, &x->most);
    take_magnitude(&difference);
    copy_bound(&x->least, &difference.least);
    add_bound(&x->most, &y->most);
}

/* Neither is negative. A common divisor is no greater than a number that isn't 0. */
static void take_gcd(Bounds *x, const Bounds *y) {
    const bool is_x_positive = bound_sign(&x->least) > 0;
    if (bound_sign(&y->least) > 0)
        (is_x_positive ? keep_lower : copy_bound)(&x->most, &y->most);
    else if (!is_x_positive)
        keep_higher(&x->most, &y->most);
    set_bound(&x->least, WORD(0), 0);
}

static void take_comparison(ExprKind operation, Bounds *x, const Bounds *y) {
    const bool may_be_equal = !is_below(&x->most, &y->least) && !is_below(&y->most, &x->least);
    const bool may_be_less = is_below(&x->least, &y->most);
    const bool may_be_greater = is_below(&y->least, &x->most);
    if (operation == EXPR_LESS)
        set_truth(x, !may_be_equal && !may_be_greater, may_be_less);
    else if (operation == EXPR_LESS_EQUAL || operation == EXPR_IMPLIES)
        set_truth(x, !may_be_greater, may_be_less || may_be_equal);
    else if (operation == EXPR_UNEQUAL)
        set_truth(x, !may_be_equal, may_be_less || may_be_greater);
    else
        set_truth(x, !may_be_less && !may_be_greater, may_be_equal);
}

/* For an operation whose bounds are known only where no operand is negative. */
static void apply_to_naturals(const BoundsScope *scope, ExprKind operation, Bounds *x, Bounds *y) {
    const bool divides = operation == EXPR_DIVIDE || operation == EXPR_MODULO;
    if (divides ? bound_sign(&y->least) <= 0 : bound_sign(&x->least) < 0 || bound_sign(&y->least) < 0) {
        bounds_set(x, NULL, NULL);
    } else if (operation == EXPR_DIVIDE) {
        take_corners(operation, x, y);
    } else if (operation == EXPR_MODULO) {
        take_remainders(x, y);
    } else if (operation == EXPR_XOR || operation == EXPR_BITOR) {
        take_bitwise_sum(x, y);
    } else if (operation == EXPR_GCD) {
        take_gcd(x, y);
    } else if (operation == EXPR_POWER || operation == EXPR_FACTORIAL || operation == EXPR_FIBONACCI ||
               operation == EXPR_GOLDEN || operation == EXPR_ISQRT || operation == EXPR_BITLENGTH) {
        take_rising(scope, operation, x, y);
    } else { /* it keeps some of the bits, or counts or picks digits */
        if (operation == EXPR_BITAND)
            keep_lower(&x->most, &y->most);
        set_bound(&x->least, WORD(0), 0);
    }
}

static void apply(const BoundsScope *scope, ExprKind operation, Bounds *x, Bounds *y) {
    if (operation == EXPR_ADD || operation == EXPR_SUBTRACT) {
        if (operation == EXPR_SUBTRACT)
            negate(y);
        add_bound(&x->least, &y->least);
        add_bound(&x->most, &y->most);
    } else if (operation == EXPR_NEGATE) {
        negate(x);
    } else if (operation == EXPR_MULTIPLY) {
        take_corners(operation, x, y);
    } else if (operation == EXPR_MIN || operation == EXPR_AND) {
        keep_lower(&x->least, &y->least);
        keep_lower(&x->most, &y->most);
    } else if (operation == EXPR_MAX || operation == EXPR_OR) {
        keep_higher(&x->least, &y->least);
        keep_higher(&x->most, &y->most);
    } else if (operation == EXPR_ABS) {
        take_magnitude(x);
    } else if (operation == EXPR_NOT) {
        set_truth(x, !bound_sign(&x->most), !bound_sign(&x->least));
    } else if (expr_sort(operation) == SORT_PROPERTY) {
        set_truth(x, false, true);
    } else if (expr_sort(operation) != SORT_NUMBER) {
        take_comparison(operation, x, y);
    } else {
        apply_to_naturals(scope, operation, x, y);
    }
}

static void take_membership(const BoundsScope *scope, const Expr *set, Bounds *x) {
    BOUNDS(first);
    BOUNDS(last);
    bool must_hold = false;
    bool may_hold = false;
    for (const Member *member = set->members; member && member < set->members + set->member_count; member++) {
        bounds_of(scope, member->first, &first);
        bounds_of(scope, member->last ? member->last : member->first, &last);
        must_hold = must_hold || (!is_below(&x->least, &first.most) && !is_below(&last.least, &x->most));
        may_hold = may_hold || (!is_below(&x->most, &first.least) && !is_below(&last.most, &x->least));
    }
    set_truth(x, must_hold, may_hold);
}

/* `x` has the bounds of the condition. */
static void take_branches(const BoundsScope *scope, const Expr *branches, Bounds *x) {
    const bool is_open = !bounds_are_exact(x);
    bounds_of(scope, bound_sign(&x->most) ? branches->left : branches->right, x);
    if (!is_open)
        return;
    BOUNDS(other);
    bounds_of(scope, branches->right, &other);
    bounds_join(x, &other);
}

/* Whether all that the tree reads is known exactly. */
static bool has_value(const Scope *values, const Expr *tree) {
    for (uint64_t rest = expr_variables(tree); rest; rest &= rest - 1)
        if (!values->variables[lowest_bit(rest)])
            return false;
    return (values->arguments || !(tree->uses & USES_PARAMETER)) &&
           (values->piles || !(tree->uses & USES_PILES)) && (values->pile || !(tree->uses & USES_PILE)) &&
           !(tree->uses & USES_INDEX);
}

/* For a leaf, a constant, or a tree that reads the piles. */
static void take_as_whole(const BoundsScope *scope, const Expr *tree, Bounds *x) {
    if (has_value(scope->values, tree) &&
        expr_value(scope->context, tree, scope->values, x->least.number) == OK)
        bounds_set(x, x->least.number, x->least.number);
    else if (tree->kind == EXPR_VARIABLE)
        copy_bounds(x, &scope->ranges[tree->parameter]);
    else if (tree->kind == EXPR_INDEX && scope->index)
        copy_bounds(x, scope->index);
    else if (tree->kind == EXPR_OVER_PILES)
        bounds_set(x, expr_is_variable(tree->left, tree->parameter) ? WORD(0) : NULL, NULL);
    else
        bounds_set(x, expr_is_constant(tree) ? NULL : WORD(0), NULL);
    if (expr_is_condition(tree) && !bounds_are_exact(x))
        set_truth(x, false, true);
}

static bool is_quick_when_exact(ExprKind operation) {
    return expr_sort(operation) != SORT_LOGIC && operation != EXPR_POWER && operation != EXPR_FACTORIAL &&
           operation != EXPR_FIBONACCI;
}

void bounds_of(const BoundsScope *scope, const Expr *tree, Bounds *bounds) {
    budget_count(scope->context, STEPS_PER_NODE);
    if (!tree->left || expr_is_constant(tree) || expr_kind_uses(tree->kind) & USES_PILES) {
        take_as_whole(scope, tree, bounds);
        return;
    }
    bounds_of(scope, tree->left, bounds);
    if (tree->kind == EXPR_IN) {
        take_membership(scope, tree, bounds);
    } else if (tree->kind == EXPR_IF) {
        take_branches(scope, tree->right, bounds);
    } else if (tree->kind != EXPR_AND || bound_sign(&bounds->most)) {
        BOUNDS(right);
        if (tree->right)
            bounds_of(scope, tree->right, &right);
        if (!is_quick_when_exact(tree->kind) || !bounds_are_exact(bounds) || !bounds_are_exact(&right))
            apply(scope, tree->kind, bounds, &right);
        else if (expr_apply(scope->context, tree->kind, bounds->least.number, right.least.number) == OK)
            mpz_set(bounds->most.number, bounds->least.number);
        else if (expr_is_condition(tree))
            set_truth(bounds, false, true);
        else
            bounds_set(bounds, NULL, NULL);
    }
}
