/* The checker is given a sound certificate for another rule, or under another argument, and says what is
 * wrong. */
#include "methods/certify.h"
#include "proof/checker.h"
#include "proof/reductions.h"
#include "suites.h"

enum { OUTCOMES, MISERE, VALUES }; /* as question_at() numbers them */

typedef struct {
    const char *rule;
    size_t question;
    const PileMethod *method; /* NULL for the chooser's */
} Origin;

/* It must not move. */
typedef struct {
    Subject subject;
    PileStrategy strategy;
    Certificate certificate;
} Found;

static void find(Found *found, Origin origin) {
    const Question question = question_at(origin.question);
    found->subject = open_rule(origin.rule, false);
    Context *const context = found->subject.context;
    strategy_init(context, &found->strategy);
    certificate_init(&found->certificate, question);
    REQUIRE_OK(context, origin.method
                            ? strategy_open(&found->strategy, origin.method, found->subject.rule, question)
                            : strategy_choose(&found->strategy, found->subject.rule, question));
    REQUIRE_OK(context, strategy_certify(&found->strategy, &found->certificate));
    REQUIRE_OK(context, check_certificate(&(Check){.context = context}, rule_definition(found->subject.rule),
                                          &found->certificate));
}

static void found_free(Found *found) {
    certificate_free(found->subject.context, &found->certificate);
    strategy_free(&found->strategy);
    subject_close(&found->subject);
}

static void expect_rejection(const char *rule, const Certificate *certificate, const char *reason) {
    Subject subject = open_rule(rule, false);
    Check check = {.context = subject.context};
    ck_assert_msg(check_certificate(&check, rule_definition(subject.rule), certificate) == REJECTED &&
                      strstr(subject.context->message, reason),
                  "%s: %s", rule, subject.context->message);
    subject_close(&subject);
}

static const struct {
    Origin origin;
    const char *rule, *reason;
} other_rules[] = {
    {{"2^k", OUTCOMES, &automaton_method}, "8^k", "wrong at pile 2"},
    {{"1,to n/2", OUTCOMES, &automaton_method}, "primes,to n/2", "no automaton in its numeration"},
    {{"2*k+3,primes", OUTCOMES, &few_losses_method}, "2*k+3", "pile 2 another value"},
    {{"2*k+3,primes", OUTCOMES, &few_losses_method}, "2*k+3,primes except 10^30+1", "some later pile"},
    {{"n<10^30: 1; else: 1,2", VALUES, &zones_method},
     "n<10^30 or n>99 and isprime(n): 1; else: 1,2",
     "aren't seen to repeat"},
    {{"n<10^30: 1; else: 1,2", VALUES, &zones_method}, "kayles", "no table"},
    {{"2^k,5^k", OUTCOMES, NULL}, "2^k,5^k,n", "nor any other"},

#ifndef TAKEAWAY_WITHOUT_ISL
    {{"10^30..10^40", OUTCOMES, NULL}, "10^30..10^40+1", "wrong at pile"},
#endif

    {{"1..n/2", OUTCOMES, NULL}, "1..n/2 except 2^70", "wrong at pile"},
    /* Each of these agrees with 1,3,4 at the first piles. */
    {{"1,3,4", VALUES, NULL}, "1,3,4 where n<50", "another value"},
    {{"1,3,4", VALUES, NULL}, "n<200: 1,3,4; else: 1,3,4,70", "another value"},
    {{"1,3,4", VALUES, NULL}, "n%50==49: 2; else: 1,3,4", "another value"},
    /* The same piles lose in normal play, but not in misère play. */
    {{"1,3,4", MISERE, NULL}, "n%7!=4: 1,3,4; else: 4", "another value"},
    {{"lasker", VALUES, NULL}, "kayles", "by brute force"},
    /* The first has an automaton for every history; the second has none, and its theorem is trusted. */
    {{"fibonacci-nim", OUTCOMES, NULL}, "1..5 except last", "wrong at some position"},
    {{"fibonacci-nim", OUTCOMES, NULL}, "1..5", "is malformed"},
    {{"fibonacci-nim(3)", OUTCOMES, NULL}, "1..5 except last", "by brute force"},
    {{"fibonacci-nim(3)", OUTCOMES, NULL}, "1..5", "names no theorem"},
    {{"1,3,4", OUTCOMES, NULL}, "1,3,4 except last", "nor any other"},
};

