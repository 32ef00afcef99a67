/* A picture of what is proved about a game. */
#include "explain/graph.h"
#include "positions/automata.h"
#include "proof/tuple_checker.h"
#include "query/queries.h"

static Status draw_positions(takeaway_game *game, Question question, Text *source) {
    Solver *const solver = game_solver(game);
    const TupleCertificate *certificate;
    TRY(solver_tuple_proof(solver, question, game_piles(game), &certificate));
    if (!certificate)
        return UNDECIDED(solver->context,
                         "a graph needs an automaton that is proved for every position, and none was found");
    POOL(pool, solver->context, certificate->automaton->numeration);
    const Automaton *const game_automaton =
        rule_has_history(&solver->rule) ? automaton_of_openings(&pool, certificate) : certificate->automaton;
    TRY(pool.status);
    TRY(write_automaton_graph(solver->context, source, question, game_automaton));
    return text_status(solver->context, source);
}

static Status draw(takeaway_game *game, Question question, Text *source) {
    Context *const context = &game->context->base;
    PileStrategy *strategy;
    Check check;
    TRY(game_enter_for_proof(game, question));
    if (game_is_of_positions(game))
        return draw_positions(game, question, source);
    TRY(game_strategy(game, question, &strategy));
    TRY(solver_proof(game_solver(game), question, &check));
    if (!check.accepted || !certificate_is_complete(check.accepted))
        return UNDECIDED(
            context,
            "a graph needs a period or an automaton that is proved for every pile, and none was found");
    const Certificate *certificate;
    TRY(solver_finite_pattern(game_solver(game), check.accepted, &certificate));
    TRY(write_graph(context, source, certificate));
    return text_status(context, source);
}

/* The outcomes come first, since the search for the nim-values may use up the time. */
Status query_graph(takeaway_game *game, bool with_values, Text *source) {
    TRY(draw(game, outcome_question(game), source));
    if (!with_values || game->convention == CONVENTION_MISERE)
        return OK;
    TEXT(values);
    const Status status = draw(game, NIM_VALUES, &values);
    if (status != OK)
        return status == TAKEAWAY_UNDECIDED ? OK : status;
    text_free(source);
    text_add_string(source, text_string(&values));
    return OK;
}
