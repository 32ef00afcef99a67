/* The decimal kernels stop at every byte that isn't a digit. Random text seldom tries a digit's neighbours.
 */
#include "digits/decimal.h"
#include "suites.h"

enum { LENGTH = 2 * BLOCK_DIGITS, PLACES = 128 };

static const uint64_t moduli[] = {9, 1009, UINT64_MAX};

/* The kernels take the start of a run by vectors, what follows by groups of them, and the rest by blocks. */
static const size_t regions[] = {0, STRETCH_DIGITS, BLOCK_DIGITS};

static void try_each_byte(const Divisor *divisor, char *text, size_t place) {
    INTEGER(number);
    const char digit = text[place];
    text[place] = '\0';
    mpz_set_str(number, place ? text : "0", 10);
    const uint64_t expected = mpz_fdiv_ui(number, divisor->modulus);
    for (int byte = 0; byte < 256; byte++) {
        if (byte >= '0' && byte <= '9')
            continue;
        text[place] = (char)byte;
        uint64_t residue = 0;
        REQUIRE(reduce_digits(divisor, text, LENGTH, &residue) == place && residue == expected,
                "byte %d at %zu, mod %lu", byte, place, divisor->modulus);
    }
    text[place] = digit;
}

START_TEST(kernels_stop_at_each_other_byte) {
    char text[LENGTH];
    for (size_t i = 0; i < LENGTH; i++)
        text[i] = (char)('0' + (i * i / 7 + 1) % 10);
    Context context;
    context_init(&context);
    for (int portable = context.portable; portable < 2; portable++) {
        Divisor divisor = {.modulus = moduli[_i], .portable = portable};
        divisor_prepare(&divisor);
        for (size_t region = 0; region < COUNT_OF(regions); region++)
            for (size_t place = 0; place < PLACES; place++)
                try_each_byte(&divisor, text, regions[region] + place);
    }
}
END_TEST

void add_kernels_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, kernels_stop_at_each_other_byte, moduli);
}
