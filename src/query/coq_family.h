/* Verdicts on linear claims as Coq files. */
#pragma once

#include "explain/coq/positions.h"
#include "query/game.h"

/* For one rule on one pile. It is an attempt, which fills an empty text or leaves it empty. */
Status try_linear_verdict(takeaway_game *game, const CoqPositionClaim *claim, Text *source, bool *is_written);
