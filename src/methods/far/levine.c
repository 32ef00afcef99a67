/* Take up to f(n), where f rises by 0 or 1 at a time (Levine, 2006). A pile at which f rises has the value
 * f(n), and any other has that of n - f(n) - 1, the pile that has just gone out of reach. */
#include "base/gallop.h"
#include "expr/trend.h"
#include "methods/chooser.h"
#include "methods/far/reach.h"

/* So many steps down in words are taken between two looks at the budget. */
enum { WORD_STEPS = 1 << 12 };

typedef struct {
    Reaches reaches;
    uint64_t divisor, offset; /* where f(n) = (n + offset) / divisor, with offset < divisor; else both 0 */
} Levine;

static void close(PileStrategy *self) {
    store_empty(&((Levine *)self->state)->reaches.store);
}

/* The next two are RisingFunctions of the pile, whose data is the Levine: n - f(n), and f(n). */
static Status lowest_in_reach(const void *levine, mpz_srcptr pile, mpz_ptr lowest) {
    mpz_set_ui(lowest, 0);
    if (mpz_sgn(pile))
        TRY(lowest_landing(((const Levine *)levine)->reaches.ranges, pile, lowest));
    lower_to(lowest, pile);
    return OK;
}

static Status most_taken(const void *levine, mpz_srcptr pile, mpz_ptr most) {
    TRY(lowest_in_reach(levine, pile, most));
    mpz_sub(most, pile, most);
    return OK;
}

/* If f rises by 1 in each period, it is such a fraction, however it is spelt. */
static Status find_fraction(const PileStrategy *self) {
    Levine *const levine = self->state;
    const Expr *const bound = levine->reaches.ranges->most;
    TREND(trend);
    if (!bound || !trend_of(&(TrendScope){self->context, self->rule->arguments, NULL}, bound, &trend) ||
        !equals_word(trend.rise, 1) || mpz_cmp_ui(trend.period, 2) < 0 ||
        mpz_cmp_ui(trend.period, INT64_MAX) > 0)
        return OK;
    INTEGER(rising);
    INTEGER(most);
    TRY(most_taken(levine, trend.period, most));
    if (!equals_word(most, 1))
        return OK;
    /* It is usually the last pile of the period at which f rises. */
    mpz_sub_ui(rising, trend.period, 1);
    TRY(most_taken(levine, rising, most));
    mpz_set(rising, mpz_sgn(most) ? WORD(1) : trend.period);
    TRY(gallop(most_taken, levine, WORD(1), trend.period, rising));
    levine->divisor = mpz_get_ui(trend.period);
    levine->offset = levine->divisor - mpz_get_ui(rising);
    return OK;
}

static Status open(PileStrategy *self, bool *applies) {
    Reaches *const reaches = &((Levine *)self->state)->reaches;
    TRY(find_reaches(self->context, self->rule, 0, reaches, applies));
    /* The moves must be 1..f(n), where f never falls. */
    const GrowthScope scope = growth_scope(&reaches->store, USES_PILE, 0);
    const Reach *const range = reaches->ranges;
    INTEGER(least);
    *applies = *applies && self->rule->clause_count == 1 && reaches->count == 1 &&
               (!range->most || growth_of(&scope, range->most).step.least >= 0) &&
               expr_constant_value(self->context, range->least, self->rule->arguments, least) &&
               mpz_cmp_ui(least, 1) <= 0;
    return *applies ? find_fraction(self) : OK;
}

static bool is_quick(const PileStrategy *self) {
    return asks_values(self->question) && ((const Levine *)self->state)->divisor;
}

/* As gallop(), for either of those functions. A fraction has an inverse. */
static Status raise_until(RisingFunction *function, const Levine *levine, mpz_srcptr target, mpz_srcptr end,
                          mpz_ptr pile) {
    if (!levine->divisor)
        return gallop(function, levine, target, end, pile);
    INTEGER(least);
    if (function == most_taken) {
        mpz_mul_ui(least, target, levine->divisor);
        mpz_sub_ui(least, least, levine->offset);
    } else {
        mpz_add_ui(least, target, levine->offset);
        mpz_sub_ui(least, least, 1);
        mpz_fdiv_q_ui(least, least, levine->divisor - 1);
        mpz_add(least, least, target);
    }
    if (mpz_cmp(least, end) > 0)
        mpz_add_ui(least, end, 1);
    raise_to(pile, least);
    return OK;
}

typedef struct {
    const Levine *levine;
    mpz_srcptr pile, most;
    mpz_ptr earlier;
} Recurrence;

