/* Games that split piles, against the plain mex recurrence. The positions harness holds them against game
 * trees. */
#include "support/harness.h"

void fuzz_octal(Input *input) {
    Buffer text = {0};
    draw_splitting_rule(input, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    const Question question = chance(input, 4) ? NORMAL_OUTCOMES : NIM_VALUES;
    const uint32_t count = chance(input, 128) && subject.text[1] == '.' && text.length < 8 ? 2200 : 260;
    if (asks_values(question)) {
        REQUIRE(assert_every_method_matches(input, &subject, question, count), "%s: no method applies",
                subject.text);
    } else { /* the outcomes alone don't say which splits win */
        uint32_t *const truth = defined_table(&subject, question, count);
        PileStrategy strategy;
        strategy_init(subject.context, &strategy);
        REQUIRE_OK(subject.context, strategy_choose(&strategy, subject.rule, question));
        assert_strategy_matches(&subject, &strategy, truth, count);
        strategy_free(&strategy);
        free(truth);
    }
    subject_close(&subject);
    buffer_free(&text);
}
