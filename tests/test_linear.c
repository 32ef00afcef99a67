/* Linear arithmetic by itself, with no table or period to answer in its place. */
#include "parse/expression_parser.h"
#include "proof/linear_claims.h"
#include "suites.h"

/* The expected text is "proved", the least counterexample, or part of the reason for having neither. */
static const struct {
    const char *rule, *claim, *expected;
} claims[] = {
    {"s", "losing iff n % 7 < 2", "proved"},
    {"s", "losing iff n % 5 < 2", "5"},
    {"s where take>2", "losing iff n % 8 < 3", "proved"},
    {"odd", "losing iff n % 2 == 0", "proved"},
    {"1,2", "losing iff -(n % 3) >= 0", "proved"},
    {"1,2", "losing iff n % 3 == 0 or -n == -10", "10"},
    {"1,2", "losing iff n % 3 == 0 or isprime(n + 8)", "isn't linear"},
    {"1,2", "losing iff n % 3 == 0 or n > 9 and n / 0 == 1", "divides by zero"},
    {"1,2", "losing iff n % 3 == 0 or n == 1 / z", "can't be evaluated"},
    {"1,2", "losing iff n % 3 == 0 or n == 2^300000", "too long"},
};

START_TEST(decides_or_says_why_not) {
    Subject subject = open_rule_with_list(claims[_i].rule);
    const Parameters *const parameters = &subject.owner->parameters;
    const char *const expected = HAS_ISL ? claims[_i].expected : "lacks the library isl";
    takeaway_set_timeout(subject.owner, 600); /* or a slow machine would give up */
    ck_assert_int_eq(takeaway_bind(subject.owner, "z", WORD(0)), OK);
    Expr *tree;
    REQUIRE_OK(subject.context, parse_claim(subject.context, parameters, claims[_i].claim, &tree));
    const LinearClaim claim = {subject.context, rule_definition(subject.rule), NORMAL_OUTCOMES, tree,
                               .arguments = parameters->values};
    INTEGER(pile);
    INTEGER(value);
    bool is_proved;
    const Status status = decide_linear_claim(&claim, &is_proved, pile, value);
    if (status == OK) {
        enum { PILES = 100 };
        uint32_t *const truth = defined_table(&subject, NORMAL_OUTCOMES, PILES);
        ck_assert_uint_eq(least_counterexample(&subject, claims[_i].claim, truth, PILES),
                          is_proved ? PILES : mpz_get_ui(pile));
        ck_assert_msg(strcmp(is_proved ? "proved" : brief(pile).text, expected) == 0, "%s", claims[_i].claim);
        free(truth);
    } else {
        ck_assert_msg(status == TAKEAWAY_UNDECIDED && strchr(expected, ' ') &&
                          strstr(subject.context->message, expected),
                      "%s", subject.context->message);
    }
    expr_free(subject.context, tree);
    subject_close(&subject);
}
END_TEST

void add_linear_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, decides_or_says_why_not, claims);
}
