/* Foreseeing how long Coq takes to build the automata of coq/positions.v. */
#pragma once

#include "explain/coq/positions.h"
#include "explain/coq/sentence.h"

/* What Coq turns into automata for one claim. Each of the last three may be NULL. */
typedef struct {
    const CoqPositionClaim *stated;
    const Relation *relation;
    const Sentence *rule, *size;
    const Sentence *solution; /* in place of the certificate's automaton */
    const Sentence *claim;
    const Sentence *earlier; /* than the counterexample */
} PositionProof;

/* Undecided if Coq might take over about a minute. */
Status require_quick_proof(Context *context, const PositionProof *proof);
