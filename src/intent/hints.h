/* Errors that say what to write: for a rule or a claim that doesn't read, and for a rule that reads, but not
 * as what was probably meant. */
#pragma once

#include "parse/parameters.h"

/* Each adds to the context's message, which is that of bad input in the text, if it finds a spelling. */
void add_rule_hint(Context *context, const Parameters *parameters, const char *rule);
void add_claim_hint(Context *context, const Parameters *parameters, const char *claim);

/* Bad input if the rule is probably misread. The syntax is that of the text. */
Status check_meaning(Context *context, const Parameters *parameters, const char *text, const Syntax *syntax);
