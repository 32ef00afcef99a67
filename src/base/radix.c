#include "base/radix.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/quadratic.h"

void numeral_free(Context *context, Numeral *numeral) {
    release(context, numeral->digits);
    release(context, numeral->scratch);
    integers_free(context, &numeral->places);
}

/* There may be zeros in front. */
static Status write_digits(Context *context, Numeral *numeral, mpz_srcptr number, Numeration numeration,
                           size_t room) {
    const size_t limbs = mpz_size(number);
    if (numeration.is_quadratic) {
        const Quadratic system = {context, numeration.digits - 1, &numeral->places};
        numeral->length = quadratic_length(&system, number);
        TRY(RESERVE(context, numeral->digits, max_word(numeral->length, room)));
        return quadratic_write(&system, number, numeral->digits, numeral->length);
    }
    TRY(RESERVE(context, numeral->digits,
                max_word(limbs * GMP_NUMB_BITS / highest_bit(numeration.digits) + 2, room)));
    TRY(RESERVE(context, numeral->scratch, limbs + 1));
    memcpy(numeral->scratch, mpz_limbs_read(number), limbs * sizeof *numeral->scratch);
    numeral->length =
        limbs ? mpn_get_str(numeral->digits, (int)numeration.digits, numeral->scratch, (mp_size_t)limbs) : 0;
    return OK;
}

Status numeral_write(Context *context, Numeral *numeral, mpz_srcptr number, Numeration numeration,
                     size_t least_length) {
    TRY(write_digits(context, numeral, number, numeration, least_length));
    const size_t written = numeral->length;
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

Status numeral_read(Context *context, Numeral *numeral, Numeration numeration, mpz_ptr number) {
    const uint32_t base = numeration.digits;
    if (numeration.is_quadratic)
        return quadratic_read(&(Quadratic){context, base - 1, &numeral->places}, numeral->digits,
                              numeral->length, number);
    size_t zeros = 0;
    while (zeros < numeral->length && !numeral->digits[zeros])
        zeros++;
    const size_t length = numeral->length - zeros;
    mp_limb_t *const limbs =
        mpz_limbs_write(number, (mp_size_t)(length * (highest_bit(base) + 1) / GMP_NUMB_BITS + 2));
    mpz_limbs_finish(number, length ? mpn_set_str(limbs, numeral->digits + zeros, length, (int)base) : 0);
    return OK;
}
