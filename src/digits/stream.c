#include "digits/stream.h"

enum { MOST_LIMB_DIGITS = 20 };

bool cycle_covers(const Cycle *cycle, size_t digits) {
    return mpz_size(cycle->floor) * MOST_LIMB_DIGITS < digits || mpz_sizeinbase(cycle->floor, 10) < digits;
}

void digits_to_integer(char *digits, size_t length, mpz_ptr number) {
    const char after = digits[length];
    digits[length] = '\0';
    mpz_set_str(number, length ? digits : "0", 10);
    digits[length] = after;
}

void stream_start(PileStream *stream, const Cycle *cycle, bool portable) {
    stream->cycle = cycle;
    if (cycle_is_small(cycle))
        reducer_start(&stream->reducer, mpz_getlimbn(cycle->modulus, 0), portable);
    else
        mpz_set_ui(stream->residue, 0);
}

void stream_add_block(PileStream *stream, char *digits, size_t length) {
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
    const uint64_t modulus = clamp_to_word(cycle->modulus, UINT64_MAX);
    if (modulus <= UINT64_MAX / 2 && equals_word(cycle->floor, modulus)) /* as for every closed form */
        return view_word(view, modulus + stream->reducer.residue);
    mpz_ptr pile = stream->residue;
    mpz_sub(pile, cycle_is_small(cycle) ? WORD(stream->reducer.residue) : pile, cycle->floor);
    mpz_fdiv_r(pile, pile, cycle->modulus);
    mpz_add(pile, pile, cycle->floor);
    return pile;
}
