/* The functions that hold a position, and that find its winning moves. */
#include "explain/program/moves.h"
#include "explain/program/notation.h"
#include "explain/program/plan.h"

/* In a sum, each game may have parameters of its own. They are kept, and set again to look for a move. */
static void write_saving(Program *program, const ProgramPlan *plan) {
    const Layout *const layout = plan->layout;
    const char *names[MOST_FIELDS];
    size_t count = 0;
    for (size_t index = 1;
         plan->is_sum && (plan_needs_move(plan) || plan->is_joined) && index < layout->count; index++) {
        const Field *const field = &layout->fields[index];
        if (!field->is_needed || field->parent != layout->pile_group)
            continue;
        if (plan->is_joined)
            DECLINE(program, "a program can't search a sum whose games have parameters of their own");
        if (field->repeats)
            DECLINE(program, "a program can give the winner of a sum whose games have lists of their own, "
                             "but not the move");
        names[count++] = field->name;
    }
    start_body(program, "saving");
    for (size_t i = 0; i < count; i++)
        SAY(program, "append", "saved", names[i]);
    start_body(program, "loading");
    for (size_t i = 0; i < count; i++)
        SAY(program, "assign", names[i],
            SPELL(program, "item", "saved", formatted(program, "%zu * game + %zu", count, i)));
    set_flag(&program->filler, "saves", count);
    set_string(&program->filler, "saved_names", "");
    for (size_t i = 0; i < count; i++)
        text_add_string(next_item(hole(&program->filler, "saved_names")), names[i]);
    if (count)
        SAY(program, "forget");
}

static void write_position(Program *program, const ProgramPlan *plan) {
    Filler *const filler = &program->filler;
    const bool has_games = plan->holding == HOLDS_GAMES;
    set_flag(filler, "has_list", true);
    set_flag(filler, "has_games", has_games);
    set_flag(filler, "needs_after",
             has_games || plan->slots & NEEDS_PILE_SIZE || plan->numbers_piles ||
                 plan->form != TAKEAWAY_AS_AMOUNT);
    write_saving(program, plan);
    add_functions(program, "position");
    if (plan_needs_move(plan))
        add_functions(program, has_games ? "winning_moves" : "winning_takes");
    if (!plan->texts->win)
        add_functions(program, "usual_move");
}

void hold_games(Program *program, ProgramPlan *plan) {
    plan->holding = HOLDS_GAMES;
    plan->period = NULL;
    if (plan_needs_move(plan))
        write_moves(program, plan->syntax);
    write_position(program, plan);
}

void hold_piles(Program *program, ProgramPlan *plan) {
    if (plan_needs_move(plan) && plan->syntax->kind != GAME_SUBTRACTION) {
        add_functions(program, "score_of_pile");
        hold_games(program, plan);
        return;
    }
    const bool is_one = !plan->has_several_games && !plan->numbers_piles &&
                        !(plan->slots & (NEEDS_ALL_MOVES | 1 << SLOT_POSITION)) &&
                        !is_of_tuples(program->game->syntax);
    plan->holding = is_one ? HOLDS_PILE : HOLDS_PILES;
    if (!is_one || program->game->convention == CONVENTION_MISERE)
        plan->winning_take = NULL;
    const bool needs_whole_piles = plan->slots & (NEEDS_PILE_SIZE | NEEDS_ALL_MOVES | 1 << SLOT_N) ||
                                   plan->numbers_piles || plan->computes_with_pile;
    if (program->is_python || needs_whole_piles ||
        (!is_one && plan->layout && plan->layout->has_late_parameter))
        plan->period = NULL;
    if (is_one ? plan_reads_take(program, plan) && !plan->winning_take : plan_needs_move(plan)) {
        if (plan->take_to)
            set_string(&program->filler, "formula", code_of(program, plan->take_to));
        else
            write_takes(program, plan->syntax);
        add_functions(program, plan->take_to ? "take_by_formula" : "take_by_trial");
    }
    if (!is_one)
        write_position(program, plan);
}
