/* winner RULE PILE: prints the first winning move. */
#include <stdio.h>
#include <takeaway.h>

int main(int argc, char **argv) {
    takeaway_context *const context = argc == 3 ? takeaway_context_new() : NULL;
    if (!context)
        return 2;
    takeaway_game *game = NULL;
    takeaway_position *position = NULL;
    const takeaway_move *move = NULL;
    bool wins = false;
    mpz_t pile;
    mpz_init(pile);

    const bool failed = takeaway_game_new(context, argv[1], TAKEAWAY_NORMAL, &game) ||
                        takeaway_evaluate(context, argv[2], pile) ||
                        takeaway_position_new(game, TAKEAWAY_KEEP_WHOLE, &position) ||
                        takeaway_position_add(position, pile) || takeaway_solve(position, &wins) ||
                        takeaway_next_move(position, &move);
    if (failed)
        (void)fprintf(stderr, "%s\n", takeaway_error(context, NULL));
    else if (wins)
        gmp_printf("take %Zd\n", takeaway_move_take(move));
    else
        puts("no move wins");

    mpz_clear(pile);
    takeaway_position_free(position);
    takeaway_game_free(game);
    takeaway_context_free(context);
    return failed;
}
