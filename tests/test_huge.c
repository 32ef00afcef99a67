/* Huge piles: through the command against the model, and in the games that the model leaves out. */

#include "suites.h"
#include "support/model.h"

enum { MODEL_SEEDS = 60, LINES = 120, RANDOM_BYTES = 4096 };

static Input seeded_input(int seed, uint8_t *bytes) {
    gmp_randstate_t random;
    gmp_randinit_default(random);
    gmp_randseed_ui(random, (unsigned long)seed);
    for (size_t i = 0; i < RANDOM_BYTES; i++)
        bytes[i] = (uint8_t)gmp_urandomb_ui(random, 8);
    gmp_randclear(random);
    return (Input){bytes, RANDOM_BYTES};
}

/* Lines come back to earlier piles, and to piles a power of two away, as would trouble a cache. */
static void draw_lines(Input *input, const Model *model, Buffer *lines, Buffer *expected) {
    mpz_t pile;
    mpz_init(pile);
    for (int line = 0; line < LINES; line++) {
        const uint32_t shape = draw(input, 0, 3);
        if (shape == 0)
            model_draw_pile(input, model, pile);
        else if (shape > 1)
            mpz_add_ui(pile, pile, (uint64_t)1 << draw(input, 8, 16));
        put_format(lines, "%Zd\n", pile);
        const size_t start = expected->length;
        model_answer(model, (const mpz_t *)&pile, 1, expected);
        put(expected, strcmp(buffer_text(expected) + start, "1") ? "\n" : " 0 0 0\n");
    }
    mpz_clear(pile);
}

START_TEST(the_command_agrees_with_the_model) {
    uint8_t bytes[RANDOM_BYTES];
    Input input = seeded_input(_i, bytes);
    Model model;
    while (!model_draw(&input, &model))
        model_free(&model);
    Buffer command = {0};
    Buffer expected = {0};
    put(&command, "takeaway solve '");
    for (const char *at = model.rule.bytes; *at; at++)
        *at == 'a' || *at == 'b' ? put_integer(&command, *at == 'a' ? model.a : model.b)
                                 : put_char(&command, *at);
    put_format(&command, "' %s --win '1 {pile} {take} {split}' --lose 0 <<END\n",
               model.misere ? "--misere" : "");
    draw_lines(&input, &model, &command, &expected);
    put(&command, "END");
    expect_output(buffer_text(&command), buffer_text(&expected));
    buffer_free(&command);
    buffer_free(&expected);
    model_free(&model);
}
END_TEST

/* Zeckendorf's terms. With each moved one place up, d becomes floor((d + 1) * phi) - 1. */
static void greedy_fibonacci(mpz_srcptr number, mpz_ptr least_term, mpz_ptr shifted) {
    INTEGER(rest);
    INTEGER(next);
    mpz_set(rest, number);
    mpz_set_ui(shifted, 0);
    for (unsigned long index = 2 * mpz_sizeinbase(number, 2) + 2; mpz_sgn(rest); index--) {
        mpz_fib2_ui(next, least_term, index + 1);
        if (mpz_cmp(least_term, rest) <= 0) {
            mpz_sub(rest, rest, least_term);
            mpz_add(shifted, shifted, next);
        }
    }
}

/* The first winning amount, or 0 for a loss. */
static void solve(const Subject *subject, mpz_srcptr first, mpz_srcptr second, size_t *pile, mpz_ptr take) {
    takeaway_position *position;
    const takeaway_move *move;
    bool wins;
    REQUIRE_OK(subject->context, takeaway_position_new(subject->game, TAKEAWAY_KEEP_WHOLE, &position));
    REQUIRE_OK(subject->context, takeaway_position_add(position, first));
    REQUIRE_OK(subject->context, second ? takeaway_position_add(position, second) : OK);
    REQUIRE_OK(subject->context, takeaway_solve(position, &wins));
    REQUIRE_OK(subject->context, takeaway_next_move(position, &move));
    REQUIRE(wins == (move != NULL), "a win needs a move");
    mpz_set(take, move ? takeaway_move_take(move) : WORD(0));
    *pile = move ? takeaway_move_pile(move) : 0;
    takeaway_position_free(position);
}

START_TEST(golden_games_follow_fibonacci_sums) {
    uint8_t bytes[RANDOM_BYTES];
    Input input = seeded_input(_i, bytes);
    Subject wythoff = open_rule("wythoff", _i);
    Subject fibonacci = open_rule("fibonacci-nim", false);
    INTEGER(number);
    INTEGER(term);
    INTEGER(smaller);
    INTEGER(larger);
    INTEGER(take);
    size_t pile;
    for (int round = 0; round < 100; round++) {
        draw_integer(&input, number);
        mpz_add_ui(number, number, 9);
        greedy_fibonacci(number, term, smaller);
        solve(&fibonacci, number, NULL, &pile, take);
        ck_assert_int_eq(mpz_cmp(take, mpz_cmp(term, number) ? term : WORD(0)), 0);
        mpz_add_ui(smaller, smaller, 1);
        mpz_add(larger, smaller, number);
        mpz_add_ui(larger, larger, 1);
        solve(&wythoff, smaller, larger, &pile, take);
        ck_assert_int_eq(mpz_sgn(take), 0);
        for (int order = 0; order < 2; order++, mpz_swap(smaller, larger)) {
            mpz_add(number, larger, term);
            solve(&wythoff, number, smaller, &pile, take);
            ck_assert(pile == 0 && mpz_cmp(take, term) == 0);
        }
    }
    subject_close(&wythoff);
    subject_close(&fibonacci);
}
END_TEST

void add_huge_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_command_agrees_with_the_model, 0, MODEL_SEEDS);
    tcase_add_loop_test(tests, golden_games_follow_fibonacci_sums, 0, 2);
}
