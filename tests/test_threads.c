/* The threaded code: the sieve over many segments, and sweeps. CI runs this suite under
 * ThreadSanitizer too. */
#include "strategy/pile/table/classes.h"
#include "suites.h"

static const struct {
    const char *rule;
    Question question;
} sieved[] = {{"squares", {CONVENTION_NORMAL, QUANTITY_OUTCOME}},
              {"triangular except 10", {CONVENTION_NORMAL, QUANTITY_NIM_VALUE}},
              {"fibonacci,1200*k+77", {CONVENTION_NORMAL, QUANTITY_OUTCOME}}};

START_TEST(sieve_matches_the_textbook) {
    enum { PILES = 340000 };
    Subject subject = open_rule(sieved[_i].rule, false);
    takeaway_set_threads(subject.owner, 3);
    subject.context->portable = subject.context->portable || _i == 2;
    uint32_t *const truth = defined_table(&subject, sieved[_i].question, PILES);
    PileStrategy strategy;
    INTEGER(value);
    open_plain_table(&subject, sieved[_i].question, &strategy);
    ck_assert_int_eq(strategy.method->value(&strategy, WORD(5000), value), OK);
    ck_assert_int_eq(strategy.method->value(&strategy, WORD(PILES), value), OK);
    assert_strategy_matches(&subject, &strategy, truth, PILES);
    strategy_free(&strategy);
    free(truth);
    subject_close(&subject);
}
END_TEST

/* With more moves than losing piles, the sieve shifts the moves by the losing piles. */
START_TEST(sieve_swaps_roles_for_dense_moves) {
    enum { PILES = 400000 };
    Subject subject = open_rule("squares,10*k+1", false);
    takeaway_set_threads(subject.owner, 3);
    bool *const wins_by_square = resize(NULL, 0, PILES + 1);
    bool wins_by_last_digit[10] = {0};
    uint64_t expected = 0;
    for (uint64_t pile = 0; pile <= PILES; pile++) {
        if (wins_by_square[pile] || wins_by_last_digit[pile % 10])
            continue;
        expected++;
        wins_by_last_digit[(pile + 1) % 10] = true;
        for (uint64_t root = 1; pile + root * root <= PILES; root++)
            wins_by_square[pile + root * root] = true;
    }
    INTEGER(losing);
    ck_assert_int_eq(takeaway_count(subject.game, WORD(0), WORD(PILES), losing), OK);
    ck_assert_uint_eq(mpz_get_ui(losing), expected);
    free(wins_by_square);
    subject_close(&subject);
}
END_TEST

/* Both moves and members are dense. Most have a few of each in classes that are otherwise empty. */
static const struct {
    const char *rule;
    uint32_t values;
} dense[] = {{"primes", 1},
             {"prime-powers", 1},
             {"primes except 2,3,7", 1},
             {"primes,30,500,70000", 1},
             {"primes upto 90000", 1},
             {"palindromes except 1..9", 1},
             {"primes", 4}};

enum { DENSE_WORDS = 4400, DENSE_PILES = 64 * DENSE_WORDS };

/* The rule's moves as bits, after a word of zeros. */
static uint64_t *moves_as_bits(const Subject *subject, uint64_t words) {
    uint64_t *const moves = resize(NULL, 0, (words + 2) * sizeof *moves);
    Runs runs = {0};
    ck_assert_int_eq(runs_of_moves(subject->context, rule_fixed_moves(subject->rule), 64 * words, &runs), OK);
    for (size_t i = 0; i < runs.count; i++)
        bits_fill(moves + 1, runs.items[i].first, runs.items[i].last, true);
    release(subject->context, runs.items);
    return moves;
}

/* A sanitizer would make this loop take minutes. */
__attribute__((no_sanitize("thread", "address", "undefined"))) static void
add_moves(uint64_t *reached, uint64_t words, const uint64_t *moves, uint64_t pile) {
    for (uint64_t word = pile / 64; word < words; word++)
        reached[word] |=
            moves[word - pile / 64 + 1] << pile % 64 | moves[word - pile / 64] >> 1 >> (63 - pile % 64);
}

