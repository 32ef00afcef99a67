/* Verdicts on whole positions, and least counterexamples, against brute force. Each prover is asked by
 * itself, with no method to confirm what it says. */
#include "parse/arrow_parser.h"
#include "positions/automata.h"
#include "proof/own_induction.h"
#include "proof/tuple_verdict.h"
#include "support/small_game.h"

enum { PROVER_STEPS = 1 << 21, MOST_LISTED = 8 };

typedef enum { BY_POSITIONS_ALONE, BY_FOUND_CERTIFICATE, BY_ONE_PILE, BY_AUTOMATA, BY_ISL } Prover;

/* The first positions with their true values, and a formula for the rest: a claim that fails only later. */
static void put_table(SmallGame *game, Buffer *text) {
    const bool of_values = asks_values(game->question);
    uint32_t listed = 0;
    const uint32_t most = draw(game->input, 1, MOST_LISTED);
    for (int64_t total = 0; total < (int64_t)game->sides[0]; total++)
        FOR_BOX (game, places) {
            int64_t sum = 0;
            for (size_t place = 0; place < game->places; place++)
                sum += places[place] * (place < game->piles ? 1 : INT16_MAX);
            const int value =
                sum == total && listed < most ? true_value(game, game->question, places) : NOT_KNOWN;
            if (of_values ? value <= 0 : value != 0)
                continue;
            put(text, of_values ? "if(" : "");
            for (size_t pile = 0; pile < game->piles; pile++)
                put_format(text, "%spiles[%zu]==%ld", pile ? " and " : "", pile + 1, places[pile]);
            put_format(text, of_values ? ", %d, " : " or ", value);
            listed++;
        }
    put(text, of_values ? "0" : "piles[1]<0");
    while (of_values && listed--)
        put(text, ")");
}

static void put_formula(SmallGame *game, Buffer *text) {
    put(text, "(");
    if (chance(game->input, 2))
        put_table(game, text);
    else
        put_about_piles(game, !asks_values(game->question), text);
    put(text, ")");
}

/* As `value(piles[2] + 1, piles[1])`. */
static void put_question(SmallGame *game, const char *word, Buffer *text) {
    static const char *const changes[] = {"", "", "", " + 1", " * 2", " / 2", " - 1"};
    put(text, word);
    for (size_t pile = 0; pile < game->piles; pile++)
        put_format(text, "%spiles[%u]%s", pile ? ", " : "(", draw(game->input, 1, (uint32_t)game->piles),
                   PICK(game->input, changes));
    put(text, ")");
}

/* The guard puts its failures past the first positions. */
static void put_relation(SmallGame *game, Buffer *text) {
    const bool of_values = asks_values(game->question);
    put_format(text, "min(piles) >= %u implies (", draw(game->input, 0, 2));
    put_question(game, of_values ? "value" : "losing", text);
    put(text, of_values                ? (chance(game->input, 2) ? " <= 1 + " : " == ")
              : chance(game->input, 2) ? " implies "
                                       : " iff ");
    if (chance(game->input, 2))
        put(text, of_values ? "value" : "losing");
    else
        put_question(game, of_values ? "grundy" : "winning", text);
    put(text, ")");
}

static void put_claim(SmallGame *game, bool gives_values, Buffer *text) {
    Input *const input = game->input;
    const bool of_values = asks_values(game->question);
    const char *const subject = of_values ? "value" : chance(input, 4) ? "winning" : "losing";
    const char *const link = of_values ? (gives_values ? "==" : "<=") : gives_values ? "iff" : "implies";
    const bool is_first = !chance(input, 4);
    if (is_first)
        put_format(text, "%s %s ", subject, link);
    put(text, *subject == 'w' ? "(not " : "(");
    put_formula(game, text);
    put(text, ")");
    if (!is_first)
        put_format(text, " %s %s", link, subject);
}

static Expr *draw_claim(SmallGame *game, bool gives_values) {
    Buffer text = {0};
    Expr *claim = NULL;
    if (!gives_values && chance(game->input, 2))
        put_relation(game, &text);
    else
        put_claim(game, gives_values, &text);
    put_format(&game->shown, ", '%s'", buffer_text(&text));
    HOLDS(game,
          parse_about_piles(game->context, &game->subject.owner->parameters, game->subject.rule->written,
                            game->piles, buffer_text(&text), ABOUT_CLAIM, &claim) == OK,
          "parsing");
    buffer_free(&text);
    return claim;
}

static Status no_value(void *data, const Integers *piles, mpz_ptr value) {
    (void)piles;
    (void)value;
    return UNDECIDED(((SmallGame *)data)->context, "no method is asked");
}

static Status value_by_brute_force(void *data, const Integers *piles, mpz_ptr value) {
    SmallGame *const game = data;
    int64_t places[MOST_PLACES] = {0};
    for (size_t pile = 0; pile < piles->count; pile++) {
        if (mpz_cmp_ui(piles->items[pile], game->sides[pile]) >= 0)
            return no_value(data, piles, value);
        places[pile] = mpz_get_si(piles->items[pile]);
    }
    mpz_set_si(value, true_value(game, game->question, places));
    return mpz_sgn(value) < 0 ? no_value(data, piles, value) : OK;
}

/* By total, and then pile by pile. */
static int compare_positions(const Integers *one, const Integers *other) {
    INTEGER(difference);
    for (size_t pile = 0; pile < one->count; pile++) {
        mpz_add(difference, difference, one->items[pile]);
        mpz_sub(difference, difference, other->items[pile]);
    }
    for (size_t pile = 0; !mpz_sgn(difference) && pile < one->count; pile++)
        mpz_sub(difference, one->items[pile], other->items[pile]);
    return mpz_sgn(difference);
}

