/* A game's cycle, for callers who answer many piles. */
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
