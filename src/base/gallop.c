#include "base/gallop.h"

/* Small arguments go one by one, since a function such as 2^2^x is out of reach at twice them. */
enum { SMALL = 16 };

/* The function is below the target at `low`, and has reached it at `high`. */
typedef struct {
    RisingFunction *function;
    const void *data;
    mpz_srcptr target;
    mpz_ptr low, high, at_low, at_high;
} Bracket;

/* It starts where a straight line would cross, strides away from there, and then halves. */
static Status narrow(const Bracket *bracket) {
    INTEGER(probe);
    INTEGER(stride);
    mpz_ptr value = bracket->at_high;
    mpz_sub(stride, bracket->high, bracket->low);
    mpz_sub(probe, bracket->target, bracket->at_low);
    mpz_mul(probe, probe, stride);
    mpz_sub(value, bracket->at_high, bracket->at_low);
    mpz_fdiv_q(probe, probe, value);
    mpz_add(probe, probe, bracket->low);
    for (mpz_set_ui(stride, 1);; mpz_mul_2exp(stride, stride, 1)) {
        mpz_add_ui(value, bracket->low, 1);
        if (mpz_cmp(value, bracket->high) == 0)
            return OK;
        if (equals_word(stride, 1)) {
            raise_to(probe, value);
            mpz_sub_ui(probe, probe, mpz_cmp(probe, bracket->high) == 0);
        } else if (mpz_cmp(probe, bracket->low) <= 0 || mpz_cmp(probe, bracket->high) >= 0) {
            mpz_add(probe, bracket->low, bracket->high);
            mpz_fdiv_q_2exp(probe, probe, 1);
        }
        TRY(bracket->function(bracket->data, probe, value));
        const bool reaches = mpz_cmp(value, bracket->target) >= 0;
        mpz_set(reaches ? bracket->high : bracket->low, probe);
        (reaches ? mpz_sub : mpz_add)(probe, probe, stride);
    }
}

Status gallop(RisingFunction *function, const void *data, mpz_srcptr target, mpz_srcptr end, mpz_ptr x) {
    INTEGER(low);
    INTEGER(at_low);
    INTEGER(at_high);
    for (unsigned probes = 0; !end || mpz_cmp(x, end) <= 0; probes++) {
        TRY(function(data, x, at_high));
        if (mpz_cmp(at_high, target) >= 0)
            return probes < 2 ? OK : narrow(&(Bracket){function, data, target, low, x, at_low, at_high});
        mpz_swap(at_low, at_high);
        mpz_set(low, x);
        if (!probes || mpz_cmpabs_ui(x, SMALL) < 0)
            mpz_add_ui(x, x, 1);
        else
            mpz_mul_2exp(x, mpz_sgn(x) > 0 ? x : WORD(0), 1);
        if (end && mpz_cmp(low, end) < 0)
            lower_to(x, end);
    }
    mpz_add_ui(x, end, 1);
    return OK;
}
