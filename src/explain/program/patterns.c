/* A program's methods that rest on a proved pattern: a formula, a period or an automaton. */
#include "explain/certificate.h"
#include "explain/program/moves.h"
#include "explain/program/notation.h"
#include "explain/program/plan.h"
#include "expr/match.h"

/* Each takes at least three characters. */
enum { MOST_LISTED = MOST_PROGRAM_BYTES / 4, LONGEST_FORMULA = 100 };

/* C shortens a pile to one of about 10^18, which must lie past this by more than any move. */
static const double latest_start = 1e17;

/* How many piles a game has; 0 if that varies. */
static size_t piles_in_game(const ProgramPlan *plan) {
    return is_of_tuples(plan->syntax) ? max_word(piles_needed(plan->syntax), plan->piles_in_part) : 1;
}

/* Under a rule with history, a pattern speaks only of the opening. */
static bool find_pattern(Program *program, const ProgramPlan *plan, Sought sought, ProvedPattern *pattern) {
    const ProgramGame *const game = program->game;
    const bool is_opening = plan->syntax->kind == GAME_HISTORY && !plan->has_several_games &&
                            !plan_needs_move(plan) && !(plan->layout && plan->layout->last_move);
    *pattern = (ProvedPattern){0};
    return (!plan->is_joined || is_opening) && !(plan->slots >> SLOT_LENGTH & 1) && piles_in_game(plan) &&
           program_accepts(
               program, game->find_pattern(game->data, plan->question, piles_in_game(plan), sought, pattern));
}

/* Whether the first move to each value is the same from all large piles that have one remainder. */
static bool has_short_moves(const Program *program) {
    const MoveSet *const set = program->game->rule ? rule_fixed_moves(program->game->rule) : NULL;
    const Spans *const ranges = set && moves_are_spans(set) ? &set->included.spans : NULL;
    return ranges && ranges->count && !spans_are_endless(ranges) &&
           mpz_cmp_d(ranges->items[ranges->count - 1].last, latest_start) < 0;
}

/* False unless the tree reads the pile only by its remainder, mod one number. That starts as NULL. */
static bool find_modulus(const Expr *tree, const Expr **modulus) {
    if (!(expr_uses(tree) & USES_PILE))
        return true;
    if (tree->kind == EXPR_MODULO && tree->left->kind == EXPR_PILE && expr_is_constant(tree->right)) {
        const bool is_same = !*modulus || expr_equal(*modulus, tree->right);
        *modulus = tree->right;
        return is_same;
    }
    return tree->left && expr_members_are_constant(tree) && find_modulus(tree->left, modulus) &&
           find_modulus(tree->right, modulus);
}

static void hold_judged(Program *program, ProgramPlan *plan, const ProvedPattern *proved) {
    const Pattern *const pattern = proved->certificate ? &proved->certificate->pattern : NULL;
    const Expr *modulus = NULL;
    plan->is_joined = false;
    set_flag(&program->filler, "is_joined", false);
    if (piles_in_game(plan) > 1 || is_of_tuples(plan->syntax)) {
        hold_games(program, plan);
        return;
    }
    if (pattern && pattern_is_periodic(pattern) && mpz_cmp_d(pattern->preperiod, latest_start) < 0 &&
        mpz_cmp_d(pattern->period, latest_start) < 0)
        modulus = store_number(&program->store, pattern->period);
    else if (!proved->formula || !find_modulus(proved->formula, &modulus))
        modulus = NULL;
    /* Past this, a split leaves the same two values as the one whose smaller part is a period less. */
    if (pattern && pattern_is_periodic(pattern) && !(plan->win_slots & NEEDS_ALL_MOVES))
        set_word(&program->filler, "most_split", pattern_length(pattern));
    plan->period = !plan_needs_move(plan) || has_short_moves(program) ? modulus : NULL;
    hold_piles(program, plan);
}

static const char *quantity_of(const ProgramPlan *plan) {
    return asks_values(plan->question) ? "nim-values" : "outcomes";
}

void write_pile_formula(Program *program, const ProgramPlan *plan, const Expr *formula) {
    set_flag(&program->filler, "finds_values", asks_values(plan->question));
    set_flag(&program->filler, "ignores_pile", !(expr_uses(formula) & USES_PILE));
    set_string(&program->filler, "formula", code_of(program, formula));
    add_functions(program, "pile_formula");
}

static void write_game_formula(Program *program, const ProgramPlan *plan, const Expr *formula) {
    start_body(program, "statements");
    program->leaves.piles = "game";
    program->leaves.pile = (Operand){SPELL(program, "item", "game", "0"), natural_range(program)};
    for (size_t pile = 0; pile < piles_in_game(plan) && pile < MAX_VARIABLES; pile++)
        if (expr_variables(formula) >> pile & 1)
            program->leaves.variables[pile] =
                declare(program, usual_pile_name(pile),
                        (Operand){SPELL(program, "item", "game", formatted(program, "%zu", pile)),
                                  natural_range(program)});
    set_flag(&program->filler, "ignores_pile", expr_is_constant(formula));
    set_string(&program->filler, "formula", code_of(program, formula));
    add_functions(program, "game_formula");
    program->leaves.pile.code = "n";
}

