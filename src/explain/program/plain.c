/* A program's methods that need no pattern, and follow the definition of the game. */
#include "explain/program/moves.h"
#include "explain/program/plan.h"

bool by_table(Program *program, ProgramPlan *plan) {
    const Syntax *const syntax = plan->syntax;
    const bool splits = splits_piles(syntax);
    if (plan->is_joined || (!splits && (syntax->kind != GAME_SUBTRACTION || takes_leap(syntax))))
        return false;
    plan->about = "No pattern is used: the program works out the plain table as far as its input needs, for "
                  "piles up to 10^8.";
    set_flag(&program->filler, "has_table", true);
    (splits ? write_moves : write_takes)(program, syntax);
    add_functions(program, "pile_table");
    hold_piles(program, plan);
    return true;
}

bool by_search(Program *program, ProgramPlan *plan) {
    plan->about = "No pattern is used: the program works out the plain table of just those positions that "
                  "its input needs, by a search. That reaches some millions of them.";
    set_flag(&program->filler, "has_search", true);
    set_flag(&program->filler, "adds_parts", !plan->is_joined && syntax_splits(plan->syntax));
    write_moves(program, plan->syntax);
    if (plan->is_joined)
        join_games(program, plan, true);
    add_functions(program, "search");
    hold_games(program, plan);
    return true;
}
