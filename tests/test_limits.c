/* --timeout and --max-memory. The work here would take hours or gigabytes, so only a limit can end it. */
#include <pthread.h>
#include <sched.h>

#include "suites.h"

/* Rules too long for an argument come from standard input. */
#define ANALYZED(count, format, end)                                        \
    "(seq " #count " | awk '{ printf \"" format "\", $1, $1 }'; echo '" end \
    "') | takeaway analyze --outcomes "

static const Shell timeouts[] = {
    {"takeaway solve kayles 400 --misere --timeout 0.05", 3, "", "timeout"},
    {"takeaway solve '1,2^(n+10^7)%7' 10^7 --timeout 0.05", 3, "", "timeout"},
    {"takeaway solve 'n^100000%4001==0: 1; else: 2' 10^7 --timeout 0.05", 3, "", "timeout"},
    {"takeaway count squares 0..10^9 --timeout 0.05", 3, "", "got as far as pile"},
    {"takeaway table nim 0..10^30 --timeout 0.05 >/dev/null", 3, "", "timeout"},
    {"takeaway solve odd 10^18+1 --win {count} --max-moves 10^18 --timeout 0.05", 3, "", "timeout"},
    {"takeaway solve kayles 10^18 --win {count} --max-moves 10^18 --timeout 0.05", 3, "", "timeout"},
    {"takeaway solve odd 10^9999+1 --all --max-moves 10^18 --timeout 0.05 --max-memory 1T", 3, "", "timeout"},
    {"yes '5 6' | takeaway solve 3,4,7 --timeout 0.05 >/dev/null", 3, "", "timeout"},
    {ANALYZED(300000, "n%%300000==%d: 1,%d; ", "else: 1") "--timeout 1 | grep -o timeout", 0, "timeout\n",
     NULL},
    {ANALYZED(200000, "%d1*k,%d7,", "2 upto 10^30") "--timeout 1 | grep -o timeout", 0, "timeout\n", NULL},
    {"takeaway count $(seq -s, -f '%g1*k' 9000) 0..10^9 --timeout 0.3", 3, "", "timeout"},
    /* A sweep goes on past a rule that is too large to read. */
    {"printf '%s\\n' 1 3^10^8 2 | takeaway analyze --json --max-memory 9M | cut -d, -f3", 0,
     "\"period\":\"2\"\n\"period\":null\n\"period\":\"4\"\n", "1 of the 3 rules"},
    /* Waiting for the next question isn't work. */
    {"(seq 3000; sleep 1; seq 3000) | takeaway solve 3,4,7 --timeout 0.5 | wc -l", 0, "6000\n", NULL},
};

START_TEST(stops_in_time) {
    expect_run(&timeouts[_i]);
}
END_TEST

#define HUGE_CONSTANTS(power) "$(seq -s, -f '" power "+%g' 2 2 600)"

/* A sanitizer needs far more address space than these caps leave. */
#ifdef PLAIN_PROCESS
static const Shell capped[] = {
    {"ulimit -v 40000; " SEVENS(200000000) " | takeaway solve 2^k", 0, FIRST "take 2\n", NULL},
    {"ulimit -v 40000; yes 1 | tr '\\n' ' ' | takeaway solve nim --max-memory 1M", 3, "", "max-memory"},
    {"ulimit -v 40000; takeaway solve " HUGE_CONSTANTS("2^(10^7)") " 5 --max-memory 16M", 3, "",
     "max-memory"},
    {"ulimit -v 40000; echo 10^7 5 | takeaway solve " HUGE_CONSTANTS(
         "2^a") " --layout 'a n' --max-memory 16M",
     3, "", "max-memory"},
    {"ulimit -v 40000; takeaway solve '3^(2*10^8)' 5 --max-memory 16M", 3, "", "max-memory"},
    {"ulimit -v 40000; takeaway solve nim '3^(2*10^8)' --max-memory 16M", 3, "", "max-memory"},
    {"ulimit -v 40000; takeaway solve kayles 10^18 --all --max-moves 10^9 --max-memory 16M", 3, "",
     "max-memory"},
    {"ulimit -v 40000; takeaway solve odd 10^18+1 --all --json --max-moves 10^9 --max-memory 16M", 3, "",
     "max-memory"},
    {"ulimit -v 40000; takeaway solve odd 10^18+1 --win {moves} --max-moves 10^9 --max-memory 16M", 3, "",
     "max-memory"},
    {"ulimit -v 40000; takeaway solve nim 10^10^8", 2, "", "10^8 digits"},
    {"ulimit -v 40000; takeaway solve nim $(printf '(%.0s' {1..9999})", 2, "", "200 deep"},
    {"ulimit -v 40000; echo 10^15 | takeaway solve s --layout 'c s[c] n'", 2, "", "10^6 items"},
    {"ulimit -v 40000; takeaway count squares 0..10^12", 3, "", "max-memory"},
    {"ulimit -v 500000; seq -s, 1000001 | takeaway analyze --threads 1", 2, "", "10^6 items"},
    {"ulimit -v 400000; " SEVENS(100000001) " | takeaway solve nim", 2, "", "10^8 digits"},
    {"ulimit -v 40000; takeaway count squares 0..10^9", 4, "", "out of memory"},
    {"ulimit -v 40000; printf '1\\n3^200000000\\n' | takeaway solve nim", 4, FIRST "take 1\n",
     "out of memory"},
};

START_TEST(keeps_to_its_memory) {
    expect_run(&capped[_i]);
}
END_TEST
#endif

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
    ADD_TABLE_TEST(tests, stops_in_time, timeouts);
#ifdef PLAIN_PROCESS
    ADD_TABLE_TEST(tests, keeps_to_its_memory, capped);
#endif
}
