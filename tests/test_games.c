/* Sums of different games, through the library. */
#include "suites.h"

/* A part keeps the parameters that it had, whatever is bound later. */
START_TEST(a_part_keeps_its_parameters) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_game *game;
    takeaway_game *misere;
    takeaway_position *position;
    const takeaway_move *move;
    bool wins;
    ck_assert_int_eq(takeaway_bind(context, "m", WORD(3)), OK);
    ck_assert_int_eq(takeaway_game_new(context, "1..m", TAKEAWAY_NORMAL, &game), OK);
    ck_assert_int_eq(takeaway_game_new(context, "1..m", TAKEAWAY_MISERE, &misere), OK);
    ck_assert_int_eq(takeaway_position_new(game, TAKEAWAY_KEEP_WHOLE, &position), OK);
    ck_assert_int_eq(takeaway_position_add(position, WORD(9)), OK);
    ck_assert_int_eq(takeaway_position_end_part(position, misere), TAKEAWAY_BAD_INPUT);
    ck_assert_int_eq(takeaway_position_end_part(position, game), OK);
    ck_assert_int_eq(takeaway_bind(context, "m", WORD(5)), OK);
    ck_assert_int_eq(takeaway_position_add(position, WORD(11)), OK);
    ck_assert_int_eq(takeaway_solve(position, &wins), OK);
    ck_assert_int_eq(takeaway_bind(context, "m", WORD(1)), OK);
    ck_assert_int_eq(takeaway_next_move(position, &move), OK);
    ck_assert(wins && takeaway_move_pile(move) == 1 && equals_word(takeaway_move_take(move), 4));
    takeaway_position_free(position);
    takeaway_game_free(misere);
    takeaway_game_free(game);
    takeaway_context_free(context);
}
END_TEST

void add_games_tests(TCase *tests) {
    tcase_add_test(tests, a_part_keeps_its_parameters);
}
