/* "Did you mean": the spelling that works, for a rule or a claim as people first type it. */
#pragma once

#include "base/text.h"
#include "parse/parameters.h"

/* Each adds to the context's message, which is that of bad input in the text, if it finds a spelling. */
void add_rule_hint(Context *context, const Parameters *parameters, const char *rule);
void add_claim_hint(Context *context, const Parameters *parameters, const char *claim);

/* Whether the text is a rule that would be accepted. */
bool is_sound_rule(const Parameters *parameters, const char *text);
