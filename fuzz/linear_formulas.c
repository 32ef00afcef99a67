/* Solving by a formula that a search found, against brute force: for one pile, with constants large enough to
 * need miniatures; and for several, with every move to each value. */
#include "methods/linear/moves.h"
#include "methods/tuples/formulas.h"
#include "support/small_game.h"

enum { METHOD_STEPS = 1 << 25, ISL_SECONDS = 3, LEAST_LARGE = 4096, SMALL_PILES = 300, POSITIONS_TRIED = 4 };

/* Gives how many piles show its pattern. */
static uint32_t draw_rule(Input *input, Buffer *rule) {
    static const char *const small[] = {"1", "1,2", "2", "1..3", "1,3"};
    static const char *const linear[] = {"3*k,3*k+2",   "2*k+1",        "2*k+2", "3..",    "1..n/2,n",
                                         "4*k+1,4*k+2", "any except 2", "1,n-1", "2*k+2,1"};
    const uint32_t large = LEAST_LARGE + draw(input, 0, 40);
    if (chance(input, 2)) {
        put(rule, PICK(input, linear));
        return SMALL_PILES;
    }
    put_format(rule, "%s,%u", PICK(input, small), large);
    if (chance(input, 2))
        put_format(rule, ",%u", chance(input, 3) ? 2 * large : large + draw(input, 1, 2));
    return 7 * large;
}

static void hold_one_pile(Input *input) {
    BUFFER(rule);
    const uint32_t count = draw_rule(input, &rule);
    const Question question = question_at(draw(input, 0, QUESTION_COUNT - 1));
    Subject subject = subject_open(input, buffer_text(&rule), is_misere(question));
    uint32_t *const truth = calloc(count, sizeof *truth);
    PileStrategy strategy;
    INTEGER(value);
    strategy_init(subject.context, &strategy);
    open_plain_table(&subject, question, &strategy);
    for (uint32_t pile = 0; pile < count; pile++) {
        REQUIRE_OK(subject.context, strategy_value(&strategy, WORD(pile), value));
        truth[pile] = asks_values(question) ? (uint32_t)mpz_get_ui(value) : mpz_sgn(value) != 0;
    }
    strategy_close(&strategy);
    REQUIRE_OK(subject.context, strategy_open(&strategy, &linear_method, subject.rule, question));
    takeaway_set_timeout(subject.owner, ISL_SECONDS); /* isl counts no steps */
    budget_limit_steps(subject.context, METHOD_STEPS);
    const Status status = strategy_search(&strategy);
    budget_limit_steps(subject.context, NO_STEP_LIMIT);
    takeaway_set_timeout(subject.owner, 0);
    REQUIRE(status == OK || status == TAKEAWAY_UNDECIDED, "%s: %s", buffer_text(&rule),
            subject.context->message);
    if (HAS_ISL && counted("one pile has a formula", status == OK)) {
        const uint32_t end = draw(input, 0, count);
        uint32_t losing = 0;
        for (uint32_t pile = 0; pile < count; pile++) {
            REQUIRE_OK(subject.context, strategy_value(&strategy, WORD(pile), value));
            REQUIRE(equals_word(value, truth[pile]), "%s: a wrong value at %u", buffer_text(&rule), pile);
            losing += pile < end && !truth[pile];
        }
        if (counted("its losing piles are counted",
                    linear_method.count_losing(&strategy, WORD(end), value) == OK))
            REQUIRE(equals_word(value, losing), "%s: a wrong count below %u", buffer_text(&rule), end);
        assert_moves_match(&subject, &strategy, truth, draw(input, 0, count - 1));
    }
    strategy_free(&strategy);
    free(truth);
    subject_close(&subject);
}

/* Brute force has them in the same order. */
static void assert_moves_to(SmallGame *game, const Expr *claim, const Integers *piles, const int64_t *places,
                            int target) {
    const LinearValues values = {game->context, small_game_definition(game), claim};
    const Truth *const truth = true_moves(game, places);
    MoveKey key = {0};
    Integers left = {0};
    for (int i = 0; i <= truth->move_count; i++) {
        int64_t after[MOST_PLACES] = {0};
        for (size_t pile = 0; i < truth->move_count && pile < game->piles; pile++)
            after[pile] = truth->moves[i].after.piles[pile];
        const int value = i == truth->move_count         ? target
                          : truth->moves[i].is_too_large ? NOT_KNOWN
                                                         : true_value(game, game->question, after);
        bool found;
        if (value != target && value != NOT_KNOWN)
            continue;
        if (value == NOT_KNOWN ||
            !counted("isl finds the moves",
                     next_linear_move(&values, piles, WORD((uint64_t)target), &key, &found) == OK))
            break;
        HOLDS_AT(game, found == (i < truth->move_count), "a move is missed or made up", places);
        if (found)
            REQUIRE_OK(game->context, key_leaves_piles(game->context, &key, piles, &left));
        for (size_t pile = 0; found && pile < game->piles; pile++)
            HOLDS_AT(game, equals_word(left.items[pile], (uint64_t)after[pile]), "a wrong move", places);
    }
    integers_free(game->context, &key);
    integers_free(game->context, &left);
}

static void hold_claim(SmallGame *game, const Expr *claim) {
    Integers piles = {0};
    INTEGER(value);
    for (size_t round = 0; round < POSITIONS_TRIED; round++) {
        int64_t places[MOST_PLACES] = {0};
        piles.count = 0;
        for (size_t pile = 0; pile < game->piles; pile++) {
            places[pile] = draw(game->input, 0, (uint32_t)game->sides[pile] - 1);
            REQUIRE_OK(game->context, integers_push(game->context, &piles, WORD((uint64_t)places[pile])));
        }
        const int truth = true_value(game, game->question, places);
        REQUIRE_OK(game->context, value_by_claim(game->context, claim, &piles, value));
        HOLDS_AT(game, truth == NOT_KNOWN || equals_word(value, (uint64_t)truth), "a wrong value", places);
        if (HAS_ISL)
            assert_moves_to(game, claim, &piles, places,
                            asks_values(game->question) ? (int)draw(game->input, 0, 3) : 0);
    }
    integers_free(game->context, &piles);
}

static void hold_several_piles(Input *input) {
    static SmallGame game;
    small_game_open(input, &game);
    const Rule *const rule = game.subject.rule;
    TupleTables *tables = NULL;
    Expr *claim = NULL;
    budget_limit_steps(game.context, METHOD_STEPS);
    if (rule_has_arrows(rule) && (game.piles == 1 || is_of_tuples(rule->written))) {
        Status status = tables_new(game.context, rule, game.question.convention, game.piles, &tables);
        if (status == OK)
            status = find_tuple_formula(game.context, rule, game.question, tables, game.piles, &claim);
        HOLDS(&game, status == OK || status == TAKEAWAY_UNDECIDED, "the search");
        counted("several piles have a formula", claim);
    }
    budget_limit_steps(game.context, NO_STEP_LIMIT);
    if (claim)
        hold_claim(&game, claim);
    tables_free(tables);
    expr_free(game.context, claim);
    small_game_close(&game);
}

void fuzz_linear_formulas(Input *input) {
    (chance(input, 2) ? hold_one_pile : hold_several_piles)(input);
}
