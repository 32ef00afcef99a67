/* Galloping search, which doubles and then halves, for where a function that never falls reaches a target. */
#pragma once

#include "base/integer.h"

/* The output never aliases the input. */
typedef Status RisingFunction(const void *data, mpz_srcptr x, mpz_ptr value);

/* Raises `x` to the least number at which the function is at least `target`; or to `end` + 1, if none up to
 * `end` is. With a NULL `end` there must be one. */
Status gallop(RisingFunction *function, const void *data, mpz_srcptr target, mpz_srcptr end, mpz_ptr x);
