/* The rule of the catalogue that a description in words is nearest to. */
#pragma once

#include "base/catalogue.h"
#include "base/text.h"

/* NULL if no example shares a word with the description. Where one says just the same, but perhaps for its
 * numbers, its rule is appended with the description's: "powers of 3" gives 3^k. */
const ExampleRule *find_nearest_example(const char *description, Text *same_rule);
