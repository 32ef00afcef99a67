#include "explain/program/program.h"

#include "explain/program/named/named.h"
#include "explain/wording.h"

/* In the order in which they are tried. */
static ProgramMethod *const methods[] = {
    by_pile_solver,      /* one pile of any length, under one rule */
    by_theorem,          /* whose constants may come from the input */
    by_levine,           /* 1..n/k */
    by_greedy_sums,      /* 1..f(last) */
    by_named_game,       /* of several piles */
    by_formula,          /* for one rule, or for all values of the parameters */
    by_period,           /* of one pile's values */
    by_automaton,        /* over the digits of the piles */
    by_joined_automaton, /* the same for a sum in misère play, or with the history */
    by_table,            /* of all smaller piles */
    by_search,           /* of the positions that play can reach */
};

static void write_file(Program *program, const ProgramPlan *plan, Text *source) {
    Filler *const filler = &program->filler;
    const char *const limit = program->is_python || plan->holding == HOLDS_DIGITS ? ""
                              : plan->period
                                  ? " A pile may have any length, and other numbers may be up to 10^18."
                                  : " It reads numbers up to 10^18.";
    const char *const trying =
        plan->tries_moves ? " For the move it tries the legal ones, of which there may be some millions."
                          : "";
    write_reading(program, plan);
    set_comment(program, "game", plan->texts->name ? plan->texts->name : "", false);
    set_comment(program, "about",
                formatted(program,
                          "%s%s%s At input that it can't answer, the program stops with exit status 1.",
                          plan->about, trying, limit),
                true);
    set_string(filler, "stuck", wins_or_loses(program->game->convention == CONVENTION_MISERE));
    if (hole(filler, "helpers")->length + hole(filler, "code")->length > MOST_PROGRAM_BYTES + 3000)
        DECLINE(program, "the program would be too long for a judge");
    if (program_status(program) == OK)
        fill(filler, "whole_program", source);
}

/* A method that declines gives way to the next, and the last one's reason is given. */
Status write_whole_program(Context *context, const ProgramGame *game, takeaway_language language,
                           const takeaway_program *texts, const Layout *layout, Text *source) {
    Status status = TAKEAWAY_UNDECIDED;
    for (size_t i = 0; status == TAKEAWAY_UNDECIDED && i < COUNT_OF(methods); i++) {
        Program program;
        ProgramPlan plan = {texts, .layout = layout};
        program_open(&program, context, game, language);
        start_plan(&program, &plan);
        if (program.status == OK)
            describe_plan(&program, &plan);
        const bool applies = program.status == OK && methods[i](&program, &plan);
        if (applies && program.status == OK)
            write_file(&program, &plan, source);
        status = program_status(&program) != OK || applies ? program.status : TAKEAWAY_UNDECIDED;
        program_close(&program);
    }
    return status;
}
