/* Verdicts at the edges. The claims harness draws the usual ones. */
#include "parse/expression_parser.h"
#include "proof/own_induction.h"
#include "suites.h"

/* The expected text is "proved", "undecided", or the least counterexample. */
static const struct {
    const char *rule, *claim, *expected;
} verdicts[] = {
    {"1,2", "digitsum(n) % 25 != 24", "699"},
    {"1,2", "digitsum(n) % 9 == n % 9", "proved"},
    {"1,2", "digitsum(2*n+1) % 27 != 26 or n < 9999", "10349" /* 20699 has the digit sum 26 */},
    {"1..n/2", "losing iff popcount(n + 1) == 1", "proved"},
    {"1..n/2", "winning iff 1 != popcount(1 + n)", "proved"},
    {"1..n/2", "losing iff popcount(n + 1) != 1", "0"},
    {"10^30,3*10^30+7", "losing iff n % (4*10^30+7) < 3*10^30+7 and n % (4*10^30+7) / 10^30 % 2 == 0",
     "proved"},
    {"10^30,3*10^30+7", "winning iff n % (4*10^30+7) / 10^30 % 2 != 0 or n % (4*10^30+7) >= 3*10^30+7",
     "proved"},
    {"10^30..10^40", "losing iff n % (10^30+10^40) <= 10^30-1", "proved"},
    {"10^30..10^40", "losing iff not n % (10^30+10^40) in {10^30..10^41}", "proved"},
    {"10^30..10^40", "value == n % (10^30+10^40) / 10^30", "proved"},
    {"2^k,3*10^20", "value == n % 3", "300000000000000000000"},
    {"2^k,3*10^20", "value < 3", "300000000000000000000"},
    {"1,2", "n / 5000 != 10^30 or n % 3 != 2", "5000000000000000000000000000000000"},
    {"1,2", "7 - n / 5000 > -10^9", "5000000035000"},
    {"nim", "value * 3 <= 2 * n + 10^25", "10000000000000000000000001"},
    {"lasker", "value <= n + 1 and value >= n - 1", "proved"},
    {"5..", "losing iff value == 0", "proved"},
    {"1,2", "isprime(n % 6 + 1) or n % 3 != 1", "proved"},
    {"1,2", "n < 10^30 or not isprime(n % 1000 + 90)", "1000000000000000000000000000007"},
    {"kayles", "value <= 8", "proved"},
    {"kayles", "value <= 7", "27"},
    /* Other piles, by a period or a saltus. */
    {"kayles", "n >= 83 implies grundy(n - 12) == grundy", "proved"},
    {"kayles", "n > 300 implies value(n / 5 + 12) == value(n / 5)", "350"},
    {"kayles", "n > 5000 implies value(n - 4988) == value(n - 5000)", "5003"},
    {"kayles", "n < 5000 or value(n - 5000) != 8", "5027"},
    {"any except 1,4,7,8", "n in 2^k implies value != 366503875926", "1099511627776"},
    {"3,4,7", "if(n > 9, value(n - 10), value) == value", "proved"},
    {"3,4,7", "n >= 10^30 implies value(n - 10^30) == value", "proved"},
    {"3,4,7", "n <= 300 implies value(300 - n) <= 3", "proved"},
    {"lasker", "n > 0 implies value(n + 4) == value + 4", "proved"},
    {"lasker", "value(value(n)) == n", "proved"},
    {"lasker", "value(2 * n) - value < 10^25", "10000000000000000000000000"},
    {"any except 2,3,7", "value(n + 4) == value + 2 and winning(n + 3)", "proved"},
    {"any except 2,3,7", "n in 2^k and n > 2 implies value == n / 2", "proved"},
    {"1,to n/2", "n > 0 implies (losing(4 * n) iff losing)", "proved"},
    /* Formulas with no bound. */
    {"1..n/2", "value(2 * n) == n and value(2 * n + 1) == value", "proved"},
    {"1..n/2", "(2 * value + 1) * 2^trailingzeros(n + 1) == n + 1", "proved"},
    {"1..n/2", "value == 1 iff n in 3*2^k-1", "proved"},
    {"1..n/2", "value <= n / 2 and n != 10^30", "1000000000000000000000000000000"},
    {"divisors except n", "value + popcount(n) <= bitlength(n)", "proved"},
    {"divisors except n", "n > 0 implies 2^value == bitand(n, -n)", "proved"},
    {"divisors except n", "value < bitlength(n) - 1 or n < 2^40", "1099511627776"},
    {"(n+1)/2..n", "value == bitlength(n)", "proved"},
    {"(n+1)/2..n", "value == min(bitlength(n), 30)", "1073741824"},
    {"(n+1)/2..n", "n > 0 implies value(2 * n) == value + 1", "proved"},
    {"n/2..n", "n >= 2 implies value == bitlength(n - 1) + 1", "proved"},
    {"divisors", "n > 0 implies value == trailingzeros(n) + 1", "proved"},
    /* Sequences and periods. */
    {"2^k", "n in squares implies value != 2", "proved"},
    {"2^k", "n in primes and n > 3 implies winning", "proved"},
    {"2^k", "n in primes and n > 3 implies winning and n != 1009", "1009"},
    {"2^k", "n in 5^k implies winning", "proved"},
    {"2^k", "losing iff n in 3*k", "proved"},
    {"2^k", "n in 3*k+6 iff losing and n > 5", "proved"},
    {"2^k", "n in triangular iff n > 0 and isqrt(8*n+1)^2 == 8*n+1 and n != 5050", "5050"},
    {"2^k", "n in factorials implies n < 5000", "5040"},
    {"kayles", "period == 1 and preperiod == 1", "proved"},
    {"1..10^9", "period == 10^9 + 1 and preperiod == 0", "proved"},
    {"1..n/2", "period > 0", "undecided"},
    {"3,4,7", NULL, "proved"},
    {"kayles", NULL, "proved"},
    {"1,primes", NULL, "proved"},
    {"1..n/2", NULL, "proved"},
    {"n%7 in {turn%3,4..4+turn%2}: 1; else: 2,3", NULL, "proved"},
    {"last==0: 1..n-1; else: 1..last*3", NULL, "proved"},
    {"last==0: 1..n-1; else: 1..(last+1)*2", NULL, "proved"},
    {"squares", NULL, "undecided"},
    {"grundys-game", NULL, "undecided"},
};

