/* The checker relies on this: whatever it calls the same must have the same value at every pile. */
#include "expr/match.h"

bool expr_equal(const Expr *a, const Expr *b) {
    if (!a || !b)
        return a == b;
    bool same = a->kind == b->kind && a->member_count == b->member_count &&
                (a->kind != EXPR_NUMBER || mpz_cmp(a->number, b->number) == 0) &&
                a->parameter == b->parameter && a->combiner == b->combiner && expr_equal(a->left, b->left) &&
                expr_equal(a->right, b->right);
    for (size_t i = 0; same && i < a->member_count; i++)
        same = expr_equal(a->members[i].first, b->members[i].first) &&
               expr_equal(a->members[i].last, b->members[i].last);
    return same;
}

typedef struct {
    Context *context;
    const Integers *arguments;
    Status *failure; /* the first, after which nothing matches */
} Matcher;

static bool succeeds(const Matcher *matcher, Status status) {
    if (*matcher->failure == OK)
        *matcher->failure = status;
    return status == OK;
}

static bool constant_value(const Matcher *matcher, const Expr *expr, mpz_ptr value) {
    return expr_constant_value(matcher->context, expr, matcher->arguments, value);
}

/* Looks through `x * 1` and `x / 1`, which parameters often make. */
static const Expr *without_units(const Matcher *matcher, const Expr *expr) {
    INTEGER(value);
    while ((expr->kind == EXPR_MULTIPLY || expr->kind == EXPR_DIVIDE) &&
           constant_value(matcher, expr->right, value) && equals_word(value, 1))
        expr = expr->left;
    return expr;
}

static bool commutes(ExprKind kind) {
    return kind == EXPR_ADD || kind == EXPR_MULTIPLY || kind == EXPR_MIN || kind == EXPR_MAX ||
           kind == EXPR_GCD || kind == EXPR_XOR || kind == EXPR_BITAND || kind == EXPR_BITOR ||
           kind == EXPR_EQUAL || kind == EXPR_UNEQUAL;
}

static bool same_number(const Matcher *matcher, const Expr *a, const Expr *b);

static bool same_operands(const Matcher *matcher, const Expr *a, const Expr *b) {
    return (same_number(matcher, a->left, b->left) && same_number(matcher, a->right, b->right)) ||
           (commutes(a->kind) && same_number(matcher, a->left, b->right) &&
            same_number(matcher, a->right, b->left));
}

static bool same_number(const Matcher *matcher, const Expr *a, const Expr *b) {
    if (!a || !b)
        return a == b;

    if (expr_is_constant(a) || expr_is_constant(b)) {
        INTEGER(x);
        INTEGER(y);
        return constant_value(matcher, a, x) && constant_value(matcher, b, y) && mpz_cmp(x, y) == 0;
    }
    a = without_units(matcher, a);
    b = without_units(matcher, b);
    return a->kind == b->kind && (a->kind == EXPR_IF ? expr_equal(a, b) : same_operands(matcher, a, b));
}

/* Allows the values from `first` to `last`, less `trim` at either end. A NULL end is open. */
static bool allow(const Matcher *matcher, Constraint *constraint, const Expr *first, const Expr *last,
                  unsigned long trim) {
    INTEGER(low);
    INTEGER(high);
    if ((first && !constant_value(matcher, first, low)) || (last && !constant_value(matcher, last, high)))
        return false;
    mpz_add_ui(low, low, first ? trim : 0);
    mpz_sub_ui(high, high, trim);
    raise_to(low, WORD(0));
    return (last && mpz_cmp(low, high) > 0) ||
           succeeds(matcher, spans_add(matcher->context, &constraint->allowed, low, last ? high : NULL));
}

static bool read_comparison(const Matcher *matcher, const Expr *atom, Constraint *constraint) {
    const bool is_on_right = atom->kind != EXPR_IN && expr_is_constant(atom->left);
    const Expr *const bound = is_on_right ? atom->left : atom->right;
    constraint->subject = is_on_right ? atom->right : atom->left;
    bool known = true;
    for (const Member *member = atom->members; known && member && member < atom->members + atom->member_count;
         member++)
        known = allow(matcher, constraint, member->first, member->last ? member->last : member->first, 0);
    if (atom->kind == EXPR_LESS || atom->kind == EXPR_LESS_EQUAL)
        return allow(matcher, constraint, is_on_right ? bound : NULL, is_on_right ? NULL : bound,
                     atom->kind == EXPR_LESS);
    return atom->kind == EXPR_IN ? known : allow(matcher, constraint, bound, bound, 0);
}

