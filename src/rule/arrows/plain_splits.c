/* Reads the octal code off a rule with square brackets. Once its constant loops have values, a result such as
 * "[a,n-2-a] for a in 0..n" takes a constant amount, and leaves u and v. Its conditions are linear in those
 * two, so their factors show whether it allows all parts from 1 up; and (0,0), (0,1) and (1,0) give the rest.
 */
#include "base/bits.h"
#include "base/memory.h"
#include "rule/arrows/linear.h"
#include "rule/arrows/nests.h"
#include "rule/arrows/plain.h"

enum { MOST_BINDINGS = 4 * MAX_OCTAL_DIGITS };

typedef struct {
    Context *context;
    const Result *result;
    bool fits; /* so far */
    uint8_t digits[MAX_OCTAL_DIGITS + 1];
    bool takes_any, splits_unequally;
} CodeReading;

/* The constraint that of_u * u + of_v * v + constant is at least 0, or else is not 0. */
typedef struct {
    int64_t of_u, of_v, constant;
    bool is_unequal;
} PartConstraint;

typedef struct {
    PartConstraint items[MOST_CONSTRAINTS];
    size_t count;
} PartConstraints;

static bool holds_at(const PartConstraint *constraint, int64_t u, int64_t v) {
    const int64_t value = constraint->of_u * u + constraint->of_v * v + constraint->constant;
    return constraint->is_unequal ? value != 0 : value >= 0;
}

static bool all_hold_at(const PartConstraints *all, int64_t u, int64_t v) {
    for (size_t i = 0; i < all->count; i++)
        if (!holds_at(&all->items[i], u, v))
            return false;
    return true;
}

/* Whether they allow every multiple of (u, v), which is (0, 1) or (1, 0). If that differs from one multiple
 * to another, the rule doesn't fit. */
static bool allow_axis(CodeReading *reading, const PartConstraints *all, int64_t u, int64_t v) {
    bool always_hold = true;
    for (const PartConstraint *one = all->items; one < all->items + all->count; one++) {
        const int64_t slope = one->of_u * u + one->of_v * v;
        if (!one->is_unequal && slope <= 0 && !holds_at(one, u, v))
            return false;
        always_hold = always_hold && holds_at(one, u, v) && (one->is_unequal ? !one->constant : slope >= 0);
    }
    reading->fits = reading->fits && always_hold;
    return true;
}

/* What they ask of parts from 1 up. Either order is as good as the other. */
enum { ASKS_ORDER = 1, ASKS_OTHER_ORDER = 2, ASKS_UNEQUAL = 4, ASKS_MORE = 8 };

static unsigned what_they_ask(const PartConstraints *all) {
    unsigned asked = 0;
    for (const PartConstraint *one = all->items; one < all->items + all->count; one++) {
        const bool compares = one->of_u && one->of_u == -one->of_v;
        if (one->is_unequal)
            asked |= compares && !one->constant ? ASKS_UNEQUAL : ASKS_MORE;
        else if (compares && one->constant <= 0 && holds_at(one, one->of_u > 0, one->of_v > 0))
            asked |= (one->of_u > 0 ? ASKS_ORDER : ASKS_OTHER_ORDER) | (one->constant ? ASKS_UNEQUAL : 0);
        else if (one->of_u < 0 || one->of_v < 0 || !holds_at(one, 1, 1))
            asked |= ASKS_MORE;
    }
    return asked & ASKS_ORDER && asked & ASKS_OTHER_ORDER ? ASKS_MORE : asked;
}

/* The pile, which is variable 0, is u + v + take; and `u` says what the loop's variable is. Without a loop,
 * which is then 0 too, u is 0. */
static bool restate(const Constraints *given, uint32_t loop, const Linear *u, int64_t take,
                    PartConstraints *all) {
    const int64_t sign = loop ? u->factors[loop] : 0;
    for (all->count = 0; all->count < given->count; all->count++) {
        const Linear *const form = &given->forms[all->count];
        const int64_t of_u = form->factors[loop] * sign;
        const int64_t of_pile = form->factors[0] - of_u * u->factors[0];
        if (!linear_reads_only(form, (uint64_t)1 << loop | 1) || of_pile > INT32_MAX || of_pile < INT32_MIN)
            return false;
        all->items[all->count] =
            (PartConstraint){of_pile + of_u, of_pile, form->constant + of_pile * take - of_u * u->constant,
                             given->are_unequal >> all->count & 1};
    }
    return !loop || ((sign == 1 || sign == -1) && linear_reads_only(u, (uint64_t)1 << loop | 1));
}

