/* Reading many piles under a game's cycle. */
#include "query/queries.h"

takeaway_status takeaway_cycle_new(takeaway_game *game, takeaway_listing subject, bool searches,
                                   takeaway_cycle **cycle) {
    *cycle = NULL;
    if (subject != TAKEAWAY_NIM_VALUES && subject != TAKEAWAY_OUTCOMES)
        return BAD_INPUT(&game->context->base, "a cycle is of nim-values or of outcomes");
    const Quantity quantity = subject == TAKEAWAY_NIM_VALUES ? QUANTITY_NIM_VALUE : QUANTITY_OUTCOME;
    Context *const context = &game->context->base;
    Instance *instance;
    const Cycle *found;
    if (quantity == QUANTITY_NIM_VALUE && game->convention == CONVENTION_MISERE)
        return no_misere_values(context);
    TRY(game_enter(game, &instance));
    TRY(solver_cycle(&instance->solver, (Question){game->convention, quantity},
                     searches ? EFFORT_BRIEF : EFFORT_NONE, &found));
    if (!found || !cycle_fits_words(found) || check_pile_count(context, &game->syntax, 1) != OK)
        return OK;
    TRY(ALLOCATE(context, *cycle, 1));
    (*cycle)->context = context;
    word_cycle_init(&(*cycle)->words, found, context->portable);
    return OK;
}

void takeaway_cycle_free(takeaway_cycle *cycle) {
    if (cycle)
        release(cycle->context, cycle);
}

uint64_t takeaway_cycle_read(const takeaway_cycle *cycle, const char *text, size_t length, size_t *used) {
    return word_cycle_read(&cycle->words, text, length, used);
}

uint64_t takeaway_cycle_join(const takeaway_cycle *cycle, uint64_t head, uint64_t tail,
                             uint64_t tail_digits) {
    return word_cycle_join(&cycle->words, head, tail, tail_digits);
}
