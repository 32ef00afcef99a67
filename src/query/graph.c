/* A picture of what is proved about a game. */
#include "explain/graph.h"
#include "query/queries.h"

static Status draw(takeaway_game *game, Question question, Text *source, Check *check) {
    Context *const context = &game->context->base;
    PileStrategy *strategy;
    const Certificate *certificate;
    TRY(game_strategy(game, question, &strategy));
    TRY(solver_proof(game_solver(game), question, &certificate, check));
    if (!certificate || !certificate_is_complete(certificate))
        return UNDECIDED(context,
                         "a graph needs a period or an automaton that is proved for every pile, and none "
                         "was found");
    TRY(write_graph(context, source, certificate));
    return text_status(context, source);
}

/* The outcomes come first, since the search for the nim-values may use up the time. */
Status query_graph(takeaway_game *game, bool with_values, Text *source) {
    Check check = {0};
    TRY(draw(game, outcome_question(game), source, &check));
    if (!with_values || game->convention == CONVENTION_MISERE)
        return OK;
    TEXT(values);
    const Status status = draw(game, NIM_VALUES, &values, &check);
    if (status != OK)
        return status == TAKEAWAY_UNDECIDED && !check.is_rejected ? OK : status;
    text_free(source);
    text_add_string(source, text_string(&values));
    return OK;
}
