/* Counts of digits that have no bound, and so can't be read as numbers. */
#pragma once

#include "proof/automata/respelling.h"

/* For 2^(trailingzeros(x) + c), and the same with bitlength. */
PartTranslator translate_power_of_count;

/* For a test that compares sums of counts and constants. The part is any of its counts. */
PartTranslator translate_sum_of_counts;