START_TEST(gives_the_verdict) {
    Subject subject = open_rule(verdicts[_i].rule, false);
    takeaway_report *report;
    ck_assert_int_eq(takeaway_verify(subject.game, verdicts[_i].claim, NULL, &report), OK);
    const char *const counterexample = takeaway_report_get(report, TAKEAWAY_COUNTEREXAMPLE);
    ck_assert_str_eq(counterexample ? counterexample : takeaway_report_get(report, TAKEAWAY_VERDICT),
                     verdicts[_i].expected);
    takeaway_report_free(report);
    subject_close(&subject);
}
END_TEST

/* Each differs from the game's formula only far beyond any search. */
static const char *const near_misses[][2] = {
    {"10^30..10^40", "losing iff n % (10^30+10^40) <= 10^30"},
    {"10^30..10^40", "losing iff n % (10^30+10^40+1) < 10^30"},
    {"10^30..10^40", "losing iff n < 10^30"},
    {"10^30..10^40", "(losing and n < 10^50) iff n % (10^30+10^40) < 10^30"},
    {"10^30..10^40", "n % (10^30+10^40) < 10^30 iff (losing or n == 10^35)"},
    {"10^30..10^40", "value == n % (10^30+10^40) / (10^30+1)"},
    {"1,2,3*10^20", "losing iff n % (3*10^20+1) % 3 == 0 and n % (3*10^20+1) != 3*10^20-3"},
    {"1,2,3*10^20", "losing iff n % (3*10^20+1) % 3 == 0 or n % (3*10^20+1) == 3*10^20"},
    {"10^30,3*10^30+7", "losing iff n % (4*10^30+7) < 3*10^30+7 or n % (4*10^30+7) / 10^30 % 2 == 0"},
    {"1,2", "n < 10^30 or not isprime(n)"},
    /* It fails only at 10^40+204, whose value, 2, no pile below 10^30 has. */
    {"n<10^30: 1; else: 1,2", "n != 10^40 + 101 * value + 2"},
};

START_TEST(never_proves_a_near_miss) {
    Subject subject = open_rule(near_misses[_i][0], false);
    takeaway_report *report;
    ck_assert_int_eq(takeaway_verify(subject.game, near_misses[_i][1], WORD(300), &report), OK);
    ck_assert_str_ne(takeaway_report_get(report, TAKEAWAY_VERDICT), "proved");
    takeaway_report_free(report);
    subject_close(&subject);
}
END_TEST

