/* A program for single piles. */
#include "explain/program/program.h"
#include "query/queries.h"

Status query_program(takeaway_game *game, takeaway_language language, bool with_move, Text *source) {
    Context *const context = &game->context->base;
    Instance *instance;
    const Certificate *certificate;
    Check check;
    TRY(game_enter(game, &instance));
    if (!rule_is_among(&instance->solver.rule, PILE_SHAPES))
        return UNDECIDED(context, "no program is written for a game with memory, or of two piles");
    TRY(solver_proof(&instance->solver, outcome_question(game), &certificate, &check));
    if (!certificate || !certificate_is_complete(certificate))
        return UNDECIDED(context,
                         "a program needs a period, a formula or an automaton that is proved for every "
                         "pile, and none was found");
    return write_program(context, source, certificate, language, with_move);
}
