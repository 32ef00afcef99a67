#include "proof/automata/linear.h"

#include "base/budget.h"
#include "base/memory.h"
#include "proof/automata/running_sums.h"

/* An automaton has about as many states as its largest coefficient. */
enum { LARGEST_COEFFICIENT = 1 << 16 };

const Form *form_of_track(Pool *pool, unsigned track) {
    Form *const form = pool_form(pool);
    if (form)
        form->coefficients[track] = 1;
    return form;
}

const Form *form_of_number(Pool *pool, mpz_srcptr number) {
    Form *const form = pool_form(pool);
    if (form)
        mpz_set(form->constant, number);
    return form;
}

const Form *form_add(Pool *pool, const Form *a, mpz_srcptr factor, const Form *b) {
    Form *const sum = pool_form(pool);
    if (!sum)
        return NULL;
    INTEGER(product);
    for (unsigned track = 0; track < MAX_TRACKS; track++) {
        sum->coefficients[track] = a->coefficients[track];
        if (!b->coefficients[track])
            continue;
        mpz_mul_si(product, factor, b->coefficients[track]);
        if (mpz_cmpabs_ui(product, LARGEST_COEFFICIENT) > 0)
            return pool_refuse(pool);
        sum->coefficients[track] += mpz_get_si(product);
    }
    if (!pool_accepts(pool, checked_multiply(pool->context, product, factor, b->constant)))
        return NULL;
    mpz_add(sum->constant, a->constant, product);
    return sum;
}

const Form *form_minus(Pool *pool, const Form *a, const Form *b) {
    mp_limb_t one = 1;
    const mpz_t minus_one = MPZ_ROINIT_N(&one, -1);
    return form_add(pool, a, minus_one, b);
}

const Form *form_below(Pool *pool, const Form *a, const Form *b) {
    Form *const below = pool_form(pool);
    if (!below)
        return NULL;
    for (unsigned track = 0; track < MAX_TRACKS; track++) {
        const int64_t least =
            a->coefficients[track] < b->coefficients[track] ? a->coefficients[track] : b->coefficients[track];
        below->coefficients[track] = least < 0 ? least : 0;
    }
    if (mpz_sgn(a->constant) < 0 || mpz_sgn(b->constant) < 0)
        mpz_set(below->constant, mpz_cmp(a->constant, b->constant) < 0 ? a->constant : b->constant);
    return below;
}

const Form *form_below_quotient(Pool *pool, const Form *dividend, mpz_srcptr divisor) {
    Form *const below = pool_form(pool);
    if (!below)
        return NULL;
    const int64_t word = (int64_t)clamp_to_word(divisor, INT32_MAX);
    assert(word > 0);
    for (unsigned track = 0; track < MAX_TRACKS; track++)
        if (dividend->coefficients[track] < 0)
            below->coefficients[track] = (dividend->coefficients[track] - word + 1) / word;
    if (mpz_sgn(dividend->constant) < 0)
        mpz_fdiv_q(below->constant, dividend->constant, divisor);
    return below;
}

unsigned form_tracks(const Form *form) {
    unsigned tracks = 0;
    for (unsigned track = 0; track < MAX_TRACKS; track++)
        tracks |= (unsigned)(form->coefficients[track] != 0) << track;
    return tracks;
}

/* Once the last digits are read, a condition on the numbers becomes one of the same kind on their other
 * digits: in base 2, x - 5 <= 0 with the last digit 1 becomes x - 2 <= 0. Only the constant and the modulus
 * change, so a key holds the constant's signed length and the limbs of both. The empty key means false. */
typedef struct {
    Pool *pool;
    const Form *form;
    unsigned tracks;
    mpz_ptr constant, modulus, inverse;
} LinearCondition;

static Status write_key(const LinearCondition *rest, KeyBuffer *key) {
    Context *const context = rest->pool->context;
    const size_t length = mpz_size(rest->constant);
    TRY(key_push(context, key, 2 * length + (mpz_sgn(rest->constant) < 0)));
    TRY(key_append(context, key, key_of_integer(rest->constant).words, length));
    return key_append(context, key, key_of_integer(rest->modulus).words, mpz_size(rest->modulus));
}

