/* A number's digits in a base up to 256. */
#pragma once

#include "base/integer.h"

/* The most significant first. Starts zeroed; its storage is kept from one number to the next. */
typedef struct {
    uint8_t *digits;
    size_t length;
    mp_limb_t *scratch;
} Numeral;

void numeral_free(Context *context, Numeral *numeral);

/* With zeros in front, if it is shorter than `least_length`. */
Status numeral_write(Context *context, Numeral *numeral, mpz_srcptr number, uint32_t base,
                     size_t least_length);

void numeral_read(const Numeral *numeral, uint32_t base, mpz_ptr number);
