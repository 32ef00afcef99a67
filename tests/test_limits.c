/* --timeout and --max-memory. The work here would take hours or gigabytes, so only a limit can end it. */
#include <pthread.h>
#include <sched.h>

#include "suites.h"

typedef struct {
    pthread_t caller;
    unsigned calls;
} Stopper;

static bool stop_at_once(void *data, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    Stopper *const stopper = data;
    stopper->calls += pthread_equal(stopper->caller, pthread_self()) ? 1 : 1000;
    return false;
}

/* With 16 parameters, isl would go on for many seconds, and take most of a gigabyte. */
static const char *const isl_limits[] = {"stopped on request", "share of the timeout",
#ifdef PLAIN_PROCESS
                                         "more memory than the limit of 4 MiB"
#endif
};

START_TEST(isl_keeps_each_limit) {
    static const char *const names[] = {"a", "b", "c", "d", "e", "f", "g", "h",
                                        "j", "l", "m", "p", "q", "r", "s", "t"};
    takeaway_context *const context = takeaway_context_new();
    Buffer rule = {0};
    Buffer domain = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ck_assert_int_eq(takeaway_bind(context, names[i], WORD(1)), OK);
        put_format(&rule, "%s%s", i ? "," : "", names[i]);
        put_format(&domain, "%s%s >= 1", i ? " and " : "", names[i]);
    }
    takeaway_game *game;
    takeaway_report *report;
    Stopper stopper = {pthread_self(), 0};
    ck_assert_int_eq(takeaway_game_new(context, buffer_text(&rule), TAKEAWAY_NORMAL, &game), OK);
    takeaway_set_progress(context, _i == 0 ? stop_at_once : NULL, &stopper);
    takeaway_set_timeout(context, _i == 1 ? 0.2 : 0);
    takeaway_set_max_memory(context, _i == 2 ? 4 << 20 : 1 << 30);
    ck_assert_int_eq(takeaway_verify_all(game, "losing iff n%3==0", names, COUNT_OF(names),
                                         buffer_text(&domain), NULL, &report),
                     TAKEAWAY_UNDECIDED);
    ck_assert_msg(strstr(takeaway_error(context, NULL), isl_limits[_i]), "%s", takeaway_error(context, NULL));
    ck_assert_uint_eq(stopper.calls, _i == 0);
    ck_assert_int_eq(takeaway_lacked_memory(context), _i == 2);
    takeaway_game_free(game);
    takeaway_context_free(context);
    buffer_free(&rule);
    buffer_free(&domain);
}
END_TEST

/* Each takes another way when memory is short: an error, a smaller table, or no check. */
static const char *const hungry_rules[] = {"1,2,3,4*10^6", "1,3,10^5+1,10^5+4", "0.16", "1..1000 except last",
                                           "2,5,7"};

START_TEST(says_whether_more_memory_could_help) {
    Buffer with_most = {0};
    for (size_t bytes = (size_t)1 << 28; bytes >= 1 << 14; bytes /= 4) {
        takeaway_context *const context = takeaway_context_new();
        takeaway_game *game = NULL;
        takeaway_report *report = NULL;
        Buffer found = {0};
        takeaway_set_max_memory(context, bytes);
        budget_limit_steps(&context->base, 1 << 24);
        if (takeaway_game_new(context, hungry_rules[_i], TAKEAWAY_NORMAL, &game) == OK &&
            takeaway_analyze(game, TAKEAWAY_OUTCOMES, false, &report) == OK)
            put_format(&found, "%d %d", takeaway_report_get(report, TAKEAWAY_PERIOD) != NULL,
                       takeaway_report_get(report, TAKEAWAY_UNCHECKED) != NULL);
        if (!with_most.bytes) {
            put(&with_most, buffer_text(&found));
            ck_assert(!takeaway_lacked_memory(context));
        }
        ck_assert_msg(
            takeaway_lacked_memory(context) || strcmp(buffer_text(&found), buffer_text(&with_most)) == 0,
            "%s in %zu bytes: '%s', not '%s'", hungry_rules[_i], bytes, found.bytes, with_most.bytes);
        takeaway_report_free(report);
        takeaway_game_free(game);
        takeaway_context_free(context);
        buffer_free(&found);
    }
    buffer_free(&with_most);
}
END_TEST

START_TEST(says_when_memory_rules_out_a_method) {
    Subject subject = open_rule("1,2,3,10^8", false);
    PileStrategy *strategy;
    takeaway_set_max_memory(subject.owner, 1 << 24);
    ck_assert_int_eq(game_strategy(subject.game, NORMAL_OUTCOMES, &strategy), OK);
    ck_assert(takeaway_lacked_memory(subject.owner));
    subject_close(&subject);
}
END_TEST

#ifdef __linux__
START_TEST(counts_the_cores_that_it_may_use) {
    Context context;
    context_init(&context);
    cpu_set_t allowed;
    ck_assert_int_eq(sched_getaffinity(0, sizeof allowed, &allowed), 0);
    ck_assert_int_eq((int)context_threads(&context), CPU_COUNT(&allowed));
    for (size_t core = 0; CPU_COUNT(&allowed) > 1; core++)
        CPU_CLR(core, &allowed);
    ck_assert_int_eq(sched_setaffinity(0, sizeof allowed, &allowed), 0);
    ck_assert_uint_eq(context_threads(&context), 1);
}
END_TEST
#endif

void add_limits_tests(TCase *tests) {
    if (HAS_ISL)
        ADD_TABLE_TEST(tests, isl_keeps_each_limit, isl_limits);
    ADD_TABLE_TEST(tests, says_whether_more_memory_could_help, hungry_rules);
    tcase_add_test(tests, says_when_memory_rules_out_a_method);
#ifdef __linux__
    tcase_add_test(tests, counts_the_cores_that_it_may_use);
#endif
}
