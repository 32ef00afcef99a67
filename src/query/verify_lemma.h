/* Lemmas for a claim: formulas for every position, from which the claim may follow. Each is only a guess,
 * which proof/ must prove before anything rests on it. It lasts as long as the claim and the store's trees.
 */
#pragma once

#include "base/text.h"
#include "proof/tuple_verdict.h"

/* From `n > 0 implies value == F` it makes `value == if(n > 0, F, 0)`, with the search's values for the first
 * piles that the claim leaves out. It gives the claim itself if that gives every value, and NULL if it gives
 * none. */
Status lemma_from_claim(TreeStore *store, const ClaimSearch *search, const Expr **lemma);

typedef struct {
    Definition game;
    size_t piles;
    Question question;
    PositionValues values;
    const char *const *names; /* of the piles */
} LemmaRequest;

/* The simplest formula that fits the small positions, and its text; NULL if there is none, or no induction
 * reads the rule. */
Status lemma_from_values(TreeStore *store, const LemmaRequest *request, const Expr **lemma, Text *text);
