/* Proves that a subtraction game's first winning moves repeat. They may start to repeat later than the
 * outcomes do, or less often. */
#pragma once

#include "proof/certificate.h"
#include "rule/syntax.h"

/* In place of an amount, for a pile that loses. */
#define NO_WINNING_MOVE UINT64_MAX

/* `takes` has what the first winning move takes from each of `period` piles from `start`: 0 where the pile
 * wins by having no move. `*repeat` says whether the same is proved for every later period. The checker has
 * accepted the certificate, whose outcomes are periodic. */
Status check_first_moves_repeat(Context *context, Definition game, const Certificate *certificate,
                                uint64_t start, uint64_t period, const uint64_t *takes, bool *repeat);
