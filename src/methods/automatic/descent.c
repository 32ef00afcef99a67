#include "methods/automatic/descent.h"

#include "base/budget.h"
#include "proof/automata/induction.h"
#include "proof/automata/linear.h"

enum {
    LARGEST_BOUND = 1 << 12,
    EXACT_BOUND = 16,
    MOST_ASCENTS = 48,
    LARGEST_WEIGHT = 64,
    MOST_WEIGHINGS = 1 << 20
};

static bool has_move_from(Pool *pool, const MoveAutomata *moves, size_t place, uint64_t least,
                          Witness *move) {
    const Automaton *const is_below =
        automaton_below(pool, form_of_track(pool, place_variable(place)), form_of_number(pool, WORD(least)));
    for (size_t i = 0; i < moves->count; i++)
        if (find_move_without(pool, &moves->groups[i], is_below, move))
            return true;
    return false;
}

Status find_move_bounds(Context *context, const MoveAutomata *moves, Strip *bounds) {
    WITNESS(move);
    *bounds = moves->strip;
    for (size_t place = 0; place < moves->places; place++) {
        POOL(pool, context, moves->numeration);
        uint64_t *const end = &bounds->ends[place];
        if (!*end && !has_move_from(&pool, moves, place, LARGEST_BOUND, &move))
            for (*end = 1; has_move_from(&pool, moves, place, *end, &move);)
                *end = max_word(mpz_get_ui(move.numbers[place_variable(place)]) + 1,
                                *end < EXACT_BOUND ? 0 : *end + *end / 4);
        TRY(pool.status);
    }
    return OK;
}

/* Each move that some measure failed to lower is kept, as what it takes from each place. */
typedef struct {
    const Strip *bounds;
    size_t places, count;
    int64_t takes[MOST_ASCENTS][MOST_PLACES];
    uint64_t weighings;
} Ascents;

static bool lowers_all(const Ascents *ascents, const int64_t *weights) {
    for (size_t i = 0; i < ascents->count; i++) {
        int64_t taken = 0;
        for (size_t place = 0; place < ascents->places; place++)
            taken += weights[place] * ascents->takes[i][place];
        if (taken <= 0)
            return false;
    }
    return true;
}

/* Tries the weights up to `most` from this place on. */
static bool find_weights(Ascents *ascents, size_t place, int64_t most, int64_t *weights) {
    if (place == ascents->places)
        return ascents->weighings++, lowers_all(ascents, weights);
    for (int64_t size = 0; size <= most && ascents->weighings < MOST_WEIGHINGS; size++)
        for (int64_t sign = 1; sign >= (size && ascents->bounds->ends[place] ? -1 : 1); sign -= 2) {
            weights[place] = sign * size;
            if (find_weights(ascents, place + 1, most, weights))
                return true;
        }
    return false;
}

static bool add_ascent(Ascents *ascents, const MoveGroup *group, const Witness *move) {
    INTEGER(take);
    for (unsigned rest = group->changed; ascents->count < MOST_ASCENTS && rest; rest &= rest - 1) {
        mpz_sub(take, move->numbers[place_variable(lowest_bit(rest))],
                move->numbers[next_variable(lowest_bit(rest))]);
        ascents->takes[ascents->count][lowest_bit(rest)] =
            mpz_fits_sint_p(take) ? mpz_get_si(take) : (int64_t)INT32_MAX * mpz_sgn(take);
    }
    return ascents->count++ < MOST_ASCENTS;
}

/* It starts with the total, and mends that by each move that doesn't lower it. */
Status find_descent(Context *context, const MoveAutomata *moves, const Strip *bounds, Descent *descent) {
    Ascents ascents = {bounds, moves->places, .count = 0};
    WITNESS(move);
    *descent = total_as_descent();
    for (int64_t most = 1; most <= LARGEST_WEIGHT;) {
        POOL(pool, context, moves->numeration);
        const MoveGroup *const group = find_ascent(&pool, moves, descent, &move);
        if (!group)
            return pool.status;
        if (!add_ascent(&ascents, group, &move))
            break;
        while (most <= LARGEST_WEIGHT && !find_weights(&ascents, 0, most, descent->weights))
            most += 1 + most / 4;
        descent->floor = 0;
        for (size_t place = 0; place < moves->places; place++)
            descent->floor +=
                descent->weights[place] < 0 ? descent->weights[place] * (int64_t)bounds->ends[place] : 0;
    }
    budget_count(context, ascents.weighings);
    return UNDECIDED(context, "no sum of the piles, with small weights, shows that play ends");
}
