#include "cli/setup.h"
#include "emit/json.h"

Exit run_count(const Arguments *arguments) {
    takeaway_context *const context = open_context(arguments, 1);
    takeaway_game *const game = open_game(context, arguments);
    mpz_t first;
    mpz_t last;
    mpz_t losing;
    mpz_t winning;
    mpz_inits(first, last, losing, winning, NULL);
    read_pile_range(arguments->operands[1], first, last);
    check(takeaway_count(game, first, last, losing), context, NULL, NULL);
    mpz_sub(winning, last, first);
    mpz_add_ui(winning, winning, 1);
    mpz_sub(winning, winning, losing);
    Buffer text = {0};
    if (has(arguments, OPTION_JSON)) {
        Json json = json_start(&text);
        json_integer(&json, "losing", losing);
        json_integer(&json, "winning", winning);
        json_end_line(&json);
    } else {
        put_format(&text, "%Zd losing, %Zd winning\n", losing, winning);
    }
    output_send(&text);
    buffer_free(&text);
    mpz_clears(first, last, losing, winning, NULL);
    takeaway_game_free(game);
    takeaway_context_free(context);
    return EXIT_ANSWERED;
}
