/* Verdicts against brute force: "proved" never meets a counterexample, a counterexample is real and the
 * least, and each formula that an analysis gives is proved. */
#include "support/far.h"

/* A rule that depends on the pile is drawn seldom, as its proof takes more steps. */
enum { PILES = 400, FAR_RULE_ODDS = 12, FAR_STEPS = 1 << 21 };

static const char *analysed_formula(const Subject *subject, bool of_values, takeaway_report **report) {
    budget_limit_steps(subject->context, SEARCH_STEPS);
    REQUIRE_OK(
        subject->context,
        takeaway_analyze(subject->game, of_values ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES, true, report));
    return takeaway_report_get(*report, TAKEAWAY_FORMULA);
}

/* A claim that is nearly true is the hardest to judge, so most start from the game's own formula. */
static void draw_claim(Input *input, const char *formula, bool of_values, Buffer *claim) {
    static const char *const joints[] = {") or ", ") and ", ") iff not ", ") implies "};
    static const char *const of_value[] = {"value <= %u", "value == n %% %u", "value != %u",
                                           "value * 2 < n + %u", "value == n / %u"};
    static const char *const on_digits[] = {
        "losing implies trailingzeros(n) %% 2 == 1 or n < 40 * %u", "winning or popcount(n) < %u + 2",
        "losing implies bitand(n, 64 * %u) < 128", "winning or digitsum(n) < 12 + %u",
        "winning or bitlength(n) != %u + 3"};
    put(claim, "(");
    if (formula && !chance(input, 4)) {
        put(claim, formula);
    } else if (chance(input, 4)) {
        put_format(claim, PICK(input, on_digits), draw(input, 1, 6));
    } else if (of_values) {
        put_format(claim, PICK(input, of_value), draw(input, 1, 6));
    } else {
        put(claim, chance(input, 2) ? "losing iff " : "winning or ");
        draw_condition(input, claim);
    }
    if (chance(input, 2)) {
        put(claim, PICK(input, joints));
        draw_condition(input, claim);
    } else {
        put_format(claim, chance(input, 2) ? ") and n != %u" : ")", draw(input, 0, PILES));
    }
}

/* The search stops early, so that the verdict on later piles rests on the proof. */
static bool is_proved(const Subject *subject, const char *claim, const uint32_t *truth, uint64_t steps) {
    budget_limit_steps(subject->context, NO_STEP_LIMIT);
    const uint32_t least = least_counterexample(subject, claim, truth, PILES);
    takeaway_report *report;
    budget_limit_steps(subject->context, steps);
    if (takeaway_verify(subject->game, claim, WORD(3), &report) != OK) {
        REQUIRE(strstr(subject->context->message, "too many steps"), "%s, %s: %s", subject->text, claim,
                subject->context->message);
        skip("no verdict within the steps");
    }
    const char *const counterexample = report ? takeaway_report_get(report, TAKEAWAY_COUNTEREXAMPLE) : NULL;
    const bool proved = report && strcmp(takeaway_report_get(report, TAKEAWAY_VERDICT), "proved") == 0;
    REQUIRE(!proved || least == PILES, "%s, %s: proved, but false at %u", subject->text, claim, least);
    REQUIRE(!counterexample || min_word(strtoull(counterexample, NULL, 10), PILES) == least,
            "%s, %s: refuted at %s, not %u", subject->text, claim, counterexample, least);
    takeaway_report_free(report);
    return proved;
}

void fuzz_claims(Input *input) {
    Buffer rule = {0};
    Buffer claim = {0};
    const uint32_t kind = draw(input, 0, 7);
    const bool is_far = kind != 7 && chance(input, FAR_RULE_ODDS);
    if (is_far)
        draw_far_rule(input, &rule);
    else if (kind == 7)
        draw_splitting_rule(input, &rule);
    else if (kind > 4)
        draw_closed_form(input, &rule);
    else
        draw_subtraction_rule(input, kind == 0 ? WITH_CLAUSES : WITH_NAMED_SETS, 10, &rule);
    const Question question = kind == 7 || strcmp(buffer_text(&rule), "lasker") == 0
                                  ? NIM_VALUES
                                  : question_at(draw(input, 0, QUESTION_COUNT - 1));
    Subject subject = subject_open(input, buffer_text(&rule), is_misere(question));
    uint32_t *const truth = defined_table(&subject, question, PILES);
    takeaway_report *analysis;
    const char *const formula = analysed_formula(&subject, asks_values(question), &analysis);
    REQUIRE(!formula || is_proved(&subject, formula, truth, NO_STEP_LIMIT), "%s: its formula %s isn't proved",
            subject.text, formula);
    draw_claim(input, formula, asks_values(question), &claim);
    is_proved(&subject, buffer_text(&claim), truth, is_far ? FAR_STEPS : SEARCH_STEPS);
    takeaway_report_free(analysis);
    free(truth);
    subject_close(&subject);
    buffer_free(&rule);
    buffer_free(&claim);
}
