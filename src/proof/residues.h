/* Proves that a pattern is a subtraction game's outcomes or nim-values, by three conditions: (1) no move
 * keeps the value, (2) each smaller value is reached, and (3) in misère play a pile with no move wins. It
 * knows nothing of where the pattern came from. docs/proofs/periods.md gives the argument. */
#pragma once

#include "proof/certificate.h"
#include "rule/syntax.h"

typedef enum {
    RESIDUES_HOLD,   /* for every pile */
    RESIDUES_FAIL,   /* at `pile`, and at no smaller one */
    RESIDUES_UNSURE, /* it holds below `pile`; of the rest the checker can't tell */
} ResidueVerdict;

Status check_residues(Context *context, Definition game, Question question, const WordPattern *pattern,
                      ResidueVerdict *verdict, mpz_ptr pile);
