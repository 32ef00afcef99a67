/* A program that evaluates a closed form. */
#include "explain/program/notation.h"
#include "expr/build.h"
#include "proof/theorems.h"

/* Moves are written with these. They all use `builder`. */
#define PILE_IN_PLAY build_copy(builder, pile)
#define CONSTANT(integer) build_number(builder, integer)
#define SMALL(word) CONSTANT(WORD(word))
#define APPLY(kind, left, right) build_node(builder, EXPR_##kind, left, right)
#define CHOOSE(condition, yes, no) APPLY(IF, condition, APPLY(BRANCHES, yes, no))
#define IS_MULTIPLE(number, word) APPLY(EQUAL, APPLY(MODULO, number, SMALL(word)), SMALL(0))

/* The first winning move from a pile that wins. */
typedef struct {
    Expr *take, *split; /* NULL if there is no formula, and if no move splits */
    bool is_periodic;   /* with the outcomes, from `floor` on */
    mpz_srcptr floor;
} MoveFormula;

/* The least amount from `least` up that leaves less than `least`. It takes over `rest`. */
static Expr *down_to_first_block(ExprBuilder *builder, Expr *rest, mpz_srcptr least) {
    INTEGER(last_loss);
    mpz_sub_ui(last_loss, least, 1);
    return mpz_sgn(last_loss) ? APPLY(MAX, CONSTANT(least), APPLY(SUBTRACT, rest, CONSTANT(last_loss)))
                              : rest;
}

/* docs/proofs.md gives the nim-values, from which these follow. */
static Expr *theorem_take(ExprBuilder *builder, const Shape *shape, const Expr *pile) {
    INTEGER(period);
    theorem_period(shape, period);
    const bool is_short = mpz_cmp_ui(period, 3) <= 0;
#define REST APPLY(MODULO, PILE_IN_PLAY, CONSTANT(period))
    switch (shape->kind) {
    case SHAPE_RANGE: return down_to_first_block(builder, REST, shape->least);
    case SHAPE_ENDLESS_RANGE: return down_to_first_block(builder, PILE_IN_PLAY, shape->least);
    case SHAPE_PAIR:
        if (mpz_cmp(period, shape->greatest) < 0) /* the larger move acts as the smaller does */
            return CONSTANT(shape->least);
        return CHOOSE(IS_MULTIPLE(APPLY(DIVIDE, REST, CONSTANT(shape->least)), 2), CONSTANT(shape->greatest),
                      CONSTANT(shape->least));
    case SHAPE_ONE_TWO_K:
        return is_short
                   ? REST
                   : CHOOSE(IS_MULTIPLE(REST, 3), CONSTANT(shape->greatest), APPLY(MODULO, REST, SMALL(3)));
    case SHAPE_POWERS: return is_short ? REST : CHOOSE(IS_MULTIPLE(REST, 2), CONSTANT(shape->base), SMALL(1));
    case SHAPE_HALVES:
        return APPLY(SUBTRACT, APPLY(ADD, PILE_IN_PLAY, SMALL(1)),
                     APPLY(POWER, SMALL(2), APPLY(SUBTRACT, APPLY(BITLENGTH, PILE_IN_PLAY, NULL), SMALL(1))));
    case SHAPE_PROPER_DIVISORS: return SMALL(1);
    case SHAPE_LASKER: return CHOOSE(IS_MULTIPLE(PILE_IN_PLAY, 2), SMALL(0), PILE_IN_PLAY);
    case SHAPE_GENERAL:
    case SHAPE_FIXED_SET:
    case SHAPE_CLAUSES:
    case SHAPE_OCTAL:
    case SHAPE_GRUNDY:
    case SHAPE_WYTHOFF:
    case SHAPE_EUCLID:
    case SHAPE_GREEDY:
    case SHAPE_MEMORY: break;
    }
    return NULL;
}

