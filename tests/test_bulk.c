/* Files that are long enough to be split among threads. CI runs this suite under ThreadSanitizer too. */
#include "suites.h"

#define IN_NEW_FOLDER "cd \"$(mktemp -d)\" && trap 'rm -r \"$PWD\"' EXIT; "

/* About 1 MB in $1, of piles with 1 to 60 digits, each followed by $2. */
#define MAKE_PILES                                                                            \
    IN_NEW_FOLDER                                                                             \
    "piles() { awk -v ORS=\"$2\" 'BEGIN { for (i = 1; i <= 30000; i++) { pile = i % 997 + 1;" \
    "for (j = i * i % 13; j > 0; j--) pile = pile (i * j * 7919 % 99991); print pile } }' >$1; };"

static const struct {
    const char *separator, *arguments;
} formats[] = {
    {"\\n", "2^k"},
    {"\\r\\n", "3,4,7 --json"},
    {"\\n", "1..10^9 --win '{take}' --lose ''"},
    {" \\n\\n", "kayles --win '{case}:{take}/{split}/{value} #{case}' --lose {case} --join ', '"},
    {" ", "2,4,7 --layout n --misere --join ''"},
    {",", "1,primes --layout n --commas piles --win 'Case {case}: {take}'"},
    {"\\t", "1..1008 --layout '(n)[7500]' --join +"},
};

/* A pile that is written as a sum is never read in bulk. */
START_TEST(agrees_with_the_scanner) {
    Buffer command = {0};
    put(&command, MAKE_PILES);
    put_format(
        &command,
        "piles plain '%s'; piles sums '+0%s'; run() { takeaway solve %s \"$@\"; }; run --input sums >want &&"
        "cmp want <(run --input plain --threads 3) && cmp want <(run --threads 1 <plain) &&"
        "cmp want <(cat plain | run) && test $(wc -c <want) -gt 30000",
        formats[_i].separator, formats[_i].separator, formats[_i].arguments);
    expect_run(&(Shell){buffer_text(&command), 0, "", NULL});
    buffer_free(&command);
}
END_TEST

#define COUNT_LINES " --threads 3 | wc -l; exit ${PIPESTATUS[0]}"

static const Shell runs[] = {
    {MAKE_PILES
     "piles a '\\r\\n'; { cat a; echo '  12x'; cat a; } >b; takeaway solve 2^k --input b" COUNT_LINES,
     2, "30000\n", "b:30001:5: "},
    {IN_NEW_FOLDER "{ echo 299999; yes 123 | head -300000 | tr '\\n' ' '; } >a;"
                   "takeaway solve 2^k --counted --input a" COUNT_LINES,
     2, "299999\n", "a:2:1199997: the count was 299999, but more cases follow"},
    {MAKE_PILES
     "piles a ' '; { cat a; echo 0000; cat a; } >b; takeaway solve 2^k --until-zero <b" COUNT_LINES,
     0, "30000\n", NULL},
    {MAKE_PILES "piles a '\\n'; cat a a >b; { read -r _; takeaway solve 2^k" COUNT_LINES "; } <b", 0,
     "59999\n", NULL},
    /* 10^6 is 1 mod 7, and 10 is 3. */
    {IN_NEW_FOLDER "printf '1%01200000d\\n1%01200001d\\n%01200000d\\n1%01200000d' 1 0 3 5 >a;"
                   "takeaway solve 1..6 --input a --threads 3 --win {take} --join ' '",
     0, "2 3 3 6\n", NULL},
    {IN_NEW_FOLDER
     "printf '1%01200000d 1%01200000d\\n7\\n' 1 1 >a; takeaway solve 1..6 --input a --win {take} --lose L",
     0, "L\nL\n", NULL},
    /* The pipe holds the command back until the file has been cut inside a pile. */
    {IN_NEW_FOLDER "yes 1234 | head -2000000 >a; takeaway solve 2^k --input a --threads 3 --win {take} |"
                   "{ read -r _; truncate -s 7000002 a; uniq; }; exit ${PIPESTATUS[0]}",
     4, "1\n", "can't read a: it shrank while it was being read"},
#ifdef PLAIN_PROCESS
    {IN_NEW_FOLDER
     "yes 1 | head -5000000 >a; (ulimit -v 32768; takeaway solve 2^k --input a --threads 64) | uniq",
     0, FIRST "take 1\n", NULL},
#endif
};

START_TEST(keeps_order_and_place) {
    expect_run(&runs[_i]);
}
END_TEST

void add_bulk_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, agrees_with_the_scanner, formats);
    ADD_TABLE_TEST(tests, keeps_order_and_place, runs);
}
