#include "proof/own_induction.h"

#include "base/bits.h"
#include "proof/divisor_bounds.h"
#include "proof/least_failure.h"

enum { OF_GAME = USES_VALUE | USES_OUTCOME, SMALLER_VALUE = MAX_VARIABLES - 1 };

static bool is_subject(const Expr *tree) {
    return tree->kind == EXPR_VALUE || tree->kind == EXPR_LOSING ||
           (tree->kind == EXPR_NOT && tree->left->kind == EXPR_LOSING);
}

bool gives_every_value(const Expr *claim) {
    return (claim->kind == EXPR_IFF || claim->kind == EXPR_EQUAL) &&
           ((is_subject(claim->left) && !(claim->right->uses & OF_GAME)) ||
            (is_subject(claim->right) && !(claim->left->uses & OF_GAME)));
}

static Expr *for_some(ExprBuilder *builder, unsigned variable, Expr *body) {
    Expr *const some = NODE(SOME, body, NULL);
    if (some)
        some->parameter = variable;
    return some;
}

/* What must hold of the position that a move leaves: the tree, or with `before`, that comparison of it and
 * the tree. With no tree, any move will do. `both` is NULL, or a condition on the places and what is left of
 * them. */
typedef struct {
    const Expr *tree;
    ExprKind comparison;
    const Expr *before, *both;
} Landing;

/* What is left gets variables that nothing else binds. */
static Expr *some_move_of_case(ExprBuilder *builder, const MoveCase *move, Landing landing) {
    Expr left[MOST_PLACES];
    const Expr *for_next[MAX_VARIABLES] = {0};
    const Expr *for_places[MAX_VARIABLES] = {0};
    Expr *changes = NULL;
    for (unsigned rest = move->changed; rest; rest &= rest - 1) {
        const unsigned place = lowest_bit(rest);
        left[place] =
            (Expr){EXPR_VARIABLE, USES_VARIABLE, .size = 1, .parameter = FIRST_SPARE_VARIABLE + place};
        for_next[next_variable(place)] = for_places[place_variable(place)] = &left[place];
        Expr *const differs =
            NODE(UNEQUAL, COPY(&left[place]), build_variable(builder, place_variable(place)));
        changes = changes ? NODE(OR, changes, differs) : differs;
    }
    Expr *holds = NODE(AND, build_filled_in(builder, move->condition, for_next), changes);
    if (landing.both) {
        for (unsigned rest = ~move->changed & (unsigned)low_bits(MOST_PLACES); rest; rest &= rest - 1) {
            const unsigned place = lowest_bit(rest);
            left[place] = (Expr){EXPR_VARIABLE, USES_VARIABLE, .size = 1, .parameter = place_variable(place)};
            for_next[next_variable(place)] = &left[place];
        }
        holds = NODE(AND, holds, build_filled_in(builder, landing.both, for_next));
    }
    if (landing.tree) {
        Expr *const after = build_filled_in(builder, landing.tree, for_places);
        holds = NODE(AND, holds,
                     landing.before ? build_node(builder, landing.comparison, COPY(landing.before), after)
                                    : after);
    }
    for (unsigned rest = move->changed; rest; rest &= rest - 1) {
        const Expr *const own = &left[lowest_bit(rest)];
        holds = for_some(builder, own->parameter, NODE(AND, NODE(LESS_EQUAL, NUMBER(0), COPY(own)), holds));
    }
    return holds;
}

static Expr *some_move(ExprBuilder *builder, const Relation *relation, Landing landing) {
    Expr *any = NODE(EQUAL, NUMBER(0), NUMBER(1));
    for (size_t i = 0; i < relation->count; i++)
        any = NODE(OR, any, some_move_of_case(builder, &relation->cases[i], landing));
    return relation->has_ended ? NODE(AND, NODE(NOT, COPY(relation->has_ended), NULL), any) : any;
}

Expr *some_move_where(ExprBuilder *builder, const Relation *relation, const Expr *condition) {
    return some_move(builder, relation, (Landing){.both = condition});
}

/* The game's moves lie between these, which are mostly the same. */
typedef struct {
    const Relation *fewer, *more;
} Moves;

/* With the relations the other way round, it says where the position may win, and not where it must. */
static Expr *wins_by(ExprBuilder *builder, Moves moves, Convention convention, const Expr *loses) {
    Expr *const wins = some_move(builder, moves.fewer, (Landing){.tree = loses});
    return convention == CONVENTION_MISERE
               ? NODE(OR, wins, NODE(NOT, some_move(builder, moves.more, (Landing){.tree = NULL}), NULL))
               : wins;
}

