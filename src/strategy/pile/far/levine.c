/* Take up to f(n), where f rises by 0 or 1 at a time (Levine, 2006). A pile at which f rises has the value
 * f(n), and any other has that of n - f(n) - 1, the pile that has just gone out of reach. */
#include "base/gallop.h"
#include "strategy/pile/far/far.h"
#include "strategy/pile/far/reach.h"

enum { MOST_STEPS = 1 << 29 };

static Status open(PileStrategy *self, bool *applies) {
    Reaches *reaches = NULL;
    TRY(ALLOCATE(self->context, reaches, 1));
    self->state = reaches;
    self->has_values = asks_values(self->question);
    *applies = self->rule->clause_count == 1 && reaches_of(self->context, self->rule, 0, reaches) &&
               takes_up_to_a_rising_bound(reaches);
    return OK;
}

static void close(PileStrategy *self) {
    release(self->context, self->state);
}

/* The next two are RisingFunctions of the pile, whose data is the Reaches: n - f(n), and f(n). */
static Status lowest_in_reach(const void *reaches, mpz_srcptr pile, mpz_ptr lowest) {
    mpz_set_ui(lowest, 0);
    if (mpz_sgn(pile))
        TRY(lowest_landing(&(Landing){reaches, ((const Reaches *)reaches)->ranges}, pile, lowest));
    lower_to(lowest, pile);
    return OK;
}

static Status most_taken(const void *reaches, mpz_srcptr pile, mpz_ptr most) {
    TRY(lowest_in_reach(reaches, pile, most));
    mpz_sub(most, pile, most);
    return OK;
}

typedef struct {
    const Reaches *reaches;
    mpz_srcptr pile, most;
    mpz_ptr earlier;
} Descent;

/* How much less may be taken, so many piles before. */
static Status drop_at(const void *data, mpz_srcptr distance, mpz_ptr drop) {
    const Descent *const descent = data;
    mpz_sub(descent->earlier, descent->pile, distance);
    TRY(most_taken(descent->reaches, descent->earlier, drop));
    mpz_sub(drop, descent->most, drop);
    return OK;
}

/* Steps of one size are taken together, until they reach the pile at which f last rose. */
static Status descend(const Reaches *reaches, mpz_srcptr start, mpz_ptr most) {
    INTEGER(pile);
    INTEGER(distance);
    INTEGER(earlier);
    for (mpz_set(pile, start);;) {
        TRY(most_taken(reaches, pile, most));
        mpz_set_ui(distance, 1);
        if (mpz_sgn(most))
            TRY(gallop(drop_at, &(Descent){reaches, pile, most, earlier}, WORD(1), pile, distance));
        mpz_sub_ui(distance, distance, 1);
        if (!mpz_sgn(distance))
            return OK;
        mpz_add_ui(most, most, 1);
        mpz_cdiv_q(distance, distance, most);
        mpz_submul(pile, distance, most);
    }
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    const Attempt attempt = attempt_begin(self->context, MOST_STEPS);
    TRY(end_or_give_up(self, attempt, descend(self->state, pile, result)));
    if (!self->has_values)
        mpz_set_ui(result, mpz_sgn(result) != 0);
    return OK;
}

/* Goes up the piles of one value, to the first from `least` on or past `last`, and counts those before it. */
static Status ascend(const Reaches *reaches, mpz_srcptr value, mpz_srcptr least, mpz_srcptr last,
                     mpz_ptr pile, mpz_ptr count) {
    INTEGER(stride);
    INTEGER(end);
    mpz_set_ui(pile, 0);
    mpz_set_ui(count, 0);
    TRY(gallop(most_taken, reaches, value, last, pile));
    while (mpz_cmp(pile, least) < 0) {
        TRY(most_taken(reaches, pile, stride));
        mpz_add_ui(stride, stride, 1);
        mpz_add(end, pile, stride);
        TRY(gallop(most_taken, reaches, stride, least, end));
        lower_to(end, least);
        mpz_sub(end, end, pile);
        mpz_sub_ui(end, end, 1);
        mpz_fdiv_q(end, end, stride);
        mpz_addmul(pile, end, stride);
        mpz_add(count, count, end);
        mpz_add_ui(count, count, 1);
        mpz_add_ui(end, pile, 1);
        mpz_add(pile, pile, stride);
        TRY(gallop(lowest_in_reach, reaches, end, last, pile));
    }
    return OK;
}

/* The pile and those in its reach have each value up to f(n) once. */
static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    INTEGER(lowest);
    INTEGER(left);
    INTEGER(count);
    TRY(lowest_in_reach(self->state, pile, lowest));
    const Attempt attempt = attempt_begin(self->context, MOST_STEPS);
    TRY(end_or_give_up(self, attempt, ascend(self->state, target, lowest, pile, left, count)));
    mpz_sub(left, pile, left);
    *found = mpz_sgn(left) > 0 && mpz_cmp(left, move->take) >= 0;
    mpz_swap(move->take, left);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    INTEGER(pile);
    const Attempt attempt = attempt_begin(self->context, MOST_STEPS);
    return end_or_give_up(self, attempt, ascend(self->state, WORD(0), end, end, pile, count));
}

const PileMethod levine_method = {
    .name = "levine",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .basis = BASIS_RECURRENCE,
};
