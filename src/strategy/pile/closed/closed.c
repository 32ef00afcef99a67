#include "strategy/pile/closed/closed.h"

Status prove_by_modulus(PileStrategy *self, Sense sense, Facts *facts) {
    (void)sense;
    facts_set_period(facts, WORD(0), self->modulus);
    return OK;
}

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
