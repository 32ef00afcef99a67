/* Conditions that compare the same numbers with constants are merged: `n%9==2`, `n%9 in {3,7}` and
 * `10<=n and n<20` make two alternatives, n%9 in {2..3,7} and n in {10..19}. Whatever is left out of a
 * condition, or merged with it, only lets more piles through. */
#include "expr/guard.h"

#include "base/budget.h"
#include "base/memory.h"
#include "expr/match.h"

enum { MOST_CONSTRAINTS = 3, STEPS_PER_NODE = 32 };

/* It lets a pile through that meets all its constraints. */
struct Alternative {
    Constraint constraints[MOST_CONSTRAINTS];
    size_t count;
};

typedef struct {
    Context *context;
    const Integers *arguments;
} GuardScope;

/* Whether the tree is quick to evaluate at every pile, and can't fail there, as 1 / (n - 5) can. */
static bool is_safe(const GuardScope *scope, const Expr *expr) {
    if (!expr || expr->kind == EXPR_NUMBER || expr->kind == EXPR_PILE)
        return true;
    INTEGER(value);
    if (expr_is_constant(expr) && expr->kind != EXPR_BRANCHES)
        return expr_constant_value(scope->context, expr, scope->arguments, value);
    const ExprKind kind = expr->kind;
    if (kind == EXPR_DIVIDE || kind == EXPR_MODULO)
        return expr_constant_value(scope->context, expr->right, scope->arguments, value) && mpz_sgn(value) &&
               is_safe(scope, expr->left);
    if (kind == EXPR_ISQRT || expr_counts_digits(kind))
        return expr->left->kind == EXPR_PILE;
    bool safe = expr_sort(kind) == SORT_COMPARISON || expr_sort(kind) == SORT_LOGIC || kind == EXPR_NEGATE ||
                kind == EXPR_ADD || kind == EXPR_SUBTRACT || kind == EXPR_MULTIPLY || kind == EXPR_MIN ||
                kind == EXPR_MAX || kind == EXPR_ABS || kind == EXPR_GCD || kind == EXPR_XOR ||
                kind == EXPR_BITAND || kind == EXPR_BITOR;
    for (size_t i = 0; safe && i < expr->member_count; i++)
        safe = is_safe(scope, expr->members[i].first) && is_safe(scope, expr->members[i].last);
    return safe && is_safe(scope, expr->left) && is_safe(scope, expr->right);
}

static void alternative_free(Context *context, Alternative *alternative) {
    for (size_t i = 0; i < alternative->count; i++)
        spans_free(context, &alternative->constraints[i].allowed);
}

/* Takes from the alternative the values at which a safe part of a conjunction is false. */
static Status constrain(const GuardScope *scope, Alternative *alternative, const Expr *part, bool negated) {
    Constraint opposite = {0};
    bool is_read;
    Status status = expr_constraint(scope->context, part, !negated, scope->arguments, &opposite, &is_read);
    size_t i = 0;
    while (is_read && i < alternative->count &&
           !expr_equal(alternative->constraints[i].subject, opposite.subject))
        i++;
    if (is_read && i < MOST_CONSTRAINTS) {
        Constraint *const constraint = &alternative->constraints[i];
        if (i == alternative->count) {
            alternative->count++;
            constraint->subject = opposite.subject;
            status = spans_add(scope->context, &constraint->allowed, WORD(0), NULL);
        }
        if (status == OK)
            status = spans_subtract(scope->context, &constraint->allowed, &opposite.allowed);
    }
    spans_free(scope->context, &opposite.allowed);
    return status;
}

/* Reads a conjunction in the order of its evaluation. It stops at the first part that isn't safe, since a
 * later one that is false would hide that part's fault. */
