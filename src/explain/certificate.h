/* A certificate as prose. */
#pragma once

#include "analysis/rule.h"
#include "explain/wording.h"
#include "proof/check.h"

/* Why the pattern holds, in a few sentences. */
Status write_summary(Context *context, Text *text, const Rule *rule, const Certificate *certificate);

/* The whole argument, with all that a reader needs to check it. */
Status write_proof(Context *context, Text *text, const Rule *rule, const Certificate *certificate);

/* What the checker took on trust; nothing if it took nothing. */
void write_trust(Text *text, const Check *check);

/* What the rule's named theorem says; with `in_full`, its proof too. */
void write_theorem(Context *context, Text *text, const Rule *rule, bool in_full);
