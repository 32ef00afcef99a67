#include "rule/turns.h"

#include "expr/build.h"
#include "expr/growth.h"
#include "expr/regularity.h"
#include "rule/arrows/arrows.h"

/* A longer floor or cycle makes too many states to be of use. */
enum { LONGEST = 1 << 12 };

typedef struct {
    ExprBuilder builder;
    const Integers *arguments;
    Regularity *regularity; /* with the turn as its pile */
    uint64_t floor;
} TurnWalk;

/* A number that repeats, as turn % 3 does, or that settles, as min(turn, 5) does. */
static bool add_number(TurnWalk *walk, const Expr *of_pile, const Expr *of_index) {
    Context *const context = walk->builder.context;
    TREND(trend);
    if (trend_of(&(TrendScope){context, walk->arguments, NULL}, of_pile, &trend) && !mpz_sgn(trend.rise)) {
        mpz_lcm(walk->regularity->period, walk->regularity->period, trend.period);
        return true;
    }
    for (uint64_t floor = 1; floor <= LONGEST; floor *= 2)
        if (is_exact(
                growth_of(&(GrowthScope){context, walk->arguments, USES_INDEX, (double)floor, 0}, of_index)
                    .value)) {
            walk->floor = max_word(walk->floor, floor);
            return true;
        }
    return false;
}

/* For a tree that reads nothing but the turn and parameters. */
static Status add_whole(TurnWalk *walk, const Expr *tree, bool *repeats) {
    Expr *const of_pile = build_with_variable(&walk->builder, tree, ARGUMENT_TURN, EXPR_PILE);
    Expr *const of_index = build_with_variable(&walk->builder, tree, ARGUMENT_TURN, EXPR_INDEX);
    Status status = walk->builder.status;
    *repeats = status == OK && (expr_is_condition(tree) || add_number(walk, of_pile, of_index));
    if (status == OK && expr_is_condition(tree))
        status = regularity_add(walk->regularity, of_pile, walk->arguments, NULL);
    expr_free(walk->builder.context, of_pile);
    expr_free(walk->builder.context, of_index);
    return status;
}

static Status add_tree(TurnWalk *walk, const Expr *tree);

/* Sums and products keep remainders, whatever else they read. */
static Status add_dividend(TurnWalk *walk, const Expr *tree) {
    if (tree->kind != EXPR_ADD && tree->kind != EXPR_SUBTRACT && tree->kind != EXPR_MULTIPLY)
        return tree->kind == EXPR_PARAMETER ? OK : add_tree(walk, tree);
    TRY(add_dividend(walk, tree->left));
    return add_dividend(walk, tree->right);
}

static bool is_fixed_modulus(const TurnWalk *walk, const Expr *tree, mpz_ptr modulus) {
    return !expr_reads_parameter(tree, ARGUMENT_LAST) && !expr_reads_parameter(tree, ARGUMENT_TURN) &&
           expr_constant_value(walk->builder.context, tree, walk->arguments, modulus) && mpz_sgn(modulus) > 0;
}

/* A tree repeats if it does so as a whole, or if each of its operands does. */
static Status add_tree(TurnWalk *walk, const Expr *tree) {
    if (!walk->regularity->known || !expr_reads_parameter(tree, ARGUMENT_TURN))
        return OK;
    bool repeats = false;
    if (expr_is_constant(tree) && tree->kind != EXPR_BRANCHES && !expr_reads_parameter(tree, ARGUMENT_LAST))
        TRY(add_whole(walk, tree, &repeats));
    if (repeats)
        return OK;
    INTEGER(modulus);
    if (tree->kind == EXPR_MODULO && is_fixed_modulus(walk, tree->right, modulus)) {
        mpz_lcm(walk->regularity->period, walk->regularity->period, modulus);
        return add_dividend(walk, tree->left);
    }
    walk->regularity->known = tree->left != NULL;
    TRY(add_tree(walk, tree->left));
    for (size_t i = 0; i < tree->member_count; i++) {
        TRY(add_tree(walk, tree->members[i].first));
        TRY(add_tree(walk, tree->members[i].last));
    }
    return add_tree(walk, tree->right);
}

static Status add_items(TurnWalk *walk, const Item *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        TRY(add_tree(walk, items[i].first));
        TRY(add_tree(walk, items[i].second));
        TRY(add_tree(walk, items[i].condition));
        TRY(add_items(walk, items[i].sources, items[i].source_count));
        const Result *const nest = items[i].nest;
        for (size_t loop = 0; nest && loop < nest->loop_count; loop++)
            TRY(add_items(walk, nest->loops[loop].sources, nest->loops[loop].source_count));
        TRY(add_tree(walk, nest ? nest->condition : NULL));
    }
    return OK;
}

Status find_turn_cycle(Context *context, Definition game, TurnCycle *turns) {
    *turns = (TurnCycle){0, 1};
    if (game.syntax->kind != GAME_HISTORY || !game.syntax->reads_turn)
        return OK;
    REGULARITY(context, regularity);
    TurnWalk walk = {{.context = context}, game.arguments, &regularity, 0};
    for (size_t i = 0; i < game.syntax->clause_count; i++) {
        const ClauseSyntax *const clause = &game.syntax->clauses[i];
        TRY(add_tree(&walk, clause->condition));
        TRY(add_items(&walk, clause->items, clause->count));
    }
    regularity_finish(&regularity);
    const Spans *const zones = &regularity.zones;
    turns->floor = max_word(
        walk.floor, zones->count ? clamp_to_word(zones->items[zones->count - 1].last, LONGEST + 1) : 0);
    turns->cycle = clamp_to_word(regularity.period, LONGEST + 1);
    if (!regularity.known || turns->floor > LONGEST || turns->cycle > LONGEST)
        turns->cycle = 0;
    return OK;
}