/* How much less may be taken, so many piles before. */
static Status drop_at(const void *data, mpz_srcptr distance, mpz_ptr drop) {
    const Recurrence *const descent = data;
    mpz_sub(descent->earlier, descent->pile, distance);
    TRY(most_taken(descent->levine, descent->earlier, drop));
    mpz_sub(drop, descent->most, drop);
    return OK;
}

/* descend() in machine words, for a fraction. `shifted` is the pile plus the offset. */
static Status descend_in_words(const Levine *levine, uint64_t shifted, mpz_ptr most) {
    const uint64_t divisor = levine->divisor;
    for (uint64_t steps = 1; shifted >= divisor && shifted % divisor; steps++) {
        const uint64_t stride = shifted / divisor + 1;
        const uint64_t distance = shifted % divisor;
        shifted -= distance <= stride ? stride : round_up(distance, stride);
        if (steps % WORD_STEPS == 0)
            TRY(budget_spend_inner(levine->reaches.store.builder.context, (uint64_t)2 * WORD_STEPS));
    }
    mpz_set_ui(most, shifted / divisor);
    return OK;
}

/* Finds a value by stepping from n to n - f(n) - 1 until f rises at the pile. While f stays the same the
 * steps have one size, and are taken together. */
static Status descend(const Levine *levine, mpz_srcptr start, mpz_ptr most) {
    INTEGER(pile);
    INTEGER(distance);
    INTEGER(earlier);
    for (mpz_set(pile, start);;) {
        if (levine->divisor && mpz_fits_slong_p(pile))
            return descend_in_words(levine, mpz_get_ui(pile) + levine->offset, most);
        TRY(most_taken(levine, pile, most));
        mpz_set_ui(distance,
                   levine->divisor
                       ? (remainder_by(pile, levine->divisor) + levine->offset) % levine->divisor + 1
                       : 1);
        if (mpz_sgn(most) && !levine->divisor)
            TRY(gallop(drop_at, &(Recurrence){levine, pile, most, earlier}, WORD(1), pile, distance));
        mpz_sub_ui(distance, distance, 1);
        if (!mpz_sgn(distance))
            return OK;
        mpz_add_ui(most, most, 1);
        mpz_cdiv_q(distance, distance, most);
        mpz_submul(pile, distance, most);
    }
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    TRY(descend(self->state, pile, result));
    if (!asks_values(self->question))
        mpz_set_ui(result, mpz_sgn(result) != 0);
    return OK;
}

/* Goes up the piles of one value, to the first from `least` on or past `last`, and counts those before it. */
static Status ascend(const Levine *levine, mpz_srcptr value, mpz_srcptr least, mpz_srcptr last, mpz_ptr pile,
                     mpz_ptr count) {
    INTEGER(stride);
    INTEGER(end);
    mpz_set_ui(pile, 0);
    mpz_set_ui(count, 0);
    TRY(raise_until(most_taken, levine, value, last, pile));
    while (mpz_cmp(pile, least) < 0) {
        TRY(most_taken(levine, pile, stride));
        mpz_add_ui(stride, stride, 1);
        mpz_add(end, pile, stride);
        TRY(raise_until(most_taken, levine, stride, least, end));
        lower_to(end, least);
        mpz_sub(end, end, pile);
        mpz_sub_ui(end, end, 1);
        mpz_fdiv_q(end, end, stride);
        mpz_addmul(pile, end, stride);
        mpz_add(count, count, end);
        mpz_add_ui(count, count, 1);
        mpz_add_ui(end, pile, 1);
        mpz_add(pile, pile, stride);
        TRY(raise_until(lowest_in_reach, levine, end, last, pile));
    }
    return OK;
}

/* The pile and those in its reach have each value up to f(n) once. */
static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    INTEGER(lowest);
    INTEGER(left);
    INTEGER(count);
    TRY(lowest_in_reach(self->state, pile, lowest));
    TRY(ascend(self->state, target, lowest, pile, left, count));
    mpz_sub(left, pile, left);
    *found = mpz_sgn(left) > 0 && mpz_cmp(left, move->take) >= 0;
    mpz_swap(move->take, left);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    INTEGER(pile);
    return ascend(self->state, WORD(0), end, end, pile, count);
}

const PileMethod levine_method = {
    .name = "levine",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY,
    .state_size = sizeof(Levine),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .most_steps = 1 << 29,
    .is_quick = is_quick,
    .basis = BASIS_RECURRENCE,
};
