/* Bounded rules against brute force, well past the period: each kernel, the least period and preperiod, and
 * replay from saved states. */
#include "methods/bounded/tape.h"
#include "support/harness.h"

/* States are saved so close together that a second tape, which starts from them, has many to choose from. */
static void assert_replay(Input *input, const Subject *subject, Question question, const uint32_t *truth,
                          uint32_t count) {
    Context *const context = subject->context;
    Schedule schedule;
    Plan plan = {0};
    REQUIRE_OK(context, rule_schedule(context, subject->rule, &schedule));
    REQUIRE_OK(context, plan_make(context, &plan, subject->rule, question, &schedule));
    plan.spacing = (uint64_t)64 * draw(input, 1, 5);
    Tape tapes[2] = {{.context = context, .plan = &plan}, {.context = context, .plan = &plan}};
    for (int round = 0; round < 6; round++) {
        Tape *const tape = &tapes[round > 0];
        const uint32_t first = round ? draw(input, 0, count - 100) : count - 100;
        REQUIRE_OK(context, tape_cover(tape, first, first + 100));
        for (uint32_t pile = first; pile < first + 100; pile++)
            REQUIRE(cell_value(tape->cells, tape_index(tape, pile)) == truth[pile],
                    "%s: pile %u should be %u", subject->text, pile, truth[pile]);
    }
    tape_free(&tapes[0]);
    tape_free(&tapes[1]);
    plan_free(context, &plan);
}

void fuzz_periods(Input *input) {
    Buffer text = {0};
    const bool is_wide = chance(input, 8);
    draw_subtraction_rule(input, WITH_CLAUSES, is_wide ? 400 : 24, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    const Question question = question_at(draw(input, 0, QUESTION_COUNT - 1));
    const uint32_t count = is_wide || strchr(text.bytes, ':') ? 2000 : 700;
    uint32_t *const truth = defined_table(&subject, question, count);
    PileStrategy strategy;
    strategy_init(subject.context, &strategy);
    REQUIRE_OK(subject.context, strategy_open(&strategy, &bounded_method, subject.rule, question));
    REQUIRE(strategy.method || strstr(subject.text, "digitsum"), "%s is bounded", subject.text);
    if (strategy.method) {
        assert_strategy_matches(&subject, &strategy, truth, count);
        assert_moves_match(&subject, &strategy, truth, draw(input, 0, 699));
        if (chance(input, 4))
            assert_replay(input, &subject, question, truth, count);
    }
    strategy_free(&strategy);
    free(truth);
    subject_close(&subject);
    buffer_free(&text);
}
