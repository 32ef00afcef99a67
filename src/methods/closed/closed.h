/* What the closed forms share. Each is the fast twin of a theorem in proof/theorems.c. */
#pragma once

#include "methods/methods.h"

/* For a form that repeats from pile 0: each sets or uses the strategy's `period`. */
Status open_periodic_form(PileStrategy *self, bool *applies);
Status cycle_of_periodic_form(PileStrategy *self, Effort effort, Cycle *cycle);

Status certify_by_theorem(PileStrategy *self, Certificate *certificate);

/* The members of a PileMethod that every closed form has, and those that every periodic one has. */
#define CLOSED_FORM(shape)                                                                 \
    .shapes = SHAPES(shape), .conventions = IN_NORMAL_PLAY, .certify = certify_by_theorem, \
    .basis = BASIS_CLOSED_FORM
#define PERIODIC_FORM(shape) CLOSED_FORM(shape), .open = open_periodic_form, .cycle = cycle_of_periodic_form

/* Counts the piles below `end` whose remainder mod `modulus` is below `limit`, and within that lies in the
 * first `width` of every `stride`. */
void count_striped(mpz_ptr count, mpz_srcptr end, mpz_srcptr modulus, mpz_srcptr limit, mpz_srcptr stride,
                   mpz_srcptr width);
