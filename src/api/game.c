/* Games, with the checks that a rule can be what was meant. */
#include "intent/hints.h"
#include "query/queries.h"

takeaway_status takeaway_game_new(takeaway_context *context, const char *rule, takeaway_convention convention,
                                  takeaway_game **game) {
    *game = NULL;
    if (convention != TAKEAWAY_NORMAL && convention != TAKEAWAY_MISERE)
        return BAD_INPUT(&context->base, "there is no such convention");
    takeaway_game *opened = NULL;
    Status status = game_open(context, rule,
                              convention == TAKEAWAY_MISERE ? CONVENTION_MISERE : CONVENTION_NORMAL, &opened);
    if (status == TAKEAWAY_BAD_INPUT)
        add_rule_hint(&context->base, &context->parameters, rule);
    TRY(status);
    status = check_meaning(&context->base, &context->parameters, rule, &opened->syntax);
    if (status == OK)
        *game = opened;
    else
        game_close(opened);
    return status;
}

void takeaway_game_free(takeaway_game *game) {
    if (game)
        game_close(game);
}

takeaway_status takeaway_game_set_piles(takeaway_game *game, size_t piles) {
    Context *const context = &game->context->base;
    if (!piles || piles > MAX_PLACES)
        return BAD_INPUT(context, "a proof is for 1 to %d piles", MAX_PLACES);
    TRY(check_pile_count(context, &game->syntax, piles));
    game->piles = piles;
    return OK;
}

bool takeaway_game_uses(const takeaway_game *game, const char *name) {
    return game_reads(game, name);
}
