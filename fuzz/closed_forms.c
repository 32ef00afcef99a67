/* Each closed form, in several spellings, against the definition of the game: values, moves, counts and
 * periods. */
#include "support/harness.h"

void fuzz_closed_forms(Input *input) {
    Buffer text = {0};
    draw_closed_form(input, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    const Sense sense = (Sense)draw(input, 0, SENSE_COUNT - 1);
    if (sense == SENSE_VALUES || !rule_splits(subject.rule))
        REQUIRE(assert_every_method_matches(input, &subject, sense, 150), "%s: no method applies",
                subject.text);
    subject_close(&subject);
    buffer_free(&text);
}
