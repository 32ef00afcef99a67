/* Where a replay is too long, the checker says that it trusts the method, and how many piles it did check. */
#include "base/memory.h"
#include "proof/checker.h"
#include "suites.h"

enum { WIDTH = 30000 };

/* Under 30000.. the nim-value is n / 30000. */
static uint32_t *write_saltus(Context *context, Certificate *certificate) {
    certificate_init(certificate, NIM_VALUES);
    certificate->argument = ARGUMENT_SALTUS;
    pattern_set_period(&certificate->pattern, WORD(0), WORD(WIDTH));
    mpz_set_ui(certificate->pattern.rise, 1);
    REQUIRE_OK(context, ALLOCATE(context, certificate->pattern.rising_values, WIDTH));
    return certificate->pattern.rising_values;
}

/* Under 1..29999 the nim-value is n mod 30000. */
static uint32_t *write_zones(Context *context, Certificate *certificate) {
    enum { LENGTH = 2 * WIDTH };
    ZoneTable *const table = &certificate->pattern.zones;
    INTEGER(endless);
    set_endless(endless);
    certificate_init(certificate, NIM_VALUES);
    certificate->argument = ARGUMENT_ZONES;
    pattern_set_period(&certificate->pattern, WORD(0), WORD(WIDTH));
    table->largest = WIDTH - 1;
    REQUIRE_OK(context, ALLOCATE(context, table->values, LENGTH));
    for (uint32_t pile = 0; pile < LENGTH; pile++)
        table->values[pile] = pile % WIDTH;
    REQUIRE_OK(context, zone_table_add_jump(context, table, WORD(LENGTH), endless, LENGTH, WIDTH));
    return table->values;
}

static const struct {
    const char *rule;
    uint32_t *(*write)(Context *context, Certificate *certificate); /* gives the values */
} long_replays[] = {{"30000..", write_saltus}, {"1..29999", write_zones}};

START_TEST(checks_as_many_piles_as_it_says) {
    Subject subject = open_rule(long_replays[_i].rule, false);
    Certificate certificate;
    uint32_t *const values = long_replays[_i].write(subject.context, &certificate);
    Check check = {.context = subject.context};
    REQUIRE_OK(subject.context, check_certificate(&check, rule_definition(subject.rule), &certificate));
    ck_assert_int_eq(check.trust, TRUSTS_METHOD);
    ck_assert(check.replayed > 1 && check.replayed < WIDTH);
    values[check.replayed - 1] ^= 1;
    ck_assert_int_eq(check_certificate(&check, rule_definition(subject.rule), &certificate), REJECTED);
    ck_assert_ptr_nonnull(strstr(subject.context->message, "a replay gives"));
    certificate_free(subject.context, &certificate);
    subject_close(&subject);
}
END_TEST

/* Only 1 can ever be taken, so the odd piles win; but the certificate is wrong at the last pile of any
 * preperiod. Its window lies further out than the memory allows. */
static Check check_alternation(uint64_t preperiod) {
    Subject subject = open_rule("1,2 except 2*last,2-2*last", false);
    Certificate certificate;
    certificate_init(&certificate, NORMAL_OUTCOMES);
    certificate.argument = ARGUMENT_STATES;
    certificate.state_period = 2;
    mpz_set_ui(certificate.constant, WIDTH);
    pattern_set_period(&certificate.pattern, WORD(preperiod), WORD(2));
    REQUIRE_OK(subject.context, ALLOCATE(subject.context, certificate.pattern.values, preperiod + 2));
    for (uint64_t pile = 0; pile < preperiod + 2; pile++)
        certificate.pattern.values[pile] = pile % 2 != (pile + 1 == preperiod);
    takeaway_set_max_memory(subject.owner, subject.context->memory + WIDTH);
    Check check = {.context = subject.context};
    const Status status = check_certificate(&check, rule_definition(subject.rule), &certificate);
    REQUIRE(status == (check.accepted ? OK : REJECTED), "%s", subject.context->message);
    certificate_free(subject.context, &certificate);
    subject_close(&subject);
    return check;
}

START_TEST(checks_the_states_that_fit_in_memory) {
    const Check check = check_alternation(0);
    ck_assert(check.accepted && check.trust == TRUSTS_METHOD);
    ck_assert(check.replayed > 1 && check.replayed < WIDTH);
    ck_assert(!check_alternation(check.replayed).accepted);
}
END_TEST

void add_replays_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, checks_as_many_piles_as_it_says, long_replays);
    tcase_add_test(tests, checks_the_states_that_fit_in_memory);
}
