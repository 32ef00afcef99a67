/* Input and work past each fixed size are refused, with the size in the message. */
#include "base/budget.h"
#include "suites.h"

static const char *repeated(Buffer *text, const char *start, const char *part, size_t count,
                            const char *end) {
    text->length = 0;
    put(text, start);
    while (count--)
        put(text, part);
    put(text, end);
    return buffer_text(text);
}

static void expect_error(const takeaway_context *context, const char *cause) {
    const char *const message = takeaway_error(context, NULL);
    ck_assert_msg(strstr(message, cause), "%s", message);
}

static const struct {
    const char *start, *part;
    size_t most;
    const char *end, *cause;
} rules[] = {
    {"0.", "7", MAX_OCTAL_DIGITS, "", "at most 1000 digits"},
    {"n/2", "+0", 1999, "", "at most 2000 operators"},
    {"d for d in {primes", ",primes", MAX_RULE_ITEMS - 1, "}", "at most 10^6 items"},
    {"1", ",primes for d in 1..4096", MAX_RULE_ITEMS / 4096, "", "each member of a 'for'"},
};

START_TEST(refuses_a_longer_rule) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_game *game;
    Buffer text = {0};
    repeated(&text, rules[_i].start, rules[_i].part, rules[_i].most + 1, rules[_i].end);
    ck_assert_int_eq(takeaway_game_new(context, text.bytes, TAKEAWAY_NORMAL, &game), TAKEAWAY_BAD_INPUT);
    expect_error(context, rules[_i].cause);
    buffer_free(&text);
    takeaway_context_free(context);
}
END_TEST

START_TEST(reads_the_longest_rule) {
    Buffer text = {0};
    Subject subject =
        open_rule(repeated(&text, rules[_i].start, rules[_i].part, rules[_i].most, rules[_i].end), false);
    ck_assert(is_defined_move(&subject, 2000, 1000, 0) && !is_defined_move(&subject, 2000, 1001, 0));
    subject_close(&subject);
    buffer_free(&text);
}
END_TEST

START_TEST(binds_64_parameters) {
    takeaway_context *const context = takeaway_context_new();
    INTEGER(value);
    for (unsigned i = 0; i <= MAX_PARAMETERS; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "a%u", i);
        ck_assert_int_eq(takeaway_bind(context, name, WORD(i)), i < MAX_PARAMETERS ? OK : TAKEAWAY_BAD_INPUT);
    }
    expect_error(context, "at most 64 parameters");
    ck_assert_int_eq(takeaway_evaluate(context, "a63 - a1", value), OK);
    ck_assert(equals_word(value, 62));
    takeaway_context_free(context);
}
END_TEST

START_TEST(counts_a_numeral_as_memory) {
    takeaway_context *const context = takeaway_context_new();
    INTEGER(value);
    takeaway_set_max_memory(context, 1 << 14);
    ck_assert_int_eq(takeaway_evaluate(context, "1e1000", value), OK);
    ck_assert_int_eq(takeaway_evaluate(context, "1e100000", value), TAKEAWAY_UNDECIDED);
    expect_error(context, "limit of 16384 bytes");
    takeaway_context_free(context);
}
END_TEST

/* The time is put on the clock, and not waited for. */
START_TEST(gives_only_a_search_a_default_timeout) {
    Context context;
    context_init(&context);
    ck_assert_int_eq(budget_check(&context, 0, NO_KNOWN_END), OK);
    context.clock.spent = context.clock.spent_searching = 31;
    ck_assert_int_eq(budget_check(&context, 0, 100), OK);
    ck_assert_int_eq(budget_check(&context, 0, NO_KNOWN_END), TAKEAWAY_UNDECIDED);
    ck_assert_ptr_nonnull(strstr(context.message, "timeout of 30 s"));
}
END_TEST

void add_sizes_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, refuses_a_longer_rule, rules);
    tcase_add_loop_test(tests, reads_the_longest_rule, 0, 2); /* a million items are slow to bind */
    tcase_add_test(tests, binds_64_parameters);
    tcase_add_test(tests, counts_a_numeral_as_memory);
    tcase_add_test(tests, gives_only_a_search_a_default_timeout);
}
