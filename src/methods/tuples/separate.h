/* A rule of tuples that is only a sum: each move changes one pile, and reads no other. "(1..3,0),(0,squares)"
 * is 1..3 in the first pile and squares in the second, so the methods for one pile take it, at any size. */
#pragma once

#include "analysis/arrows/move_keys.h"
#include "methods/strategy.h"

typedef struct SeparatePiles SeparatePiles;

/* It gives NULL if the rule is no such sum. */
Status separate_piles_new(Context *context, const Rule *rule, SeparatePiles **separate);
void separate_piles_free(SeparatePiles *separate);

Status separate_value(SeparatePiles *separate, const Integers *piles, mpz_ptr value, Basis *basis);

/* Replaces the key with that of the next move that leaves this nim-value. */
Status separate_next_move(SeparatePiles *separate, const Integers *piles, mpz_srcptr target, MoveKey *key,
                          bool *found);
