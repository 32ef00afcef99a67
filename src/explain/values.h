/* A pattern's values, for the eye. */
#pragma once

#include "explain/wording.h"
#include "proof/certificate.h"

/* A sentence with the repeating block, as in 0 1 0 1 2 3 2; nothing unless it is short. */
void write_block(Text *text, const Certificate *certificate);

/* A paragraph with the values of the first `count` piles, in numbered rows. If they are too many, it has the
 * first of them, and says how to list the rest. */
Status write_value_table(Context *context, Text *text, const Certificate *certificate, uint64_t count);
