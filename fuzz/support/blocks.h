/* Holding the work on blocks of piles against its plain twins. Each gets so many steps. */
#pragma once

#include "support/harness.h"

/* For the table below `count`, or as far as the steps or a fault let it go. Gives whether all that could be
 * was done by blocks. */
bool assert_blocks_match(Input *input, const Subject *subject, Question question, uint32_t count,
                         uint64_t steps);

/* For the moves of one block. Gives whether they were listed, and compared. */
bool assert_block_listed(const Subject *subject, uint32_t first, uint32_t size, uint64_t steps);