/* Follows the reductions down to a theorem. `pile` is what n has become on the way. */
static void build_move(ExprBuilder *builder, const Certificate *certificate, const Expr *pile,
                       MoveFormula *move) {
    const ShapeKind shape = certificate->theorem.kind;
    if (certificate->argument == ARGUMENT_THEOREM) {
        move->take = theorem_take(builder, &certificate->theorem, pile);
        move->is_periodic = shape != SHAPE_ENDLESS_RANGE && shape != SHAPE_HALVES && shape != SHAPE_LASKER;
        if (shape == SHAPE_LASKER) /* only equal parts have equal values */
            move->split =
                CHOOSE(IS_MULTIPLE(PILE_IN_PLAY, 2), APPLY(DIVIDE, PILE_IN_PLAY, SMALL(2)), SMALL(0));
        return;
    }
    if (!certificate_is_derived(certificate))
        return;
    const bool is_shift = certificate->argument == ARGUMENT_MISERE_SHIFT;
    mpz_srcptr constant = certificate->constant;
    Expr *const inner_pile =
        build_node(builder, is_shift ? EXPR_SUBTRACT : EXPR_DIVIDE, PILE_IN_PLAY, CONSTANT(constant));
    build_move(builder, certificate->inner, inner_pile, move);
    expr_free(builder->context, inner_pile);
    if (move->take)
        move->take = is_shift ? CHOOSE(APPLY(LESS, PILE_IN_PLAY, CONSTANT(constant)), SMALL(0), move->take)
                              : APPLY(MULTIPLY, move->take, CONSTANT(constant));
    if (is_shift && mpz_cmp(constant, move->floor) > 0)
        move->floor = constant;
}

/* Sets a hole to a formula for a number, which in C is then a string of digits. The formula may be NULL. */
static void set_number(Program *program, const char *name, Dialect dialect, const NamedNumbers *named,
                       const Expr *formula) {
    if (!formula)
        return;
    Text *const code = hole(&program->filler, name);
    if (dialect == DIALECT_WORDS)
        need_helper(&program->filler, "numeral");
    text_add_string(code, dialect == DIALECT_WORDS ? "numeral(" : "");
    write_formula(program, code, dialect, named, formula);
    text_add_string(code, dialect == DIALECT_WORDS ? ")" : "");
}

static void write_formulas(Program *program, const Pattern *pattern, const MoveFormula *move) {
    INTEGER(length);
    mpz_add(length, move->floor, pattern->period);
    const bool has_stand_in = move->is_periodic && mpz_cmp_ui(length, LARGEST_STAND_IN) < 0;
    const Dialect dialect = program->is_python ? DIALECT_PYTHON
                            : has_stand_in     ? DIALECT_WORDS
                                               : DIALECT_DIGITS;
    if (!can_write_formula(dialect, pattern->formula) || !can_write_formula(dialect, move->take) ||
        !can_write_formula(dialect, move->split))
        return;
    NamedNumbers named = {0};
    set_string(&program->filler, "constants", "");
    name_long_numbers(program, &named, pattern->formula);
    name_long_numbers(program, &named, move->take);
    set_flag(&program->filler, "has_stand_in", has_stand_in);
    if (has_stand_in)
        set_stand_in(program, mpz_get_ui(move->floor), mpz_get_ui(pattern->period));
    write_formula(program, hole(&program->filler, "loses"), dialect, &named, pattern->formula);
    set_number(program, "take", dialect, &named, move->take);
    set_number(program, "split", dialect, &named, move->split);
    write_solver(program, "formula");
}

Status write_by_formula(Program *program, const Rule *rule, const Certificate *certificate) {
    (void)rule;
    const Pattern *const pattern = &certificate->pattern;
    ExprBuilder builder = {.context = program->context};
    MoveFormula move = {.is_periodic = pattern_is_periodic(pattern), .floor = pattern->preperiod};
    if (program->with_move) {
        Expr *const pile = build_pile(&builder);
        build_move(&builder, certificate, pile, &move);
        expr_free(program->context, pile);
    }
    if (builder.status == OK && pattern->formula && (move.take || !program->with_move))
        write_formulas(program, pattern, &move);
    expr_free(program->context, move.take);
    expr_free(program->context, move.split);
    return builder.status;
}
