#include "analysis/item.h"

#include "base/budget.h"

static const mp_limb_t one_limb = 1;
static const mpz_t one = MPZ_ROINIT_N((mp_limb_t *)&one_limb, 1);

Status item_operand(Context *context, const Expr *expr, const Scope *scope, mpz_ptr room, mpz_srcptr *value) {
    if (expr->kind == EXPR_NUMBER || expr->kind == EXPR_PARAMETER) {
        *value = expr->kind == EXPR_NUMBER ? expr->number : scope->arguments[expr->parameter].items[0];
        return OK;
    }
    *value = room;
    return expr_value(context, expr, scope, room);
}

Status item_span(Context *context, const Item *item, const Scope *scope, ItemSpan *span) {
    assert(item->kind == ITEM_AMOUNT || item->kind == ITEM_RANGE);
    TRY(item_operand(context, item->first, scope, span->computed_first, &span->first));
    span->last = item->kind == ITEM_AMOUNT && item->role != ROLE_UPTO ? span->first : NULL;
    if (item->second)
        TRY(item_operand(context, item->second, scope, span->computed_last, &span->last));
    if (item->role == ROLE_UPTO) {
        mpz_add_ui(span->computed_first, span->first, 1);
        span->first = span->computed_first;
    }
    if (mpz_sgn(span->first) <= 0)
        span->first = one;
    return OK;
}
