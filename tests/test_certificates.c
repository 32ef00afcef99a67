/* The checker accepts each kind of certificate, says what it took on trust, and rejects each tampering. */
#include "methods/certify.h"
#include "proof/checker.h"
#include "suites.h"
#include "support/tamper.h"

enum { OUTCOMES, MISERE, VALUES }; /* as question_at() numbers them */

#ifdef TAKEAWAY_WITHOUT_ISL
#define WITH_ISL TRUSTS_THEOREM
#else
#define WITH_ISL TRUSTS_NOTHING
#endif

static const struct {
    const char *rule;
    size_t question;
    Argument argument;
    Trust trust;
} kinds[] = {
    {"1,4,10", VALUES, ARGUMENT_WINDOW, TRUSTS_NOTHING},
    {"3,4,7", OUTCOMES, ARGUMENT_WINDOW, TRUSTS_NOTHING},
    {"n<40: 2,3; n%5==0: 1; else: 1,4", MISERE, ARGUMENT_WINDOW, TRUSTS_NOTHING},
    {"1,primes", VALUES, ARGUMENT_RESIDUES, TRUSTS_NOTHING},
    {"any except 2,3,5,7", OUTCOMES, ARGUMENT_RESIDUES, TRUSTS_NOTHING},
    {"2^k,3*10^20", OUTCOMES, ARGUMENT_RESIDUES, TRUSTS_NOTHING},
    {"kayles", VALUES, ARGUMENT_GUY_SMITH, TRUSTS_NOTHING},
    {"dawsons-chess", OUTCOMES, ARGUMENT_ZERO_VALUES, TRUSTS_NOTHING},
    {"3..11", VALUES, ARGUMENT_THEOREM, TRUSTS_NOTHING},
    {"4,9", OUTCOMES, ARGUMENT_THEOREM, TRUSTS_NOTHING},
    {"6^k", VALUES, ARGUMENT_THEOREM, TRUSTS_NOTHING},
    {"1,2,10^30", VALUES, ARGUMENT_THEOREM, TRUSTS_NOTHING},
    {"5..", OUTCOMES, ARGUMENT_THEOREM, TRUSTS_NOTHING},
    {"1..9000", OUTCOMES, ARGUMENT_THEOREM, WITH_ISL},
    {"1,2,3*10^30", VALUES, ARGUMENT_THEOREM, WITH_ISL},
    {"lasker", VALUES, ARGUMENT_THEOREM, TRUSTS_THEOREM},
    {"1..n/2", OUTCOMES, ARGUMENT_THEOREM, TRUSTS_NOTHING},
    {"1..n/2", VALUES, ARGUMENT_THEOREM, TRUSTS_THEOREM},
    {"nim", VALUES, ARGUMENT_THEOREM, WITH_ISL},
    {"10^30..", VALUES, ARGUMENT_THEOREM, WITH_ISL},
    {"10^30..10^40", VALUES, ARGUMENT_THEOREM, WITH_ISL},
    {"3,10^20+2", OUTCOMES, ARGUMENT_THEOREM, WITH_ISL},
    {"1000^k", VALUES, ARGUMENT_THEOREM, TRUSTS_NOTHING},
    {"isprime(n): 1,3,4; else: 1,3..4", VALUES, ARGUMENT_WINDOW, TRUSTS_NOTHING},
    {"1, 4 where n%3==0, 6 where n>20", VALUES, ARGUMENT_WINDOW, TRUSTS_NOTHING},
    {"divisors except n", OUTCOMES, ARGUMENT_THEOREM, TRUSTS_THEOREM},
    {"3,12,30", VALUES, ARGUMENT_SCALING, TRUSTS_NOTHING},
    {"3*10^30,4*10^30,7*10^30", OUTCOMES, ARGUMENT_SCALING, TRUSTS_NOTHING},
    {"2,5,7", MISERE, ARGUMENT_MISERE_SHIFT, TRUSTS_NOTHING},
    {"2^k,3*10^20", MISERE, ARGUMENT_MISERE_SHIFT, TRUSTS_NOTHING},
    {"10^20..10^30", MISERE, ARGUMENT_MISERE_SHIFT, WITH_ISL},
};

/* Gives false if there was nothing to tamper with. TAMPERING_COUNT leaves the certificate as it is. */
static bool check_tampered(int kind, Tampering tampering, bool inner, uint32_t place, Check *check) {
    Subject subject = open_rule(kinds[kind].rule, false);
    PileStrategy strategy;
    Certificate certificate;
    strategy_init(subject.context, &strategy);
    certificate_init(&certificate, question_at(kinds[kind].question));
    REQUIRE_OK(subject.context, strategy_choose(&strategy, subject.rule, certificate.question));
    REQUIRE_OK(subject.context, strategy_certify(&strategy, &certificate));
    REQUIRE(certificate.argument == kinds[kind].argument, "its argument is %d", certificate.argument);
    Certificate *const changed = inner ? certificate.inner : &certificate;
    /* A period that is proved only so far need not be the least. */
    const bool stays_true = changed && !is_endless(changed->pattern.limit) &&
                            (tampering == TAMPER_LONGER_PREPERIOD || tampering == TAMPER_DOUBLE_PERIOD);
    const bool is_tampered = changed && !stays_true && tamper(subject.context, changed, tampering, place);
    *check = (Check){.context = subject.context};
    if (tampering == TAMPER_DOUBLE_PERIOD && kinds[kind].trust == WITH_ISL)
        takeaway_set_timeout(subject.owner, 20); /* isl may take minutes to find the shorter one */
    const Status status = check_certificate(check, rule_definition(subject.rule), &certificate);
    REQUIRE(status == (check->accepted ? OK : REJECTED), "%s", subject.context->message);
    certificate_free(subject.context, &certificate);
    strategy_free(&strategy);
    subject_close(&subject);
    return is_tampered;
}

