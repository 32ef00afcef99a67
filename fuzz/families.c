/* Linear arithmetic against brute force: a verdict on a family against a sweep of its first rules, and what
 * it says of one rule against that rule's table. Nearly true claims are the hardest, so most start as true
 * ones. */
#include <ctype.h>

#include "parse/expression_parser.h"
#include "proof/linear_claims.h"
#include "support/harness.h"

enum { PILES = 200, LARGEST_PARAMETER = 5 };

/* Usually 0. */
static int draw_slip(Input *input) {
    return chance(input, 8) ? (int)draw(input, 0, 2) - 1 : 0;
}

/* The rule's own formula, with `pile` in place of n, or else any claim. */
static void put_formula(Input *input, const Subject *subject, Question question, const char *pile,
                        Buffer *claim) {
    takeaway_report *report;
    budget_limit_steps(subject->context, SEARCH_STEPS);
    REQUIRE_OK(subject->context,
               takeaway_analyze(subject->game,
                                asks_values(question) ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES, false,
                                &report));
    budget_limit_steps(subject->context, NO_STEP_LIMIT);
    const char *const formula = takeaway_report_get(report, TAKEAWAY_FORMULA);
    for (const char *at = formula; at && *at; at++)
        if (*at == 'n' && !isalpha((unsigned char)at[-1]) && !isalpha((unsigned char)at[1]))
            put(claim, pile);
        else
            put_char(claim, *at);
    if (!formula)
        put_format(claim, asks_values(question) ? "value == %s %% %u" : "losing iff %s %% %u < 2", pile,
                   draw(input, 2, 6));
    takeaway_report_free(report);
}

/* Multiplying each move by a repeats each value a times. */
static void draw_scaled(Input *input, Question question, Buffer *rule, Buffer *claim) {
    Buffer plain = {0};
    for (uint32_t count = draw(input, 1, 3), amount = 0; count--;) {
        amount += draw(input, 1, 2);
        put_format(&plain, "%u%s", amount, count ? "," : "");
        put_format(rule, "%u*a+%d%s", amount, draw_slip(input), count ? "," : "");
    }
    Subject subject = subject_open(input, buffer_text(&plain), is_misere(question));
    put_formula(input, &subject, question, "(n/a)", claim);
    subject_close(&subject);
    buffer_free(&plain);
}

/* A further move may or may not keep the pattern. */
static void draw_extended(Input *input, Question question, Buffer *rule, Buffer *claim) {
    put_format(rule, chance(input, 2) ? "%u,%u" : "%u..%u", draw(input, 1, 2), draw(input, 2, 4));
    Subject subject = subject_open(input, buffer_text(rule), is_misere(question));
    put_formula(input, &subject, question, "n", claim);
    subject_close(&subject);
    Buffer further = {0};
    put_format(&further, chance(input, 3) ? "%u*a+%u where n>9*b,%s" : "%u*a+%u,%s", draw(input, 1, 10),
               draw(input, 0, 4), buffer_text(rule));
    buffer_free(rule);
    *rule = further;
}

static void draw_range(Input *input, Question question, Buffer *rule, Buffer *claim) {
    static const char *const leasts[] = {"1", "2", "a", "a+1", "2*a-1", "min(a,3)"};
    static const char *const widths[] = {"0", "b", "a+b", "2*b-2", "abs(a-b)", "b/2", "b%3"};
    static const char *const spellings[] = {"%s..%s", "any except to n+1-(%s).. upto %s",
                                            "to n-d for d in %s..%s",
                                            "any where take >= %s and n - left <= %s"};
    const char *const least = PICK(input, leasts);
    Buffer most = {0};
    put_format(&most, "%s+%s", least, PICK(input, widths));
    put_format(rule, PICK(input, spellings), least, buffer_text(&most));
    Buffer place = {0};
    put_format(&place, "(n-%s(%s)) %% (%s+%s+%d)", is_misere(question) ? "" : "0*", least, least,
               buffer_text(&most), draw_slip(input));
    put_format(claim, asks_values(question) ? "value == %s / (%s) + %d" : "losing iff %s < %s + %d",
               buffer_text(&place), least, draw_slip(input));
    buffer_free(&place);
    buffer_free(&most);
}

static void draw_exception(Input *input, Buffer *claim) {
    static const char *const forms[] = {"a %% %u != 0 implies (%s)", "n > %u implies (%s)",
                                        "a + b != %u and (%s)", "n == %u * a + b iff not (%s)",
                                        "(n < %u * (a + b) or b < 3) and (%s)"};
    if (chance(input, 2))
        return;
    Buffer changed = {0};
    put_format(&changed, PICK(input, forms), draw(input, 2, 9), buffer_text(claim));
    buffer_free(claim);
    *claim = changed;
}

