#include "base/radix.h"

#include "base/bits.h"
#include "base/memory.h"

void numeral_free(Context *context, Numeral *numeral) {
    release(context, numeral->digits);
    release(context, numeral->scratch);
}

Status numeral_write(Context *context, Numeral *numeral, mpz_srcptr number, uint32_t base,
                     size_t least_length) {
    const size_t limbs = mpz_size(number);
    TRY(RESERVE(context, numeral->digits,
                max_word(limbs * GMP_NUMB_BITS / highest_bit(base) + 2, least_length)));
    TRY(RESERVE(context, numeral->scratch, limbs + 1));
    memcpy(numeral->scratch, mpz_limbs_read(number), limbs * sizeof *numeral->scratch);
    const size_t written =
        limbs ? mpn_get_str(numeral->digits, (int)base, numeral->scratch, (mp_size_t)limbs) : 0;
    size_t length = written;
    while (length && !numeral->digits[written - length])
        length--;
    numeral->length = max_word(length, least_length);
    if (length < written || length < least_length) {
        memmove(numeral->digits + numeral->length - length, numeral->digits + written - length, length);
        memset(numeral->digits, 0, numeral->length - length);
    }
    return OK;
}

void numeral_read(const Numeral *numeral, uint32_t base, mpz_ptr number) {
    size_t zeros = 0;
    while (zeros < numeral->length && !numeral->digits[zeros])
        zeros++;
    const size_t length = numeral->length - zeros;
    mp_limb_t *const limbs =
        mpz_limbs_write(number, (mp_size_t)(length * (highest_bit(base) + 1) / GMP_NUMB_BITS + 2));
    mpz_limbs_finish(number, length ? mpn_set_str(limbs, numeral->digits + zeros, length, (int)base) : 0);
}
