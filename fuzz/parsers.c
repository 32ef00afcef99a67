/* Any text, as a rule, a claim, a layout and a template. A refusal names a place in the text; a rule that is
 * accepted plays as its definition does; and words evaluate as exact integers do. */
#include "cli/input/layout.h"
#include "emit/template.h"
#include "game/reference.h"
#include "parse/expression_parser.h"
#include "support/harness.h"

enum { PILES = 24 };

static void hold_refusal(const Context *context, Status status, const char *text) {
    REQUIRE(status == OK ||
                (context->message[0] && (context->offset <= strlen(text) || context->offset == NO_OFFSET)),
            "%s: a refusal without a cause or a place", text);
}

static void hold_rule(takeaway_context *context, const char *text) {
    takeaway_game *game;
    PileStrategy *strategy;
    uint32_t truth[PILES];
    INTEGER(value);
    const Status status = takeaway_game_new(context, text, TAKEAWAY_NORMAL, &game);
    hold_refusal(&context->base, status, text);
    if (status == OK && game_strategy(game, true, &strategy) == OK &&
        reference_table(&context->base, strategy->rule, SENSE_VALUES, PILES, truth) == OK)
        for (uint32_t pile = 0; pile < PILES && strategy->method->value(strategy, WORD(pile), value) == OK;
             pile++)
            REQUIRE(equals_word(value, truth[pile]), "%s: pile %u should be %u", text, pile, truth[pile]);
    takeaway_game_free(game);
}

static void hold_claim(takeaway_context *context, const char *text) {
    static const uint64_t piles[] = {0, 1, 7, 30};
    Expr *claim = NULL;
    INTEGER(exact);
    const Status status = parse_claim(&context->base, &context->parameters, text, &claim);
    hold_refusal(&context->base, status, text);
    for (size_t i = 0; status == OK && i < COUNT_OF(piles); i++) {
        const Scope scope = {context->parameters.values, WORD(piles[i]), WORD(i), i == 0};
        int64_t word;
        REQUIRE(
            !expr_evaluate_word(claim, &scope, &word) ||
                (expr_evaluate(&context->base, claim, &scope, exact) == OK && mpz_cmp_si(exact, word) == 0),
            "%s at %lu: the two evaluations differ", text, piles[i]);
    }
    expr_free(&context->base, claim);
}

static void hold_layout(const char *text) {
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
    }
}

static void hold_template(const char *text) {
    Template template = {0};
    size_t offset;
    const char *const cause = template_parse(&template, text, ALL_SLOTS, &offset);
    REQUIRE(cause ? offset < strlen(text)
                  : strpbrk(text, "\\{}") || strcmp(buffer_text(&template.literal), text) == 0,
            "%s: plain text must stay as it is", text);
    template_free(&template);
}

void fuzz_parsers(Input *input) {
    Buffer buffer = {0};
    const char *const text = draw_text(input, &buffer);
    hold_layout(text);
    hold_template(text);
    takeaway_context *const context = takeaway_context_new();
    takeaway_set_timeout(context, 0.1);
    takeaway_set_max_memory(context, (size_t)1 << 26);
    REQUIRE_OK(&context->base, takeaway_bind(context, "m", WORD(4)));
    REQUIRE_OK(&context->base,
               takeaway_bind_list(context, "s", (const mpz_srcptr[]){WORD(5), WORD(0), WORD(2)}, 3));
    const size_t before = context->base.memory;
    if (!could_be_huge(text, strlen(text))) {
        hold_rule(context, text);
        hold_claim(context, text);
    }
    REQUIRE(context->base.memory == before, "%s: memory is still charged", text);
    takeaway_context_free(context);
    buffer_free(&buffer);
}
