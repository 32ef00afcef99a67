#include "digits/stream.h"

enum { MOST_LIMB_DIGITS = 20 };

/* GMP checks and copies the digits one by one, so it is the quicker only for more than these. */
enum { FEW_DIGITS = 2000 };

bool cycle_covers(const Cycle *cycle, size_t digits) {
    return mpz_size(cycle->floor) * MOST_LIMB_DIGITS < digits || mpz_sizeinbase(cycle->floor, 10) < digits;
}

/* By Horner's rule, on sixteen digits at a step. */
static void few_digits_to_integer(const char *digits, size_t length, mpz_ptr number) {
    enum { STEP = 16 };
    mp_limb_t *const limbs = mpz_limbs_write(number, (mp_size_t)(length / STEP + 1));
    size_t count = 1;
    limbs[0] = digits_to_word(digits, length % STEP);
    for (size_t done = length % STEP; done < length; done += STEP) {
        uint64_t carry = digits_to_word(digits + done, STEP);
        for (size_t i = 0; i < count; i++) {
            const DoubleWord product = (DoubleWord)limbs[i] * 10000000000000000 + carry;
            limbs[i] = (uint64_t)product;
            carry = (uint64_t)(product >> 64);
        }
        limbs[count] = carry;
        count += carry != 0;
    }
    mpz_limbs_finish(number, (mp_size_t)count);
}

void digits_to_integer(char *digits, size_t length, mpz_ptr number) {
    if (length <= FEW_DIGITS) {
        few_digits_to_integer(digits, length, number);
        return;
    }
    const char after = digits[length];
    digits[length] = '\0';
    mpz_set_str(number, digits, 10);
    digits[length] = after;
}

void stream_start(PileStream *stream, const Cycle *cycle, const Context *context) {
    stream->cycle = cycle;
    if (cycle->classes) {
        stream->head = (ClassReader){0};
        stream->threads = context_threads(context);
        memset(stream->tail, '0', TAIL_DIGITS);
    } else if (cycle_is_small(cycle)) {
        reducer_start(&stream->reducer, mpz_getlimbn(cycle->modulus, 0), context->portable);
    } else {
        mpz_set_ui(stream->residue, 0);
    }
}

static void add_to_head(PileStream *stream, const char *digits, size_t length) {
    class_reader_add(&stream->head, stream->cycle->classes, digits, length, stream->threads);
}

static void add_to_tail(PileStream *stream, const char *digits, size_t length) {
    const size_t kept = min_word(length, TAIL_DIGITS);
    add_to_head(stream, stream->tail, kept);
    add_to_head(stream, digits, length - kept);
    memmove(stream->tail, stream->tail + kept, TAIL_DIGITS - kept);
    memcpy(stream->tail + TAIL_DIGITS - kept, digits + length - kept, kept);
}

void stream_add_block(PileStream *stream, char *digits, size_t length) {
    if (stream->cycle->classes) {
        add_to_tail(stream, digits, length);
        return;
    }
    if (cycle_is_small(stream->cycle)) {
        reducer_feed(&stream->reducer, digits, length);
        return;
    }
    INTEGER(part);
    mpz_powm_ui(part, WORD(10), length, stream->cycle->modulus);
    mpz_mul(stream->residue, stream->residue, part);
    digits_to_integer(digits, length, part);
    mpz_add(stream->residue, stream->residue, part);
    mpz_fdiv_r(stream->residue, stream->residue, stream->cycle->modulus);
}

mpz_srcptr stream_stand_in(PileStream *stream, WordView *view) {
    const Cycle *const cycle = stream->cycle;
    if (cycle->classes) {
        mpz_ui_pow_ui(stream->residue, 10, TAIL_DIGITS);
        mpz_mul_ui(stream->residue, stream->residue, cycle->classes->least_heads[stream->head.class]);
        mpz_add_ui(stream->residue, stream->residue, digits_to_word(stream->tail, TAIL_DIGITS));
        return stream->residue;
    }
    const uint64_t modulus = clamp_to_word(cycle->modulus, UINT64_MAX);
    if (modulus <= UINT64_MAX / 2 && equals_word(cycle->floor, modulus)) /* as for every closed form */
        return view_word(view, modulus + stream->reducer.residue);
    mpz_ptr pile = stream->residue;
    mpz_sub(pile, cycle_is_small(cycle) ? WORD(stream->reducer.residue) : pile, cycle->floor);
    mpz_fdiv_r(pile, pile, cycle->modulus);
    mpz_add(pile, pile, cycle->floor);
    return pile;
}
