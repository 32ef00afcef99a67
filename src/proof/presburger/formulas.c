#include "proof/presburger/formulas.h"

/* A quotient by something that varies is linear only case by case, so it must stay this near 0. */
enum { LARGEST_QUOTIENT = 12 };

static const char not_linear[] = "the rule or the claim isn't linear in the pile and the parameters";

static bool varies(const Space *space, const Expr *tree) {
    if (!tree || !tree->uses)
        return false;
    bool does_vary = !expr_is_constant(tree) ||
                     (tree->kind == EXPR_PARAMETER && space->claim->varying >> tree->parameter & 1) ||
                     varies(space, tree->left) || varies(space, tree->right);
    for (size_t i = 0; !does_vary && i < tree->member_count; i++)
        does_vary = varies(space, tree->members[i].first) || varies(space, tree->members[i].last);
    return does_vary;
}

static isl_pw_aff *constant_of(Space *space, const Expr *tree) {
    INTEGER(value);
    return expr_constant_value(space->claim->context, tree, space->claim->arguments, value)
               ? integer_term(space, value)
               : space_refuse(space, "a constant can't be evaluated");
}

/* Whether the tree is a constant multiple of the pile, plus something that doesn't read it. */
static bool is_linear_in_pile(const Space *space, const Expr *tree) {
    if (!(expr_uses(tree) & USES_PILE) || tree->kind == EXPR_PILE)
        return true;
    const bool is_scaling =
        tree->kind == EXPR_MULTIPLY && !(varies(space, tree->left) && varies(space, tree->right));
    return (is_scaling || tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT ||
            tree->kind == EXPR_NEGATE) &&
           is_linear_in_pile(space, tree->left) && is_linear_in_pile(space, tree->right);
}

static bool is_varying_divisor(const Space *space, const Expr *tree) {
    mpz_srcptr modulus = space->claim->modulus;
    INTEGER(value);
    return varies(space, tree) ||
           (modulus && expr_constant_value(space->claim->context, tree, space->claim->arguments, value) &&
            compare(value, modulus) == 0);
}

static bool divides_pile(const Space *space, const Expr *tree) {
    return (tree->kind == EXPR_DIVIDE || tree->kind == EXPR_MODULO) && tree->left->uses & USES_PILE &&
           is_linear_in_pile(space, tree->left) && expr_is_constant(tree->right) &&
           is_varying_divisor(space, tree->right);
}

/* The small factor by which `whole` is a multiple of `part`, or 0. It takes over neither. */
static long ratio_of(const Space *space, isl_pw_aff *whole, isl_pw_aff *part) {
    long ratio = 0;
    for (long factor = 1; whole && !ratio && factor <= LARGEST_QUOTIENT; factor++) {
        isl_pw_aff *const multiple = multiple_of(space, factor, isl_pw_aff_copy(part));
        ratio = isl_pw_aff_is_equal(whole, multiple) == isl_bool_true ? factor : 0;
        isl_pw_aff_free(multiple);
    }
    return ratio;
}

void find_period(Space *space, const Expr *tree) {
    if (!(expr_uses(tree) & USES_PILE))
        return;
    find_period(space, tree->left);
    find_period(space, tree->right);
    if (!divides_pile(space, tree))
        return;
    isl_pw_aff *const divisor = term_of(space, tree->right);
    const bool replaces = divisor && (!space->period || ratio_of(space, divisor, space->period));
    isl_pw_aff_free(replaces ? space->period : divisor);
    space->period = replaces ? divisor : space->period;
}

/* The quotient or the remainder, case by case for quotients 0, 1, -1, 2 and so on; NULL if those don't
 * suffice. */
static isl_pw_aff *divide_by_cases(Space *space, ExprKind kind, isl_pw_aff *dividend, isl_pw_aff *divisor) {
    isl_pw_aff *result = isl_pw_aff_empty(isl_pw_aff_get_space(dividend));
    isl_set *rest = isl_set_copy(space->bounds);
    for (long quotient = 0; isl_set_is_empty(rest) == isl_bool_false && quotient <= LARGEST_QUOTIENT;
         quotient = quotient > 0 ? -quotient : 1 - quotient) {
        isl_pw_aff *const remainder =
            isl_pw_aff_sub(isl_pw_aff_copy(dividend), multiple_of(space, quotient, isl_pw_aff_copy(divisor)));
        isl_set *const piece =
            term_within(small_term(space, 0), isl_pw_aff_copy(remainder), isl_pw_aff_copy(divisor));
        rest = isl_set_subtract(rest, isl_set_copy(piece));
        isl_pw_aff *const value =
            kind == EXPR_MODULO ? isl_pw_aff_copy(remainder) : small_term(space, quotient);
        result = isl_pw_aff_union_add(result, isl_pw_aff_intersect_domain(value, piece));
        isl_pw_aff_free(remainder);
    }
    const bool is_covered = isl_set_is_empty(rest) == isl_bool_true;
    isl_set_free(rest);
    isl_pw_aff_free(dividend);
    isl_pw_aff_free(divisor);
    if (is_covered)
        return isl_pw_aff_gist(result, isl_set_copy(space->bounds));
    isl_pw_aff_free(result);
    return NULL;
}

