#include "methods/closed/closed.h"

#include "proof/theorems.h"

Status open_periodic_form(PileStrategy *self, bool *applies) {
    theorem_period(&self->rule->shape, self->period);
    *applies = true;
    return OK;
}

/* One period on, every move that could come first fits in the pile. */
Status cycle_of_periodic_form(PileStrategy *self, Effort effort, Cycle *cycle) {
    (void)effort;
    mpz_set(cycle->floor, self->period);
    mpz_set(cycle->modulus, self->period);
    return OK;
}

Status certify_by_theorem(PileStrategy *self, Certificate *certificate) {
    certificate->argument = ARGUMENT_THEOREM;
    certificate->theorem = self->rule->shape;
    return derive_pattern(self->context, certificate);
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