/* Each is false, and no pile but 0 is tried: a prover alone must keep from proving it. */
static const char *const false_or_at_fault[][2] = {
    {"3,4,7", "n < 5 or value(n - 10) == value"},
    {"1..n/2", "value(90 - n) >= 0"},
    {"10^30..10^40", "value(90 - n) >= 0"},
    {"10^30..10^40", "n < 8 or value(n - 9) >= 0"},
    {"10^30..10^40", "if(n > 7 or n == 0, 0, value(n - 9)) >= 0"},
    {"kayles", "n < 5000 or value(n - 5000) != 8"},
    {"2^k,3*10^20", "n == 0 or value(n + 4*10^20) == value(n + 1)"},
    {"1..n/2", "n % 16 == 15 implies value <= n / 64"},
    {"2^k", "n > 5000 and n in k^2 implies winning"},
    {"1..n/2", "if(n > 7, value(n - 9), 0) >= 0"},
    {"1..n/2", "n < 5 or value(n - 9) >= 0"},
    {"1..n/2", "1 in {n % 7 / 9 + 1 - n % 7 / 6, value(n - 9), 1}"},
    {"1..n/2", "n > 0 implies 2^(value(2 * n) * 0 + trailingzeros(n) - 1) >= 0"},
    {"divisors except n", "popcount(n) != value + 40"},
    {"divisors except n", "value < 40 or value != popcount(n)"},
    {"divisors", "n > 0 implies value == min(trailingzeros(n), 3) + 1"},
    {"2^k", "n in primes and n > 5000 implies value == 1"},
    {"2^k", "n > 5000 and value == 1 implies n in squares"},
    {"2^k", "n > 5000 and n in squares implies losing"},
    {"2^k", "n > 5000 and n - 6000 in primes implies winning"},
    {"2^k", "n in primes implies winning"},
    {"any except 2,3,7", "n in 2^k and n > 2 implies value == n / 2 + 1"},
};

START_TEST(no_prover_proves_what_is_false) {
    Subject subject = open_rule(false_or_at_fault[_i][0], false);
    takeaway_report *report;
    budget_limit_steps(subject.context, 1 << 27);
    const takeaway_status status = takeaway_verify(subject.game, false_or_at_fault[_i][1], WORD(0), &report);
    if (status == OK)
        ck_assert_int_ne(takeaway_report_verdict(report), TAKEAWAY_PROVED);
    else
        ck_assert_msg(strstr(subject.context->message, ", at n = ") ||
                          strstr(subject.context->message, "too many steps"),
                      "%s", subject.context->message);
    takeaway_report_free(report);
    subject_close(&subject);
}
END_TEST

/* Each formula would be true if the moves were one of the two sets that enclose the divisors. */
static const char *const near_divisors[][2] = {
    {"divisors where take == 3", "value == if(n == 3, 1, 0)"},
    {"divisors where take == 3", "value == n / 3 % 2"},
    {"divisors where take == 3", "losing iff n != 3"},
    {"divisors where take == 3", "losing iff n / 3 % 2 == 0"},
    {"3 except divisors", "losing iff n >= 0"},
};

START_TEST(an_induction_allows_for_every_divisor) {
    Subject subject = open_rule(near_divisors[_i][0], false);
    Expr *claim = NULL;
    Integers wrong = {0};
    const Descent descent = total_as_descent();
    REQUIRE_OK(subject.context,
               parse_claim(subject.context, &subject.owner->parameters, near_divisors[_i][1], &claim));
    const OwnInduction induction = {
        subject.context, rule_definition(subject.rule), 1, CONVENTION_NORMAL, claim, NULL, &descent};
    ck_assert_int_eq(find_wrong_claim(&induction, IN_BASE(2), &wrong), TAKEAWAY_UNDECIDED);
    ck_assert_ptr_nonnull(strstr(subject.context->message, "too little of divisors"));
    integers_free(subject.context, &wrong);
    expr_free(subject.context, claim);
    subject_close(&subject);
}
END_TEST

START_TEST(says_where_brute_force_stopped) {
    Subject subject = open_rule("kayles", false);
    takeaway_report *report;
    budget_limit_steps(subject.context, 1 << 22);
    ck_assert_int_eq(takeaway_verify(subject.game, NULL, WORD(1000000), &report), OK);
    const char *const reason = takeaway_report_get(report, TAKEAWAY_REASON);
    const unsigned long reach = strtoul(strstr(reason, "up to pile ") + strlen("up to pile "), NULL, 10);
    ck_assert_msg(reach > 1000 && reach < 4000 && strstr(reason, "pile 1000000 would take"), "%s", reason);
    takeaway_report_free(report);
    subject_close(&subject);
}
END_TEST

void add_claims_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, gives_the_verdict, verdicts);
    ADD_TABLE_TEST(tests, never_proves_a_near_miss, near_misses);
    ADD_TABLE_TEST(tests, no_prover_proves_what_is_false, false_or_at_fault);
    ADD_TABLE_TEST(tests, an_induction_allows_for_every_divisor, near_divisors);
    tcase_add_test(tests, says_where_brute_force_stopped);
}