static isl_pw_aff *with_pile(const Space *space, isl_pw_aff *term, isl_pw_aff *pile) {
    isl_pw_multi_aff *const identity =
        isl_pw_multi_aff_identity_on_domain_space(isl_set_get_space(space->everything));
    return isl_pw_aff_pullback_pw_multi_aff(
        term, isl_pw_multi_aff_set_pw_aff(identity, space->parameter_count + AXIS_PILE, pile));
}

/* As n = q * period + r, a*n + b is a*q periods more than a*r + b. So a divisor of the period leaves the two
 * the same remainder, and the product q * period never appears. */
static isl_pw_aff *divide_pile(Space *space, ExprKind kind, isl_pw_aff *dividend, isl_pw_aff *divisor,
                               long ratio) {
    isl_pw_aff *const periods =
        isl_pw_aff_sub(with_pile(space, isl_pw_aff_copy(dividend), on_axis(space, AXIS_QUOTIENT)),
                       with_pile(space, isl_pw_aff_copy(dividend), small_term(space, 0)));
    isl_pw_aff *const rest =
        divide_by_cases(space, kind, with_pile(space, dividend, on_axis(space, AXIS_REMAINDER)), divisor);
    return isl_pw_aff_add(rest, multiple_of(space, kind == EXPR_DIVIDE ? ratio : 0, periods));
}

static isl_pw_aff *division_of(Space *space, const Expr *tree) {
    isl_pw_aff *const dividend = term_of(space, tree->left);
    isl_pw_aff *divisor = term_of(space, tree->right);
    if (is_varying_divisor(space, tree->right)) {
        const long ratio = divides_pile(space, tree) ? ratio_of(space, space->period, divisor) : 0;
        isl_pw_aff *const result = ratio ? divide_pile(space, tree->kind, dividend, divisor, ratio)
                                         : divide_by_cases(space, tree->kind, dividend, divisor);
        return result ? result
                      : space_refuse(space, "it divides by a parameter, and the quotient has no small bound");
    }
    isl_pw_aff *quotient =
        isl_pw_aff_floor(isl_pw_aff_div(isl_pw_aff_copy(dividend), isl_pw_aff_copy(divisor)));
    if (isl_pw_aff_involves_nan(quotient) == isl_bool_true) {
        isl_pw_aff_free(quotient);
        quotient = space_refuse(space, "it divides by zero");
    }
    if (tree->kind == EXPR_MODULO)
        return isl_pw_aff_sub(dividend, isl_pw_aff_mul(quotient, divisor));
    isl_pw_aff_free(dividend);
    isl_pw_aff_free(divisor);
    return quotient;
}

/* isl multiplies two terms only if one is a constant in each of its cases, as a small one can be made. */
static isl_pw_aff *product_of(Space *space, const Expr *tree) {
    isl_pw_aff *const left = term_of(space, tree->left);
    isl_pw_aff *const right = term_of(space, tree->right);
    if (!left || !right || !varies(space, tree->left) || !varies(space, tree->right))
        return isl_pw_aff_mul(left, right);
    isl_pw_aff *const small_left =
        divide_by_cases(space, EXPR_DIVIDE, isl_pw_aff_copy(left), small_term(space, 1));
    isl_pw_aff *const product = isl_pw_aff_mul(
        small_left ? small_left
                   : divide_by_cases(space, EXPR_DIVIDE, isl_pw_aff_copy(right), small_term(space, 1)),
        isl_pw_aff_copy(small_left ? right : left));
    isl_pw_aff_free(left);
    isl_pw_aff_free(right);
    return product ? product : space_refuse(space, not_linear);
}

static isl_pw_aff *choice_of(Space *space, const Expr *tree) {
    isl_set *const holds = set_of(space, tree->left);
    isl_pw_aff *const if_so =
        isl_pw_aff_intersect_domain(term_of(space, tree->right->left), isl_set_copy(holds));
    return isl_pw_aff_union_add(if_so, isl_pw_aff_subtract_domain(term_of(space, tree->right->right), holds));
}

