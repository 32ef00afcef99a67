/* Holding the far methods against brute force, against a long table, and against each other. */
#pragma once

#include "support/harness.h"

/* Gives a bit, by place in far_methods, for each that answered at the huge pile within the steps. */
unsigned assert_far_methods_match(Input *input, const Subject *subject, Question question, mpz_srcptr huge,
                                  uint64_t steps);

/* Rules for which one far method or another is likely to answer. */
void draw_far_rule(Input *input, Buffer *text);
