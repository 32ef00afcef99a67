/* Published periods, and periods too long to store. */
#include "methods/bounded/tape.h"
#include "suites.h"

static const struct {
    const char *rule;
    takeaway_listing subject;
    const char *preperiod, *period;
} published[] = {
    {"1,4,10", TAKEAWAY_NIM_VALUES, "16", "11"},                 /* OEIS A389689 */
    {"26,104,313,417", TAKEAWAY_NIM_VALUES, "18173", "1019643"}, /* Althöfer and Bültermann */
    {"6,15,17,26,32", TAKEAWAY_OUTCOMES, "0", "8530"},           /* Flammenkamp */
    {"kayles", TAKEAWAY_NIM_VALUES, "71", "12"},                 /* OEIS A002186 */
    {"dawsons-chess", TAKEAWAY_NIM_VALUES, "52", "34"},          /* OEIS A002187 */
    {".127", TAKEAWAY_NIM_VALUES, "46578", "4"},                 /* Gangolli and Plambeck */
    {"0.4", TAKEAWAY_NIM_VALUES, "54", "34"},                    /* Dawson's chess, two piles later */
    {"n/10<10: 1; else: 1,2", TAKEAWAY_OUTCOMES, "97", "3"},     /* by hand: 98, 101, 104, ... lose */
    {"n%1000==999: 2; else: 1", TAKEAWAY_OUTCOMES, "0", "2000"}, /* by hand: the parity flips each 1000 */
    {"0.3"
     "0000000000000000000000000000000000000000000000000"
     "0000000000000000000000000000000000000000000000000"
     "3",
     TAKEAWAY_NIM_VALUES, "0", "101"}, /* the moves 1 and 100 */
};

START_TEST(reproduces) {
    Subject subject = open_rule(published[_i].rule, false);
    takeaway_report *report;
    ck_assert_int_eq(takeaway_analyze(subject.game, published[_i].subject, false, &report), OK);
    ck_assert_pstr_eq(takeaway_report_get(report, TAKEAWAY_PREPERIOD), published[_i].preperiod);
    ck_assert_pstr_eq(takeaway_report_get(report, TAKEAWAY_PERIOD), published[_i].period);
    takeaway_report_free(report);
    subject_close(&subject);
}
END_TEST

/* The period is 8,265,820 piles, over 1 MB as bits, and the budget a quarter of that. */
START_TEST(uses_a_period_that_it_cannot_store) {
    enum { PERIOD = 8265820 };
    Subject subject = open_rule("13,24,42,53,66", false);
    uint32_t *const truth = defined_table(&subject, NORMAL_OUTCOMES, PERIOD);
    takeaway_set_max_memory(subject.owner, 1 << 18);
    INTEGER(last);
    INTEGER(expected);
    INTEGER(losing);
    mpz_ui_pow_ui(last, 10, 150);
    const uint64_t rest = mpz_fdiv_q_ui(expected, last, PERIOD);
    uint64_t counts[2] = {0};
    for (uint32_t pile = 0; pile < PERIOD; pile++)
        counts[pile <= rest] += !truth[pile];
    mpz_mul_ui(expected, expected, counts[0] + counts[1]);
    mpz_add_ui(expected, expected, counts[1]);
    ck_assert_int_eq(takeaway_count(subject.game, WORD(0), last, losing), OK);
    ck_assert_int_eq(mpz_cmp(losing, expected), 0);
    free(truth);
    subject_close(&subject);
}
END_TEST

/* Within so little memory the tape slides, thins out its saved states, and goes back to them. */
static const struct {
    const char *rule;
    Question question;
    uint32_t piles;
} replayed[] = {{"13,24,42,53,66", {CONVENTION_NORMAL, QUANTITY_OUTCOME}, 4000000},
                {"26,104,313,417", {CONVENTION_NORMAL, QUANTITY_NIM_VALUE}, 1000000}};

START_TEST(goes_back_to_saved_states) {
    Subject subject = open_rule(replayed[_i].rule, false);
    const uint32_t count = replayed[_i].piles;
    uint32_t *const truth = defined_table(&subject, replayed[_i].question, count);
    Schedule schedule = {true, 0, 1};
    Plan plan = {0};
    ck_assert_int_eq(plan_make(subject.context, &plan, subject.rule, replayed[_i].question, &schedule), OK);
    takeaway_set_max_memory(subject.owner, 1 << 18);
    plan.spacing = 1024;
    Tape tape = {.context = subject.context, .plan = &plan};
    size_t wrong = 0;
    size_t slid = 0;
    for (uint64_t round = 0, first = count - 500; round < 40;
         round++, first = (first * 7919 + 123457) % (count - 500)) {
        ck_assert_int_eq(tape_cover(&tape, first, first + 500), OK);
        slid += tape.base > 0;
        for (uint64_t pile = first; pile < first + 500; pile++)
            wrong += cell_value(tape.cells, tape_index(&tape, pile)) != truth[pile];
    }
    ck_assert_uint_eq(wrong, 0);
    ck_assert_uint_gt(plan.spacing, 1024);
    ck_assert_uint_gt(slid, 1);
    tape_free(&tape);
    plan_free(subject.context, &plan);
    free(truth);
    subject_close(&subject);
}
END_TEST

/* Values of 64 and more leave the bit mask; more than 250 moves leave the byte cells. */
static const char *const wide_rules[] = {"1..8,10..17,19..400 except 9*k",
                                         "any upto 200 except 11*k+20",
                                         "n%200==65: 1; else: 1..70,2*k upto 300",
                                         "1..300,700",
                                         "3,300..900,2000",
                                         "n%150==149: 1..40; else: 1..300"};

START_TEST(holds_wide_rules) {
    Subject subject = open_rule(wide_rules[_i], false);
    for (size_t index = 0; index < QUESTION_COUNT; index++) {
        const Question question = question_at(index);
        uint32_t *const truth = defined_table(&subject, question, 9000);
        PileStrategy strategy;
        strategy_init(subject.context, &strategy);
        ck_assert_int_eq(strategy_open(&strategy, &bounded_method, subject.rule, question), OK);
        assert_strategy_matches(&subject, &strategy, truth, 9000);
        strategy_free(&strategy);
        free(truth);
    }
    subject_close(&subject);
}
END_TEST

/* Outcomes are bits, so they afford a larger move than nim-values do. */
START_TEST(takes_larger_moves_for_bits) {
    Subject subject = open_rule("1,4,2^25", false);
    for (size_t index = 0; index < QUESTION_COUNT; index++) {
        PileStrategy strategy;
        strategy_init(subject.context, &strategy);
        ck_assert_int_eq(strategy_open(&strategy, &bounded_method, subject.rule, question_at(index)), OK);
        ck_assert_int_eq(strategy.method != NULL, asks_normal_outcomes(question_at(index)));
        strategy_free(&strategy);
    }
    subject_close(&subject);
}
END_TEST

void add_periods_tests(TCase *tests) {
    tcase_add_test(tests, takes_larger_moves_for_bits);
    ADD_TABLE_TEST(tests, reproduces, published);
    ADD_TABLE_TEST(tests, holds_wide_rules, wide_rules);
    tcase_add_test(tests, uses_a_period_that_it_cannot_store);
    ADD_TABLE_TEST(tests, goes_back_to_saved_states, replayed);
}
