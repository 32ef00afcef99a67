/* Each way of sampling a table gives every row as often. The seeds are fixed, so the tests can't fail by
 * chance. */
#include <math.h>

#include "base/interner.h"
#include "suites.h"

enum { MOST_PILES = 3, MOST_ROWS = 1 << 14, DRAWS_PER_ROW = 20 };

static const struct {
    const char *rule;
    size_t piles;
    uint64_t first, last, count;
    takeaway_listing listing;
    bool misere;
} tables[] = {
    {"3,4,7", 1, 5, 304, 2, TAKEAWAY_LOSING_PILES, false}, /* by guessing */
    {"3,4,7", 1, 5, 304, 1, TAKEAWAY_WINNING_PILES, true},
    {"3,4,7", 2, 1, 11, 3, TAKEAWAY_NIM_VALUES, false},
    {"3,4,7", 1, 5, 304, 50, TAKEAWAY_LOSING_PILES, false},   /* by rank, in one pass */
    {"3..900", 1, 1, 40000, 4, TAKEAWAY_LOSING_PILES, false}, /* by rank and counts */
    {"1..40", 2, 1, 60, 2, TAKEAWAY_LOSING_PILES, false},     /* by value, which one or two piles have */
    {"2..50", 3, 0, 60, 50, TAKEAWAY_LOSING_PILES, true},
    {"nim", 3, 1, 40, 20, TAKEAWAY_LOSING_PILES, true},
};

typedef struct {
    Context *context;
    size_t piles;
    Interner rows;
    uint32_t draws[MOST_ROWS];
} RowTally;

static bool tally_row(void *data, const mpz_srcptr *piles, mpz_srcptr value) {
    RowTally *const tally = data;
    uint64_t words[MOST_PILES + 1] = {mpz_get_ui(value)};
    uint32_t number;
    for (size_t i = 0; i < tally->piles; i++)
        words[i + 1] = mpz_get_ui(piles[i]);
    REQUIRE_OK(tally->context,
               interner_add(tally->context, &tally->rows, (Key){words, COUNT_OF(words)}, &number));
    REQUIRE(number < COUNT_OF(tally->draws), "there are over %u rows", number);
    tally->draws[number]++;
    return true;
}

/* Pearson's statistic must lie within four standard deviations of its mean. */
START_TEST(rows_are_drawn_evenly) {
    static RowTally tally;
    Subject subject = open_rule(tables[_i].rule, tables[_i].misere);
    mpz_srcptr first = WORD(tables[_i].first);
    mpz_srcptr last = WORD(tables[_i].last);
    const takeaway_box box = {tables[_i].piles, (const mpz_srcptr[]){first, first, first},
                              (const mpz_srcptr[]){last, last, last}};
    tally = (RowTally){subject.context, .piles = box.piles};
    REQUIRE_OK(subject.context,
               takeaway_table_box(subject.game, tables[_i].listing, &box, tally_row, &tally));
    const uint32_t rows = tally.rows.count;
    const uint64_t seeds = max_word((uint64_t)DRAWS_PER_ROW * rows / tables[_i].count, 5000);
    memset(tally.draws, 0, sizeof tally.draws);
    for (uint64_t seed = 0; seed < seeds; seed++)
        REQUIRE_OK(subject.context, takeaway_sample_box(subject.game, tables[_i].listing, &box,
                                                        tables[_i].count, seed, tally_row, &tally));
    ck_assert_uint_eq(tally.rows.count, rows);
    const double share = (double)tables[_i].count / rows;
    const double mean = share * (double)seeds;
    double statistic = 0;
    for (uint32_t i = 0; i < rows; i++)
        statistic += pow(tally.draws[i] - mean, 2) / (mean * (1 - share));
    ck_assert_msg(fabs(statistic - rows) < 4 * sqrt(2.0 * rows), "%s: %g for %u rows", subject.text,
                  statistic, rows);
    interner_free(subject.context, &tally.rows);
    subject_close(&subject);
}
END_TEST

static bool tally_thirds(void *tallies, const mpz_srcptr *piles, mpz_srcptr value) {
    INTEGER(third);
    (void)value;
    mpz_tdiv_q_2exp(third, *piles, 190);
    ((uint32_t *)tallies)[clamp_to_word(third, 3)]++;
    return true;
}

/* A remainder of random bits would give the first third of this range half of the draws. */
START_TEST(huge_ranges_are_drawn_evenly) {
    Subject subject = open_rule(_i ? "1..1000" : "1,2", false);
    uint32_t tallies[4] = {0};
    INTEGER(last);
    mpz_mul_2exp(last, WORD(3), 190);
    const takeaway_box box = {1, &(mpz_srcptr){WORD(0)}, &(mpz_srcptr){last}};
    REQUIRE_OK(subject.context, takeaway_sample_box(subject.game, TAKEAWAY_LOSING_PILES, &box, 9000, 1,
                                                    tally_thirds, tallies));
    for (size_t i = 0; i < 3; i++)
        ck_assert_double_eq_tol(tallies[i], 3000, 180);
    subject_close(&subject);
}
END_TEST

static bool stop_at_once(void *calls, const mpz_srcptr *piles, mpz_srcptr value) {
    (void)piles;
    (void)value;
    ++*(unsigned *)calls;
    return false;
}

START_TEST(a_callback_ends_the_sample) {
    Subject subject = open_rule("1,2", false);
    const takeaway_box box = {1, &(mpz_srcptr){WORD(0)}, &(mpz_srcptr){WORD(999)}};
    const takeaway_listing listing = (takeaway_listing)_i;
    unsigned calls = 0;
    ck_assert_int_eq(takeaway_sample_box(subject.game, listing, &box, 0, 0, stop_at_once, &calls),
                     TAKEAWAY_BAD_INPUT);
    const bool is_listing = listing <= TAKEAWAY_LENGTHS;
    ck_assert_int_eq(takeaway_sample_box(subject.game, listing, &box, 5, 0, stop_at_once, &calls),
                     is_listing ? TAKEAWAY_OK : TAKEAWAY_BAD_INPUT);
    ck_assert_uint_eq(calls, is_listing);
    subject_close(&subject);
}
END_TEST

void add_samples_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, rows_are_drawn_evenly, tables);
    tcase_add_loop_test(tests, huge_ranges_are_drawn_evenly, 0, 2);
    tcase_add_loop_test(tests, a_callback_ends_the_sample, 0, TAKEAWAY_LENGTHS + 2);
}
