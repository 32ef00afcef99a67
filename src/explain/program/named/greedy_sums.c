/* The theorem of greedy sums as a program's method, for one pile whose moves after the opening
 * are 1..f(last). */
#include "analysis/greedy_shape.h"
#include "analysis/most_taken.h"
#include "explain/program/courses.h"
#include "explain/program/named/named.h"
#include "explain/program/notation.h"

static Truth opposite(Truth truth) {
    return truth == HOLDS_NEVER ? HOLDS_ALWAYS : truth == HOLDS_ALWAYS ? HOLDS_NEVER : truth;
}

/* As far as the bounds on its two sides show. */
static Truth truth_of(const Program *program, const Expr *condition) {
    const ExprKind kind = condition->kind;
    if (kind == EXPR_NOT)
        return opposite(truth_of(program, condition->left));
    if (kind != EXPR_EQUAL && kind != EXPR_UNEQUAL && kind != EXPR_LESS && kind != EXPR_LESS_EQUAL)
        return HOLDS_AT_TIMES;
    const Interval left = range_of(program, condition->left);
    const Interval right = range_of(program, condition->right);
    if (left.most < right.least)
        return kind == EXPR_EQUAL ? HOLDS_NEVER : HOLDS_ALWAYS;
    if (left.least > right.most)
        return kind == EXPR_UNEQUAL ? HOLDS_ALWAYS : HOLDS_NEVER;
    return kind == EXPR_LESS_EQUAL && left.most <= right.least ? HOLDS_ALWAYS
           : kind == EXPR_LESS && left.least >= right.most     ? HOLDS_NEVER
                                                               : HOLDS_AT_TIMES;
}

/* The one clause that applies after any move; or NULL. */
static const ClauseSyntax *later_clause(Program *program, const Syntax *syntax) {
    program->leaves.parameters[ARGUMENT_LAST].range.least = 1;
    program->leaves.parameters[ARGUMENT_TURN].range.least = 2;
    for (const ClauseSyntax *clause = syntax->clauses; clause < syntax->clauses + syntax->clause_count;
         clause++) {
        const Truth truth = clause->condition ? truth_of(program, clause->condition) : HOLDS_ALWAYS;
        if (truth != HOLDS_NEVER)
            return truth == HOLDS_ALWAYS ? clause : NULL;
    }
    return NULL;
}

/* At the first turn, `last` is 0, or else the layout's field of that name, for which the index then stands.
 */
static Expr *at_opening(ExprBuilder *builder, const Expr *tree, const void *data) {
    const Layout *const layout = ((const ProgramPlan *)data)->layout;
    const bool is_parameter = tree->kind == EXPR_PARAMETER;
    if (tree->kind == EXPR_INDEX || (is_parameter && tree->parameter == ARGUMENT_LAST))
        return layout && layout->last_move ? build_leaf(builder, EXPR_INDEX) : NUMBER(0);
    return is_parameter && tree->parameter == ARGUMENT_TURN ? NUMBER(1) : NULL;
}

/* The most that the opener may take, if no clause before this one holds. NULL if the moves aren't all those
 * up to a bound. */
static const Expr *most_at_opening(Program *program, const ProgramPlan *plan, size_t first) {
    TreeStore *const store = &program->store;
    ExprBuilder *const builder = &store->builder;
    if (first == plan->syntax->clause_count)
        return store_number(store, WORD(0));
    const ClauseSyntax *const clause = &plan->syntax->clauses[first];
    const Expr *const condition =
        store_keep(store, build_rewritten(builder, clause->condition, at_opening, plan));
    INTEGER(holds);
    const bool is_fixed = condition && fixed_value(program, condition, holds);
    if (is_fixed && !mpz_sgn(holds))
        return most_at_opening(program, plan, first + 1);
    const Expr *const most =
        store_keep(store, build_rewritten(builder, most_taken_under(store, clause), at_opening, plan));
    if (!most || !condition || is_fixed)
        return most;
    const Expr *const otherwise = most_at_opening(program, plan, first + 1);
    return otherwise
               ? store_keep(store, NODE(IF, COPY(condition), NODE(BRANCHES, COPY(most), COPY(otherwise))))
               : NULL;
}

/* It keeps the walk through the clauses shallow. */
enum { MOST_CLAUSES = 16 };

bool by_greedy_sums(Program *program, ProgramPlan *plan) {
    Filler *const filler = &program->filler;
    TreeStore *const store = &program->store;
    ExprBuilder *const builder = &store->builder;
    if (plan->syntax->kind != GAME_HISTORY || plan->syntax->clause_count > MOST_CLAUSES ||
        plan->has_several_games || plan->slots >> SLOT_LENGTH & 1)
        return false;
    const Expr *const reach = most_taken_under(store, later_clause(program, plan->syntax));
    const Expr *const first_reach = most_at_opening(program, plan, 0);
    const Expr *const index = store_keep(store, build_leaf(builder, EXPR_INDEX));
    if (!reach || !first_reach || !index || reach->uses & USES_PILE)
        return false;
    start_body(program, "statements");
    program->leaves.index = (Operand){"amount", {1, natural_range(program).most}};
    const Course course = course_of(program, reach, index);
    const Expr *const at_one = store_substitution(store, reach, EXPR_INDEX, store_number(store, WORD(1)));
    if ((course != RISES && course != STAYS) ||
        !set_domain(program, plan, NODE(LESS, NUMBER(0), COPY(at_one))))
        return false;
    plan->is_joined = false;
    plan->about = formatted(
        program,
        "After the opening, a pile wins just when the least term of its greedy sum may be taken (Schwenk).%s",
        program->game->convention == CONVENTION_MISERE ? " In misere play, the last counter is left out."
                                                       : "");
    describe_plan(program, plan);
    set_flag(filler, "has_terms", true);
    set_flag(filler, "ignores_amount", course == STAYS);
    set_string(filler, "reach", code_of(program, reach));
    program->leaves.index = (Operand){"last", natural_range(program)};
    set_string(filler, "first_reach", code_of(program, first_reach));
    add_functions(program, "greedy_sums");
    plan->next_take = "greedy_take";
    hold_piles(program, plan);
    return true;
}
