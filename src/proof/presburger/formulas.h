/* From trees to isl's terms and sets. Each result is right within the space's bounds; a tree that isn't
 * linear there, or may be at fault, is refused. */
#pragma once

#include "proof/presburger/space.h"

isl_pw_aff *term_of(Space *space, const Expr *tree);
isl_set *set_of(Space *space, const Expr *condition);

/* Makes the space's period a multiple of each varying number by which the tree divides the pile, where it
 * can. The tree may be NULL. */
void find_period(Space *space, const Expr *tree);
