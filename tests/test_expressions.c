#include "base/divisors.h"
#include "base/primes.h"
#include "parse/expression_parser.h"
#include "suites.h"

static const char *const values[][2] = {{"2^3^2", "512"},
                                        {"2**3!", "64"},
                                        {"-2^2", "-4"},
                                        {"0^0", "1"},
                                        {"(-1)^(10^30+1)", "-1"},
                                        {"1e20+1", "100000000000000000001"},
                                        {"-7/2", "-4"},
                                        {"-7%2", "1"},
                                        {"7 MOD -2", "-1"},
                                        {"2+3*4-5", "9"},
                                        {"100/10/5", "2"},
                                        {"010", "10"},
                                        {"1_000", "1000"},
                                        {"12.00", "12"},
                                        {"min(3,1,2)+max(4,5)", "6"},
                                        {"gcd(12,18)", "6"},
                                        {"xor(5,3)", "6"},
                                        {"isqrt(10^40-1)", "99999999999999999999"},
                                        {"popcount(2^100-1)", "100"},
                                        {"digitsum(10^30-1)", "270"},
                                        {"2*+3-+2^2", "2"},
                                        {"3!!", "720"}};

START_TEST(evaluates) {
    takeaway_context *const context = takeaway_context_new();
    INTEGER(value);
    ck_assert_int_eq(takeaway_evaluate(context, values[_i][0], value), OK);
    ck_assert_str_eq(brief(value).text, values[_i][1]);
    takeaway_context_free(context);
}
END_TEST

static const struct {
    const char *text;
    size_t offset;
    const char *cause;
} faults[] = {{"1/0", 1, "division by zero"},
              {"2^-1", 1, "negative exponent"},
              {"9^9^9^9", 3, "10^8 digits"},
              {"10^(10^8)", 2, "10^8 digits"},
              {"(2^128)^(2^63)", 7, "10^8 digits"},
              {"(10^12)!", 7, "10^8 digits"},
              {"1e100000000", 0, "10^8 digits"},
              {"2.5", 0, "fraction"},
              {"1.5e3", 0, "rounded"},
              {"1.000", 0, "thousands"},
              {"1 2", 2, "expected an operator"},
              {"(1", 2, "expected ')'"},
              {"1+", 2, "ends here"},
              {"n", 0, "no value here"},
              {"isqr(4)", 0, "did you mean 'isqrt'"},
              {"isqrt(-1)", 0, "negative"},
              {"(-1)!", 4, "no factorial"},
              {"(1<2)", 2, "not a number"}};

START_TEST(refuses) {
    takeaway_context *const context = takeaway_context_new();
    INTEGER(value);
    size_t offset;
    ck_assert_int_eq(takeaway_evaluate(context, faults[_i].text, value), TAKEAWAY_BAD_INPUT);
    const char *const message = takeaway_error(context, &offset);
    ck_assert_msg(strstr(message, faults[_i].cause) && offset == faults[_i].offset, "%zu: %s", offset,
                  message);
    takeaway_context_free(context);
}
END_TEST

START_TEST(nests_200_deep) {
    takeaway_context *const context = takeaway_context_new();
    INTEGER(value);
    char text[512] = {0};
    const size_t depth = 200 + (size_t)_i;
    memset(text, '(', depth);
    text[depth] = '1';
    memset(text + depth + 1, ')', depth);
    ck_assert_int_eq(takeaway_evaluate(context, text, value), _i ? TAKEAWAY_BAD_INPUT : OK);
    takeaway_context_free(context);
}
END_TEST

/* At n = 6, a winning pile of value 2; -1 for a refusal. */
static const struct {
    const char *text;
    int holds;
} conditions[] = {{"n!=6", 0},
                  {"3! = N", 1},
                  {"winning and grundy == 2", 1},
                  {"n in {0,2,5..7}", 1},
                  {"n not in {6}", 0},
                  {"not n < 7 or losing", 0},
                  {"!losing && n >= 6 || n > 9", 1},
                  {"losing implies losing implies losing", 1},
                  {"losing and losing iff losing", 1},
                  {"value-n < 0", 1},
                  {"n == 6 or 1/(n-6) > 0", 1},
                  {"1 < n < 9", -1},
                  {"n % 2", -1},
                  {"losing == 1", -1}};

START_TEST(judges) {
    Subject subject = open_rule("1", false);
    Expr *claim = NULL;
    bool holds = false;
    Status status = parse_claim(subject.context, &subject.owner->parameters, conditions[_i].text, &claim);
    if (status == OK)
        status = expr_holds(subject.context, claim, &(Scope){.pile = WORD(6), .value = WORD(2)}, &holds);
    ck_assert_int_eq(status == OK ? holds : -1, conditions[_i].holds);
    expr_free(subject.context, claim);
    subject_close(&subject);
}
END_TEST

START_TEST(knows_primes) {
    size_t wrong = 0;
    for (uint64_t n = 0; n < 20000; n++)
        wrong += is_prime_word(n) != (n > 1 && least_factor(n, 2) == n);
    ck_assert_uint_eq(wrong, 0);
    ck_assert(!is_prime_word((uint64_t)149491 * 747451 *
                             34233211)); /* a strong pseudoprime to the first nine bases */
    ck_assert(is_prime_word(((uint64_t)1 << 61) - 1));
}
END_TEST

static Status expect_next_prime(void *previous, uint64_t prime) {
    mpz_nextprime(previous, previous);
    REQUIRE(equals_word(previous, prime), "the sieve gave %lu", prime);
    return OK;
}

/* Round the squares of primes, and the ends of the first segments. */
static const uint64_t sieve_limits[] = {0, 1, 2, 3, 8, 9, 10, 25, 131071, 131073, 131075, 262147, 528529};

START_TEST(sieves_every_prime) {
    Context context;
    INTEGER(last);
    context_init(&context);
    ck_assert_int_eq(each_prime(&context, sieve_limits[_i], expect_next_prime, last), OK);
    ck_assert_uint_le(mpz_get_ui(last), sieve_limits[_i]);
    mpz_nextprime(last, last);
    ck_assert_uint_gt(mpz_get_ui(last), sieve_limits[_i]);
    ck_assert_uint_eq(context.memory, 0);
}
END_TEST

static bool any_divisor(const void *data, mpz_srcptr divisor) {
    return data == NULL && mpz_sgn(divisor) > 0;
}

START_TEST(finds_divisors_or_says_it_cannot) {
    Context context;
    INTEGER(number);
    INTEGER(divisor);
    bool found;
    context_init(&context);
    mpz_set_ui(number, (uint64_t)1000003 * 998244353);
    mpz_set_ui(divisor, 2);
    ck_assert_int_eq(next_divisor(&context, number, any_divisor, NULL, divisor, &found), OK);
    ck_assert(found && equals_word(divisor, 1000003));
    mpz_ui_pow_ui(number, 998244353, 5);
    ck_assert_int_eq(next_divisor(&context, number, any_divisor, NULL, divisor, &found), TAKEAWAY_UNDECIDED);
}
END_TEST

void add_expressions_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, evaluates, values);
    ADD_TABLE_TEST(tests, refuses, faults);
    ADD_TABLE_TEST(tests, judges, conditions);
    tcase_add_loop_test(tests, nests_200_deep, 0, 2);
    tcase_add_test(tests, knows_primes);
    ADD_TABLE_TEST(tests, sieves_every_prime, sieve_limits);
    tcase_add_test(tests, finds_divisors_or_says_it_cannot);
}
