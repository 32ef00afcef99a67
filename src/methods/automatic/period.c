#include "methods/automatic/one_pile.h"

#include "proof/automata/claims.h"

/* The values of the first piles, each from the state of the pile without its last digit. */
static void write_values(const Automaton *game, uint64_t count, uint32_t *values) {
    for (uint64_t pile = 0; pile < count; pile++)
        values[pile] = automaton_step(game, pile ? values[pile / game->numeration.digits] : 0,
                                      (uint32_t)(pile % game->numeration.digits));
    for (uint64_t pile = 0; pile < count; pile++)
        values[pile] = game->labels[values[pile]];
}

/* A period takes about as many states as it has piles, or in a base that it shares factors with, fewer. */
enum { PILES_PER_STATE = 64 };

Status find_period_of(Context *context, const Automaton *game, Pattern *pattern) {
    const uint64_t count = (uint64_t)PILES_PER_STATE * game->count * game->numeration.digits;
    uint32_t *values = NULL;
    if (game->numeration.is_quadratic) /* a period would have been found in a base */
        return OK;
    TRY(ALLOCATE(context, values, count));
    write_values(game, count, values);
    Sequence seen = {{values, WIDE_CELLS, 0}, .count = count};
    POOL(pool, context, game->numeration);
    pool_accepts(&pool, sequence_find_period(context, &seen, count / 4));
    const WordPattern words = {seen.preperiod, seen.period, values};
    if (words.period && automata_agree(&pool, game, automaton_of_period(&pool, &words))) {
        pattern_set_period(pattern, WORD(words.preperiod), WORD(words.period));
        pattern->values = values;
    } else {
        release(context, values);
    }
    return pool.status;
}
