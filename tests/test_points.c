/* Families through the public API: their points, and one verdict for all their rules. */
#include "suites.h"

typedef const char *ParameterTexts[3];

static takeaway_family *open_ranges(takeaway_context *context, const ParameterTexts parameters) {
    takeaway_family *family;
    REQUIRE_OK(&context->base, takeaway_family_new(context, &family));
    for (size_t i = 0; i < 3 && parameters[i]; i++)
        REQUIRE_OK(&context->base, takeaway_family_add(family, parameters[i]));
    return family;
}

/* As "(1,2)". The context must have the same values. */
static void put_values(Buffer *text, takeaway_context *context, const takeaway_family *family) {
    INTEGER(bound);
    mpz_srcptr value;
    const char *name;
    put(text, "(");
    for (size_t i = 0; (name = takeaway_family_parameter(family, i, &value)) && value; i++) {
        ck_assert_int_eq(takeaway_evaluate(context, name, bound), OK);
        ck_assert_int_eq(mpz_cmp(bound, value), 0);
        put_format(text, "%s%Zd", i ? "," : "", value);
    }
    put(text, ")");
}

static void close_ranges(takeaway_context *context, takeaway_family *family) {
    takeaway_family_free(family);
    parameters_free(&context->base, &context->parameters);
    ck_assert_uint_eq(context->base.memory, 0);
    takeaway_context_free(context);
}

static const struct {
    ParameterTexts parameters;
    const char *points;
} listings[] = {
    {{NULL}, "()"},
    {{"a = {7, -1..1, 0..2, 9..8}"}, "(-1)(0)(1)(2)(7)"},
    {{"a=1..3", "b=a+1..3"}, "(1,2)(1,3)(2,3)"},
    {{"a=1..4", "b=2..a%3", "c2=b,max(a,b)*2"}, "(2,2,2)(2,2,4)"},
    {{"a=2^64-1..2^64"}, "(18446744073709551615)(18446744073709551616)"},
    {{"a=1..10^30", "b=a+1..a", "c=1..0"}, ""},
};

START_TEST(lists_and_counts_points) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_family *const family = open_ranges(context, listings[_i].parameters);
    INTEGER(count);
    ck_assert(!takeaway_family_is_endless(family));
    for (int round = 0; round < 2; round++) {
        BUFFER(text);
        uint64_t found = 0;
        for (bool is_found; takeaway_family_next(family, &is_found) == OK && is_found; found++) {
            put_values(&text, context, family);
            ck_assert_int_eq(takeaway_bind(context, "a", WORD(99)), OK); /* which must not derail it */
        }
        ck_assert_str_eq(buffer_text(&text), listings[_i].points);
        ck_assert_int_eq(takeaway_family_count(family, count), OK);
        ck_assert(equals_word(count, found));
    }
    close_ranges(context, family);
}
END_TEST

static const struct {
    ParameterTexts parameters;
    const char *count;
} counts[] = {{{"a=1..10^20,5..10^20+1"}, "10^20+1"},
              {{"a=1..1000", "b=a..1000"}, "500500"},
              {{"a=1..10^20", "b=1..a"}, "0"},
              {{"a=1,2", "b=1..10^20", "c=1,2"}, "0"},
              {{"a=1..3", "b=a.."}, "0"}};

START_TEST(counts_many_points) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_family *const family = open_ranges(context, counts[_i].parameters);
    INTEGER(count);
    INTEGER(expected);
    ck_assert_int_eq(takeaway_family_count(family, count), OK);
    ck_assert_int_eq(takeaway_evaluate(context, counts[_i].count, expected), OK);
    ck_assert_int_eq(mpz_cmp(count, expected), 0);
    close_ranges(context, family);
}
END_TEST

/* Each follows "a=1..z", where z is bound. */
static const struct {
    const char *text, *message;
    size_t offset;
} bad_parameters[] = {{"", "NAME=VALUES", 0},
                      {"b 3", "NAME=VALUES", 1},
                      {"b=", "a value", 2},
                      {"b=..3", "its first value", 2},
                      {"b=1..2..3", "a comma", 6},
                      {"b={1", "'}'", 4},
                      {"b=1..b", "'b' has no", 5},
                      {"b=1/0", "by zero", 3},
                      {"a=2", "twice", 0},
                      {"z=2", "read before", 0},
                      {"n=1", "the pile", SIZE_MAX},
                      {"ab=1", "one letter", SIZE_MAX},
                      {"b1234567890123456789=1", "one letter", SIZE_MAX}};

START_TEST(refuses_a_bad_parameter) {
    takeaway_context *const context = takeaway_context_new();
    ck_assert_int_eq(takeaway_bind(context, "z", WORD(3)), OK);
    takeaway_family *const family = open_ranges(context, (ParameterTexts){"a=1..z"});
    size_t offset;
    INTEGER(count);
    ck_assert_int_eq(takeaway_family_add(family, bad_parameters[_i].text), TAKEAWAY_BAD_INPUT);
    const char *const message = takeaway_error(context, &offset);
    ck_assert_msg(strstr(message, bad_parameters[_i].message), "%s", message);
    ck_assert_uint_eq(offset, bad_parameters[_i].offset);
    ck_assert_int_eq(takeaway_family_count(family, count), OK);
    ck_assert(equals_word(count, 3));
    close_ranges(context, family);
}
END_TEST

