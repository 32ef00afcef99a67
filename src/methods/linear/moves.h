/* The moves that leave some value, where a linear formula gives the values. */
#pragma once

#include "analysis/arrows/move_keys.h"
#include "rule/question.h"

/* The claim is `losing iff F` or `value == F`, and is proved. */
typedef struct {
    Context *context;
    Definition game;
    const Expr *claim;
} LinearValues;

/* Moves the key on to the next move that leaves `target`: a nim-value, or the outcome 0. An empty key comes
 * before all. It is undecided if the rule or the formula isn't linear. */
Status next_linear_move(const LinearValues *values, const Integers *piles, mpz_srcptr target, MoveKey *key,
                        bool *found);
