#include "proof/advice.h"

#include "base/budget.h"
#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"
#include "proof/automata/subsets.h"
#include "proof/automata/translate.h"
#include "proof/least_failure.h"
#include "proof/own_induction.h"

/* A position that satisfies `given`, has a move that satisfies `with`, and none that satisfies `without`. */
typedef struct {
    const Expr *given, *with, *without;
    size_t places;
} FaultyPosition;

/* A NULL relation is the game's. */
static Status lacks_by_relation(const ProvedFormula *proved, const Relation *relation, FaultyPosition fault,
                                Numeration numeration, bool *lacks) {
    TREE_STORE(store, proved->context, proved->game.arguments);
    POOL(pool, proved->context, numeration);
    ExprBuilder *const builder = &store.builder;
    Relation own;
    Integers least = {0};
    if (!relation)
        TRY(relation_of(&store, proved->game, proved->piles, &own));
    relation = relation ? relation : &own;
    if (relation->places != relation->piles)
        return UNDECIDED(proved->context, "the formula says nothing of a game that is under way");
    const Expr *const whole = store_keep(
        &store, NODE(AND, NODE(AND, COPY(fault.given), some_move_where(builder, relation, fault.with)),
                     NODE(NOT, some_move_where(builder, relation, fault.without), NULL)));
    TRY(builder->status);
    const Status status = find_least_solution(&pool, whole, fault.places, &least);
    *lacks = !least.count;
    integers_free(proved->context, &least);
    return status;
}

/* The automaton of one pile's moves reads more kinds of item than a relation holds. */
static Status lacks_by_pile_moves(const ProvedFormula *proved, FaultyPosition fault, bool *lacks) {
    POOL(pool, proved->context, proved->numeration);
    Translator translator = translator_for(&pool, (Scope){0});
    const Automaton *const moves = automaton_of_moves(&pool, proved->game);
    const Automaton *const given =
        translate_condition(&translator, automaton_constant(&pool, true), fault.given);
    const Automaton *some[2];
    for (size_t i = 0; i < 2; i++)
        some[i] = automaton_exists(
            &pool,
            automaton_and(&pool, moves,
                          translate_condition(&translator, moves, i ? fault.without : fault.with)),
            1U << TRACK_LEFT);
    const Automaton *const faults = automaton_and_not(&pool, automaton_and(&pool, given, some[0]), some[1]);
    *lacks = faults && automaton_accepts_nothing(faults);
    return pool.status;
}

static Status lacks_fault(const ProvedFormula *proved, const Relation *relation, FaultyPosition fault,
                          bool *lacks) {
    const Attempt attempt = attempt_begin(proved->context, NO_STEP_LIMIT);
    bool is_decided;
    TRY(attempt_end(proved->context, attempt, lacks_by_relation(proved, relation, fault, IN_BASE(0), lacks),
                    &is_decided));
    if (is_decided)
        return OK;
    return !relation && proved->piles == 1 && proved->game.syntax->kind == GAME_SUBTRACTION
               ? lacks_by_pile_moves(proved, fault, lacks)
               : lacks_by_relation(proved, relation, fault, proved->numeration, lacks);
}

static const Expr *formula_after_move(TreeStore *store, const ProvedFormula *proved) {
    const Expr *left[MAX_VARIABLES] = {0};
    for (size_t pile = 0; pile < proved->piles; pile++)
        left[place_variable(pile)] = store_keep(store, build_variable(&store->builder, next_variable(pile)));
    return store_keep(store, build_filled_in(&store->builder, proved->formula, left));
}

/* In misère play a position with no move wins, and needs no advice. */
static Status check_moves(TreeStore *store, const ProvedFormula *proved, const Expr *chosen, bool *holds) {
    ExprBuilder *const builder = &store->builder;
    const bool of_values = !expr_is_condition(proved->formula);
    const Expr *const after = formula_after_move(store, proved);
    const Expr *const target = store_keep(store, build_variable(builder, place_variable(proved->piles)));
    const FaultyPosition fault = {
        store_keep(store, of_values ? NODE(LESS, COPY(target), COPY(proved->formula))
                                    : NODE(NOT, COPY(proved->formula), NULL)),
        store_keep(store, NODE(EQUAL, NUMBER(0), NUMBER(0))),
        store_keep(store,
                   NODE(AND, COPY(chosen), of_values ? NODE(EQUAL, COPY(after), COPY(target)) : COPY(after))),
        proved->piles + of_values};
    TRY(builder->status);
    return fault.places > MOST_PLACES ? OK : lacks_fault(proved, NULL, fault, holds);
}

/* The pairs of positions are the moves of a game in which any move is allowed. One pile may only fall. */
static Status check_gaps(TreeStore *store, const ProvedFormula *proved, const Expr *gaps, bool *holds) {
    ExprBuilder *const builder = &store->builder;
    const bool of_values = !expr_is_condition(proved->formula);
    const Expr *const after = formula_after_move(store, proved);
    const Expr *const always = store_keep(store, NODE(EQUAL, NUMBER(0), NUMBER(0)));
    const Expr *const never = store_keep(store, NODE(EQUAL, NUMBER(0), NUMBER(1)));
    const Expr *const given = of_values ? always : proved->formula;
    const Expr *const falls = store_keep(
        store, NODE(LESS, build_variable(builder, TRACK_LEFT), build_variable(builder, TRACK_PILE)));
    const bool only_falls = proved->piles == 1 && proved->game.syntax->kind == GAME_SUBTRACTION;
    MoveCase any = {(unsigned)low_bits(proved->piles), only_falls ? falls : always};
    const Expr *const is_outside =
        store_keep(store, NODE(AND, of_values ? NODE(EQUAL, COPY(after), COPY(proved->formula)) : COPY(after),
                               NODE(NOT, COPY(gaps), NULL)));
    TRY(builder->status);
    TRY(lacks_fault(proved, NULL, (FaultyPosition){given, gaps, never, proved->piles}, holds));
    return *holds ? lacks_fault(proved, &(Relation){proved->piles, proved->piles, NULL, &any, 1},
                                (FaultyPosition){given, is_outside, never, proved->piles}, holds)
                  : OK;
}

Status check_advice(const ProvedFormula *proved, AdviceKind kind, const Expr *condition, bool *holds) {
    TREE_STORE(store, proved->context, NULL);
    *holds = false;
    const Status status = (kind == ADVICE_MOVES ? check_moves : check_gaps)(&store, proved, condition, holds);
    *holds = *holds && status == OK;
    return status;
}