START_TEST(accepts_what_was_found) {
    Check check;
    check_tampered(_i, TAMPERING_COUNT, false, 0, &check);
    ck_assert_ptr_nonnull(check.accepted);
    ck_assert_int_eq(check.trust, kinds[_i].trust);
}
END_TEST

START_TEST(rejects_each_tampering) {
    size_t tried = 0;
    for (int inner = 0; inner < 2; inner++)
        for (Tampering tampering = 0; tampering < TAMPERING_COUNT; tampering++)
            for (uint32_t place = 0; place < (tampering == TAMPER_VALUE ? 90 : 1); place += 1 + place / 8) {
                Check check;
                const bool is_tampered = check_tampered(_i, tampering, inner, place, &check);
                /* Of a theorem that is trusted, only the first values are checked. */
                const bool may_pass =
                    check.trust == TRUSTS_THEOREM &&
                    (kinds[_i].trust == TRUSTS_THEOREM || tampering == TAMPER_DOUBLE_PERIOD) &&
                    tampering != TAMPER_VALUE && tampering != TAMPER_FORMULA;
                ck_assert_msg(may_pass || !check.accepted == is_tampered, "%s: tampering %d at %u, inner %d",
                              kinds[_i].rule, tampering, place, inner);
                if (!is_tampered)
                    break;
                tried++;
            }
    ck_assert_uint_ge(tried, 3);
}
END_TEST

/* A method whose values go wrong from some pile on, as a faulty kernel's would. */
static const PileMethod *sound_method;
static uint64_t first_faulty_pile;

static Status faulty_value(PileStrategy *self, mpz_srcptr pile, mpz_ptr value) {
    TRY(sound_method->value(self, pile, value));
    if (mpz_cmp_ui(pile, first_faulty_pile) >= 0)
        mpz_set_ui(value, !mpz_sgn(value));
    return OK;
}

static const struct {
    const char *rule;
    uint64_t first_faulty_pile;
} faults[] = {{"kayles", 60}, {"1..10", 9},   {"2^k", 2},     {"1..10^30", 1000},
              {"nim", 2},     {"6,8,14", 15}, {"10^30*k", 3}, {"26,104,313,417", 9000}};

/* With `upto` 0, brute force sees only the empty pile. The claim isn't linear, so it needs the method. */
START_TEST(never_proves_a_faulty_method) {
    Subject subject = open_rule(faults[_i].rule, false);
    PileStrategy *strategy;
    takeaway_report *report;
    takeaway_set_max_memory(subject.owner, 1 << 20); /* so that a long period isn't stored */
    ck_assert_int_eq(game_strategy(subject.game, NIM_VALUES, &strategy), OK);
    PileMethod faulty = *(sound_method = strategy->method);
    faulty.value = faulty_value;
    strategy->method = &faulty;
    first_faulty_pile = faults[_i].first_faulty_pile;
    ck_assert_int_eq(takeaway_verify(subject.game, "popcount(value) >= 0", WORD(0), &report),
                     TAKEAWAY_UNDECIDED);
    ck_assert_ptr_nonnull(strstr(takeaway_error(subject.owner, NULL), "rejects"));
    ck_assert_int_eq(takeaway_analyze(subject.game, TAKEAWAY_NIM_VALUES, false, &report), TAKEAWAY_UNDECIDED);
    ck_assert_ptr_nonnull(strstr(takeaway_error(subject.owner, NULL), "rejects"));
    subject_close(&subject);
}
END_TEST

/* The window repeats at once, but the clauses don't. */
START_TEST(rejects_a_window_of_states_that_ignores_the_clauses) {
    Subject subject = open_rule("n%50==49: 2 except last; else: 1", false);
    Certificate certificate;
    certificate_init(&certificate, NORMAL_OUTCOMES);
    certificate.argument = ARGUMENT_STATES;
    certificate.state_period = 2;
    mpz_set_ui(certificate.constant, 4);
    pattern_set_period(&certificate.pattern, WORD(0), WORD(2));
    ck_assert_int_eq(ALLOCATE(subject.context, certificate.pattern.values, 2), OK);
    certificate.pattern.values[1] = 1;
    Check check = {.context = subject.context};
    ck_assert_int_eq(check_certificate(&check, rule_definition(subject.rule), &certificate), REJECTED);
    certificate_free(subject.context, &certificate);
    subject_close(&subject);
}
END_TEST

void add_certificates_tests(TCase *tests) {
    tcase_add_test(tests, rejects_a_window_of_states_that_ignores_the_clauses);
    ADD_TABLE_TEST(tests, accepts_what_was_found, kinds);
    ADD_TABLE_TEST(tests, rejects_each_tampering, kinds);
    ADD_TABLE_TEST(tests, never_proves_a_faulty_method, faults);
}
