/* Goes through a result's loops, with numbers of any size. Users write loops that are far too long, or
 * endless, as in "(x-a,y) for a in 0.. where a==1 or a==3". So wherever bounds show that a stretch of a loop
 * gives nothing, the walk steps over it. */
#pragma once

#include "expr/bounds.h"
#include "rule/arrows/arrows.h"

typedef struct ResultWalk ResultWalk;

struct ResultWalk {
    Context *context;
    Scope scope; /* the caller sets the arguments, the pile or piles, and the variables of the head */
    /* Whether the caller could want some result within `place_bounds`. */
    bool (*may_want)(ResultWalk *walk);
    /* Gets a result in `places`, and says whether it was wanted. The same one may come more than once. */
    Status (*visit)(ResultWalk *walk, bool *is_wanted);
    void *data;
    bool is_done; /* the visitor may set it */

    const Result *result;
    mpz_t places[MAX_PLACES + 1], place;
    Bounds place_bounds[MAX_PLACES + 1];
    mpz_srcptr variables[MAX_VARIABLES];
    Bounds ranges[MAX_VARIABLES]; /* of the variables that have no value; a head's are 0 or more at first */
    uint64_t wanted;              /* how many results have been */
    bool has_places;              /* they hold the last result that was visited */
    size_t most_bits;             /* a loop that goes on past a number this long is taken as endless */
};

void result_walk_init(ResultWalk *walk, Context *context, const Integers *arguments);
void result_walk_clear(ResultWalk *walk);

#define RESULT_WALK(name, ...)                                   \
    __attribute__((cleanup(result_walk_clear))) ResultWalk name; \
    result_walk_init(&name, __VA_ARGS__)

/* Lets the loops run far past a number that bounds them. */
void result_walk_allow(ResultWalk *walk, mpz_srcptr number);

/* Bad input if an endless loop isn't seen to stop giving results. */
Status walk_result(ResultWalk *walk, const Result *result);

/* Bounds the variable of each of the result's loops, so that the next can be called. False if one is empty.
 */
bool walk_bound_loops(ResultWalk *walk, const Result *result);
void walk_bounds_of(ResultWalk *walk, const Expr *tree, Bounds *bounds);

/* Whether bounds show that nothing is wanted while one loop's variable lies from `first` to `last`, which is
 * NULL for no end. */
bool walk_rules_out(ResultWalk *walk, const Result *result, size_t loop, mpz_srcptr first, mpz_srcptr last);
