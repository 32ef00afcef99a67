#include "query/queries.h"

Status query_graph(takeaway_game *game, bool with_values, Text *source) {
    (void)with_values, (void)source;
    return UNDECIDED(&game->context->base, "no graph is known for this game");
}
