/* The theorem that some move sets have no period. docs/proofs.md gives the argument. */
#pragma once

#include "game/rule.h"

/* Why the sequence has no period, as static text; NULL if that isn't proved. */
const char *why_aperiodic(const Rule *rule, Sense sense);
