/* Lasker's Nim: the nim-value is n, with 4j + 3 and 4j + 4 swapped. */
#include "games/theorems.h"

static bool fits(Context *context, const Rule *rule, ClosedForm *form) {
    (void)context, (void)form;
    return rule->shape.kind == SHAPE_LASKER;
}

static Expr *formula(ExprBuilder *builder, const ClosedForm *form, bool of_values) {
    (void)form;
    if (!of_values)
        return IS_ZERO(PILE_LEAF);
    Expr *const gain = OVER(MOD(PILE_LEAF, NUMBER(4)), NUMBER(3));
    Expr *const loss = OVER(MOD(NODE(ADD, PILE_LEAF, NUMBER(3)), NUMBER(4)), NUMBER(3));
    return NODE(MAX, NUMBER(0), NODE(SUBTRACT, NODE(ADD, PILE_LEAF, gain), loss));
}

static void repeats(const ClosedForm *form, bool of_values, Pattern *pattern) {
    (void)form;
    pattern_set_period(pattern, WORD(1), WORD(of_values ? 4 : 1));
    mpz_set_ui(pattern->rise, of_values ? 4 : 0);
}

/* What a positive pile of this remainder mod 4 gains. The swap is its own inverse. */
static long swap_offset(uint64_t remainder) {
    return remainder % 4 == 3 ? 1 : remainder % 4 == 0 ? -1 : 0;
}

static void add_offset(mpz_ptr result, mpz_srcptr number, long offset) {
    (offset < 0 ? mpz_sub_ui : mpz_add_ui)(result, number, (uint64_t)(offset < 0 ? -offset : offset));
}

static void value(const ClosedForm *form, mpz_srcptr pile, mpz_ptr result) {
    (void)form;
    add_offset(result, pile, mpz_sgn(pile) ? swap_offset(mpz_fdiv_ui(pile, 4)) : 0);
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

static Status next_move(Context *context, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    (void)context;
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
    value(NULL, target, part);
    mpz_sub(part, pile, part);
    *found = mpz_sgn(part) > 0 && mpz_cmp(part, move->take) >= 0;
    mpz_swap(move->take, part);
    mpz_set_ui(move->split, 0);
    return OK;
}

static void count_losing(const ClosedForm *form, mpz_srcptr end, mpz_ptr count) {
    (void)form;
    mpz_set_ui(count, mpz_sgn(end) > 0);
}

/* The values are the piles themselves, unless the end parts a pair that is swapped. */
static Status count_values(const ClosedForm *form, ValueCounts *counts, mpz_srcptr end, mpz_srcptr times) {
    (void)form;
    const bool parts_pair = mpz_sgn(end) && mpz_divisible_ui_p(end, 4);
    INTEGER(whole);
    mpz_sub_ui(whole, end, parts_pair);
    TRY(count_values_below(counts, whole, WORD(1), times));
    return count_value(counts, end, WORD(parts_pair), times);
}

/* Only equal parts have equal values. */
static Expr *winning_take(ExprBuilder *builder, const ClosedForm *form) {
    (void)form;
    return IF(IS_ZERO(MOD(PILE_LEAF, NUMBER(2))), NUMBER(0), PILE_LEAF);
}

static Expr *winning_split(ExprBuilder *builder) {
    return IF(IS_ZERO(MOD(PILE_LEAF, NUMBER(2))), OVER(PILE_LEAF, NUMBER(2)), NUMBER(0));
}

static void say(Text *text, const ClosedForm *form) {
    (void)form;
    text_add_string(text, "In Lasker's Nim the nim-value is the pile, but that piles 3 and 4 swap values, as "
                          "do 7 and 8, and each 4j + 3 and 4j + 4.");
}

static void prove(Text *text, const ClosedForm *form) {
    (void)form;
    text_add_string(text,
                    "Taking reaches the values of all smaller piles, which differ from this one's. They "
                    "include every smaller value, but for one: pile "
                    "4j + 3, of value 4j + 4, lacks 4j + 3, which splitting it into 1 and 4j + 2 gives.\n\n"
                    "No split keeps the value. A pile that is 1, 2, 3 or 0 mod 4 has a value that is 1, 2, 0 "
                    "or 3 mod 4, and those two bits of the parts "
                    "decide the same two bits of their XOR:\n\n"
                    "    n mod 4   its value mod 4   the parts mod 4       their XOR mod 4\n"
                    "    0         3                 0+0, 1+3 or 2+2       0, 1 or 0\n"
                    "    1         1                 0+1 or 2+3            2 or 2\n"
                    "    2         2                 0+2, 1+1 or 3+3       1, 0 or 0\n"
                    "    3         0                 0+3 or 1+2            3 or 3");
}

const Theorem lasker_theorem = {
    .name = "Lasker's Nim",
    .examples = {"lasker"},
    .fits = fits,
    .formula = formula,
    .repeats = repeats,
    .values_never_repeat = NO_BOUND,
    .value = value,
    .count_losing = count_losing,
    .next_move = next_move,
    .count_values = count_values,
    .winning_take = winning_take,
    .winning_split = winning_split,
    .say = say,
    .prove = prove,
};
