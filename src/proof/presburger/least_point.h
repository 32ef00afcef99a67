/* The least point of a set. */
#pragma once

#include "proof/presburger/space.h"

/* Gives the first `count` coordinates of the least point, in the order of a dictionary; none if the set is
 * empty. It doesn't take over the set. */
Status find_least(const Space *space, isl_set *whole, unsigned count, Integers *least);
