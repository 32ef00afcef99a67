/* A named theorem about a game of two piles, whole. */
#pragma once

#include "analysis/legal.h"
#include "base/text.h"

/* A position that the theorem is applied to. */
typedef struct {
    Context *context;
    const Rule *rule;
    const Board *board;
    bool misere;
    mpz_ptr note; /* `wins` may leave a number here for the other two */
} PairPosition;

typedef struct {
    const char *name;
    const char *statement; /* of normal play, and then of misère play */
    bool (*wins)(const PairPosition *position);
    /* Raises `move` to the first winning move, itself or later, on `pile`, which may be BOTH_PILES. */
    Status (*next_move)(const PairPosition *position, size_t pile, Move *move, bool *found);
    /* `left` has the two piles that the first winning move leaves; it is NULL if there is none. */
    void (*explain)(Text *text, const PairPosition *position, bool wins, const mpz_srcptr *left);
} PairTheorem;

extern const PairTheorem wythoff_theorem, euclid_theorem;

static inline const PairTheorem *pair_theorem_of(const Syntax *syntax) {
    return syntax->kind == GAME_WYTHOFF ? &wythoff_theorem : &euclid_theorem;
}

#define PAIR_PILE(position, index) PILE(&(position)->board->piles, index)
