/* Let A be the form's value on the digits so far, without its constant c, and B its value if each digit stood
 * one place lower. The last place is worth 1, and so is the one below it. So a letter on which the form is s
 * turns (A, B) into (aA + B + s, A + s).
 *
 * Let M be the greatest |s|. Once A >= 2M and B >= M, that stays so, and A never falls. With A > |c| too, the
 * form stays positive for ever; and likewise negative. Only finitely many pairs are reached before that,
 * since A is always within a fixed distance of B times the ratio of the place values.
 *
 * A letter matters only by its s. So the automaton is built and made small over those few sums, before it is
 * given all the letters. */
#include "proof/automata/running_sums.h"

#include <stdlib.h>
#include <string.h>

#include "base/radix.h"
#include "proof/automata/logic.h"
#include "proof/automata/subsets.h"

/* It has more states than the constant is large, and the square of the modulus. */
enum { LARGEST_CONSTANT = 1 << 8, LARGEST_MODULUS = 1 << 16 };

typedef struct {
    Context *context;
    const Form *form;
    unsigned tracks;
    int64_t greatest_digit, constant;
    int64_t modulus; /* or 0 */
    bool is_order;
    int64_t least_added, most_added; /* the least s, and M */
    int64_t settled;                 /* the A at which the sign is */
    const Automaton *of_sums;        /* its digit is s, less the least */
} RunningSums;

static Status step_sums(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const RunningSums *const sums = data;
    const int64_t added = digits[0] + sums->least_added;
    int64_t value = sums->greatest_digit * (int64_t)state.words[0] + (int64_t)state.words[1] + added;
    int64_t lower = (int64_t)state.words[0] + added;
    const int64_t sign = value < 0 ? -1 : 1;
    if (sums->modulus) {
        value = (value % sums->modulus + sums->modulus) % sums->modulus;
        lower = (lower % sums->modulus + sums->modulus) % sums->modulus;
    } else if (sign * value >= sums->settled && sign * lower >= sums->most_added) {
        value = sign * sums->settled;
        lower = sign * sums->most_added;
    }
    return key_append(sums->context, next, (const uint64_t[]){(uint64_t)value, (uint64_t)lower}, 2);
}

static uint32_t holds_of_sums(void *data, Key state) {
    const RunningSums *const sums = data;
    const int64_t value = (int64_t)state.words[0] + sums->constant;
    return sums->is_order ? value <= 0 : (sums->modulus ? value % sums->modulus : value) == 0;
}

static Status step_letter(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const RunningSums *const sums = data;
    int64_t added = 0;
    for (unsigned tracks = sums->tracks; tracks; tracks &= tracks - 1)
        added += sums->form->coefficients[lowest_bit(tracks)] * digits[lowest_bit(tracks)];
    return key_push(
        sums->context, next,
        automaton_step(sums->of_sums, (uint32_t)state.words[0], (uint32_t)(added - sums->least_added)));
}

static uint32_t holds_of_letters(void *data, Key state) {
    return ((const RunningSums *)data)->of_sums->labels[state.words[0]];
}

static const Automaton *with_small_constant(Pool *pool, const Form *form, unsigned tracks, int64_t constant,
                                            mpz_srcptr modulus) {
    RunningSums sums = {pool->context,
                        form,
                        tracks,
                        pool->numeration.digits - 1,
                        constant,
                        modulus ? mpz_get_si(modulus) : 0,
                        .is_order = !modulus};
    uint64_t by_sign[2] = {0};
    for (unsigned track = 0; track < MAX_TRACKS; track++)
        by_sign[form->coefficients[track] < 0] +=
            (uint64_t)llabs(form->coefficients[track] * sums.greatest_digit);
    sums.most_added = (int64_t)max_word(by_sign[0], by_sign[1]);
    sums.settled = (int64_t)max_word(2 * (uint64_t)sums.most_added, (uint64_t)llabs(sums.constant) + 1);
    sums.least_added = -(int64_t)by_sign[1];
    if (by_sign[0] + by_sign[1] > UINT8_MAX)
        return pool_refuse(pool);
    POOL(of_sums, pool->context, IN_BASE((uint32_t)(by_sign[0] + by_sign[1]) + 1));
    sums.of_sums = build_automaton(
        &of_sums,
        &(AutomatonSpec){1, {(const uint64_t[]){0, 0}, 2}, step_sums, holds_of_sums, .data = &sums});
    pool_accepts(pool, of_sums.status);
    return build_automaton(
        pool, &(AutomatonSpec){tracks, {&(uint64_t){0}, 1}, step_letter, holds_of_letters, .data = &sums});
}

typedef struct {
    Context *context;
    unsigned track;
    Numeral numeral; /* with no zero in front */
} Spelling;

/* The state is how many of the numeral's digits have been read; or one more than all, after a wrong one. */
static Status step_spelling(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const Spelling *const self = data;
    const uint64_t read = state.words[0];
    const uint8_t digit = digits[self->track];
    const bool fits = read < self->numeral.length && digit == self->numeral.digits[read];
    return key_push(self->context, next, !read && !digit ? 0 : fits ? read + 1 : self->numeral.length + 1);
}

static uint32_t is_spelt_out(void *data, Key state) {
    return state.words[0] == ((const Spelling *)data)->numeral.length;
}

/* Where the track holds this number, which is positive. */
static const Automaton *automaton_of_number(Pool *pool, unsigned track, mpz_srcptr number) {
    Spelling spelling = {pool->context, .track = track};
    pool_accepts(pool, numeral_write(pool->context, &spelling.numeral, number, pool->numeration, 0));
    const Automaton *const automaton = build_automaton(
        pool,
        &(AutomatonSpec){1U << track, {&(uint64_t){0}, 1}, step_spelling, is_spelt_out, .data = &spelling});
    numeral_free(pool->context, &spelling.numeral);
    return automaton;
}

/* A large constant stands on a spare track, where it needs only a state for each of its digits. */
const Automaton *automaton_of_running_sums(Pool *pool, const Form *form, unsigned tracks,
                                           mpz_srcptr modulus) {
    if (modulus && mpz_sgn(modulus))
        return mpz_cmp_ui(modulus, LARGEST_MODULUS) > 0
                   ? pool_refuse(pool)
                   : with_small_constant(pool, form, tracks,
                                         (int64_t)mpz_fdiv_ui(form->constant, mpz_get_ui(modulus)), modulus);
    if (mpz_cmpabs_ui(form->constant, LARGEST_CONSTANT) <= 0)
        return with_small_constant(pool, form, tracks, mpz_get_si(form->constant), modulus);
    const unsigned spare = lowest_bit(~(uint64_t)tracks);
    Form *const wider = spare < MAX_TRACKS ? pool_form(pool) : pool_refuse(pool);
    if (!wider)
        return NULL;
    memcpy(wider->coefficients, form->coefficients, sizeof wider->coefficients);
    wider->coefficients[spare] = mpz_sgn(form->constant);
    INTEGER(size);
    mpz_abs(size, form->constant);
    const Automaton *const holds = with_small_constant(pool, wider, tracks | 1U << spare, 0, modulus);
    return automaton_exists(pool, automaton_and(pool, holds, automaton_of_number(pool, spare, size)),
                            1U << spare);
}
