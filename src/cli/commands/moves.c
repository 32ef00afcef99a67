/* The legal moves of a position. Nothing is solved, so it shows how a rule was read. */
#include "cli/answers.h"
#include "cli/operands.h"
#include "cli/points.h"

Exit run_moves(const Arguments *arguments) {
    const uint64_t most = read_count(arguments, OPTION_MAX_MOVES, UINT64_MAX, DEFAULT_MAX_MOVES);
    const bool is_json = has(arguments, OPTION_JSON);
    takeaway_context *const context = open_context(arguments);
    bind_parameters(arguments, context, NULL);
    GivenPosition given =
        open_position(context, arguments, open_game(context, arguments), TAKEAWAY_KEEP_WHOLE);
    const takeaway_move *move;
    BUFFER(text);
    require(takeaway_legal_move(given.position, &move), context);
    for (uint64_t count = 0; move && count < most; count++) {
        if (is_json)
            put_json_move(&(Json){&text, false}, NULL, move);
        else
            put_move(&text, move, takeaway_position_size(given.position));
        put_char(&text, '\n');
        output_send(&text);
        require(takeaway_next_legal_move(given.position, &move), context);
    }
    if (move)
        output_print(is_json ? "{\"more\":true}\n" : "and more\n");
    given_position_free(&given);
    takeaway_context_free(context);
    return EXIT_ANSWERED;
}
