/* Every subset of 1..10, in every question, by every method that applies, against the definition of
 * the game. */
#include "suites.h"

START_TEST(every_small_set) {
    size_t unserved = 0;
    for (unsigned set = 1; set < 1U << 10; set++) {
        Buffer text = {0};
        for (unsigned move = 1; move <= 10; move++)
            if (set >> (move - 1) & 1)
                put_format(&text, "%s%u", text.length ? "," : "", move);
        const uint8_t choices[] = {(uint8_t)set, (uint8_t)(set * 7), (uint8_t)(set * 11), (uint8_t)(set * 13),
                                   (uint8_t)(set * 17)};
        Input input = {choices, sizeof choices};
        Subject subject = subject_open(&input, buffer_text(&text), false);
        unserved += assert_every_method_matches(&input, &subject, question_at((size_t)_i), 120) < 2;
        subject_close(&subject);
        buffer_free(&text);
    }
    ck_assert_uint_eq(unserved, 0);
    ck_assert_uint_eq(skip_count, 0);
}
END_TEST

void add_exhaustive_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_small_set, 0, QUESTION_COUNT);
}
