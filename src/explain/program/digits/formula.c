/* A program that evaluates a closed form. */
#include "analysis/quotient.h"
#include "explain/program/digits/solver.h"
#include "explain/program/notation.h"
#include "expr/build.h"
#include "games/theorems.h"

/* The first winning move from a pile that wins. */
typedef struct {
    Expr *take, *split; /* NULL if there is no formula, and if no move splits */
    bool is_periodic;   /* with the outcomes, from `floor` on */
    mpz_srcptr floor;
} MoveFormula;

/* It takes over the tree, and puts `pile` in the place of n. */
static Expr *at_pile(ExprBuilder *builder, Expr *tree, const Expr *pile) {
    Expr *const result = tree ? build_substitution(builder, tree, EXPR_PILE, pile) : NULL;
    expr_free(builder->context, tree);
    return result;
}

static void build_theorem_move(ExprBuilder *builder, const Rule *rule, const Expr *pile, MoveFormula *move) {
    CLOSED_FORM(form);
    if (!find_closed_form(builder->context, rule, &form) || !form.theorem->winning_take)
        return;
    Expr *const take = form.theorem->winning_take(builder, &form);
    move->is_periodic = move->is_periodic && (mpz_sgn(form.period) || !(expr_uses(take) & USES_PILE));
    move->take = at_pile(builder, take, pile);
    if (form.theorem->winning_split)
        move->split = at_pile(builder, form.theorem->winning_split(builder), pile);
}

/* Follows the reductions down to a theorem. `pile` is what n has become on the way. */
static void build_move(ExprBuilder *builder, const Rule *rule, const Certificate *certificate,
                       const Expr *pile, MoveFormula *move) {
    if (certificate->argument == ARGUMENT_THEOREM)
        build_theorem_move(builder, rule, pile, move);
    if (!certificate->inner || !certificate_is_derived(certificate))
        return;
    const bool is_shift = certificate->argument == ARGUMENT_MISERE_SHIFT;
    mpz_srcptr constant = certificate->constant;
    Expr *const inner_pile =
        build_node(builder, is_shift ? EXPR_SUBTRACT : EXPR_DIVIDE, COPY(pile), BIG(constant));
    Rule smaller;
    rule_init(&smaller);
    if (!is_shift && builder->status == OK)
        builder->status = rule_divide(builder->context, rule, constant, &smaller);
    if (builder->status == OK)
        build_move(builder, is_shift ? rule : &smaller, certificate->inner, inner_pile, move);
    rule_free(builder->context, &smaller);
    expr_free(builder->context, inner_pile);
    if (move->take)
        move->take = is_shift ? IF(NODE(LESS, COPY(pile), BIG(constant)), NUMBER(0), move->take)
                              : NODE(MULTIPLY, move->take, BIG(constant));
    if (is_shift && mpz_cmp(constant, move->floor) > 0)
        move->floor = constant;
}

/* In C the solver gives a string of digits. The formula may be NULL. */
static void set_number(Program *program, const char *name, const Expr *formula, bool in_words) {
    if (!formula)
        return;
    const char *const code = code_of_pile_formula(program, formula, in_words);
    set_string(&program->filler, name, in_words ? SPELL(program, "digits_of_number", code) : code);
}

static void write_formulas(Program *program, const Pattern *pattern, const MoveFormula *move) {
    INTEGER(length);
    mpz_add(length, move->floor, pattern->period);
    const bool has_stand_in = move->is_periodic && mpz_cmp_ui(length, LARGEST_STAND_IN) < 0;
    set_flag(&program->filler, "has_stand_in", has_stand_in);
    if (has_stand_in)
        set_stand_in(program, mpz_get_ui(move->floor), mpz_get_ui(pattern->period));
    set_string(&program->filler, "loses", code_of_pile_formula(program, pattern->formula, has_stand_in));
    set_number(program, "take", move->take, has_stand_in);
    set_number(program, "split", move->split, has_stand_in);
    add_functions(program, "formula");
}

Status write_by_formula(Program *program, const Rule *rule, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    ExprBuilder builder = {.context = program->context};
    MoveFormula move = {.is_periodic = pattern_is_periodic(pattern), .floor = pattern->preperiod};
    if (program->with_move) {
        Expr *const pile = build_pile(&builder);
        build_move(&builder, rule, certificate, pile, &move);
        expr_free(program->context, pile);
    }
    if (builder.status == OK && pattern->formula && (move.take || !program->with_move))
        write_formulas(program, pattern, &move);
    expr_free(program->context, move.take);
    expr_free(program->context, move.split);
    return builder.status;
}