/* Reads the key, and adds the digits' part to the constant. */
static void read_key(const LinearCondition *rest, Key key, const uint8_t *digits) {
    const size_t length = key.words[0] / 2;
    mpz_t view;
    int64_t part = 0;
    for (unsigned tracks = rest->tracks; tracks; tracks &= tracks - 1)
        part += rest->form->coefficients[lowest_bit(tracks)] * digits[lowest_bit(tracks)];
    mpz_set_si(rest->constant, part);
    (key.words[0] % 2 ? mpz_sub : mpz_add)(rest->constant, rest->constant,
                                           view_as_integer(view, key.words + 1, length));
    mpz_set(rest->modulus, view_as_integer(view, key.words + 1 + length, key.length - 1 - length));
    budget_count(rest->pool->context, 16);
}

static Status step_order(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const LinearCondition *const rest = data;
    read_key(rest, state, digits);
    mpz_cdiv_q_ui(rest->constant, rest->constant, rest->pool->numeration.digits);
    return write_key(rest, next);
}

static uint32_t is_at_most_0(void *data, Key state) {
    (void)data;
    return state.words[0] == 0 || state.words[0] % 2;
}

/* base * x + c is 0 mod m just when g = gcd(base, m) divides c, and x + (c / g) / (base / g) is 0 mod m / g.
 */
static Status step_congruence(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const LinearCondition *const rest = data;
    if (!state.length)
        return OK;
    read_key(rest, state, digits);
    const uint64_t common = mpz_gcd_ui(NULL, rest->modulus, rest->pool->numeration.digits);
    if (mpz_fdiv_q_ui(rest->constant, rest->constant, common))
        return OK;
    mpz_divexact_ui(rest->modulus, rest->modulus, common);
    if (mpz_sgn(rest->modulus)) {
        mpz_invert(rest->inverse, WORD(rest->pool->numeration.digits / common), rest->modulus);
        mpz_mul(rest->constant, rest->constant, rest->inverse);
        mpz_fdiv_r(rest->constant, rest->constant, rest->modulus);
        budget_count(rest->pool->context, 64 * mpz_size(rest->modulus));
    }
    return write_key(rest, next);
}

static uint32_t is_0(void *data, Key state) {
    (void)data;
    return state.length && state.words[0] == 0;
}

/* With no modulus, where the form is at most 0. */
static const Automaton *build_condition(Pool *pool, const Form *form, mpz_srcptr modulus) {
    if (!form)
        return NULL;
    if (pool->numeration.is_quadratic)
        return automaton_of_running_sums(pool, form, form_tracks(form), modulus);
    INTEGER(constant);
    INTEGER(rest_of_modulus);
    INTEGER(inverse);
    LinearCondition rest = {pool, form, form_tracks(form), constant, rest_of_modulus, inverse};
    KeyBuffer start = {0};
    mpz_set(constant, form->constant);
    if (modulus && mpz_sgn(modulus)) {
        mpz_set(rest_of_modulus, modulus);
        mpz_fdiv_r(constant, constant, modulus);
    }
    pool_accepts(pool, write_key(&rest, &start));
    const Automaton *const result = build_automaton(
        pool, &(AutomatonSpec){form_tracks(form), key_of(&start), modulus ? step_congruence : step_order,
                               modulus ? is_0 : is_at_most_0, .data = &rest});
    release(pool->context, start.words);
    return result;
}

const Automaton *automaton_at_most(Pool *pool, const Form *a, const Form *b) {
    return build_condition(pool, form_minus(pool, a, b), NULL);
}

const Automaton *automaton_congruent(Pool *pool, const Form *a, const Form *b, mpz_srcptr modulus) {
    return build_condition(pool, form_minus(pool, a, b), modulus);
}
