/* The top of a Coq file, which is all that its reader must trust. It comes from the rule and the claim as
 * they were written. */
#pragma once

#include "explain/coq/file.h"
#include "explain/coq/sentence.h"

/* `allowed` is NULL for an octal game. */
void write_game_definition(Text *text, const Syntax *syntax, const Sentence *allowed);
void write_outcome_definition(Text *text, bool is_octal, Convention convention);
void write_value_definition(Text *text, bool is_octal);

/* A condition on n. `sentence` is the claim's, or NULL. */
void write_claim_definition(Text *text, const char *name, const CoqClaim *claim, const Sentence *sentence,
                            bool is_octal);
