/* Take a divisor other than the pile: the nim-value is the number of trailing zero bits, and 0 at 0. */
#include "base/divisors.h"
#include "strategy/pile/closed/closed.h"

/* Of the divisors, only the pile itself lies above half of it. */
static bool trims_only_the_pile(const PileStrategy *self, const Item *item) {
    Context *const context = self->context;
    const Integers *const arguments = self->rule->arguments;
    if (item->role == ROLE_UPTO)
        return is_pile_fraction(context, item->first, arguments, -1, 1) ||
               is_pile_fraction(context, item->first, arguments, 0, 2);
    return item->role == ROLE_EXCEPT &&
           (item->kind == ITEM_AMOUNT || (item->kind == ITEM_RANGE && !item->second)) &&
           is_pile_fraction(context, item->first, arguments, 0, 1);
}

static Status open(PileStrategy *self, bool *applies) {
    const MoveSet *const set = only_clause(self);
    if (!set || !is_endless(set->upto) || !terms_are_empty(&set->included) ||
        !terms_are_empty(&set->excluded))
        return OK;
    size_t divisors = 0;
    size_t trims = 0;
    for (size_t i = 0; i < set->variable_count; i++) {
        const Item *const item = &set->variable_items[i];
        divisors += item->kind == ITEM_DIVISORS && item->role == ROLE_INCLUDE;
        trims += trims_only_the_pile(self, item);
    }
    *applies = divisors && trims && divisors + trims == set->variable_count;
    return OK;
}

static uint64_t trailing_zeros(mpz_srcptr pile) {
    return mpz_sgn(pile) ? mpz_scan1(pile, 0) : 0;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    (void)self;
    mpz_set_ui(result, trailing_zeros(pile));
    return OK;
}

typedef struct {
    mpz_srcptr odd_part;
    uint64_t gain; /* of trailing zeros; 0 for a move that lowers the value */
} Wanted;

static bool gives_target(const void *data, mpz_srcptr divisor) {
    const Wanted *const wanted = data;
    INTEGER(left);
    mpz_sub(left, wanted->odd_part, divisor);
    return !wanted->gain || trailing_zeros(left) == wanted->gain;
}

/* A divisor with t trailing zeros, fewer than the pile's, leaves value t. One with as many raises the value.
 */
static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    const uint64_t zeros = trailing_zeros(pile);
    const uint64_t goal = clamp_to_word(target, UINT64_MAX);
    *found = false;
    if (goal == zeros || goal >= mpz_sizeinbase(pile, 2))
        return OK;
    const uint64_t shift = min_word(goal, zeros);
    INTEGER(odd_part);
    mpz_fdiv_q_2exp(odd_part, pile, zeros);
    mpz_cdiv_q_2exp(move->take, move->take, shift);
    TRY(next_divisor(self->context, odd_part, gives_target, &(Wanted){odd_part, goal - shift}, move->take,
                     found));
    mpz_mul_2exp(move->take, move->take, shift);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    (void)self;
    mpz_fdiv_q_2exp(count, end, 1);
    mpz_add_ui(count, count, mpz_sgn(end) > 0);
    return OK;
}

static Status prove(PileStrategy *self, Sense sense, Facts *facts) {
    (void)self;
    if (sense == SENSE_VALUES)
        facts->aperiodic = "The nim-values have no bound.";
    else
        facts_set_period(facts, WORD(1), WORD(2));
    return OK;
}

static void formula(const PileStrategy *self, Sense sense, const char *n, Text *text) {
    (void)self;
    text_add(text,
             sense == SENSE_VALUES ? "popcount(xor(%s, max(%s - 1, 0)) / 2)" : "%s %% 2 == 1 or %s == 0", n,
             n);
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    (void)self, (void)sense;
    text_add(text,
             "A proper divisor is taken, so the nim-value is the number of times that 2 divides the pile.");
    if (in_full)
        text_add(
            text,
            " Say it does v times. Taking a divisor that 2 divides t < v times, such as 2^t, leaves a pile "
            "of value t. Taking one that 2 divides v times leaves an odd number minus an odd number, times "
            "2^v, which has a value above v.");
}

const PileMethod proper_divisors_method = {
    .name = "proper divisors",
    .open = open,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .prove = prove,
    .formula = formula,
    .explain = explain,
};
