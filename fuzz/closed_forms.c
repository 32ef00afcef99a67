/* Each closed form, in several spellings, against the definition of the game: values, moves, counts and
 * periods. */
#include "support/harness.h"

void fuzz_closed_forms(Input *input) {
    Buffer text = {0};
    draw_closed_form(input, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    const Question question = question_at(draw(input, 0, QUESTION_COUNT - 1));
    if (asks_values(question) || !rule_splits(subject.rule))
        REQUIRE(assert_every_method_matches(input, &subject, question, 150), "%s: no method applies",
                subject.text);
    subject_close(&subject);
    buffer_free(&text);
}
