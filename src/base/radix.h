/* A number's digits, in a numeration that has up to 256 of them. */
#pragma once

#include "base/numeration.h"

/* The most significant first. Starts zeroed; its storage is kept from one number to the next, which must be
 * in the same numeration if that is quadratic. */
typedef struct {
    uint8_t *digits;
    size_t length;
    mp_limb_t *scratch;
    Integers places; /* for base/quadratic.h */
} Numeral;

void numeral_free(Context *context, Numeral *numeral);

/* With zeros in front, if it is shorter than `least_length`. */
Status numeral_write(Context *context, Numeral *numeral, mpz_srcptr number, Numeration numeration,
                     size_t least_length);

Status numeral_read(Context *context, Numeral *numeral, Numeration numeration, mpz_ptr number);
