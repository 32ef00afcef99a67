/* Levine's recurrence as a program's method, for 1..(n + offset)/divisor. */
#include "analysis/most_taken.h"
#include "explain/program/named/named.h"
#include "explain/program/notation.h"

/* As n, n - 1 or n + k - 1. */
static bool is_shifted_pile(const Expr *tree) {
    if (tree->kind == EXPR_ADD && expr_is_constant(tree->left))
        return is_shifted_pile(tree->right);
    if (tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT)
        return expr_is_constant(tree->right) && is_shifted_pile(tree->left);
    return tree->kind == EXPR_PILE;
}

/* The templates' sums fit a word if no number exceeds twice the largest pile. */
static void set_number(Program *program, const char *name, const Expr *tree) {
    const char *const code = code_of(program, tree);
    const bool may_be_large = range_of(program, tree).most > 2 * natural_range(program).most;
    set_string(&program->filler, name, may_be_large ? SPELL(program, "in_range", code) : code);
}

bool by_levine(Program *program, ProgramPlan *plan) {
    const Syntax *const syntax = plan->syntax;
    ExprBuilder *const builder = &program->store.builder;
    if (syntax->kind != GAME_SUBTRACTION || plan->is_joined || plan->slots >> SLOT_LENGTH & 1 ||
        syntax->clause_count != 1 || syntax->clauses->condition)
        return false;
    const Expr *const most = most_taken_under(&program->store, syntax->clauses);
    if (!most || most->kind != EXPR_DIVIDE || !expr_is_constant(most->right) || !is_shifted_pile(most->left))
        return false;
    const bool is_shifted = most->left->kind != EXPR_PILE;
    const Expr *const offset =
        store_substitution(&program->store, most->left, EXPR_PILE, store_number(&program->store, WORD(0)));
    /* With an offset below the divisor, no move is cut short by the end of the pile. */
    if (!set_domain(
            program, plan,
            NODE(LESS, is_shifted ? NODE(MAX, COPY(offset), NUMBER(0)) : NUMBER(0), COPY(most->right))))
        return false;
    const bool is_misere = program->game->convention == CONVENTION_MISERE;
    plan->question = NIM_VALUES;
    plan->about = formatted(program, "Levine's recurrence gives the nim-value of each pile.%s",
                            is_misere ? " In misere play, the piles of value 1 lose." : "");
    describe_plan(program, plan);
    set_flag(&program->filler, "one_loses", is_misere);
    set_number(program, "divisor", most->right);
    set_number(program, "shifted",
               is_shifted ? store_keep(&program->store, NODE(MAX, COPY(most->left), NUMBER(0))) : most->left);
    add_functions(program, "levine_value");
    plan->next_take = "levine_take";
    hold_piles(program, plan);
    return true;
}
