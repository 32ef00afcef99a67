/* --timeout and --max-memory. The work here would take hours or gigabytes, so only a limit can end it. */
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

void add_limits_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, stops_in_time, timeouts);
#ifdef PLAIN_PROCESS
    ADD_TABLE_TEST(tests, keeps_to_its_memory, capped);
#endif
}
