/* The rule of the catalogue that a description in words is nearest to. */
#pragma once

#include "base/text.h"

/* Appends that rule, with the description's numbers in place of its own: "powers of 3" gives 3^k. False if no
 * example shares a word with it. `*meaning` is what the rule means, or NULL if that says no more, or its
 * numbers were changed.
 */
bool spell_nearest_example(const char *description, Text *rule, const char **meaning);
