/* A program for single piles. */
#include "explain/program/program.h"
#include "explain/wording.h"
#include "methods/certify.h"
#include "query/queries.h"

static Status refuse(Context *context, const SolvedGame *game, ProgramRequest request) {
    const Pattern *const pattern = &game->certificate->pattern;
    bool has_winner = false;
    TEXT(unused);
    if (request.with_move)
        TRY(write_program(context, game, (ProgramRequest){.language = request.language}, &unused,
                          &has_winner));
    if (has_winner)
        return UNDECIDED(context,
                         "a program can give the winner, but no short one is known for the first "
                         "winning move; for the winner alone, give a text for wins that has no {take}");
    if (pattern->automaton && pattern->automaton->numeration.is_quadratic)
        return UNDECIDED(context, "the game's automaton reads %s, and a program reads only a base",
                         numeration_name(pattern->automaton->numeration).text);
    if (!pattern_is_periodic(pattern))
        return UNDECIDED(context, "the game's automaton is too large for a short program");
    return UNDECIDED(context,
                     "the period %s, from pile %s, is too long for a short program to list or to work out",
                     SHOWN(pattern->period), SHOWN(pattern->preperiod));
}

static Status prove_and_write(takeaway_game *game, ProgramRequest request, Text *source) {
    Context *const context = &game->context->base;
    Instance *instance;
    Check check;
    TRY(game_enter(game, &instance));
    if (!rule_is_among(&instance->solver.rule, PILE_SHAPES) || piles_needed(&game->syntax))
        return UNDECIDED(context,
                         "a program is written only for one pile that a move takes from, with no history");
    TRY(solver_proof(&instance->solver, outcome_question(game), &check));
    const Certificate *const certificate = check.accepted;
    if (!certificate || !certificate_is_complete(certificate))
        return UNDECIDED(context,
                         "a program needs a period, a formula or an automaton that is proved for every "
                         "pile, and none was found");
    const SolvedGame solved = {&instance->solver.rule, certificate, find_checked_automaton};
    bool is_written;
    TRY(write_program(context, &solved, request, source, &is_written));
    return is_written ? OK : refuse(context, &solved, request);
}

Status query_solver_source(takeaway_game *game, takeaway_language language, bool with_move, Text *source) {
    return prove_and_write(game, (ProgramRequest){language, with_move, NULL}, source);
}

Status query_program(takeaway_game *game, takeaway_language language, const takeaway_program *whole,
                     Text *source) {
    bool with_move;
    TRY(check_answer_texts(&game->context->base, whole, &with_move));
    return prove_and_write(game, (ProgramRequest){language, with_move, whole}, source);
}
