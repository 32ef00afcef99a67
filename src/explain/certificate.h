/* A certificate as prose. */
#pragma once

#include "explain/wording.h"
#include "proof/check.h"

/* Why the pattern holds, in a few sentences. */
Status write_summary(Context *context, Text *text, const Rule *rule, const Certificate *certificate);

/* The whole argument, with all that a reader needs to check it. */
Status write_proof(Context *context, Text *text, const Rule *rule, const Certificate *certificate);

/* What the checker took on trust; nothing if it took nothing. */
void write_trust(Text *text, const Certificate *certificate, const Check *check);

void write_aperiodicity(Text *text, Aperiodicity aperiodicity);
