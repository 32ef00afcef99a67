/* The part of a Coq file that goes from the game's solution to a claim. */
#pragma once

#include "explain/coq/file.h"
#include "explain/coq/solution.h"

/* Proves `holds` of the condition with this name. `sentence` is the claim's, or NULL. If the solution doesn't
 * suit the claim, it clears `applies`, and what it wrote is of no use. */
Status write_conclusion(Solution *solution, const char *name, const CoqClaim *claim, const Sentence *sentence,
                        bool *applies);
