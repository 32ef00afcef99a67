/* Piles and constants of any size, through the public functions, against an oracle that is independent of the
 * library. One game lives through several changes of its parameters. */
#include "parse/expression_parser.h"
#include "support/model.h"

/* Past this many digits a position keeps only a remainder. */
enum { STREAMED_DIGITS = (1 << 18) + 30 };

typedef struct {
    Input *input;
    Model model;
    takeaway_context *context;
    takeaway_game *game;
} Session;

#define SESSION "%s, a=%Zd, b=%Zd, misère %d"
#define SHOW(session) \
    (session)->model.rule.bytes, (session)->model.a, (session)->model.b, (session)->model.misere
#define REQUIRE_DONE(session, call) \
    REQUIRE((call) == OK, SESSION ": %s: %s", SHOW(session), #call, takeaway_error((session)->context, NULL))

static void add_pile(const Session *session, takeaway_position *position, mpz_srcptr pile) {
    if (chance(session->input, 3)) {
        REQUIRE_DONE(session, takeaway_position_add(position, pile));
        return;
    }
    Buffer digits = {0};
    put(&digits, chance(session->input, 8) ? "000" : "");
    put_integer(&digits, pile);
    const size_t cut = min_word(draw_size(session->input, 60), digits.length);
    size_t used;
    REQUIRE_DONE(session, takeaway_position_feed(position, digits.bytes, cut, &used));
    REQUIRE_DONE(session, takeaway_position_feed(position, digits.bytes + cut, digits.length - cut, &used));
    REQUIRE_DONE(session, takeaway_position_end_pile(position));
    buffer_free(&digits);
}

/* It must speak of the pile itself, and never of a smaller one that stood in for it. */
static void assert_explanation(const Session *session, takeaway_position *position, mpz_srcptr pile,
                               size_t count) {
    const char *reason;
    REQUIRE_DONE(session, takeaway_explain(position, &reason));
    const bool names_pile = strstr(reason, brief(pile).text) != NULL;
    const bool may_not = mpz_sizeinbase(pile, 10) > 9999 || count > 1 || strstr(reason, "no move") ||
                         strstr(reason, "Every move");
    REQUIRE(names_pile || may_not, SESSION ", pile %Zd: %s", SHOW(session), pile, reason);
}

static void assert_answer(const Session *session, takeaway_position *position, const mpz_t *piles,
                          size_t count) {
    Buffer given = {0};
    Buffer expected = {0};
    bool wins;
    const takeaway_move *move;
    REQUIRE_DONE(session, takeaway_solve(position, &wins));
    REQUIRE_DONE(session, takeaway_next_move(position, &move));
    put_word(&given, wins);
    if (move)
        put_format(&given, " %zu %Zd %Zd", takeaway_move_pile(move) + 1, takeaway_move_take(move),
                   takeaway_move_split(move));
    model_answer(&session->model, piles, count, &expected);
    REQUIRE(strcmp(buffer_text(&given), buffer_text(&expected)) == 0,
            SESSION ", %zu piles from %s: gives %s, not %s", SHOW(session), count, brief(piles[0]).text,
            given.bytes, expected.bytes);
    if (chance(session->input, 4))
        assert_explanation(session, position, piles[0], count);
    buffer_free(&given);
    buffer_free(&expected);
    if (session->model.misere || chance(session->input, 2))
        return;
    INTEGER(sum);
    INTEGER(value);
    REQUIRE_DONE(session, takeaway_nim_value(position, sum));
    for (size_t i = 0; i < count; i++) {
        model_value(&session->model, piles[i], value);
        mpz_xor(sum, sum, value);
    }
    REQUIRE(mpz_sgn(sum) == 0, SESSION ": wrong nim-value, from %s", SHOW(session), brief(piles[0]).text);
}

static void assert_position(const Session *session, takeaway_position *position) {
    Input *const input = session->input;
    mpz_t piles[MODEL_MOST_PILES];
    const size_t count =
        model_adds_piles(&session->model) && chance(input, 2) ? draw(input, 2, MODEL_MOST_PILES) : 1;
    takeaway_position_clear(position);
    for (size_t i = 0; i < count; i++) {
        mpz_init(piles[i]);
        model_draw_pile(input, &session->model, piles[i]);
        if (i && chance(input, 3))
            mpz_add_ui(piles[i], piles[i - 1], draw(input, 0, 1));
        if (session->model.kind != MODEL_HALVES && session->model.kind != MODEL_OCTAL &&
            draw(input, 0, 999) == 777) {
            INTEGER(far);
            mpz_ui_pow_ui(far, 10, STREAMED_DIGITS);
            mpz_add(piles[i], piles[i], far);
        }
        add_pile(session, position, piles[i]);
    }
    assert_answer(session, position, (const mpz_t *)piles, count);
    for (size_t i = 0; i < count; i++)
        mpz_clear(piles[i]);
}

typedef struct {
    const Session *session;
    uint64_t losing;
} Listing;

static bool assert_row(void *data, mpz_srcptr pile, mpz_srcptr outcome) {
    Listing *const listing = data;
    REQUIRE(equals_word(outcome, model_pile_wins(&listing->session->model, pile)),
            SESSION ": wrong row for %Zd", SHOW(listing->session), pile);
    listing->losing += mpz_sgn(outcome) == 0;
    return true;
}

static void assert_table_and_count(const Session *session) {
    INTEGER(first);
    INTEGER(last);
    INTEGER(losing);
    Listing listing = {session, 0};
    model_draw_pile(session->input, &session->model, first);
    mpz_add_ui(last, first, draw(session->input, 0, 6));
    REQUIRE_DONE(session,
                 takeaway_table(session->game, TAKEAWAY_OUTCOMES, first, last, assert_row, &listing));
    REQUIRE_DONE(session, takeaway_count(session->game, first, last, losing));
    REQUIRE(equals_word(losing, listing.losing), SESSION ": wrong count from %Zd", SHOW(session), first);
}

static void quantity_at(const Model *model, bool of_values, mpz_srcptr pile, mpz_ptr quantity) {
    if (of_values)
        model_value(model, pile, quantity);
    else
        mpz_set_ui(quantity, model_pile_wins(model, pile));
}

static void assert_period(const Session *session, bool of_values, const takeaway_report *report) {
    INTEGER(start);
    INTEGER(period);
    INTEGER(pile);
    INTEGER(value);
    INTEGER(later);
    mpz_set_str(start, takeaway_report_get(report, TAKEAWAY_PREPERIOD), 10);
    mpz_set_str(period, takeaway_report_get(report, TAKEAWAY_PERIOD), 10);
    for (int probe = mpz_sgn(start) ? -1 : 0; probe < 5; probe++) {
        if (probe < 0)
            mpz_sub_ui(pile, start, 1);
        else
            model_draw_pile(session->input, &session->model, pile);
        if (probe >= 0)
            raise_to(pile, start);
        quantity_at(&session->model, of_values, pile, value);
        mpz_add(pile, pile, period);
        quantity_at(&session->model, of_values, pile, later);
        REQUIRE((mpz_cmp(value, later) == 0) == (probe >= 0), SESSION ": period %Zd from %Zd is wrong at %Zd",
                SHOW(session), period, start, pile);
    }
}

static void assert_formula(const Session *session, bool of_values, const char *formula) {
    Expr *claim = NULL;
    INTEGER(pile);
    INTEGER(value);
    REQUIRE_DONE(session,
                 parse_claim(&session->context->base, &session->context->parameters, formula, &claim));
    for (int probe = 0; probe < 5; probe++) {
        bool holds;
        model_draw_pile(session->input, &session->model, pile);
        quantity_at(&session->model, of_values, pile, value);
        REQUIRE_DONE(session, expr_holds(&session->context->base, claim,
                                         &(Scope){NULL, pile, value, .losing = !mpz_sgn(value)}, &holds));
        REQUIRE(holds, SESSION ": %s fails at %Zd", SHOW(session), formula, pile);
    }
    expr_free(&session->context->base, claim);
}

static void assert_analysis(const Session *session) {
    const Model *const model = &session->model;
    const bool of_values = !model->misere && chance(session->input, 2);
    takeaway_report *report;
    REQUIRE_DONE(session, takeaway_analyze(session->game, of_values ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES,
                                           false, &report));
    const bool is_periodic = model->kind != MODEL_HALVES && (model->kind != MODEL_ENDLESS || !of_values);
    REQUIRE(is_periodic == (takeaway_report_get(report, TAKEAWAY_PERIOD) != NULL) &&
                is_periodic == !takeaway_report_get(report, TAKEAWAY_APERIODIC),
            SESSION ": is there a period?", SHOW(session));
    if (is_periodic)
        assert_period(session, of_values, report);
    if (takeaway_report_get(report, TAKEAWAY_FORMULA))
        assert_formula(session, of_values, takeaway_report_get(report, TAKEAWAY_FORMULA));
    takeaway_report_free(report);
}

static void bind_parameters(const Session *session) {
    REQUIRE_DONE(session, takeaway_bind(session->context, "a", session->model.a));
    REQUIRE_DONE(session, takeaway_bind(session->context, "b", session->model.b));
}

void fuzz_huge(Input *input) {
    Session session = {.input = input, .context = takeaway_context_new()};
    takeaway_position *position = NULL;
    bool is_known = model_draw(input, &session.model);
    bind_parameters(&session);
    REQUIRE_DONE(&session,
                 game_open(session.context, session.model.rule.bytes,
                           session.model.misere ? CONVENTION_MISERE : CONVENTION_NORMAL, &session.game));
    REQUIRE_DONE(&session, takeaway_position_new(session.game, (takeaway_keep)draw(input, 0, 2), &position));
    for (int binding = 0; is_known && binding < 3; binding++) {
        bind_parameters(&session);
        for (int question = 0; question < 4; question++)
            assert_position(&session, position);
        (chance(input, 2) ? assert_analysis : assert_table_and_count)(&session);
        is_known = model_redraw_parameter(input, &session.model);
    }
    takeaway_position_free(position);
    takeaway_game_free(session.game);
    takeaway_context_free(session.context);
    model_free(&session.model);
}
