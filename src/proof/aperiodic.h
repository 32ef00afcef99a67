/* The theorem that some move sets have no period. docs/proofs.md gives the argument. */
#pragma once

#include "proof/certificate.h"

/* What the moves alone show. */
Aperiodicity why_aperiodic(const Rule *rule, Question question);
