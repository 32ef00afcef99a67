/* Why a claim is proved, or refuted. */
#pragma once

#include "explain/wording.h"
#include "methods/strategy.h"
#include "proof/claim.h"

/* It follows the certificate's summary. */
void write_claim_proof(Text *text, const ClaimProof *proof);

/* Says why the search's counterexample is one, with the move that shows it. */
Status write_refutation(Text *text, const ClaimSearch *search, PileStrategy *strategy);

/* The same two for what linear arithmetic decided, where no method shows a move. */
void write_linear_proof(Text *text, Question question);
void write_linear_refutation(Text *text, Question question, mpz_srcptr value);
