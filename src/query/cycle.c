/* A game's cycle, for callers who answer many piles: as an object, and as each long pile's key. */
#include "query/queries.h"

Status query_cycle(takeaway_game *game, Quantity quantity, Effort effort, takeaway_cycle **made) {
    Context *const context = &game->context->base;
    Instance *instance;
    const Cycle *cycle;
    if (quantity == QUANTITY_NIM_VALUE && game->convention == CONVENTION_MISERE)
        return no_misere_values(context);
    TRY(game_enter(game, &instance));
    TRY(solver_cycle(&instance->solver, (Question){game->convention, quantity}, effort, &cycle));
    if (!cycle || !cycle_fits_words(cycle))
        return OK;
    TRY(ALLOCATE(context, *made, 1));
    (*made)->context = context;
    word_cycle_init(&(*made)->words, cycle, context->portable);
    return OK;
}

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