/* "[] where n<=2" takes the whole of a small pile. */
static void read_emptying(CodeReading *reading, const PartConstraints *all) {
    bool ends = false;
    for (size_t i = 0; i < all->count; i++)
        ends = ends || (!all->items[i].is_unequal && all->items[i].of_v < 0 &&
                        !holds_at(&all->items[i], 0, MAX_OCTAL_DIGITS));
    reading->fits = ends;
    for (int64_t pile = 1; pile < MAX_OCTAL_DIGITS; pile++)
        reading->digits[pile] |= all_hold_at(all, 0, pile) ? LEAVES_NOTHING : 0;
}

static void read_digit(CodeReading *reading, const PartConstraints *all, int64_t take, bool splits) {
    const unsigned asked = splits ? what_they_ask(all) : 0;
    const bool leaves_one =
        take && (allow_axis(reading, all, 0, 1) || (splits && allow_axis(reading, all, 1, 0)));
    const bool splits_unequally = asked & ASKS_UNEQUAL;
    reading->fits = reading->fits && !(asked & ASKS_MORE) && !(splits_unequally && take);
    reading->splits_unequally = reading->splits_unequally || splits_unequally;
    reading->digits[take] |=
        (uint8_t)((take && all_hold_at(all, 0, 0) ? LEAVES_NOTHING : 0) | (leaves_one ? LEAVES_ONE_PILE : 0) |
                  (splits && !splits_unequally ? LEAVES_TWO_PILES : 0));
}

static Status read_binding(void *data, const Scope *values) {
    CodeReading *const reading = data;
    const Result *const result = reading->result;
    LinearReader reader = {reading->context, values, .piles = 1};
    uint32_t loop = 0;
    for (size_t i = 0; i < result->loop_count; i++)
        if (!values->variables[result->loops[i].variable]) {
            reading->fits = reading->fits && !loop;
            loop = result->loops[i].variable;
        }
    Linear taken = {.factors = {1}};
    Linear first = {.constant = 0};
    for (size_t i = 0; i < result->place_count; i++)
        reading->fits = reading->fits && linear_add(&reader, result->places[i], -1, &taken) &&
                        (i || linear_add(&reader, result->places[0], 1, &first));
    /* With one part and a loop, as in Lasker's n-k, u is what is taken. */
    const bool takes_any = result->place_count == 1 && loop;
    const int64_t take = takes_any || !result->place_count ? 0 : taken.constant;
    Constraints given;
    PartConstraints all;
    reading->fits = reading->fits && (result->place_count == 2) == (loop && !takes_any) &&
                    (takes_any || !result->place_count || linear_reads_only(&taken, 0)) && take >= 0 &&
                    take <= MAX_OCTAL_DIGITS && read_constraints(&reader, result, false, &given) &&
                    restate(&given, loop, takes_any ? &taken : &first, take, &all);
    if (reading->fits && takes_any)
        reading->fits = reading->takes_any = !what_they_ask(&all) && all_hold_at(&all, 1, 0);
    else if (reading->fits && result->place_count)
        read_digit(reading, &all, take, result->place_count == 2);
    else if (reading->fits)
        read_emptying(reading, &all);
    return OK;
}

static bool name_game(TreeStore *store, const CodeReading *reading, Syntax *plain) {
    size_t count = 1;
    bool splits_after_taking = false;
    for (size_t take = 1; take <= MAX_OCTAL_DIGITS; take++) {
        count = reading->digits[take] ? take + 1 : count;
        splits_after_taking = splits_after_taking || reading->digits[take] & LEAVES_TWO_PILES;
    }
    *plain = (Syntax){.kind = reading->takes_any          ? GAME_LASKER
                              : reading->splits_unequally ? GAME_GRUNDY
                                                          : GAME_OCTAL};
    if (plain->kind != GAME_OCTAL)
        return reading->takes_any ? reading->digits[0] && !splits_after_taking
                                  : !reading->digits[0] && count == 1;
    uint8_t *digits = NULL;
    store_accepts(store, ALLOCATE(reading->context, digits, count));
    plain->digits = store_keep_block(store, digits);
    plain->digit_count = count;
    return plain->digits && memcpy(plain->digits, reading->digits, count);
}

bool as_splitting_game(TreeStore *store, const ArrowRule *rule, Syntax *plain) {
    CodeReading reading = {store->builder.context, .fits = rule->splits && !rule->until};
    for (size_t i = 0; reading.fits && i < rule->arrow_count; i++)
        for (size_t j = 0; reading.fits && j < rule->arrows[i].result_count; j++) {
            const Result *const result = reading.result = &rule->arrows[i].results[j];
            bool are_few = false;
            if (result->place_count <= 2 && !result->has_times)
                store_accepts(store,
                              each_binding(reading.context, store->arguments, result, constant_loops(result),
                                           MOST_BINDINGS, read_binding, &reading, &are_few));
            reading.fits = reading.fits && are_few && store->builder.status == OK;
        }
    return reading.fits && name_game(store, &reading, plain);
}