isl_pw_aff *term_of(Space *space, const Expr *tree) {
    const ExprKind kind = tree->kind;
    if (space->obstacle)
        return NULL;
    if (!varies(space, tree))
        return constant_of(space, tree);
    if (kind == EXPR_PARAMETER)
        return on_parameter(space, (unsigned)__builtin_popcountll(space->claim->varying &
                                                                  (((uint64_t)1 << tree->parameter) - 1)));
    if (kind == EXPR_VARIABLE)
        return on_parameter(space, place_of_variable(space, tree->parameter));
    if (kind == EXPR_PILE || kind == EXPR_VALUE || kind == EXPR_TAKE)
        return on_axis(space, kind == EXPR_PILE ? AXIS_PILE : kind == EXPR_VALUE ? AXIS_VALUE : AXIS_TAKE);
    if (kind == EXPR_MEMBER || kind == EXPR_INDEX)
        return on_axis(space, kind == EXPR_MEMBER ? AXIS_MEMBER : AXIS_INDEX);
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT)
        return (kind == EXPR_ADD ? isl_pw_aff_add : isl_pw_aff_sub)(term_of(space, tree->left),
                                                                    term_of(space, tree->right));
    if (kind == EXPR_MIN || kind == EXPR_MAX)
        return (kind == EXPR_MIN ? isl_pw_aff_min : isl_pw_aff_max)(term_of(space, tree->left),
                                                                    term_of(space, tree->right));
    if (kind == EXPR_NEGATE || kind == EXPR_ABS) {
        isl_pw_aff *const operand = term_of(space, tree->left);
        return kind == EXPR_NEGATE ? isl_pw_aff_neg(operand)
                                   : isl_pw_aff_max(isl_pw_aff_neg(isl_pw_aff_copy(operand)), operand);
    }
    if (kind == EXPR_DIVIDE || kind == EXPR_MODULO)
        return division_of(space, tree);
    if (kind == EXPR_MULTIPLY)
        return product_of(space, tree);
    return kind == EXPR_IF ? choice_of(space, tree) : space_refuse(space, not_linear);
}

static isl_set *membership_of(Space *space, const Expr *tree) {
    isl_pw_aff *const element = term_of(space, tree->left);
    isl_set *set = no_points(space);
    for (const Member *member = tree->members; set && member < tree->members + tree->member_count; member++) {
        isl_pw_aff *const last = term_of(space, member->last ? member->last : member->first);
        set = isl_set_union(set, term_within(term_of(space, member->first), isl_pw_aff_copy(element),
                                             isl_pw_aff_add(last, small_term(space, 1))));
    }
    isl_pw_aff_free(element);
    return set;
}

static isl_set *logic_of(Space *space, const Expr *tree) {
    isl_set *const left = set_of(space, tree->left);
    if (tree->kind == EXPR_NOT)
        return isl_set_complement(left);
    isl_set *const right = set_of(space, tree->right);
    if (tree->kind == EXPR_AND)
        return isl_set_intersect(left, right);
    if (tree->kind != EXPR_IFF)
        return isl_set_union(tree->kind == EXPR_OR ? left : isl_set_complement(left), right);
    isl_set *const neither = isl_set_complement(isl_set_union(isl_set_copy(left), isl_set_copy(right)));
    return isl_set_union(neither, isl_set_intersect(left, right));
}

isl_set *set_of(Space *space, const Expr *condition) {
    const ExprKind kind = condition->kind;
    if (!varies(space, condition))
        return isl_pw_aff_non_zero_set(constant_of(space, condition));
    switch (expr_sort(kind)) {
    case SORT_OUTCOME: return axis_is(space, AXIS_VALUE, 0);
    case SORT_LOGIC: return logic_of(space, condition);
    case SORT_COMPARISON:
        if (kind == EXPR_IN)
            return membership_of(space, condition);
        if (kind == EXPR_SOME)
            return isl_set_coalesce(isl_set_eliminate(set_of(space, condition->left), isl_dim_set,
                                                      place_of_variable(space, condition->parameter), 1));
        if (kind == EXPR_TERM_OF)
            return for_some(space, AXIS_INDEX,
                            isl_set_intersect(axis_at_least(space, AXIS_INDEX, 0),
                                              isl_pw_aff_eq_set(term_of(space, condition->left),
                                                                term_of(space, condition->right))));
        return (kind == EXPR_EQUAL     ? isl_pw_aff_eq_set
                : kind == EXPR_UNEQUAL ? isl_pw_aff_ne_set
                : kind == EXPR_LESS
                    ? isl_pw_aff_lt_set
                    : isl_pw_aff_le_set)(term_of(space, condition->left), term_of(space, condition->right));
    case SORT_NUMBER:
    case SORT_PROPERTY: break;
    }
    return space_refuse(space, not_linear);
}
