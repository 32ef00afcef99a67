#include "game/expression.h"

#include "base/budget.h"
#include "base/memory.h"

/* An operation on long numbers takes more than linear time, but this is enough to have the clock read. */
enum { STEPS_PER_LIMB = 32 };

void expr_free(Context *context, Expr *expr) {
    if (!expr)
        return;
    expr_free(context, expr->left);
    expr_free(context, expr->right);
    for (size_t i = 0; i < expr->member_count; i++) {
        expr_free(context, expr->members[i].first);
        expr_free(context, expr->members[i].last);
    }
    release(context, expr->members);
    mpz_clear(expr->number);
    memory_refund(context, &expr->charged);
    release(context, expr);
}

/* By halves, so that a long number takes no quadratic time. It overwrites the number. */
static uint64_t digit_sum(mpz_ptr number) {
    if (mpz_fits_ulong_p(number)) {
        uint64_t sum = 0;
        for (uint64_t rest = mpz_get_ui(number); rest; rest /= 10)
            sum += rest % 10;
        return sum;
    }
    INTEGER(low);
    mpz_ui_pow_ui(low, 10, mpz_sizeinbase(number, 10) / 2);
    mpz_tdiv_qr(number, low, number, low);
    return digit_sum(number) + digit_sum(low);
}

static Status apply_unary(Context *context, ExprKind kind, mpz_ptr x) {
    if (mpz_sgn(x) < 0 && (kind == EXPR_ISQRT || kind == EXPR_POPCOUNT || kind == EXPR_DIGITSUM))
        return BAD_INPUT(context, "this function needs a number that isn't negative");
    switch (kind) {
    case EXPR_NEGATE: mpz_neg(x, x); return OK;
    case EXPR_FACTORIAL: return checked_factorial(context, x, x);
    case EXPR_ISQRT: mpz_sqrt(x, x); return OK;
    case EXPR_POPCOUNT: mpz_set_ui(x, mpz_popcount(x)); return OK;
    case EXPR_DIGITSUM: mpz_set_ui(x, digit_sum(x)); return OK;
    default: mpz_set_ui(x, mpz_sgn(x) == 0); return OK;
    }
}

static Status apply_binary(Context *context, ExprKind kind, mpz_ptr x, mpz_srcptr y) {
    if (mpz_sgn(y) == 0 && (kind == EXPR_DIVIDE || kind == EXPR_MODULO))
        return BAD_INPUT(context, "division by zero");
    switch (kind) {
    case EXPR_ADD: mpz_add(x, x, y); return OK;
    case EXPR_SUBTRACT: mpz_sub(x, x, y); return OK;
    case EXPR_MULTIPLY: return checked_multiply(context, x, x, y);
    case EXPR_DIVIDE: mpz_fdiv_q(x, x, y); return OK;
    case EXPR_MODULO: mpz_fdiv_r(x, x, y); return OK;
    case EXPR_POWER: return checked_power(context, x, x, y);
    case EXPR_MIN: lower_to(x, y); return OK;
    case EXPR_MAX: raise_to(x, y); return OK;
    case EXPR_GCD: mpz_gcd(x, x, y); return OK;
    case EXPR_XOR: mpz_xor(x, x, y); return OK;
    case EXPR_UNEQUAL: mpz_set_ui(x, mpz_cmp(x, y) != 0); return OK;
    case EXPR_LESS: mpz_set_ui(x, mpz_cmp(x, y) < 0); return OK;
    case EXPR_LESS_EQUAL: mpz_set_ui(x, mpz_cmp(x, y) <= 0); return OK;
    default: mpz_set_ui(x, mpz_cmp(x, y) == 0); return OK; /* == and iff */
    }
}

static Status evaluate_membership(Context *context, const Expr *expr, const Scope *scope, mpz_ptr x) {
    INTEGER(end);
    bool inside = false;
    for (size_t i = 0; !inside && i < expr->member_count; i++) {
        TRY(expr_evaluate(context, expr->members[i].first, scope, end));
        if (mpz_cmp(x, end) < 0)
            continue;
        if (expr->members[i].last)
            TRY(expr_evaluate(context, expr->members[i].last, scope, end));
        inside = mpz_cmp(x, end) <= 0;
    }
    mpz_set_ui(x, inside);
    return OK;
}

static Status evaluate_operator(Context *context, const Expr *expr, const Scope *scope, mpz_ptr result) {
    TRY(expr_evaluate(context, expr->left, scope, result));
    if (expr->kind == EXPR_IN)
        return evaluate_membership(context, expr, scope, result);
    if (expr->kind == EXPR_AND || expr->kind == EXPR_OR || expr->kind == EXPR_IMPLIES) {
        if ((mpz_sgn(result) != 0) != (expr->kind == EXPR_OR))
            return expr_evaluate(context, expr->right, scope, result);
        mpz_set_ui(result, expr->kind != EXPR_AND);
        return OK;
    }
    INTEGER(right);
    if (expr->right)
        TRY(expr_evaluate(context, expr->right, scope, right));
    const size_t operand_limbs = mpz_size(result) + mpz_size(right);
    const Status status = expr->right ? apply_binary(context, expr->kind, result, right)
                                      : apply_unary(context, expr->kind, result);
    if (status == TAKEAWAY_BAD_INPUT && scope->pile && !expr_is_constant(expr))
        return BAD_INPUT(context, "%s, at n = %s", context->message, brief(scope->pile).text);
    if (status == TAKEAWAY_BAD_INPUT)
        context->offset = expr->offset;
    return status == OK ? budget_spend_inner(context, STEPS_PER_LIMB * (operand_limbs + mpz_size(result)))
                        : status;
}

Status expr_evaluate(Context *context, const Expr *expr, const Scope *scope, mpz_ptr result) {
    switch (expr->kind) {
    case EXPR_NUMBER: mpz_set(result, expr->number); return OK;
    case EXPR_PILE: mpz_set(result, scope->pile); return OK;
    case EXPR_VALUE: mpz_set(result, scope->value); return OK;
    case EXPR_PARAMETER: mpz_set(result, scope->arguments[expr->parameter].items[0]); return OK;
    case EXPR_LOSING: mpz_set_ui(result, scope->losing); return OK;
    default: return evaluate_operator(context, expr, scope, result);
    }
}

bool expr_constant_value(Context *context, const Expr *expr, const Integers *arguments, mpz_ptr value) {
    return expr_is_constant(expr) &&
           expr_evaluate(context, expr, &(Scope){.arguments = arguments}, value) == OK;
}

Status expr_holds(Context *context, const Expr *condition, const Scope *scope, bool *holds) {
    int64_t word;
    if (expr_evaluate_word(condition, scope, &word)) {
        *holds = word != 0;
        return budget_spend_inner(context, condition->size);
    }
    INTEGER(result);
    TRY(expr_evaluate(context, condition, scope, result));
    *holds = mpz_sgn(result) != 0;
    return budget_spend_inner(context, condition->size);
}
