/* What is found for small games, against brute force: a printed formula parses, fits, and is proved by
 * `verify`; a conjecture parses and fits; and the checker accepts no advice that brute force refutes. */
#include "parse/arrow_parser.h"
#include "proof/advice.h"
#include "support/small_game.h"

enum { ANALYSIS_STEPS = 1 << 25, ADVICE_STEPS = 1 << 21 };

static void load_piles(SmallGame *game, const int64_t *places, Integers *piles) {
    piles->count = 0;
    for (size_t pile = 0; pile < game->piles; pile++)
        REQUIRE_OK(game->context, integers_push(game->context, piles, WORD((uint64_t)places[pile])));
}

static Expr *assert_claim_fits(SmallGame *game, const char *text) {
    Expr *claim = NULL;
    Integers piles = {0};
    INTEGER(holds);
    HOLDS(game,
          parse_about_piles(game->context, &game->subject.owner->parameters, &game->subject.game->syntax,
                            game->piles, text, ABOUT_CLAIM, &claim) == OK,
          text);
    FOR_BOX (game, places) {
        const int value = true_value(game, game->question, places);
        if (value == NOT_KNOWN || places[game->piles] || places[game->piles + 1])
            continue;
        load_piles(game, places, &piles);
        evaluate_at_piles(game, claim, &piles, (uint32_t)value, holds);
        HOLDS_AT(game, mpz_sgn(holds), text, places);
    }
    integers_free(game->context, &piles);
    return claim;
}

/* A condition on one pile and what is left of it: the change is at most, or more than, a constant. */
typedef struct {
    size_t pile;
    int64_t bound;
    bool is_above;
} ChangeBound;

static bool change_holds(ChangeBound change, const int64_t *before, int64_t after) {
    return (before[change.pile] - after > change.bound) == change.is_above;
}

static void assert_moves_suffice(SmallGame *game, ChangeBound change) {
    FOR_BOX (game, places) {
        const int value = true_value(game, game->question, places);
        const Truth *const moves = true_moves(game, places);
        uint64_t reached = 0;
        for (int i = 0; i < moves->move_count; i++) {
            int64_t after[MOST_PLACES] = {0};
            for (size_t pile = 0; pile < game->piles; pile++)
                after[pile] = moves->moves[i].after.piles[pile];
            const int left =
                moves->moves[i].is_too_large ? NOT_KNOWN : true_value(game, game->question, after);
            if (change_holds(change, places, after[change.pile]))
                reached |= left == NOT_KNOWN ? UINT64_MAX : left < 64 ? (uint64_t)1 << left : 0;
        }
        HOLDS_AT(game, value <= 0 || !moves->move_count || !(~reached & low_bits((uint64_t)value)),
                 "wrong moves are accepted", places);
    }
}

static void assert_gaps_hold(SmallGame *game, ChangeBound change) {
    const bool only_falls = game->piles == 1 && game->subject.rule->syntax->kind == GAME_SUBTRACTION;
    FOR_BOX (game, places) {
        const int value = true_value(game, game->question, places);
        if (value == NOT_KNOWN || (value && !asks_values(game->question)))
            continue;
        const Truth *const moves = true_moves(game, places);
        for (int i = 0; i < moves->move_count; i++)
            HOLDS_AT(game,
                     moves->moves[i].is_too_large ||
                         !change_holds(change, places, moves->moves[i].after.piles[change.pile]),
                     "a move lies within gaps that are accepted", places);
        FOR_BOX (game, other) {
            const bool is_paired =
                only_falls ? other[0] < places[0] : memcmp(other, places, sizeof other) != 0;
            HOLDS_AT(game,
                     !is_paired || change_holds(change, places, other[change.pile]) ||
                         true_value(game, game->question, other) != value,
                     "a pair lies outside gaps that are accepted", places);
        }
    }
}

static void hold_advice(SmallGame *game, const Expr *claim) {
    TREE_STORE(store, game->context, NULL);
    ExprBuilder *const builder = &store.builder;
    const AdviceKind kind = chance(game->input, 2) ? ADVICE_MOVES : ADVICE_GAPS;
    const ChangeBound change = {draw(game->input, 0, (uint32_t)game->piles - 1), draw(game->input, 0, 6),
                                kind == ADVICE_GAPS};
    Expr *const is_above = NODE(LESS, NUMBER((uint64_t)change.bound),
                                NODE(SUBTRACT, build_variable(builder, place_variable(change.pile)),
                                     build_variable(builder, next_variable(change.pile))));
    const Expr *const condition = store_keep(&store, change.is_above ? is_above : NODE(NOT, is_above, NULL));
    const ProvedFormula proved = {game->context, small_game_definition(game), game->piles,
                                  about_places(&store, claim->right, game->piles), IN_BASE(2)};
    bool holds = false;
    budget_limit_steps(game->context, ADVICE_STEPS);
    const Status status =
        builder->status == OK ? check_advice(&proved, kind, condition, &holds) : builder->status;
    budget_limit_steps(game->context, NO_STEP_LIMIT);
    HOLDS(game, status == OK || status == TAKEAWAY_UNDECIDED, "checking advice");
    if (counted("advice is accepted", holds))
        (kind == ADVICE_MOVES ? assert_moves_suffice : assert_gaps_hold)(game, change);
}

void fuzz_found_formulas(Input *input) {
    static SmallGame game;
    takeaway_report *analysis;
    takeaway_report *verdict;
    small_game_open(input, &game);
    REQUIRE_OK(game.context, takeaway_game_set_piles(game.subject.game, game.piles));
    budget_limit_steps(game.context, ANALYSIS_STEPS);
    const Status status = takeaway_analyze(
        game.subject.game, asks_values(game.question) ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES,
        chance(input, 4), &analysis);
    budget_limit_steps(game.context, NO_STEP_LIMIT);
    HOLDS(&game, status == OK || status == TAKEAWAY_BAD_INPUT, "the analysis");
    const char *const formula = analysis ? takeaway_report_get(analysis, TAKEAWAY_FORMULA) : NULL;
    const char *const conjecture = analysis ? takeaway_report_get(analysis, TAKEAWAY_CONJECTURE) : NULL;
    HOLDS(&game, !formula || !conjecture, "there is a formula and a conjecture");
    Expr *const claim =
        formula || conjecture ? assert_claim_fits(&game, formula ? formula : conjecture) : NULL;
    if (counted("a formula is found", formula)) {
        HOLDS(&game,
              takeaway_verify(game.subject.game, formula, WORD(3), &verdict) == OK &&
                  takeaway_report_verdict(verdict) == TAKEAWAY_PROVED,
              formula);
        takeaway_report_free(verdict);
        if (claim && game.places == game.piles)
            hold_advice(&game, claim);
    }
    expr_free(game.context, claim);
    takeaway_report_free(analysis);
    small_game_close(&game);
}
