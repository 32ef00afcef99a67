/* Rules that depend on the pile: each far method against brute force, and against the others at huge piles.
 */
#include "support/far.h"

enum { FAR_STEPS = 1 << 21 };

void fuzz_far(Input *input) {
    Buffer text = {0};
    INTEGER(huge);
    draw_far_rule(input, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    draw_integer(input, huge);
    assert_far_methods_match(input, &subject, question_at(draw(input, 0, QUESTION_COUNT - 1)), huge,
                             FAR_STEPS);
    subject_close(&subject);
    buffer_free(&text);
}