/* The plain twin: each member of a layer rules out all that the moves reach from it. */
static void assert_layer(PileStrategy *strategy, const uint64_t *moves, uint32_t layer, uint64_t *taken) {
    uint64_t *const reached = resize(NULL, 0, (DENSE_WORDS + 1) * sizeof *reached);
    INTEGER(value);
    uint64_t wrong = 0;
    for (uint64_t pile = 0; pile < DENSE_PILES; pile++) {
        const bool joins = !bit_get(taken, pile) && !bit_get(reached, pile);
        wrong += strategy_value(strategy, WORD(pile), value) != OK || joins != equals_word(value, layer);
        if (joins) {
            bit_set(taken, pile);
            add_moves(reached, DENSE_WORDS, moves, pile);
        }
    }
    ck_assert_uint_eq(wrong, 0);
    free(reached);
}

START_TEST(sieve_skips_classes_that_no_move_joins) {
    static uint64_t taken[DENSE_WORDS];
    memset(taken, 0, sizeof taken);
    Subject subject = open_rule(dense[_i].rule, false);
    takeaway_set_threads(subject.owner, 3);
    uint64_t *const moves = moves_as_bits(&subject, DENSE_WORDS);
    PileStrategy strategy;
    INTEGER(value);
    open_plain_table(&subject, dense[_i].values > 1 ? NIM_VALUES : outcomes_under(CONVENTION_NORMAL),
                     &strategy);
    ck_assert_int_eq(strategy_value(&strategy, WORD(9000), value), OK);
    ck_assert_int_eq(strategy_value(&strategy, WORD(DENSE_PILES), value), OK);
    for (uint32_t layer = 0; layer < dense[_i].values; layer++)
        assert_layer(&strategy, moves, layer, taken);
    strategy_free(&strategy);
    free(moves);
    subject_close(&subject);
}
END_TEST

START_TEST(reads_crowded_sums_from_any_class) {
    static ClassStore store;
    Classes classes;
    uint64_t sums[CLASS_WORDS] = {0};
    classes_reset(&classes, &store);
    for (uint64_t number = 0; number < (uint64_t)CLASSES * (FEW_IN_CLASS + 1); number += 7)
        classes_add(&classes, &store, number);
    add_crowded_sums(sums, &classes, CLASSES + 3);
    for (uint64_t first = 0; first < CLASSES; first++)
        for (uint64_t place = 0; place < 64; place++)
            ck_assert_uint_eq(bits_at(sums, first) >> place & 1, (first + place) % 7 == 3);
}
END_TEST

