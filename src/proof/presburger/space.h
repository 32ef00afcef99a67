/* The integer space in which a claim is decided. As in isl, a function takes over its isl operands, and gives
 * NULL if one is NULL or the work fails. So a failure needs one check, at the end. */
#pragma once

#include <isl/aff.h>
#include <isl/set.h>
#include <isl/space.h>
#include <isl/val.h>

#include "proof/linear_claims.h"
#include "rule/formula.h"

/* The dimensions that follow the varying parameters. The pile is quotient * period + remainder. */
typedef enum {
    AXIS_PILE,
    AXIS_VALUE,
    AXIS_QUOTIENT,
    AXIS_REMAINDER,
    AXIS_TAKE,
    AXIS_MEMBER,
    AXIS_INDEX,
    AXIS_COUNT
} Axis;

typedef struct {
    const LinearClaim *claim;
    TreeStore store;
    const Formula *moves;
    isl_ctx *isl;
    isl_set *everything;
    unsigned parameter_count;
    uint64_t variables;   /* a bit for each of a relation's; they stand as the parameters after the first */
    isl_set *bounds;      /* holds every point at which a tree is read */
    isl_pw_aff *period;   /* NULL unless the pile is divided by something that varies */
    const char *obstacle; /* why a tree was refused */
    double bytes;         /* about what isl holds */
} Space;

Status space_open(Space *space, const LinearClaim *claim);

/* One with no game, for trees over these variables. Its first parameter is spare. */
Status space_open_for(Space *space, const LinearClaim *claim, uint64_t variables);
void space_close(Space *space);

/* Why some result was NULL. */
Status space_failure(const Space *space);

/* Gives NULL. */
void *space_refuse(Space *space, const char *obstacle);

isl_pw_aff *on_axis(const Space *space, Axis axis);
isl_pw_aff *on_parameter(const Space *space, unsigned place);
unsigned place_of_variable(const Space *space, unsigned variable);
isl_pw_aff *integer_term(Space *space, mpz_srcptr integer);
isl_pw_aff *small_term(const Space *space, long number);
isl_pw_aff *multiple_of(const Space *space, long factor, isl_pw_aff *term);

isl_set *all_points(const Space *space);
isl_set *no_points(const Space *space);
isl_set *axis_is(const Space *space, Axis axis, long number);
isl_set *axis_at_least(const Space *space, Axis axis, long number);

/* Where least <= term < end. */
isl_set *term_within(isl_pw_aff *least, isl_pw_aff *term, isl_pw_aff *end);

/* The points that are in the set for some value on the axis. */
isl_set *for_some(const Space *space, Axis axis, isl_set *set);

/* The points that are in the set once `change` is added on the axis. */
isl_set *after_adding(const Space *space, Axis axis, isl_pw_aff *change, isl_set *set);
