/* The step of the induction on the pile, as sets. */
#pragma once

#include "proof/presburger/space.h"

typedef struct {
    isl_set *claimed;  /* each pile, with the values that the claim allows it */
    isl_set *moves;    /* each pile, with what may be taken from it */
    isl_set *landings; /* the same, with the values that the claim allows what is left */
} StepSets;

/* The piles at which the step fails, each with the value that the step gives it. It narrows the space's
 * bounds to where the claim says anything. `kept` may be NULL; its sets are the caller's to free. */
isl_set *set_of_failures(Space *space, isl_set *domain, StepSets *kept);
