/* Any text, as a rule, a claim, a layout and a template. A refusal names a place in the text; a rule that is
 * accepted plays as its definition does; and words evaluate as exact integers do. */
#include "formats/layout.h"
#include "front/output/template.h"
#include "parse/expression_parser.h"
#include "query/position.h"
#include "support/harness.h"

enum { PILES = 24, MOST_PARTS = 32 };

static void assert_refusal(const Context *context, Status status, const char *text) {
    REQUIRE(status == OK ||
                (context->message[0] && (context->offset <= strlen(text) || context->offset == NO_OFFSET)),
            "%s: a refusal without a cause or a place", text);
}

/* A rule that is at fault at some pile, as 1/(n-5) is, may be refused at a smaller one, by a table that runs
 * ahead. */
static void assert_values(Context *context, PileStrategy *strategy, const char *text) {
    Reference reference = reference_for(context, strategy->rule, CONVENTION_NORMAL);
    INTEGER(value);
    for (uint32_t pile = 0; pile < PILES; pile++) {
        const Status defined = reference_step(&reference);
        const Status solved = strategy->method->value(strategy, WORD(pile), value);
        REQUIRE(solved == OK || solved == TAKEAWAY_UNDECIDED || strstr(context->message, ", at "),
                "%s: pile %u: %s", text, pile, context->message);
        if (defined != OK || solved != OK) {
            skip("the rule is at fault at a small pile");
            break;
        }
        REQUIRE(equals_word(value, reference.values[pile]), "%s: pile %u should be %u", text, pile,
                reference.values[pile]);
    }
    reference_free(&reference);
}

static Status set_piles(takeaway_position *position, const Integers *piles) {
    takeaway_position_clear(position);
    for (size_t i = 0; i < piles->count; i++)
        TRY(takeaway_position_add(position, piles->items[i]));
    return OK;
}

/* Whether some legal move leaves a loss; in the second position, each is played and solved. */
static Status find_move_to_loss(takeaway_position *const *positions, const Integers *piles, Integers *left,
                                bool *is_found) {
    Context *const context = positions[0]->position.context;
    const takeaway_move *move;
    INTEGER(pile);
    TRY(takeaway_legal_move(positions[0], &move));
    for (*is_found = false; move && !*is_found;) {
        mpz_srcptr pointers[MOST_PARTS];
        for (left->count = 0; takeaway_move_leaves(move, left->count, pile);)
            TRY(left->count < MOST_PARTS ? integers_push(context, left, pile) : TAKEAWAY_UNDECIDED);
        for (size_t i = 0; i < left->count; i++)
            pointers[i] = left->items[i];
        TRY(set_piles(positions[1], piles));
        const Status played = takeaway_play_to(positions[1], pointers, left->count);
        REQUIRE(played != TAKEAWAY_BAD_INPUT || !strstr(context->message, "no such move"),
                "a listed move is refused");
        bool wins;
        TRY(played == OK ? takeaway_solve(positions[1], &wins) : played);
        *is_found = !wins;
        TRY(takeaway_next_legal_move(positions[0], &move));
    }
    return OK;
}

/* Whatever an arrow rule means, a position wins just when one of its moves leaves a loss. */
static void assert_arrows(takeaway_game *game, const char *text) {
    Context *const context = &game->context->base;
    takeaway_position *positions[2] = {NULL, NULL};
    Integers piles = {0};
    Integers left = {0};
    bool wins;
    bool is_found;
    for (size_t i = 0; i < max_word(game->syntax.arrows->least_piles, 1); i++)
        REQUIRE_OK(context, integers_push(context, &piles, WORD(i < 3 ? 5 - 2 * i : 0)));
    for (size_t i = 0; i < COUNT_OF(positions); i++)
        REQUIRE_OK(context, takeaway_position_new(game, TAKEAWAY_KEEP_WHOLE, &positions[i]));
    if (set_piles(positions[0], &piles) == OK && takeaway_solve(positions[0], &wins) == OK &&
        find_move_to_loss(positions, &piles, &left, &is_found) == OK)
        REQUIRE(wins == is_found, "%s: the winner doesn't follow from the moves", text);
    takeaway_position_free(positions[0]);
    takeaway_position_free(positions[1]);
    integers_free(context, &piles);
    integers_free(context, &left);
}