START_TEST(rejects_it_for_another_rule) {
    Found found;
    find(&found, other_rules[_i].origin);
    expect_rejection(other_rules[_i].rule, &found.certificate, other_rules[_i].reason);
    found_free(&found);
}
END_TEST

static const struct {
    Origin origin;
    Argument argument;
    const char *reason;
} other_arguments[] = {
    {{"1,3,4", VALUES, NULL}, ARGUMENT_NONE, "no argument"},
    {{"1,3,4", VALUES, NULL}, ARGUMENT_ZONES, "no table"},
    {{"1,3,4", VALUES, NULL}, ARGUMENT_AUTOMATON, "malformed"},
    {{"1,3,4", VALUES, NULL}, ARGUMENT_SALTUS, "no arithmetic period"},
    {{"1,3,4", OUTCOMES, NULL}, ARGUMENT_FEW_LOSSES, "don't end"},
    {{"fibonacci-nim(3)", MISERE, NULL}, ARGUMENT_STATES, "no such window"},
};

START_TEST(rejects_it_under_another_argument) {
    Found found;
    find(&found, other_arguments[_i].origin);
    found.certificate.argument = other_arguments[_i].argument;
    expect_rejection(found.subject.text, &found.certificate, other_arguments[_i].reason);
    found_free(&found);
}
END_TEST

/* The values stay true, but are stored with a longer preperiod, or else with twice the period and rise. */
START_TEST(rejects_an_arithmetic_period_that_is_not_least) {
    Found found;
    find(&found, (Origin){"any except 2,3", VALUES, &saltus_method});
    Context *const context = found.subject.context;
    Pattern *const pattern = &found.certificate.pattern;
    const uint64_t length = 2 * pattern_length(pattern);
    uint32_t *values = NULL;
    REQUIRE_OK(context, ALLOCATE(context, values, length));
    REQUIRE_OK(context, certificate_values(context, &found.certificate, length, values));
    release(context, pattern->rising_values);
    pattern->rising_values = values;
    mpz_add_ui(pattern->preperiod, pattern->preperiod, !_i);
    mpz_mul_2exp(pattern->period, pattern->period, _i);
    mpz_mul_2exp(pattern->rise, pattern->rise, _i);
    expect_rejection(found.subject.text, &found.certificate, "not the least");
    found_free(&found);
}
END_TEST

/* Under 1,2 the outcomes alternate only below pile 2, and so under 3,6 the scaled ones hold only below 6. */
START_TEST(scales_the_limit_of_a_pattern) {
    Found found;
    find(&found, (Origin){"3,6", OUTCOMES, NULL});
    Context *const context = found.subject.context;
    Certificate scaled;
    certificate_init(&scaled, NORMAL_OUTCOMES);
    scaled.argument = ARGUMENT_SCALING;

    mpz_set_ui(scaled.constant, 3);
    REQUIRE_OK(context, certificate_add_inner(context, &scaled, NORMAL_OUTCOMES));
    Pattern *const inner = &scaled.inner->pattern;
    scaled.inner->argument = ARGUMENT_RESIDUES;
    pattern_set_period(inner, WORD(0), WORD(2));
    mpz_set_ui(inner->limit, 2);
    REQUIRE_OK(context, ALLOCATE(context, inner->values, 2));
    inner->values[1] = 1;
    REQUIRE_OK(context, derive_pattern(context, &scaled));
    ck_assert_str_eq(brief(scaled.pattern.limit).text, "6");
    REQUIRE_OK(context,
               check_certificate(&(Check){.context = context}, rule_definition(found.subject.rule), &scaled));
    mpz_set_ui(scaled.pattern.limit, 7);
    expect_rejection(found.subject.text, &scaled, "another period");
    certificate_free(context, &scaled);
    found_free(&found);
}
END_TEST

