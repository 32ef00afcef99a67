/* Beside the place values U, let V be 0, 1, and then go on by the same recurrence, so that U(i) = V(i+1) +
 * V(i). A numeral's *shadow* is what its digits are worth under V. With k zeros appended, a numeral of value
 * n and shadow s has the value U(k) n - (U(k) - U(k-1)) s, and the shadow V(k) n + (V(k+1) - (a+1) V(k)) s:
 * both hold for the numerals 1 and 10, and so by the recurrence for all.
 *
 * A greedy numeral's shadow is (n + 1) V(m) / U(m), rounded down, for any m well past its length. */
#include "base/quadratic.h"

#include <math.h>

#include "base/bits.h"
#include "base/budget.h"

/* Level j is about the place k = leaf_length * 2^j. */
enum { V_AT, V_AFTER, U_AT, U_RISE, PER_LEVEL };

enum { LONGEST_LEAF = 88 };

/* So many digits fit a word. */
static size_t leaf_length(const Quadratic *system) {
    return system->greatest_digit == 1 ? LONGEST_LEAF : 62 / (highest_bit(system->greatest_digit) + 1);
}

static mpz_srcptr of_level(const Quadratic *system, size_t level, size_t which) {
    return system->places->items[level * PER_LEVEL + which];
}

/* From V(k) and V(k+1). As V(k-1) = V(k+1) - a V(k), U(k) - U(k-1) is a V(k). */
static Status add_level(const Quadratic *system, mpz_ptr at, mpz_srcptr after) {
    INTEGER(sum);
    mpz_add(sum, at, after);
    const size_t count = system->places->count;
    Status status = integers_push(system->context, system->places, at);
    mpz_mul_ui(at, at, system->greatest_digit);
    const mpz_srcptr others[] = {after, sum, at};
    for (size_t i = 0; status == OK && i < COUNT_OF(others); i++)
        status = integers_push(system->context, system->places, others[i]);
    system->places->count = status == OK ? system->places->count : count;
    return status;
}

static Status need_level(const Quadratic *system, size_t level) {
    INTEGER(at);
    INTEGER(after);
    for (size_t made = system->places->count / PER_LEVEL; made <= level; made++) {
        if (made) { /* V(2k) = V(k) (2 V(k+1) - a V(k)), and V(2k+1) = V(k)^2 + V(k+1)^2 */
            mpz_srcptr half = of_level(system, made - 1, V_AT);
            mpz_srcptr half_after = of_level(system, made - 1, V_AFTER);
            mpz_mul_2exp(at, half_after, 1);
            mpz_submul_ui(at, half, system->greatest_digit);
            mpz_mul(at, at, half);
            mpz_mul(after, half, half);
            mpz_addmul(after, half_after, half_after);
        } else {
            mpz_set_ui(after, 1);
            for (size_t i = leaf_length(system); i--; mpz_swap(at, after))
                mpz_addmul_ui(at, after, system->greatest_digit);
        }
        TRY(add_level(system, at, after));
    }
    return OK;
}

/* The highest level whose place lies within the numeral, which is longer than a leaf. */
static size_t level_within(const Quadratic *system, size_t length) {
    return highest_bit((length - 1) / leaf_length(system));
}

size_t quadratic_length(const Quadratic *system, mpz_srcptr number) {
    const double a = system->greatest_digit;
    return 2 + (size_t)((double)mpz_sizeinbase(number, 2) / log2((a + sqrt(a * a + 4)) / 2));
}

/* `worths` has the place values of a leaf. */
static void write_leaf(const uint64_t *worths, uint64_t number, uint8_t *digits, size_t length) {
    if (worths[1] > 2) {
        for (size_t place = length; place-- > 0; number %= worths[place])
            *digits++ = (uint8_t)(number / worths[place]);
        return;
    }
    for (size_t place = length; place-- > 0;) { /* a digit is 0 or 1, so it needs no division */
        *digits++ = number >= worths[place];
        number = min_word(number, number - worths[place]);
    }
}