/* The verdict, the counterexample or the number of rules, and the point; or the error. */
static void put_outcome(Buffer *text, takeaway_context *context, takeaway_family *family,
                        const takeaway_family_claim *claim) {
    takeaway_report *report;
    if (takeaway_verify_family(family, claim, &report) != OK) {
        ck_assert_ptr_null(report);
        put(text, takeaway_error(context, NULL));
        return;
    }
    static const char *const verdicts[] = {"undecided", "proved", "refuted"};
    static const takeaway_field fields[] = {TAKEAWAY_VERDICT, TAKEAWAY_COUNTEREXAMPLE, TAKEAWAY_CHECKED_TO,
                                            TAKEAWAY_RULES};
    ck_assert_str_eq(verdicts[takeaway_report_verdict(report)],
                     takeaway_report_get(report, TAKEAWAY_VERDICT));
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (takeaway_report_get(report, fields[i]))
            put_format(text, "%s ", takeaway_report_get(report, fields[i]));
    put_values(text, context, family);
    takeaway_report_free(report);
}

static const struct {
    const char *rule, *claim;
    ParameterTexts parameters;
    const char *outcome;
    bool needs_isl;
} verdicts[] = {
    {"1..3", "value < 4", {NULL}, "proved 1 ()"},
    {"a..b", NULL, {"a=1..3", "b=a..3"}, "proved 6 ()"},
    {"1..m", "value == n % (m+1)", {"m=1..70"}, "proved 70 ()"},
    {"1,2,k", "losing iff n % 3 == 0", {"k=4.."}, "refuted 6 (6)"},
    {"1..m,squares where m == 2", "value <= 50", {"m=1..3"}, "undecided 100 (2)"},
    {"m,squares", "value <= 50 and (m < 3 or n != 7)", {"m=1..4"}, "refuted 7 (3)"},
    {"a", "value < 2", {"a=1..2", "b=1..1/(2-a)"}, "in the values of b, division by zero"},
    {"a", "value < 2", {"a=1..", "b=1..0"}, "every range is empty"},
    {"a", "value <", {"a=1.."}, "expected a number"},
    {"to n*a/2", "value < 9", {"a=1,3"}, "in the rule, 'to n*a/2' adds"},
    {"a..b", "losing iff n % (a+b) < a", {"a=1..", "b=a.."}, "proved ()", true},
    {"1..m", "losing iff n % (m+1) == 0", {"m=1..10^20"}, "proved 100000000000000000000 ()", true},
    {"1..b", "losing iff n % (b+1) == 0 and a + b != 90", {"a=5..", "b=1..50"}, "refuted 0 (40,50)", true},
    {"a..b", "value == n % (a+b) / a", {"a=1..5", "b=a.."}, "proved ()", true},
    {"a..b", "value == n % (a+b) / a and a*b != 77", {"a=2..", "b=a.."}, "refuted 0 (7,11)", true},
};

START_TEST(verifies_a_family) {
    if (verdicts[_i].needs_isl && !HAS_ISL)
        return;
    takeaway_context *const context = takeaway_context_new();
    takeaway_set_timeout(context, 600); /* or a slow machine would give up */
    takeaway_family *const family = open_ranges(context, verdicts[_i].parameters);
    BUFFER(text);
    put_outcome(&text, context, family,
                &(takeaway_family_claim){verdicts[_i].rule, .claim = verdicts[_i].claim, .upto = WORD(100)});
    ck_assert_msg(strstr(buffer_text(&text), verdicts[_i].outcome) == text.bytes, "%s", text.bytes);
    close_ranges(context, family);
}
END_TEST

/* It gives three reports, each of which outlives its context. */
static takeaway_report *verify_three(void *given, double seconds) {
    takeaway_report *report = NULL;
    ck_assert(seconds > 0 && seconds <= 30);
    if (++*(unsigned *)given <= 3) {
        Subject subject = open_rule("1..3", false);
        ck_assert_int_eq(takeaway_verify(subject.game, NULL, WORD(10), &report), OK);
        subject_close(&subject);
    }
    return report;
}

START_TEST(takes_the_callers_verdicts) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_family *const family = open_ranges(context, (ParameterTexts){"m=5.."});
    unsigned given = 0;
    BUFFER(text);
    put_outcome(&text, context, family,
                &(takeaway_family_claim){"1..m", .next_verdict = verify_three, .data = &given});
    ck_assert_str_eq(buffer_text(&text), "undecided (7)");
    close_ranges(context, family);
}
END_TEST

static bool stop_search(void *data, uint64_t done, uint64_t total) {
    (void)data, (void)done, (void)total;
    return false;
}

START_TEST(an_endless_search_keeps_each_limit) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_family *const family = open_ranges(context, (ParameterTexts){"m=2.."});
    takeaway_report *report;
    takeaway_set_timeout(context, _i ? 0 : 0.3);
    takeaway_set_progress(context, _i ? stop_search : NULL, NULL);
    const Clock before = context->base.clock;
    ck_assert_int_eq(
        takeaway_verify_family(family, &(takeaway_family_claim){"m^k", .claim = "value <= 2"}, &report), OK);
    ck_assert_int_eq(takeaway_report_verdict(report), TAKEAWAY_OPEN);
    ck_assert_ptr_nonnull(
        strstr(takeaway_report_get(report, TAKEAWAY_REASON), _i ? "A request ended" : "The timeout ended"));
    ck_assert_double_eq(context->base.clock.timeout, before.timeout);
    ck_assert(context->base.clock.progress == before.progress);
    takeaway_report_free(report);
    close_ranges(context, family);
}
END_TEST

void add_points_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, lists_and_counts_points, listings);
    ADD_TABLE_TEST(tests, counts_many_points, counts);
    ADD_TABLE_TEST(tests, refuses_a_bad_parameter, bad_parameters);
    ADD_TABLE_TEST(tests, verifies_a_family, verdicts);
    tcase_add_test(tests, takes_the_callers_verdicts);
    tcase_add_loop_test(tests, an_endless_search_keeps_each_limit, 0, 2);
}