static bool read_constraint(const Matcher *matcher, const Expr *atom, bool negated, Constraint *constraint) {
    if (atom->kind < EXPR_EQUAL || atom->kind > EXPR_IN || !read_comparison(matcher, atom, constraint))
        return false;
    INTEGER(top);
    const Expr *const subject = constraint->subject = without_units(matcher, constraint->subject);
    const bool is_remainder =
        subject->kind == EXPR_MODULO && constant_value(matcher, subject->right, top) && mpz_sgn(top) > 0;
    constraint->is_whole = is_remainder || subject->kind == EXPR_PILE;
    if (is_remainder)
        mpz_sub_ui(top, top, 1);
    else
        set_endless(top);
    spans_tidy(&constraint->allowed);
    spans_cut_after(&constraint->allowed, top);
    if (negated == (atom->kind == EXPR_UNEQUAL))
        return true;
    Spans rest = {0};
    const bool known = succeeds(matcher, spans_add(matcher->context, &rest, WORD(0), top)) &&
                       succeeds(matcher, spans_subtract(matcher->context, &rest, &constraint->allowed));
    spans_free(matcher->context, &constraint->allowed);
    constraint->allowed = rest;
    return known;
}

Status expr_constraint(Context *context, const Expr *condition, bool negated, const Integers *arguments,
                       Constraint *constraint, bool *is_read) {
    Status failure = OK;
    *is_read = read_constraint(&(Matcher){context, arguments, &failure}, condition, negated, constraint);
    return failure;
}

static bool same_constraint(const Matcher *matcher, const Expr *a, const Expr *b, bool negated) {
    Constraint x = {0};
    Constraint y = {0};
    const bool same = read_constraint(matcher, a, false, &x) && x.is_whole &&
                      read_constraint(matcher, b, negated, &y) && y.is_whole &&
                      same_number(matcher, x.subject, y.subject) && spans_equal(&x.allowed, &y.allowed);
    spans_free(matcher->context, &x.allowed);
    spans_free(matcher->context, &y.allowed);
    return same;
}

static bool is_equality(const Expr *expr) {
    return expr->kind == EXPR_EQUAL || expr->kind == EXPR_UNEQUAL;
}

static bool is_order(const Expr *expr) {
    return expr->kind == EXPR_LESS || expr->kind == EXPR_LESS_EQUAL;
}

/* Whether `a` is `b`, or with `negated` its opposite. */
static bool same_condition(const Matcher *matcher, const Expr *a, const Expr *b, bool negated) {
    if (a->kind == EXPR_NOT)
        return same_condition(matcher, a->left, b, !negated);
    if (b->kind == EXPR_NOT)
        return same_condition(matcher, a, b->left, !negated);
    if ((!negated && expr_equal(a, b)) || same_constraint(matcher, a, b, negated))
        return true;
    if (is_equality(a) && is_equality(b))
        return (a->kind != b->kind) == negated && same_operands(matcher, a, b);
    if (is_order(a) && is_order(b) && negated)
        return a->kind != b->kind && same_number(matcher, a->left, b->right) &&
               same_number(matcher, a->right, b->left);

    if (is_order(a))
        return a->kind == b->kind && same_operands(matcher, a, b);

    const bool is_junction = a->kind == EXPR_AND || a->kind == EXPR_OR;
    const bool comparable = is_junction ? (b->kind == EXPR_AND || b->kind == EXPR_OR) &&
                                              (a->kind != b->kind) == negated /* De Morgan */
                                        : a->kind == EXPR_IFF && b->kind == EXPR_IFF;
    if (!comparable)
        return false;
    for (int swapped = 0; swapped < 2; swapped++)
        for (int flipped = 0; flipped < (is_junction ? 1 : 2); flipped++) {
            const bool left_negated = is_junction ? negated : flipped != 0;
            const bool right_negated = is_junction ? negated : (flipped != 0) != negated;
            if (same_condition(matcher, a->left, swapped ? b->right : b->left, left_negated) &&
                same_condition(matcher, a->right, swapped ? b->left : b->right, right_negated))
                return true;
        }
    return false;
}

Status expr_same_condition(Context *context, const Expr *a, const Expr *b, const Integers *arguments,
                           bool *same) {
    Status failure = OK;
    *same = same_condition(&(Matcher){context, arguments, &failure}, a, b, false) && failure == OK;
    return failure;
}
