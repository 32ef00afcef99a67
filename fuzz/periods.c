/* Bounded rules against brute force, well past the period: each kernel, the least period and preperiod, and
 * replay from saved states. */
#include "support/harness.h"

/* So little memory that the tape slides, and has to go back. */
static void hold_replay(Input *input, const Subject *subject, Sense sense) {
    const uint32_t count = 150000;
    uint32_t *const truth = textbook_table(subject, sense, count);
    PileStrategy strategy;
    INTEGER(value);
    strategy_init(subject->context, &strategy);
    subject->context->max_memory = (size_t)1 << 20;
    REQUIRE_OK(subject->context, strategy_open(&strategy, &bounded_method, subject->rule, sense));
    for (int i = 0; strategy.method && i < 8; i++) {
        const uint32_t pile = draw(input, 0, count - 1);
        REQUIRE_OK(subject->context, strategy.method->value(&strategy, WORD(pile), value));
        REQUIRE(equals_word(value, truth[pile]), "%s, sense %d: pile %u should be %u", subject->text, sense,
                pile, truth[pile]);
    }
    strategy_free(&strategy);
    free(truth);
}

void fuzz_periods(Input *input) {
    Buffer text = {0};
    const bool is_wide = chance(input, 4);
    draw_subtraction_rule(input, WITH_CLAUSES, is_wide ? 700 : 24, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    const Sense sense = (Sense)draw(input, 0, SENSE_COUNT - 1);
    const uint32_t count = is_wide ? 5000 : 1500;
    uint32_t *const truth = textbook_table(&subject, sense, count);
    uint32_t *const defined = defined_table(&subject, sense, 170);
    REQUIRE(memcmp(truth, defined, 170 * sizeof *truth) == 0, "%s: the oracles differ", subject.text);
    PileStrategy strategy;
    strategy_init(subject.context, &strategy);
    REQUIRE_OK(subject.context, strategy_open(&strategy, &bounded_method, subject.rule, sense));
    REQUIRE(strategy.method, "%s is bounded", subject.text);
    hold_against(&subject, &strategy, truth, count);
    hold_moves_against(&subject, &strategy, truth, draw(input, 0, 800));
    strategy_free(&strategy);
    if (chance(input, 64))
        hold_replay(input, &subject, sense);
    free(defined);
    free(truth);
    subject_close(&subject);
    buffer_free(&text);
}