/* Undecided where it asks about a position that brute force doesn't know. */
static Status evaluate_claim(SmallGame *game, const Expr *claim, const Integers *piles, uint32_t value,
                             mpz_ptr holds) {
    mpz_srcptr variables[MAX_VARIABLES];
    for (size_t pile = 0; pile < piles->count; pile++)
        variables[pile] = piles->items[pile];
    const Scope scope = {NULL,
                         piles->items[0],
                         WORD(value),
                         !value,
                         .variables = variables,
                         .piles = piles,
                         .elsewhere = &(PositionValues){value_by_brute_force, game}};
    return expr_evaluate(game->context, claim, &scope, holds);
}

/* The claim holds at each opening before the counterexample, and not there. */
static void assert_verdict(SmallGame *game, const TupleDecision *decision) {
    const bool is_refuted = verdict_kind(decision->verdict) == TAKEAWAY_REFUTED;
    Integers piles = {0};
    bool is_seen = false;
    INTEGER(holds);
    FOR_BOX (game, places) {
        bool is_opening = true;
        piles.count = 0;
        for (size_t place = 0; place < game->places; place++)
            if (place < game->piles)
                REQUIRE_OK(game->context,
                           integers_push(game->context, &piles, WORD((uint64_t)places[place])));
            else
                is_opening = is_opening && !places[place];
        const int value = true_value(game, game->question, places);
        const int order = is_refuted ? compare_positions(&piles, &decision->counterexample) : -1;
        if (!is_opening || value == NOT_KNOWN || order > 0)
            continue;
        const Status status = evaluate_claim(game, decision->claim, &piles, (uint32_t)value, holds);
        if (status == TAKEAWAY_UNDECIDED)
            continue;
        HOLDS_AT(game, status == OK && (mpz_sgn(holds) != 0) == (order < 0), "a wrong verdict", places);
        is_seen = is_seen || !order;
    }
    if (is_refuted)
        counted("brute force reaches the counterexample", is_seen);
    integers_free(game->context, &piles);
}

static Status decide(SmallGame *game, Prover prover, TupleDecision *decision) {
    if (prover == BY_POSITIONS_ALONE) {
        decision->values.at = value_by_brute_force;
        true_value(game, game->question, (int64_t[MOST_PLACES]){0});
        return decide_by_positions(decision, game->sides[0] - 1, END_UNCOUNTED);
    }
    if (prover == BY_FOUND_CERTIFICATE) {
        const ProvedAutomaton *const proved = small_game_prove(game, false, NULL);
        budget_limit_steps(game->context, PROVER_STEPS);
        return proved ? decide_by_tuple_certificate(decision, &proved->certificate) : OK;
    }
    if (prover == BY_ONE_PILE) {
        Check check;
        budget_limit_steps(game->context, PROVER_STEPS);
        TRY(solver_proof_for_sum(game_solver(game->subject.game), game->question.convention, &check));
        return decide_by_nim_values(decision, &check);
    }
    Descent descent = total_as_descent();
    for (size_t pile = 0; game->model.adds && pile < game->piles; pile++)
        descent.weights[pile] = 2 - (int64_t)draw(game->input, 0, 3);
    descent.floor = game->model.adds ? -40 : 0;
    budget_limit_steps(game->context, PROVER_STEPS);
    const Status status = prover == BY_ISL
                              ? decide_by_own_arithmetic(decision, &descent)
                              : decide_by_own_automata(decision, &descent, draw_numeration(game->input));
    budget_limit_steps(game->context, NO_STEP_LIMIT);
    if (decision->verdict)
        assert_descends(game, &(Strip){{0}}, &descent);
    return status;
}

void fuzz_tuple_claims(Input *input) {
    static const char *const checks[] = {"a verdict by positions", "a verdict by a certificate",
                                         "a verdict by one pile's nim-values",
                                         "a verdict by its own automata", "a verdict by isl"};
    static const Prover provers[] = {BY_POSITIONS_ALONE,   BY_FOUND_CERTIFICATE,
                                     BY_FOUND_CERTIFICATE, BY_AUTOMATA,
                                     BY_AUTOMATA,          HAS_ISL ? BY_ISL : BY_AUTOMATA};
    static SmallGame game;
    small_game_open(input, &game);
    const bool is_plain_sum =
        game.model.kind == MODEL_OTHER && game.places == game.piles && !is_misere(game.question);
    const Prover prover = is_plain_sum && chance(input, 2) ? BY_ONE_PILE : PICK(input, provers);
    Expr *const claim = draw_claim(&game, prover >= BY_AUTOMATA || chance(input, 3));
    TupleDecision decision = {game.context, small_game_definition(&game), game.piles, game.question,
                              claim,        .values = {no_value, &game}};
    HOLDS(&game, prover < BY_AUTOMATA || gives_every_value(claim),
          "the claim isn't seen to give every value");
    const bool asks_elsewhere = claim->uses & USES_ELSEWHERE;
    if (asks_elsewhere) /* without a method, its failure isn't told from a negative pile */
        decision.values.at = value_by_brute_force;
    const Status status = decide(&game, prover, &decision);
    budget_limit_steps(game.context, NO_STEP_LIMIT);
    HOLDS(&game,
          status == OK || (!decision.verdict && (status == TAKEAWAY_UNDECIDED ||
                                                 (asks_elsewhere && status == TAKEAWAY_BAD_INPUT))),
          checks[prover]);
    if (counted(checks[prover], decision.verdict != NULL))
        assert_verdict(&game, &decision);
    tuple_decision_clear(&decision);
    expr_free(game.context, claim);
    small_game_close(&game);
}
