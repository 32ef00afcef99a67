/* A named theorem about piles that are played together, whole. */
#pragma once

#include "analysis/arrows/move_keys.h"
#include "analysis/rule.h"
#include "base/text.h"

/* A position that the theorem is applied to. */
typedef struct {
    Context *context;
    const Integers *piles;
    mpz_srcptr constant; /* the number after the game's name, or else 1 */
    bool misere;
    bool is_named; /* the rule is the game's name, and not written out */
} TuplePosition;

typedef struct {
    const char *name;
    GameName game;
    bool covers_misere;
    bool is_symmetric;   /* the order of the piles doesn't matter */
    bool gives_any_move; /* `list_moves` gives one winning move, which may not be the first */

    /* Optional: whether a rule that is written out is this game, with the constant 1. It has no `until`. */
    bool (*fits)(MoveForms *forms);
    bool (*wins)(const TuplePosition *position);
    /* Optional: the nim-value. */
    void (*value)(const TuplePosition *position, mpz_ptr value);
    /* Adds the moves that leave the value `target`, which is 0 unless there is a `value`. The position has
     * another one. With `first_only` it may leave out all but the first. */
    Status (*list_moves)(const TuplePosition *position, mpz_srcptr target, bool first_only, MoveKeys *moves);
    /* States the theorem, for the position's constant and convention. */
    void (*say)(Text *text, const TuplePosition *position);
    /* `left` is what the first winning move leaves; it is NULL if there is none. */
    void (*explain)(Text *text, const TuplePosition *position, bool wins, const Integers *left);
} TupleTheorem;

extern const TupleTheorem wythoff_theorem, euclid_theorem, moore_theorem, staircase_theorem;

#define TUPLE_THEOREMS &wythoff_theorem, &euclid_theorem, &moore_theorem, &staircase_theorem

/* The theorem for so many piles, or NULL. With NULL for the bound rule, a game is known only by its name. */
Status find_tuple_theorem(Context *context, const ArrowRule *written, const Rule *rule, size_t pile_count,
                          const TupleTheorem **found);