static Status read_conjunction(const GuardScope *scope, Alternative *alternative, const Expr *condition,
                               bool negated, bool *has_stopped) {
    if (condition->kind == EXPR_NOT)
        return read_conjunction(scope, alternative, condition->left, !negated, has_stopped);
    if (condition->kind == (negated ? EXPR_OR : EXPR_AND)) {
        TRY(read_conjunction(scope, alternative, condition->left, negated, has_stopped));
        return read_conjunction(scope, alternative, condition->right, negated, has_stopped);
    }
    *has_stopped = *has_stopped || !is_safe(scope, condition);
    return *has_stopped ? OK : constrain(scope, alternative, condition, negated);
}

static bool have_same_subjects(const Alternative *a, const Alternative *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++)
        same = expr_equal(a->constraints[i].subject, b->constraints[i].subject);
    return same;
}

static Status merge(Context *context, Guard *guard, const Alternative *added) {
    size_t place = 0;
    while (place < guard->count && !have_same_subjects(&guard->alternatives[place], added))
        place++;
    if (!added->count || place == guard->most) {
        guard_free(context, guard);
        return OK;
    }
    if (place == guard->count) {
        TRY(ALLOCATE(context, guard->alternatives, guard->count + 1));
        guard->alternatives[guard->count++] = (Alternative){.count = added->count};
        for (size_t i = 0; i < added->count; i++) {
            guard->alternatives[place].constraints[i].subject = added->constraints[i].subject;
            guard->size += added->constraints[i].subject->size;
        }
    }
    for (size_t i = 0; i < added->count; i++) {
        const Spans *const allowed = &added->constraints[i].allowed;
        for (size_t span = 0; span < allowed->count; span++)
            TRY(spans_add(context, &guard->alternatives[place].constraints[i].allowed,
                          allowed->items[span].first, allowed->items[span].last));
    }
    return OK;
}

static Status add_disjunction(const GuardScope *scope, Guard *guard, const Expr *condition, bool negated) {
    if (guard->is_open)
        return OK;
    if (condition->kind == EXPR_NOT)
        return add_disjunction(scope, guard, condition->left, !negated);
    if (condition->kind == (negated ? EXPR_AND : EXPR_OR)) {
        TRY(add_disjunction(scope, guard, condition->left, negated));
        return add_disjunction(scope, guard, condition->right, negated);
    }
    TRY(budget_spend_inner(scope->context, STEPS_PER_NODE * condition->size));
    Alternative alternative = {0};
    bool has_stopped = false;
    Status status = read_conjunction(scope, &alternative, condition, negated, &has_stopped);
    if (status == OK)
        status = merge(scope->context, guard, &alternative);
    alternative_free(scope->context, &alternative);
    return status;
}

Status guard_add(Context *context, Guard *guard, const Expr *condition, const Integers *arguments) {
    return add_disjunction(&(GuardScope){context, arguments}, guard, condition, false);
}

void guard_finish(Guard *guard) {
    for (size_t place = 0; place < guard->count; place++)
        for (size_t i = 0; i < guard->alternatives[place].count; i++)
            spans_tidy(&guard->alternatives[place].constraints[i].allowed);
}

void guard_free(Context *context, Guard *guard) {
    for (size_t place = 0; place < guard->count; place++)
        alternative_free(context, &guard->alternatives[place]);
    release(context, guard->alternatives);
    *guard = (Guard){.is_open = true};
}

Status guard_excludes(Context *context, const Guard *guard, const Scope *scope, mpz_ptr scratch,
                      bool *excludes) {
    *excludes = !guard->is_open;
    for (size_t place = 0; *excludes && place < guard->count; place++) {
        const Alternative *const alternative = &guard->alternatives[place];
        *excludes = false;
        for (size_t i = 0; !*excludes && i < alternative->count; i++) {
            const Constraint *const constraint = &alternative->constraints[i];
            const Status status = expr_value(context, constraint->subject, scope, scratch);
            if (status == TAKEAWAY_BAD_INPUT) /* a product is too long, perhaps past the clause that holds */
                return OK;
            TRY(status);
            *excludes = mpz_sgn(scratch) >= 0 && !spans_contain(&constraint->allowed, scratch);
        }
    }
    return OK;
}
