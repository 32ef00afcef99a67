/* The endless set that a few numbers start, as 1, 2, 4, 8 start 2^k. */
#pragma once

#include "base/integer.h"
#include "base/text.h"

/* Appends its spelling, if the terms leave no doubt of it. Where dots have said that they go on, fewer
 * suffice. */
bool name_progression(const mpz_srcptr *terms, size_t count, bool goes_on, Text *spelling);
