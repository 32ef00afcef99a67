/* Numbers for callers that can't call GMP. */
#include <stdlib.h>
#include <string.h>

#include "takeaway.h"

mpz_ptr takeaway_number_new(void) {
    mpz_ptr number = calloc(1, sizeof(mpz_t));
    if (number)
        mpz_init(number);
    return number;
}

void takeaway_number_free(mpz_ptr number) {
    if (number)
        mpz_clear(number);
    free(number);
}

static bool is_base(int base) {
    return base >= 2 && base <= 36;
}

/* GMP would skip spaces, and may change its number before it fails. */
bool takeaway_number_read(mpz_ptr number, const char *text, int base) {
    mpz_t read;
    mpz_init(read);
    const bool is_number =
        is_base(base) && !strpbrk(text, " \t\n\v\f\r") && mpz_set_str(read, text, base) == 0;
    if (is_number)
        mpz_swap(number, read);
    mpz_clear(read);
    return is_number;
}

size_t takeaway_number_write(mpz_srcptr number, int base, char *text, size_t size) {
    const size_t needed = is_base(base) ? mpz_sizeinbase(number, base) + 2 : 0;
    if (needed && size >= needed)
        mpz_get_str(text, base, number);
    return needed;
}
