/* The named theorems about several piles as a program's method. Each lists only a few moves, among which are
 * the winning ones. */
#include "explain/program/named/named.h"
#include "explain/program/notation.h"
#include "games/tuple_theorem.h"

/* The parts of the templates that write score() and list_moves(). */
typedef struct {
    const char *score, *moves;
} GameParts;

static const GameParts parts_of_game[] = {
    [NAMED_WYTHOFF] = {"wythoff_score", "wythoff_moves"},
    [NAMED_EUCLID] = {"euclid_score", "euclid_moves"},
    [NAMED_MOORE] = {"moore_score", "moore_moves"},
    [NAMED_STAIRCASE] = {"staircase_score", "staircase_moves"},
};

static bool gives_answers(const Program *program, const ProgramPlan *plan, const TupleTheorem *theorem) {
    return (theorem->value || !asks_values(plan->question)) &&
           (theorem->covers_misere || program->game->convention == CONVENTION_NORMAL) &&
           !(theorem->gives_any_move && plan->win_slots & NEEDS_ALL_MOVES);
}

bool by_named_game(Program *program, ProgramPlan *plan) {
    Filler *const filler = &program->filler;
    ExprBuilder *const builder = &program->store.builder;
    const ArrowRule *const arrows = plan->syntax->arrows;
    const TupleTheorem *theorem = NULL;
    if (!is_of_tuples(plan->syntax) || plan->is_joined || plan->slots >> SLOT_LENGTH & 1 ||
        !program_accepts(program,
                         find_tuple_theorem(program->context, arrows, program->game->rule,
                                            arrows->piles ? arrows->piles : plan->piles_in_part, &theorem)) ||
        !theorem || !gives_answers(program, plan, theorem))
        return false;
    const Expr *const constant = arrows->constant ? arrows->constant : store_number(&program->store, WORD(1));
    if (!set_domain(program, plan, NODE(LESS, NUMBER(0), COPY(constant))))
        return false;
    plan->about = formatted(program, "A theorem decides each position: %s.", theorem->name);
    set_string(filler, "constant", code_of(program, constant));
    set_flag(filler, "is_named", arrows->name != UNNAMED);
    add_functions(program, parts_of_game[theorem->game].score);
    /* The moves come after the position, whose total they may read. */
    if (plan_needs_move(plan))
        add_functions(program, "moves_to_come");
    program->has_moves = true;
    hold_games(program, plan);
    if (plan_needs_move(plan))
        add_functions(program, parts_of_game[theorem->game].moves);
    return true;
}
