/* The closed forms in words, with the rule's own numbers. */
#pragma once

#include "explain/wording.h"
#include "proof/certificate.h"

/* As docs/proofs.md has it. */
const char *theorem_name(ShapeKind kind);

/* What the theorem says of the nim-values, in a sentence or two. */
void write_theorem(Text *text, const Shape *shape);

/* Why no move keeps that value, and each smaller one is reached. */
void write_theorem_proof(Text *text, const Shape *shape);