static uint32_t counterexample_at(Subject *subject, const char *claim, Question question, uint64_t a,
                                  uint64_t b) {
    Instance *instance;
    REQUIRE_OK(subject->context, takeaway_bind(subject->owner, "a", WORD(a)));
    REQUIRE_OK(subject->context, takeaway_bind(subject->owner, "b", WORD(b)));
    REQUIRE_OK(subject->context, game_enter(subject->game, &instance));
    subject->rule = &instance->solver.rule;
    uint32_t *const truth = defined_table(subject, question, PILES);
    const uint32_t least = least_counterexample(subject, claim, truth, PILES);
    free(truth);
    return least;
}

static uint64_t parameter(const Subject *subject, const char *name) {
    INTEGER(value);
    REQUIRE_OK(subject->context, takeaway_evaluate(subject->owner, name, value));
    return clamp_to_word(value, UINT32_MAX);
}

static void hold_against_sweep(Subject *subject, const char *claim, Question question,
                               const takeaway_report *report) {
    const char *const pile = takeaway_report_get(report, TAKEAWAY_COUNTEREXAMPLE);
    const uint64_t failing_a = pile ? parameter(subject, "a") : UINT64_MAX;
    const uint64_t failing_b = parameter(subject, "b");
    for (uint64_t a = 1; a <= LARGEST_PARAMETER; a++)
        for (uint64_t b = 1; b <= LARGEST_PARAMETER && (a < failing_a || (a == failing_a && b < failing_b));
             b++)
            REQUIRE(counterexample_at(subject, claim, question, a, b) == PILES,
                    "%s, %s: passed at a=%lu, b=%lu", subject->text, claim, a, b);
    REQUIRE(!pile || counterexample_at(subject, claim, question, failing_a, failing_b) ==
                         min_word(strtoull(pile, NULL, 10), PILES),
            "%s, %s: not refuted at %s", subject->text, claim, pile);
}

static void check_family(Input *input, Question question) {
    Buffer rule = {0};
    Buffer claim = {0};
    void (*const drawers[])(Input *, Question, Buffer *, Buffer *) = {draw_range, draw_scaled, draw_extended};
    PICK(input, drawers)(input, question, &rule, &claim);
    draw_exception(input, &claim);
    Subject subject = {.text = buffer_text(&rule), .owner = takeaway_context_new()};
    subject.context = &subject.owner->base;
    const char *const names[] = {"a", "b"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        REQUIRE_OK(subject.context, takeaway_bind(subject.owner, names[i], WORD(1)));
    REQUIRE_OK(subject.context, game_open(subject.owner, subject.text, question.convention, &subject.game));
    takeaway_report *report;
    budget_limit_steps(subject.context, (uint64_t)16 * SEARCH_STEPS);
    const Status status = takeaway_verify_all(subject.game, buffer_text(&claim), names, COUNT_OF(names),
                                              "a >= 1 and b >= 1", WORD(3), &report);
    budget_limit_steps(subject.context, NO_STEP_LIMIT);
    if (status == OK)
        hold_against_sweep(&subject, buffer_text(&claim), question, report);
    else
        REQUIRE(status == TAKEAWAY_UNDECIDED || strstr(subject.context->message, "division by zero"),
                "%s, %s: %s", subject.text, buffer_text(&claim), subject.context->message);
    /* Dividing by a parameter is beyond it, but the plain claims about outcomes aren't. */
    if (status != OK && !asks_values(question))
        skip("a family is undecided");
    takeaway_report_free(report);
    takeaway_game_free(subject.game);
    takeaway_context_free(subject.owner);
    buffer_free(&rule);
    buffer_free(&claim);
}

static void check_one_rule(Input *input, Question question) {
    Buffer rule = {0};
    Buffer text = {0};
    draw_subtraction_rule(input, draw(input, 0, 7) * 2, 8, &rule);
    Subject subject = subject_open(input, buffer_text(&rule), is_misere(question));
    put_formula(input, &subject, question, "n", &text);
    Expr *claim = NULL;
    REQUIRE_OK(subject.context,
               parse_claim(subject.context, &subject.owner->parameters, buffer_text(&text), &claim));
    INTEGER(pile);
    INTEGER(value);
    bool is_proved;
    const LinearClaim linear = {subject.context, rule_definition(subject.rule), question, claim,
                                .arguments = NULL};
    if (decide_linear_claim(&linear, &is_proved, pile, value) == OK) {
        uint32_t *const truth = defined_table(&subject, question, PILES);
        const uint64_t end = is_proved ? PILES : clamp_to_word(pile, PILES);
        REQUIRE(least_counterexample(&subject, buffer_text(&text), truth, PILES) == end,
                "%s, %s: it stops at %lu", subject.text, buffer_text(&text), end);
        REQUIRE(end == PILES || equals_word(value, asks_values(question) ? truth[end] : truth[end] != 0),
                "%s: the value of pile %lu", subject.text, end);
        free(truth);
    }
    expr_free(subject.context, claim);
    subject_close(&subject);
    buffer_free(&rule);
    buffer_free(&text);
}

void fuzz_families(Input *input) {
    const Question question = question_at(draw(input, 0, QUESTION_COUNT - 1));
    if (HAS_ISL)
        (chance(input, 3) ? check_one_rule : check_family)(input, question);
}
