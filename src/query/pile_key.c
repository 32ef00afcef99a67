/* A long pile's key is its remainder under the cycle of the outcomes. */
#include "query/queries.h"

/* It starts no search: the cycle is taken up once some other question has found it. */
static Status find_cycle(takeaway_game *game, Instance *instance) {
    const Cycle *cycle;
    TRY(solver_cycle(&instance->solver, outcome_question(game), EFFORT_NONE, &cycle));
    if (cycle && cycle_is_small(cycle)) {
        game->keyed_under = instance->serial;
        game->key_modulus = mpz_get_ui(cycle->modulus);
        game->floor_digits = mpz_sizeinbase(cycle->floor, 10);
    }
    return OK;
}

Status query_pile_key(takeaway_game *game, const char *text, size_t length, size_t *used, uint64_t *key) {
    Instance *instance;
    *used = 0;
    *key = TAKEAWAY_NO_KEY;
    if (!length || *text == '0')
        return OK;
    TRY(game_enter(game, &instance));
    if (game->keyed_under != instance->serial)
        TRY(find_cycle(game, instance));
    if (game->keyed_under != instance->serial)
        return OK;
    reducer_start(&game->reducer, game->key_modulus, game->context->base.portable);
    *used = reducer_feed(&game->reducer, text, length);
    *key = *used > game->floor_digits ? game->reducer.residue : TAKEAWAY_NO_KEY;
    return OK;
}
