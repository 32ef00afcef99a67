/* Lasker's Nim: the nim-value is n, with 4j + 3 and 4j + 4 swapped. */
#include "methods/closed/closed.h"

/* What a positive pile of this remainder mod 4 gains. The swap is its own inverse. */
static long swap_offset(uint64_t remainder) {
    return remainder % 4 == 3 ? 1 : remainder % 4 == 0 ? -1 : 0;
}

static void add_offset(mpz_ptr result, mpz_srcptr number, long offset) {
    (offset < 0 ? mpz_sub_ui : mpz_add_ui)(result, number, (uint64_t)(offset < 0 ? -offset : offset));
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    (void)self;
    add_offset(result, pile, mpz_sgn(pile) ? swap_offset(mpz_fdiv_ui(pile, 4)) : 0);
    return OK;
}

/* Raises `number` to the next that has all the bits of `fixed`, and no others but some of `free`. */
static bool raise_within_masks(mpz_ptr number, mpz_srcptr fixed, mpz_srcptr free) {
    INTEGER(wrong);
    INTEGER(open_bits);
    mpz_com(open_bits, free);
    mpz_xor(wrong, number, fixed);
    mpz_and(wrong, wrong, open_bits);
    if (mpz_sgn(wrong) == 0)
        return true;
    /* Set the highest wrong bit if it is missing; if it is spare, carry into the next clear free bit. */
    mp_bitcnt_t bit = mpz_sizeinbase(wrong, 2) - 1;
    if (mpz_tstbit(number, bit)) {
        mpz_ior(open_bits, open_bits, number);
        bit = mpz_scan0(open_bits, bit);
        if (bit == ~(mp_bitcnt_t)0)
            return false;
    }
    mpz_fdiv_q_2exp(number, number, bit);
    mpz_setbit(number, 0);
    mpz_mul_2exp(number, number, bit);
    mpz_ior(number, number, fixed);
    return true;
}

/* Raises `part`, whose remainder mod 4 stays, until it splits the pile to the target. With that remainder the
 * two values have a known sum; with their XOR, that fixes the bits they share. */
static bool raise_part(mpz_ptr part, mpz_srcptr pile, mpz_srcptr target) {
    const uint64_t remainder = mpz_fdiv_ui(part, 4);
    const long offset = swap_offset(remainder);
    INTEGER(shared);
    INTEGER(free);
    add_offset(shared, pile, offset + swap_offset(mpz_fdiv_ui(pile, 4) + 4 - remainder));
    mpz_sub(shared, shared, target);
    if (mpz_sgn(shared) < 0 || mpz_odd_p(shared))
        return false;
    mpz_fdiv_q_2exp(shared, shared, 1);
    mpz_and(free, shared, target);
    add_offset(part, part, offset);
    const uint64_t low = mpz_fdiv_ui(part, 4);
    if (mpz_sgn(free) || (low & ~mpz_fdiv_ui(target, 4)) != mpz_fdiv_ui(shared, 4))
        return false;
    mpz_ior(shared, shared, WORD(low));
    mpz_sub_ui(free, target, mpz_fdiv_ui(target, 4));
    const bool found = raise_within_masks(part, shared, free);
    add_offset(part, part, -offset);
    return found;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    INTEGER(best);
    INTEGER(part);
    *found = false;
    mpz_fdiv_q_2exp(best, pile, 1);
    raise_to(move->split, WORD(1));
    for (uint64_t step = 0; step < 4 && mpz_sgn(move->take) == 0; step++) {
        mpz_add_ui(part, move->split, step);
        if (raise_part(part, pile, target) && mpz_cmp(part, best) <= 0) {
            mpz_swap(best, part);
            *found = true;
        }
    }
    if (*found) {
        mpz_swap(move->split, best);
        return OK;
    }
    TRY(value(self, target, part));
    mpz_sub(part, pile, part);
    *found = mpz_sgn(part) > 0 && mpz_cmp(part, move->take) >= 0;
    mpz_swap(move->take, part);
    mpz_set_ui(move->split, 0);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    (void)self;
    mpz_set_ui(count, mpz_sgn(end) > 0);
    return OK;
}

const PileMethod lasker_method = {
    .name = "lasker",
    CLOSED_FORM(SHAPE_LASKER),
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
};
