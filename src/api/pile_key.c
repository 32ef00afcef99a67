/* A long pile's key is its remainder under the cycle of the outcomes. */
#include "api/game.h"

/* It starts no search: the cycle is taken up once some other question has found it. */
static bool find_cycle(takeaway_game *game, Instance *instance) {
    const Cycle *cycle;
    if (solver_cycle(&instance->solver, outcome_sense(game), EFFORT_NONE, &cycle) != OK || !cycle ||
        mpz_size(cycle->modulus) > 1)
        return false;
    game->keyed_under = instance->serial;
    game->key_modulus = mpz_get_ui(cycle->modulus);
    game->floor_digits = mpz_sizeinbase(cycle->floor, 10);
    return true;
}

uint64_t takeaway_pile_key(takeaway_game *game, const char *text, size_t length, size_t *used) {
    Instance *instance;
    *used = 0;
    if (!length || *text == '0' || game_enter(game, &instance) != OK ||
        (game->keyed_under != instance->serial && !find_cycle(game, instance)))
        return TAKEAWAY_NO_KEY;
    reducer_start(&game->reducer, game->key_modulus, game->context->base.portable);
    *used = reducer_feed(&game->reducer, text, length);
    return *used > game->floor_digits ? game->reducer.residue : TAKEAWAY_NO_KEY;
}