/* The value of a number's numeral with the level's zeros appended. The numeral is no longer than those. */
static void append_zeros(const Quadratic *system, size_t level, mpz_srcptr number, mpz_ptr value) {
    INTEGER(shadow);
    mpz_add_ui(shadow, number, 1);
    mpz_mul(shadow, shadow, of_level(system, level + 1, V_AT));
    mpz_fdiv_q(shadow, shadow, of_level(system, level + 1, U_AT));
    mpz_mul(value, number, of_level(system, level, U_AT));
    mpz_submul(value, shadow, of_level(system, level, U_RISE));
}

/* The digits before the level's place are the numeral of the greatest number that, with the zeros appended,
 * isn't too large. The ratio of the place values gives that to within a few. */
static Status write_by_halves(const Quadratic *system, const uint64_t *worths, mpz_srcptr number,
                              uint8_t *digits, size_t length) {
    if (length <= leaf_length(system)) {
        write_leaf(worths, mpz_get_ui(number), digits, length);
        return OK;
    }
    const size_t level = level_within(system, length);
    const size_t low_length = leaf_length(system) << level;
    INTEGER(high);
    INTEGER(low);
    TRY(need_level(system, level + 1));
    mpz_mul(high, number, of_level(system, level, U_AT));
    mpz_fdiv_q(high, high, of_level(system, level + 1, U_AT));
    mpz_add_ui(high, high, 1);
    for (append_zeros(system, level, high, low); compare(low, number) > 0;
         append_zeros(system, level, high, low))
        mpz_sub_ui(high, high, 1);
    mpz_sub(low, number, low);
    assert(compare(low, of_level(system, level, U_AT)) < 0);
    TRY(budget_spend_inner(system->context, length));
    TRY(write_by_halves(system, worths, high, digits, length - low_length));
    return write_by_halves(system, worths, low, digits + length - low_length, low_length);
}

Status quadratic_write(const Quadratic *system, mpz_srcptr number, uint8_t *digits, size_t length) {
    uint64_t worths[LONGEST_LEAF] = {1, system->greatest_digit + 1};
    for (size_t place = 2; place < min_word(length, leaf_length(system)); place++)
        worths[place] = system->greatest_digit * worths[place - 1] + worths[place - 2];
    return write_by_halves(system, worths, number, digits, length);
}

static Status read_with_shadow(const Quadratic *system, const uint8_t *digits, size_t length, mpz_ptr number,
                               mpz_ptr shadow) {
    const uint64_t a = system->greatest_digit;
    if (length <= leaf_length(system)) {
        uint64_t at = 0;    /* the digits so far under V, */
        uint64_t after = 0; /* and one place further on */
        for (size_t i = 0; i < length; i++) {
            const uint64_t further = a * after + at + digits[i];
            at = after;
            after = further;
        }
        mpz_set_ui(number, at + after);
        mpz_set_ui(shadow, at);
        return OK;
    }
    const size_t level = level_within(system, length);
    const size_t low_length = leaf_length(system) << level;
    INTEGER(high);
    INTEGER(high_shadow);
    TRY(need_level(system, level));
    TRY(read_with_shadow(system, digits, length - low_length, high, high_shadow));
    TRY(read_with_shadow(system, digits + length - low_length, low_length, number, shadow));
    mpz_addmul(number, high, of_level(system, level, U_AT));
    mpz_submul(number, high_shadow, of_level(system, level, U_RISE));
    mpz_submul_ui(high, high_shadow, a + 1);
    mpz_addmul(shadow, high, of_level(system, level, V_AT));
    mpz_addmul(shadow, high_shadow, of_level(system, level, V_AFTER));
    return budget_spend_inner(system->context, length);
}

Status quadratic_read(const Quadratic *system, const uint8_t *digits, size_t length, mpz_ptr number) {
    INTEGER(shadow);
    return read_with_shadow(system, digits, length, number, shadow);
}
