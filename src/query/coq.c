#include "query/queries.h"

Status query_coq_findings(takeaway_game *game, bool with_values, Text *source) {
    (void)with_values, (void)source;
    return UNDECIDED(&game->context->base, "no proof in Coq is known for this game");
}
