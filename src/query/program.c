#include "query/queries.h"

Status query_program(takeaway_game *game, takeaway_language language, bool with_move, Text *source) {
    (void)language, (void)with_move, (void)source;
    return UNDECIDED(&game->context->base, "no program is known for this game");
}