static void lengthen_period(Context *context, Pattern *pattern) {
    (void)context;
    mpz_add_ui(pattern->period, pattern->period, 1);
}

static void double_period(Context *context, Pattern *pattern) {
    (void)context;
    mpz_mul_2exp(pattern->period, pattern->period, 1);
}

static void let_empty_pile_win(Context *context, Pattern *pattern) {
    ExprBuilder *const builder = &(ExprBuilder){.context = context};
    pattern->formula = NODE(AND, pattern->formula, NODE(UNEQUAL, PILE_LEAF, NUMBER(0)));
}

static const struct {
    const char *rule;
    void (*change)(Context *context, Pattern *pattern);
} false_theorems[] = {{"10^30..10^40", lengthen_period},
                      {"10^30..10^40", double_period},
                      {"10^30..", let_empty_pile_win},
                      {"1..n/2", lengthen_period}};

/* A false theorem may be trusted, which the report then says; but no engine may prove it. */
START_TEST(never_proves_a_false_theorem) {
    Found found;
    find(&found, (Origin){false_theorems[_i].rule, OUTCOMES, NULL});
    Check check = {.context = found.subject.context};
    false_theorems[_i].change(check.context, &found.certificate.pattern);
    const Status status = check_certificate(&check, rule_definition(found.subject.rule), &found.certificate);
    ck_assert(status == REJECTED || (status == OK && check.trust == TRUSTS_THEOREM));
    found_free(&found);
}
END_TEST

/* One of each argument for a rule without history. */
static const Origin origins[] = {
    {"1,3,4", VALUES, NULL},
    {"1,primes", VALUES, NULL},
    {"kayles", VALUES, NULL},
    {"dawsons-chess", OUTCOMES, NULL},
    {"1..3", VALUES, NULL},
    {"1..n/2", OUTCOMES, NULL},
    {"2,6,8", OUTCOMES, NULL},
    {"2,5,7", MISERE, NULL},
    {"1,to n/2", OUTCOMES, &automaton_method},
    {"2*k+3,primes", OUTCOMES, &few_losses_method},
    {"any except 2,3", VALUES, &saltus_method},
    {"n<40: 1..3; else: 1,4", VALUES, &zones_method},
};

START_TEST(accepts_only_what_is_true_of_any_rule_under_any_argument) {
    enum { PILES = 200 };
    Found found;
    find(&found, origins[_i]);
    Certificate *const certificate = &found.certificate;
    for (size_t i = 0; i < COUNT_OF(origins); i++) {
        Subject subject = open_rule(origins[i].rule, false);
        for (certificate->argument = 0; certificate->argument <= ARGUMENT_STATES; certificate->argument++) {
            Check check = {.context = subject.context};
            const Status status = check_certificate(&check, rule_definition(subject.rule), certificate);
            const bool may_give_up =
                certificate->argument == ARGUMENT_LINEAR || certificate->argument == ARGUMENT_SALTUS;
            REQUIRE(status == OK || status == REJECTED || (may_give_up && status == TAKEAWAY_UNDECIDED),
                    "%s: %s", subject.text, subject.context->message);
            if (status != OK)
                continue;
            uint32_t *const truth = defined_table(&subject, certificate->question, PILES);
            assert_certificate_matches(&subject, certificate, truth, PILES);
            free(truth);
        }
        subject_close(&subject);
    }
    found_free(&found);
}
END_TEST

void add_rejections_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, never_proves_a_false_theorem, false_theorems);
    ADD_TABLE_TEST(tests, rejects_it_for_another_rule, other_rules);
    ADD_TABLE_TEST(tests, rejects_it_under_another_argument, other_arguments);
    tcase_add_loop_test(tests, rejects_an_arithmetic_period_that_is_not_least, 0, 2);
    tcase_add_test(tests, scales_the_limit_of_a_pattern);
    ADD_TABLE_TEST(tests, accepts_only_what_is_true_of_any_rule_under_any_argument, origins);
}