static void assert_rule(takeaway_context *context, const char *text) {
    takeaway_game *game;
    PileStrategy *strategy;
    Status status = takeaway_game_new(context, text, TAKEAWAY_NORMAL, &game);
    const bool has_arrows = status == OK && game->syntax.arrows;
    if (status == OK && !has_arrows)
        status = game_strategy(game, NIM_VALUES, &strategy);
    assert_refusal(&context->base, status, text);
    if (has_arrows)
        assert_arrows(game, text);
    else if (status == OK)
        assert_values(&context->base, strategy, text);
    takeaway_game_free(game);
}

static void assert_claim(takeaway_context *context, const char *text) {
    static const uint64_t piles[] = {0, 1, 7, 30};
    Expr *claim = NULL;
    INTEGER(exact);
    const Status status = parse_claim(&context->base, &context->parameters, text, &claim);
    assert_refusal(&context->base, status, text);
    for (size_t i = 0; status == OK && i < COUNT_OF(piles); i++) {
        const Scope scope = {context->parameters.values, WORD(piles[i]), WORD(i), .losing = i == 0};
        int64_t word;
        REQUIRE(
            !expr_evaluate_word(claim, &scope, &word) ||
                (expr_evaluate(&context->base, claim, &scope, exact) == OK && mpz_cmp_si(exact, word) == 0),
            "%s at %lu: the two evaluations differ", text, piles[i]);
    }
    expr_free(&context->base, claim);
}

static void assert_layout(const char *text) {
    static Layout layout;
    if (!layout_parse(&layout, text)) {
        REQUIRE(layout.cause[0] && layout.offset <= strlen(text), "%s: a refusal without a cause or a place",
                text);
        return;
    }
    REQUIRE(layout.fields[layout.first_pile].kind == FIELD_PILE, "%s has no pile", text);
    for (size_t i = 1; i < layout.count; i++) {
        const Field *const field = &layout.fields[i];
        REQUIRE(field->parent < i && i < field->end && field->end <= layout.fields[field->parent].end &&
                    (field->count_field == NO_FIELD || field->count_field < i),
                "%s: field %zu is out of place", text, i);
        REQUIRE(!field->formula || (!field->reads && field->formula_length &&
                                    field->formula + field->formula_length <= text + strlen(text)),
                "%s: the formula of field %zu is out of place", text, i);
    }
}

static void assert_template(const char *text) {
    Template template = {0};
    size_t offset;
    const char *const cause = template_parse(&template, text, SLOTS_OF_ANSWER, &offset);
    REQUIRE(cause ? offset < strlen(text)
                  : strpbrk(text, "\\{}") || strcmp(buffer_text(&template.literal), text) == 0,
            "%s: plain text must stay as it is", text);
    template_free(&template);
}

/* Any text is seldom a formula or a placeholder, unless it is put where one is due. */
static void assert_framed(const char *text) {
    BUFFER(framed);
    put_format(&framed, "m s[m] n k=%s", text);
    assert_layout(buffer_text(&framed));
    framed.length = 0;
    put_format(&framed, "{m+%s}", text);
    assert_template(buffer_text(&framed));
}

void fuzz_parsers(Input *input) {
    Buffer buffer = {0};
    const char *const text = draw_text(input, &buffer);
    assert_layout(text);
    assert_template(text);
    assert_framed(text);
    takeaway_context *const context = takeaway_context_new();
    budget_limit_steps(&context->base, (uint64_t)32 * SEARCH_STEPS);
    takeaway_set_max_memory(context, (size_t)1 << 26);
    REQUIRE_OK(&context->base, takeaway_bind(context, "m", WORD(4)));
    REQUIRE_OK(&context->base,
               takeaway_bind_list(context, "s", (const mpz_srcptr[]){WORD(5), WORD(0), WORD(2)}, 3));
    const size_t before = context->base.memory;
    if (!could_be_huge(text, strlen(text))) {
        assert_rule(context, text);
        assert_claim(context, text);
    }
    REQUIRE(context->base.memory == before, "%s: memory is still charged", text);
    takeaway_context_free(context);
    buffer_free(&buffer);
}
