#include "games/stripes.h"

static void count_stripes(mpz_ptr count, mpz_srcptr end, mpz_srcptr stride, mpz_srcptr width) {
    INTEGER(strides);
    mpz_fdiv_qr(strides, count, end, stride);
    lower_to(count, width);
    mpz_addmul(count, strides, width);
}

void count_striped(mpz_ptr count, mpz_srcptr end, mpz_srcptr modulus, mpz_srcptr limit, mpz_srcptr stride,
                   mpz_srcptr width) {
    INTEGER(periods);
    INTEGER(rest);
    INTEGER(each);
    mpz_fdiv_qr(periods, rest, end, modulus);
    lower_to(rest, limit);
    count_stripes(count, rest, stride, width);
    count_stripes(each, mpz_cmp(limit, modulus) < 0 ? limit : modulus, stride, width);
    mpz_addmul(count, periods, each);
}

Expr *blocks_formula(ExprBuilder *builder, Expr *rest, mpz_srcptr width, bool of_values) {
    if (equals_word(width, 1))
        return of_values ? rest : IS_ZERO(rest);
    return of_values ? OVER(rest, BIG(width)) : NODE(LESS, rest, BIG(width));
}

/* The least amount from `width` up that leaves less than `width`. */
Expr *blocks_winning_take(ExprBuilder *builder, Expr *rest, mpz_srcptr width) {
    INTEGER(last_loss);
    mpz_sub_ui(last_loss, width, 1);
    return mpz_sgn(last_loss) ? NODE(MAX, BIG(width), NODE(SUBTRACT, rest, BIG(last_loss))) : rest;
}

Status count_blocks(ValueCounts *counts, mpz_srcptr end, mpz_srcptr width, mpz_srcptr times) {
    INTEGER(blocks);
    INTEGER(rest);
    mpz_fdiv_qr(blocks, rest, end, width);
    TRY(count_values_below(counts, blocks, width, times));
    return count_value(counts, blocks, rest, times);
}

Expr *counting_formula(ExprBuilder *builder, const ClosedForm *form, uint64_t count, bool of_values) {
    if (mpz_cmp_ui(form->period, 3) <= 0)
        return of_values ? REMAINDER : IS_ZERO(REMAINDER);
    if (of_values)
        return NODE(ADD, MOD(REMAINDER, NUMBER(count)),
                    NODE(MULTIPLY, NUMBER(count), OVER(REMAINDER, BIG(form->b))));
    return NODE(AND, IS_ZERO(MOD(REMAINDER, NUMBER(count))), NODE(UNEQUAL, REMAINDER, BIG(form->b)));
}
