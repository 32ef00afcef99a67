/* The divisors of a number of any size, as far as it can be factored with proof. */
#pragma once

#include "base/integer.h"

typedef Status DivisorVisitor(void *data, mpz_srcptr divisor);

/* Visits each divisor of a positive number, in no set order, until the visitor fails. */
Status each_divisor(Context *context, mpz_srcptr number, DivisorVisitor *visit, void *data);

typedef bool DivisorTest(const void *data, mpz_srcptr divisor);

/* Raises `divisor` to the least divisor of the odd `number` that passes the test. */
Status next_divisor(Context *context, mpz_srcptr number, DivisorTest *passes, const void *data,
                    mpz_ptr divisor, bool *found);
