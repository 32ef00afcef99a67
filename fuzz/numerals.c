/* Numerals, which the library writes and reads by halves, against the greedy digits one at a time. */
#include "support/plain_digits.h"

enum { NUMBERS = 4, LONGEST_PLACE = 1500 };

/* Halves meet at the places 88 * 2^j, or 31 or 20 times that; and a few place values make long runs of zeros,
 * or one less of the greatest digits. */
static void draw_number(Input *input, Numeration numeration, mpz_ptr number) {
    static const uint32_t leaves[] = {20, 31, 88};
    INTEGER(worth);
    draw_integer(input, number);
    if (chance(input, 4))
        return;
    mpz_set_ui(number, 0);
    for (uint32_t count = draw(input, 1, 3); count--;) {
        const uint32_t place = chance(input, 2)
                                   ? draw_size(input, LONGEST_PLACE)
                                   : PICK(input, leaves) * draw(input, 1, 9) + 2 - draw(input, 0, 4);
        plain_place_value(numeration, place, worth);
        mpz_mul_ui(worth, worth, draw_size(input, numeration.digits));
        mpz_tdiv_q_ui(worth, worth, chance(input, 4) ? draw_size(input, 1000) : 1);
        (chance(input, 4) ? mpz_sub : mpz_add)(number, number, worth);
    }
    mpz_sub_ui(number, number, 2);
    mpz_add_ui(number, number, draw(input, 0, 4));
    mpz_abs(number, number);
}

void fuzz_numerals(Input *input) {
    static uint8_t digits[LONGEST_PLAIN_NUMERAL];
    Subject subject = subject_open(input, "nim", false);
    const Numeration numeration =
        chance(input, 6) ? IN_BASE(draw(input, 2, 40)) : QUADRATIC(draw_size(input, 6));
    const Brief name = numeration_name(numeration);
    Numeral numeral = {0}; /* it keeps place values from one number to the next */
    INTEGER(number);
    INTEGER(read);
    for (size_t round = 0; round < NUMBERS; round++) {
        draw_number(input, numeration, number);
        const size_t length = plain_digits(numeration, number, digits);
        const size_t least_length = chance(input, 3) ? draw_size(input, 2 * LONGEST_PLACE) : 0;
        REQUIRE_OK(subject.context,
                   numeral_write(subject.context, &numeral, number, numeration, least_length));
        REQUIRE(numeral.length == max_word(length, least_length), "%s has %zu digits in %s", SHOWN(number),
                numeral.length, name.text);
        for (size_t place = 0; place < numeral.length; place++)
            REQUIRE(numeral.digits[numeral.length - 1 - place] == (place < length ? digits[place] : 0),
                    "%s in %s: place %zu", SHOWN(number), name.text, place);
        numeral.places.count =
            chance(input, 2) ? 0 : numeral.places.count; /* so that reading finds its own */
        REQUIRE_OK(subject.context, numeral_read(subject.context, &numeral, numeration, read));
        REQUIRE(mpz_cmp(read, number) == 0, "%s in %s is read as %s", SHOWN(number), name.text, SHOWN(read));
    }
    numeral_free(subject.context, &numeral);
    subject_close(&subject);
}
