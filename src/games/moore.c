/* Moore's Nim (1910): take from up to k piles. A position loses just when, in binary, each place has a
 * multiple of k + 1 ones. In misère play that holds too, unless no pile exceeds 1; then the ones must be 1
 * more than that. */
#include "base/bits.h"
#include "base/budget.h"
#include "base/memory.h"
#include "games/tuple_theorem.h"

/* k + 1. A larger k than the number of piles plays as that number does, even where it is 0 or 1. */
static uint64_t modulus_of(const TuplePosition *position) {
    return clamp_to_word(position->constant, position->piles->count + 1) + 1;
}

static size_t count_above_one(const Integers *piles) {
    size_t count = 0;
    for (size_t i = 0; i < piles->count; i++)
        count += mpz_cmp_ui(piles->items[i], 1) > 0;
    return count;
}

static size_t count_limbs(const Integers *piles) {
    size_t limbs = 1;
    for (size_t i = 0; i < piles->count; i++)
        limbs = max_word(limbs, mpz_size(piles->items[i]));
    return limbs;
}

/* How many piles have a one at each place of a limb. */
static void count_ones(const Integers *piles, size_t limb, uint64_t ones[GMP_NUMB_BITS]) {
    memset(ones, 0, GMP_NUMB_BITS * sizeof *ones);
    for (size_t i = 0; i < piles->count; i++)
        for (uint64_t bits = mpz_getlimbn(piles->items[i], (mp_size_t)limb); bits; bits &= bits - 1)
            ones[lowest_bit(bits)]++;
}

/* The highest place that has another number of ones than a losing position does, with that number. */
static bool find_fault(const TuplePosition *position, size_t *place, uint64_t *count) {
    const uint64_t wanted = position->misere && !count_above_one(position->piles);
    const uint64_t modulus = modulus_of(position);
    uint64_t ones[GMP_NUMB_BITS];
    for (*place = count_limbs(position->piles) * GMP_NUMB_BITS; (*place)--;) {
        if (*place % GMP_NUMB_BITS == GMP_NUMB_BITS - 1)
            count_ones(position->piles, *place / GMP_NUMB_BITS, ones);
        *count = ones[*place % GMP_NUMB_BITS];
        if ((*count < modulus ? *count : *count % modulus) != (*place ? 0 : wanted))
            return true;
    }
    return false;
}

static bool wins(const TuplePosition *position) {
    size_t place;
    uint64_t count;
    return find_fault(position, &place, &count);
}

/* A move that is being built. A pile that has lost a one is free: its lower places may become anything. */
typedef struct {
    Integers left;
    bool *is_free;
    size_t free_count;
    PileChange *changes;
} MooreMove;

/* Makes the ones at a place a multiple of the modulus: by setting some in the free piles, if those are
 * enough, and else by clearing some in others. So never more than k piles are free. */
static void settle_place(MooreMove *move, uint64_t modulus, size_t place) {
    uint64_t ones = 0;
    for (size_t i = 0; i < move->left.count; i++) {
        if (move->is_free[i])
            mpz_clrbit(move->left.items[i], place);
        ones += (uint64_t)mpz_tstbit(move->left.items[i], place);
    }
    const bool sets = modulus - ones % modulus <= move->free_count;
    uint64_t count = sets ? modulus - ones % modulus : ones % modulus;
    for (size_t i = 0; count && i < move->left.count; i++)
        if (sets ? move->is_free[i] : mpz_tstbit(move->left.items[i], place)) {
            mpz_combit(move->left.items[i], place);
            move->free_count += !sets;
            move->is_free[i] = true;
            count--;
        }
}

/* For misère play, where one move can leave no pile above 1. It leaves 1 more than a multiple of k + 1. */
static void leave_ones(Integers *left, uint64_t modulus) {
    uint64_t filled = 0;
    for (size_t i = 0; i < left->count; i++)
        filled += mpz_sgn(left->items[i]) != 0;
    const uint64_t large = count_above_one(left);
    uint64_t emptied = (filled - 1) % modulus;
    uint64_t emptied_ones = emptied - min_word(emptied, large);
    for (size_t i = 0; i < left->count; i++) {
        uint64_t *const to_empty = equals_word(left->items[i], 1) ? &emptied_ones : &emptied;
        if (!mpz_sgn(left->items[i]))
            continue;
        mpz_set_ui(left->items[i], !*to_empty);
        *to_empty -= *to_empty > 0;
    }
}

static Status build_move(const TuplePosition *position, MooreMove *move, MoveKeys *moves) {
    Context *const context = position->context;
    const Integers *const piles = position->piles;
    const uint64_t modulus = modulus_of(position);
    TRY(integers_copy(context, &move->left, piles));
    TRY(ALLOCATE(context, move->is_free, piles->count));
    TRY(ALLOCATE(context, move->changes, piles->count));
    const bool leaves_ones = position->misere && count_above_one(piles) < modulus;
    size_t place = 0;
    uint64_t count;
    if (leaves_ones)
        leave_ones(&move->left, modulus);
    else if (find_fault(position, &place, &count))
        place++;
    while (place--) {
        settle_place(move, modulus, place);
        TRY(budget_spend_inner(context, 4 * piles->count));
    }
    size_t changed = 0;
    for (size_t i = 0; i < piles->count; i++)
        if (compare(piles->items[i], move->left.items[i]) != 0)
            move->changes[changed++] = (PileChange){i, piles->items[i], move->left.items[i]};
    return keys_add_changes(context, moves, move->changes, changed);
}

static Status list_moves(const TuplePosition *position, mpz_srcptr target, bool first_only, MoveKeys *moves) {
    (void)target, (void)first_only;
    bool can_move = false;
    for (size_t i = 0; i < position->piles->count; i++)
        can_move = can_move || mpz_sgn(position->piles->items[i]);
    MooreMove move = {.is_free = NULL};
    const Status status = can_move ? build_move(position, &move, moves) : OK;
    integers_free(position->context, &move.left);
    release(position->context, move.is_free);
    release(position->context, move.changes);
    return status;
}

static void say(Text *text, const TuplePosition *position) {
    INTEGER(modulus);
    mpz_add_ui(modulus, position->constant, 1);
    text_add(text,
             "Write the piles in binary. A position loses just when each place has a multiple of %s ones%s.",
             SHOWN(modulus),
             position->misere
                 ? "; but in misère play, if no pile exceeds 1, the ones must be 1 more than such a multiple"
                 : "");
}

static void explain(Text *text, const TuplePosition *position, bool first_wins, const Integers *left) {
    size_t place;
    uint64_t count;
    say(text, position);
    if (first_wins && find_fault(position, &place, &count))
        text_add(text, " Here the place of 2^%zu has %lu, so this one wins.", place, count);
    else
        text_add_string(text, " That is so here.");
    if (left)
        text_add(text, " The move leaves %s, which loses.", brief_piles(left).text);
}

const TupleTheorem moore_theorem = {
    .name = "Moore's Nim",
    .game = NAMED_MOORE,
    .covers_misere = true,
    .is_symmetric = true,
    .gives_any_move = true,
    .wins = wins,
    .list_moves = list_moves,
    .say = say,
    .explain = explain,
};
