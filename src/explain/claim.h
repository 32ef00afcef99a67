/* Why a claim is proved, or refuted. */
#pragma once

#include "explain/wording.h"
#include "methods/strategy.h"
#include "proof/claim.h"

/* It follows the certificate's summary. */
void write_claim_proof(Text *text, const ClaimProof *proof);

/* Says why the search's counterexample is one, with the move that shows it. */
Status write_refutation(Text *text, const ClaimSearch *search, PileStrategy *strategy);

/* For a claim that fails at this position: the values that it asks about there. */
Status write_values_asked(Context *context, Text *text, const Expr *claim, const Integers *arguments,
                          PositionValues source, const Integers *piles);

/* Ends "... is a statement ". A numeration with no digits stands for isl. */
void write_prover(Text *text, Numeration numeration);

/* For a subject, such as "the claim", that gives each pile its value. */
void write_induction(Text *text, Question question, const char *subject, Numeration numeration);

/* A proof and a refutation for what linear arithmetic decided, where no method shows a move. */
void write_linear_proof(Text *text, Question question);
void write_linear_refutation(Text *text, Question question, mpz_srcptr value);
