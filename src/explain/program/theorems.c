/* A named theorem as a program's method. Its constants may come from the input. */
#include <string.h>

#include "explain/program/loops.h"
#include "explain/program/notation.h"
#include "explain/program/plan.h"
#include "expr/match.h"
#include "games/theorems.h"
#include "parse/expression_parser.h"
#include "parse/rule_parser.h"

/* A theorem's letters a and b, and the trees of the rule that they stand for. */
typedef struct {
    Program *program;
    Parameters letters;
    const Expr *trees[2];
} Lettering;

static bool fits_tree(Lettering *lettering, const Expr *general, const Expr *tree) {
    if (!general || !tree || !(general->uses & USES_PARAMETER))
        return expr_equal(general, tree);
    if (general->kind != EXPR_PARAMETER)
        return general->kind == tree->kind && fits_tree(lettering, general->left, tree->left) &&
               fits_tree(lettering, general->right, tree->right);
    lettering->trees[general->parameter] = tree;
    return expr_is_constant(tree);
}

static bool fits_rule(Lettering *lettering, const ClauseSyntax *general, const Syntax *rule) {
    bool fits =
        rule->clause_count == 1 && !rule->clauses->condition && rule->clauses->count == general->count;
    for (size_t i = 0; fits && i < general->count; i++) {
        const Item *const wanted = &general->items[i];
        const Item *const item = &rule->clauses->items[i];
        const bool is_endless =
            item->kind == ITEM_RANGE && item->second &&
            (item->second->kind == EXPR_PILE || is_past_piles(lettering->program, item->second));
        fits = item_is_plain(item) && item->role == ROLE_INCLUDE && item->kind == wanted->kind &&
               (item->kind != ITEM_NAMED_SET || item->named == wanted->named) &&
               fits_tree(lettering, wanted->first, item->first) &&
               fits_tree(lettering, wanted->second, is_endless ? NULL : item->second);
    }
    return fits;
}

static bool fits_form(Lettering *lettering, const GeneralForm *form, const Syntax *rule) {
    Program *const program = lettering->program;
    Syntax general = {0};
    const bool fits =
        program_accepts(program, parse_rule(program->context, &lettering->letters, form->rule, &general)) &&
        fits_rule(lettering, general.clauses, rule);
    syntax_free(program->context, &general);
    return fits;
}

static Expr *without_letters(ExprBuilder *builder, const Expr *tree, const void *data) {
    return tree->kind == EXPR_PARAMETER ? COPY(((const Lettering *)data)->trees[tree->parameter]) : NULL;
}

/* One of the form's texts, which may be NULL, for the rule's own trees. */
static const Expr *read_text(const Lettering *lettering, const char *text, bool is_condition) {
    Program *const program = lettering->program;
    Expr *claim = NULL;
    const Expr *tree = NULL;
    if (text && program->status == OK &&
        program_accepts(program,
                        parse_claim(program->context, &lettering->letters,
                                    is_condition ? text : formatted(program, "0 == %s", text), &claim)))
        tree = store_keep(&program->store,
                          build_rewritten(&program->store.builder, is_condition ? claim : claim->right,
                                          without_letters, lettering));
    expr_free(program->context, claim);
    return tree;
}

/* Only Nim has a theorem for several piles in misère play. In one pile of a fixed set, those of value 1 lose.
 */
static void write_form(const Lettering *lettering, const GeneralForm *form, ProgramPlan *plan) {
    Program *const program = lettering->program;
    Filler *const filler = &program->filler;
    const bool is_misere = program->game->convention == CONVENTION_MISERE;
    const bool needs_all_moves = plan->win_slots & NEEDS_ALL_MOVES;
    set_string(filler, "judge", "value");
    set_flag(filler, "is_misere_nim", plan->is_joined);
    set_flag(filler, "one_loses", is_misere && !plan->is_joined);
    plan->is_joined = false;
    set_flag(filler, "is_joined", false);
    plan->question = NIM_VALUES;
    plan->domain = read_text(lettering, form->domain, true);
    plan->period = read_text(lettering, form->period, false);
    plan->winning_take = read_text(lettering, form->winning_take, false);
    plan->about = formatted(
        program, "The rule has the form %s, and a theorem gives the nim-value of each pile.%s", form->rule,
        !is_misere ? ""
        : plan->has_several_games
            ? " Misere play is the same until no pile exceeds 1, and then the outcome is the opposite."
            : " In misere play, the piles of value 1 lose.");
    write_pile_formula(program, plan, read_text(lettering, form->value, false));
    program->leaves.value = (Operand){"target", {0, 2 * natural_range(program).most}};
    if (form->has_one_move || !needs_all_moves)
        plan->take_to = read_text(lettering, form->take_to, false);
    hold_piles(program, plan);
}

bool by_theorem(Program *program, ProgramPlan *plan) {
#define ADDRESS_OF_THEOREM(name) &name##_theorem,
    static const Theorem *const theorems[] = {THEOREMS(ADDRESS_OF_THEOREM)};
    if (plan->syntax->kind != GAME_SUBTRACTION || plan->slots >> SLOT_LENGTH & 1)
        return false;
    Lettering lettering = {.program = program};
    const GeneralForm *found = NULL;
    size_t index;
    if (program_accepts(program,
                        parameters_declare(program->context, &lettering.letters, "a", false, &index)))
        program_accepts(program,
                        parameters_declare(program->context, &lettering.letters, "b", false, &index));
    for (size_t i = 0; !found && i < COUNT_OF(theorems); i++)
        for (const GeneralForm *form = theorems[i]->general;
             !found && program->status == OK && form && form->rule; form++)
            if ((!plan->is_joined || strcmp(form->value, "n") == 0) &&
                fits_form(&lettering, form, plan->syntax))
                found = form;
    if (found)
        write_form(&lettering, found, plan);
    parameters_free(program->context, &lettering.letters);
    return found;
}
