/* A formula for every pile, put together from a claim that gives only some piles theirs. It is only a guess,
 * which proof/verdict.h must prove before anything follows from it. */
#pragma once

#include "proof/claim.h"

/* From `n > 0 implies value == F` it makes `value == if(n > 0, F, 0)`, with the search's values for the first
 * piles that the claim leaves out. It gives the claim itself if that gives every value, and NULL if it gives
 * none. The lemma lasts as long as the claim and the store's trees. */
Status guess_lemma(TreeStore *store, const ClaimSearch *search, const Expr **lemma);
