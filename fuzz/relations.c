/* A game's relation, as automata, against its moves; and what those automata say of measures and strips. Play
 * need not end. */
#include "proof/automata/induction.h"
#include "support/small_game.h"

enum { BUILD_STEPS = 1 << 21 };

/* By track: the places, and what a move leaves. */
typedef struct {
    int numbers[MAX_TRACKS];
} SmallMove;

static SmallMove move_between(const SmallGame *game, const int64_t *places, const int *left) {
    SmallMove move = {{0}};
    for (size_t place = 0; place < game->places; place++) {
        move.numbers[place_variable(place)] = (int)places[place];
        move.numbers[next_variable(place)] = left[place];
    }
    return move;
}

static bool is_accepted(const SmallGame *game, const MoveAutomata *moves, const int64_t *places,
                        const int *left) {
    const SmallMove move = move_between(game, places, left);
    unsigned changed = 0;
    for (size_t place = 0; place < game->places; place++)
        changed |= (unsigned)(left[place] != places[place]) << place;
    for (const MoveGroup *group = moves->groups; group < moves->groups + moves->count; group++)
        if (!(changed & ~group->changed) && label_at_small(group->automaton, move.numbers))
            return true;
    return false;
}

static bool is_listed(const SmallGame *game, const Truth *listed, const int *left) {
    for (int i = 0; i < listed->move_count; i++)
        if (memcmp(listed->moves[i].after.piles, left, game->places * sizeof *left) == 0)
            return true;
    return false;
}

static void assert_moves_from(SmallGame *game, const MoveAutomata *moves, const int64_t *places) {
    const Truth *const listed = true_moves(game, places);
    const bool can_move = is_in_strip(game, &moves->strip, places);
    for (int i = 0; can_move && i < listed->move_count; i++)
        HOLDS_AT(game, is_accepted(game, moves, places, listed->moves[i].after.piles), "a move is missing",
                 places);
    FOR_BOX (game, other) {
        int left[MOST_PLACES] = {0};
        for (size_t place = 0; place < game->places; place++)
            left[place] = (int)other[place];
        HOLDS_AT(game, !is_accepted(game, moves, places, left) || (can_move && is_listed(game, listed, left)),
                 "a move too many", places);
    }
}

/* The move that is given must be one, and be at fault. */
static void assert_ascent(SmallGame *game, const MoveAutomata *moves) {
    POOL(pool, game->context, moves->numeration);
    WITNESS(move);
    Descent descent = {.floor = chance(game->input, 2) ? 0 : 3 - (int64_t)draw(game->input, 0, 24)};
    for (size_t place = 0; place < game->places; place++)
        descent.weights[place] = chance(game->input, 2) ? 1 : 3 - (int64_t)draw(game->input, 0, 4);
    budget_limit_steps(game->context, BUILD_STEPS);
    const MoveGroup *const group = find_ascent(&pool, moves, &descent, &move);
    budget_limit_steps(game->context, NO_STEP_LIMIT);
    if (counted("a measure is accepted", !group && pool.status == OK))
        assert_descends(game, &moves->strip, &descent);
    if (!group)
        return;
    int64_t before = 0;
    int64_t after = 0;
    for (size_t place = 0; place < game->places; place++) {
        before += descent.weights[place] * mpz_get_si(move.numbers[place_variable(place)]);
        after += descent.weights[place] *
                 mpz_get_si(move.numbers[place_variable(place) + (group->changed >> place & 1)]);
    }
    HOLDS(game, label_at(group->automaton, &move) && (after >= before || before < descent.floor),
          "no ascent");
}

static void assert_leaving(SmallGame *game, const MoveAutomata *moves) {
    POOL(pool, game->context, moves->numeration);
    const unsigned leaving = places_that_leave(&pool, moves);
    HOLDS(game, pool.status == OK, "leaving the strip");
    FOR_BOX (game, places) {
        const Truth *const listed = true_moves(game, places);
        for (int i = 0; i < listed->move_count && is_in_strip(game, &moves->strip, places); i++)
            for (size_t place = 0; place < game->places; place++)
                HOLDS_AT(game,
                         leaving >> place & 1 || !moves->strip.ends[place] ||
                             listed->moves[i].after.piles[place] < (int)moves->strip.ends[place],
                         "a move leaves the strip", places);
    }
}

static void assert_relation(SmallGame *game) {
    const Definition definition = small_game_definition(game);
    const Numeration numeration = draw_numeration(game->input);
    const Strip strip = chance(game->input, 3) ? draw_strip(game) : (Strip){{0}};
    TREE_STORE(store, game->context, definition.arguments);
    Relation relation;
    MoveAutomata moves = {0};
    put_format(&game->shown, ", in %s", numeration_name(numeration).text);
    budget_limit_steps(game->context, BUILD_STEPS);
    Status status = relation_of(&store, definition, game->piles, &relation);
    if (status == OK)
        status = automata_of_relation(game->context, numeration, &relation, &strip, &moves);
    budget_limit_steps(game->context, NO_STEP_LIMIT);
    HOLDS(game, status == OK || status == TAKEAWAY_UNDECIDED, "building");
    if (counted(numeration.is_quadratic ? "moves under quadratic places" : "moves in a base", status == OK)) {
        FOR_BOX (game, places)
            assert_moves_from(game, &moves, places);
        assert_ascent(game, &moves);
        if (!strip_is_whole(&strip))
            assert_leaving(game, &moves);
    }
    move_automata_free(game->context, &moves);
}

void fuzz_relations(Input *input) {
    static SmallGame game;
    small_game_open(input, &game);
    assert_relation(&game);
    small_game_close(&game);
}