static Expr *wrong_outcome(ExprBuilder *builder, Moves moves, Convention convention, const Expr *loses) {
    Expr *const must_win = wins_by(builder, moves, convention, loses);
    if (moves.fewer == moves.more)
        return NODE(IFF, COPY(loses), must_win);
    return NODE(OR,
                NODE(AND, COPY(loses), wins_by(builder, (Moves){moves.more, moves.fewer}, convention, loses)),
                NODE(NOT, NODE(OR, COPY(loses), must_win), NULL));
}

static bool grows_as_count(const Expr *value) {
    return value && value->uses && !expr_is_condition(value) && value->kind != EXPR_MODULO &&
           (expr_counts_digits(value->kind) || grows_as_count(value->left) || grows_as_count(value->right));
}

/* It is negative, or some move keeps it, or no move reaches some smaller value. Automata compare a count only
 * with another, so there the smaller value is a bit length, as every number from 0 up is. */
static Expr *wrong_value(ExprBuilder *builder, Moves moves, const Expr *value) {
    Expr any = {EXPR_VARIABLE, USES_VARIABLE, .size = 1, .parameter = SMALLER_VALUE};
    const Expr length = {EXPR_BITLENGTH, USES_VARIABLE, .size = 2, .left = &any};
    const Expr *const smaller = grows_as_count(value) ? &length : &any;
    Expr *const is_smaller =
        NODE(AND, NODE(LESS_EQUAL, NUMBER(0), COPY(&any)), NODE(LESS, COPY(smaller), COPY(value)));
    Expr *const is_missed =
        NODE(NOT, some_move(builder, moves.fewer, (Landing){value, EXPR_EQUAL, smaller, NULL}), NULL);
    Expr *const is_kept = some_move(builder, moves.more, (Landing){value, EXPR_EQUAL, value, NULL});
    return NODE(OR, NODE(OR, NODE(LESS, COPY(value), NUMBER(0)), is_kept),
                for_some(builder, SMALLER_VALUE, NODE(AND, is_smaller, is_missed)));
}

static Expr *signed_number(ExprBuilder *builder, int64_t word) {
    INTEGER(number);
    mpz_set_si(number, word);
    return BIG(number);
}

static Expr *ascent_of(ExprBuilder *builder, const Relation *relation, const Descent *descent) {
    Expr *measure = NUMBER(0);
    for (size_t place = 0; place < relation->places; place++)
        measure = NODE(ADD, measure,
                       NODE(MULTIPLY, signed_number(builder, descent->weights[place]),
                            build_variable(builder, place_variable(place))));
    if (builder->status != OK)
        return measure;
    Expr *const rises = some_move(builder, relation, (Landing){measure, EXPR_LESS_EQUAL, measure, NULL});
    Expr *const is_low = NODE(LESS, measure, signed_number(builder, descent->floor));
    return NODE(OR, rises, NODE(AND, is_low, some_move(builder, relation, (Landing){.tree = NULL})));
}

const Expr *claimed_formula(TreeStore *store, const Expr *claim) {
    ExprBuilder *const builder = &store->builder;
    const Expr *const subject = is_subject(claim->left) ? claim->left : claim->right;
    const Expr *const formula = subject == claim->left ? claim->right : claim->left;
    assert(gives_every_value(claim));
    return subject->kind == EXPR_NOT ? store_keep(store, NODE(NOT, COPY(formula), NULL)) : formula;
}

Status find_wrong_claim(const OwnInduction *induction, Numeration numeration, Integers *least) {
    TREE_STORE(store, induction->context, induction->arguments);
    POOL(pool, induction->context, numeration);
    ExprBuilder *const builder = &store.builder;
    const size_t piles = induction->piles;
    Relation relation;
    TRY(relation_of(&store, induction->game, piles, &relation));
    if (relation.places != relation.piles)
        return UNDECIDED(induction->context, "the claim says nothing of a game that is under way");
    const Moves moves = {enclosing_relation(&store, &relation, false),
                         enclosing_relation(&store, &relation, true)};
    const Expr *const formula = about_places(&store, claimed_formula(&store, induction->claim), piles);
    TRY(builder->status);
    const Expr *const wrong = store_keep(
        &store, expr_is_condition(formula) ? wrong_outcome(builder, moves, induction->convention, formula)
                                           : wrong_value(builder, moves, formula));
    const Expr *const ascent = store_keep(&store, ascent_of(builder, moves.more, induction->descent));
    TRY(builder->status);
    TRY(find_least_solution(&pool, ascent, piles, least));
    if (least->count)
        return UNDECIDED(induction->context, "play isn't seen to end");
    TRY(find_least_solution(&pool, wrong, piles, least));
    return least->count && moves.fewer != moves.more
               ? UNDECIDED(induction->context, "automata know too little of divisors to prove it")
               : OK;
}
