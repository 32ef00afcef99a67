/* The theorems that some games have no period. docs/proofs.md gives the arguments. */
#pragma once

#include "analysis/rule.h"
#include "rule/question.h"

/* The reason, as a sentence; NULL if none is known. */
const char *why_aperiodic(Context *context, const Rule *rule, Question question);