static const Shell sweeps[] = {
    {"run() { takeaway analyze a,b,c --for a=1..26 --for b=a+1..26 --for c=b+1..26 --json --threads $1; };"
     "cmp <(run 1) <(run 5) && run 3 | wc -l",
     0, "2600\n", NULL},
    {"run() { takeaway analyze 1,2,3,10^6+4*m --for m=0..5 --outcomes --json --max-memory 3M --threads $1; };"
     "cmp <(run 1) <(run 32) && run 32 | grep -c 'period.:.1000'",
     0, "6\n", NULL},
    {"printf '1,2\\n# note\\n\\nsquares\\r\\n2,5,7' | takeaway analyze --outcomes --threads 3 | grep "
     "^outcomes; exit ${PIPESTATUS[1]}",
     3, "outcomes: period 3, preperiod 0\noutcomes: no period\noutcomes: period 22, preperiod 0\n",
     "1 of the 3 rules"},
    {"printf '1\\n 2,x1y\\n3\\n' | takeaway analyze --json | cut -c1-11; exit ${PIPESTATUS[1]}", 2,
     "{\"rule\":\"1\"\n", "<stdin>:2:4: "},
    {"takeaway verify 1,2,k 'losing iff n % 3 == 0' --for k=4..10^9 --threads 4 | cut -d: -f1", 0,
     "refuted at n = 6 for k=6\n", NULL},
    {"takeaway verify 1..m 'value == n % (m+1)' --for m=1..40 --threads 4", 0,
     "proved for every n, under each of the 40 rules\n", NULL},
    {"takeaway analyze a --for a=1..10^18 --for b=5..1 --timeout 0", 0, "", NULL},
    {"printf '1\\n2\\n' | takeaway analyze --for a=1..10^18 --for b=a+1..a --for c=1..0 --timeout 0", 0, "",
     NULL},
    {"takeaway verify a --for a=1..10^18 --for b=1..a --for c=5..1", 2, "", "every range of --for is empty"},
    {"takeaway analyze a --for a=1..x --for b=5..1", 2, "", "'x' has no value"},
    {"printf 'a\\nb\\n' | takeaway analyze --for a=1..5 --for b=2..a%3 | grep ^rule", 0,
     "rule: a for a=2, b=2\nrule: a for a=5, b=2\nrule: b for a=2, b=2\nrule: b for a=5, b=2\n", NULL},
    {"takeaway analyze a --for a=1..10^18 --for b=a..1 --for c=1..2 --timeout 1.2 | grep ^rule; exit "
     "${PIPESTATUS[0]}",
     3, "rule: a for a=1, b=1, c=1\nrule: a for a=1, b=1, c=2\n", "undecided: the timeout of 1.2 s"},
    {"takeaway verify a --for a=1..10^18 --for b=a+1..a --timeout 0.1", 3, "", "among empty ranges"},
    {"takeaway verify a losing --for a=1..10^18 --for b=a..1 --timeout 0 | cut -d: -f1", 0,
     "refuted at n = 1 for a=1, b=1\n", NULL},
    {"takeaway verify a losing --for a=1..2 --for 'b=1..1/(2-a)' >/dev/null", 1, "", NULL},
    {"rule=\"n$(printf '%%7%.0s' {1..1999})==0: 1; else: 2\"; ulimit -s 256;"
     "takeaway analyze \"$rule\" --for a=1..2 --outcomes | grep -c '^outcomes: period'",
     0, "2\n", NULL},
};

START_TEST(sweep_keeps_its_order) {
    expect_run(&sweeps[_i]);
}
END_TEST

#ifdef PLAIN_PROCESS
#define WITHOUT_THREADS "export LD_PRELOAD='" COMMAND_DIRECTORY "/libno_threads.so'; "

START_TEST(sweep_runs_without_threads) {
    Shell run = sweeps[_i];
    if (strstr(run.command, "ulimit -s"))
        run = (Shell){run.command, 1, "0\n", "the stack is too small"};
    Buffer command = {0};
    put_format(&command, WITHOUT_THREADS "%s", run.command);
    run.command = buffer_text(&command);
    expect_run(&run);
    buffer_free(&command);
}
END_TEST

static const Shell threadless[] = {
    {WITHOUT_THREADS "takeaway verify 1..m 'losing iff n % (m+1) == 0' --for m=1.. --timeout 0.5 |"
                     "grep -c -e '^undecided: proved for every n, as far as m=' -e 'needs a thread'",
     0, "2\n", NULL},
    {WITHOUT_THREADS "takeaway verify squares,m 'value < 10^6' --for m=1.. --upto 10^9 --timeout 0.5 |"
                     "grep -c 'The timeout ended the search'",
     0, "1\n", NULL},
    {WITHOUT_THREADS
     "takeaway count squares 0..10^6 --threads 4 | diff - <(LD_PRELOAD= takeaway count squares 0..10^6)",
     0, "", NULL},
};

START_TEST(long_work_runs_without_threads) {
    expect_run(&threadless[_i]);
}
END_TEST
#endif

void add_threads_tests(TCase *tests) {
#ifdef PLAIN_PROCESS
    ADD_TABLE_TEST(tests, sweep_runs_without_threads, sweeps);
    ADD_TABLE_TEST(tests, long_work_runs_without_threads, threadless);
#endif
    ADD_TABLE_TEST(tests, sieve_matches_the_textbook, sieved);
    tcase_add_test(tests, sieve_swaps_roles_for_dense_moves);
    ADD_TABLE_TEST(tests, sieve_skips_classes_that_no_move_joins, dense);
    tcase_add_test(tests, reads_crowded_sums_from_any_class);
    ADD_TABLE_TEST(tests, sweep_keeps_its_order, sweeps);
}
