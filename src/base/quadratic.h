/* Between numbers and their numerals in a quadratic numeration, by halves, so that a long one takes no
 * quadratic time. */
#pragma once

#include "base/integer.h"

typedef struct {
    Context *context;
    uint32_t greatest_digit;
    Integers *places; /* starts empty, and keeps what is worked out about the place values */
} Quadratic;

/* A number of digits that is enough, and at least 1. */
size_t quadratic_length(const Quadratic *system, mpz_srcptr number);

Status quadratic_write(const Quadratic *system, mpz_srcptr number, uint8_t *digits, size_t length);
Status quadratic_read(const Quadratic *system, const uint8_t *digits, size_t length, mpz_ptr number);