bool by_formula(Program *program, ProgramPlan *plan) {
    ProvedPattern proved;
    if (!find_pattern(program, plan, SEEK_FORMULA, &proved) || !proved.formula ||
        proved.formula->size > LONGEST_FORMULA)
        return false;
    plan->domain = proved.domain;
    plan->about =
        formatted(program, "The formula for the %s is proved for every position.", quantity_of(plan));
    (is_of_tuples(plan->syntax) ? write_game_formula : write_pile_formula)(program, plan, proved.formula);
    hold_judged(program, plan, &proved);
    return true;
}

/* A long period of a fixed set is worked out, and not listed. */
bool by_period(Program *program, ProgramPlan *plan) {
    Filler *const filler = &program->filler;
    ProvedPattern proved;
    if (!find_pattern(program, plan, SEEK_CERTIFICATE, &proved) || !proved.certificate)
        return false;
    const Pattern *const pattern = &proved.certificate->pattern;
    const uint32_t *const values = pattern->values ? pattern->values : pattern->rising_values;
    const uint64_t length = pattern_length(pattern);
    const bool is_listed = values && length <= MOST_LISTED && mpz_cmp_ui(pattern->rise, UINT32_MAX) < 0;
    if (!mpz_sgn(pattern->period) ||
        (!is_listed && (!pattern_is_periodic(pattern) || length > MOST_TABULATED ||
                        !rule_fixed_moves(program->game->rule))))
        return false;
    set_flag(filler, "has_period", true);
    set_word(filler, "preperiod", mpz_get_ui(pattern->preperiod));
    set_word(filler, "period", mpz_get_ui(pattern->period));
    set_flag(filler, "rises", mpz_sgn(pattern->rise));
    set_word(filler, "rise", mpz_get_ui(pattern->rise));
    plan->about = formatted(program, "It is proved that the %s repeat every %s piles, from pile %s on%s.",
                            quantity_of(plan), SHOWN(pattern->period), SHOWN(pattern->preperiod),
                            mpz_sgn(pattern->rise) ? ", with a rise" : "");
    for (uint64_t pile = 0; is_listed && pile < length; pile++)
        text_add_word(next_item(hole(filler, "values")), values[pile]);
    if (!is_listed)
        write_takes(program, plan->syntax);
    add_functions(program, is_listed ? "listed_period" : "pile_table");
    hold_judged(program, plan, &proved);
    return true;
}

/* False if it is too large. The hole "weights" is the caller's to set. */
static bool write_automaton(Program *program, ProgramPlan *plan, const Automaton *automaton) {
    Filler *const filler = &program->filler;
    const Numeration numeration = automaton->numeration;
    if ((size_t)automaton->count * (automaton->letters + 1) > MOST_LISTED)
        return false;
    for (uint32_t state = 0; state < automaton->count; state++) {
        text_add_word(next_item(hole(filler, "values")), automaton->labels[state]);
        for (uint32_t letter = 0; letter < automaton->letters; letter++)
            text_add_word(next_item(hole(filler, "next")), automaton_step(automaton, state, letter));
    }
    set_word(filler, "letters", automaton->letters);
    set_word(filler, "base", numeration.digits - numeration.is_quadratic);
    set_flag(filler, "is_quadratic", numeration.is_quadratic);
    plan->about = formatted(program, "It is proved that an automaton gives the %s, from the digits in %s.",
                            quantity_of(plan), numeration_name(numeration).text);
    add_functions(program, "read_digits_in_step");
    return true;
}

static void add_weight(Program *program, uint32_t weight) {
    text_add_word(next_item(hole(&program->filler, "weights")), weight);
}

bool by_automaton(Program *program, ProgramPlan *plan) {
    ProvedPattern proved;
    if (!find_pattern(program, plan, SEEK_AUTOMATON, &proved) || !proved.automaton)
        return false;
    for (size_t pile = 0; pile < piles_in_game(plan); pile++)
        add_weight(program, track_weight(proved.automaton, place_variable(pile)));
    if (!write_automaton(program, plan, proved.automaton))
        return false;
    add_functions(program, is_of_tuples(plan->syntax) ? "game_by_automaton" : "pile_by_automaton");
    hold_judged(program, plan, &proved);
    return true;
}

/* A program's state has the last move and the turn, where the automaton has places only for those that the
 * rule reads. */
bool by_joined_automaton(Program *program, ProgramPlan *plan) {
    const ProgramGame *const game = program->game;
    const Syntax *const syntax = plan->syntax;
    size_t place = plan->piles_in_part;
    ProvedPattern proved = {0};
    if (!plan->is_joined || plan->is_sum || !place || place + 2 > MOST_PLACES || syntax_splits(syntax) ||
        plan->slots >> SLOT_LENGTH & 1 ||
        !program_accepts(program,
                         game->find_pattern(game->data, plan->question, place, SEEK_JOINED, &proved)) ||
        !proved.automaton)
        return false;
    for (size_t pile = 0; pile < place; pile++)
        add_weight(program, track_weight(proved.automaton, place_variable(pile)));
    if (syntax->kind == GAME_HISTORY) {
        add_weight(program, syntax->reads_last ? track_weight(proved.automaton, place_variable(place++)) : 0);
        add_weight(program, syntax->reads_turn ? track_weight(proved.automaton, place_variable(place)) : 0);
    }
    if (!write_automaton(program, plan, proved.automaton))
        return false;
    add_functions(program, "game_by_automaton");
    if (plan_needs_move(plan))
        write_moves(program, syntax);
    join_games(program, plan, plan_needs_move(plan));
    hold_games(program, plan);
    return true;
}
