/* The check by remainders accepts true strategies, and rejects each of them once it is tampered with. */
#include "proof/residues.h"
#include "suites.h"

static const struct {
    const char *rule;
    Question question;
    uint32_t preperiod, period;
} proved[] = {{"2^k", {CONVENTION_NORMAL, QUANTITY_NIM_VALUE}, 0, 3},
              {"2^k", {CONVENTION_MISERE, QUANTITY_OUTCOME}, 0, 3},
              {"1,primes", {CONVENTION_NORMAL, QUANTITY_NIM_VALUE}, 0, 4},
              {"1,prime-powers", {CONVENTION_NORMAL, QUANTITY_OUTCOME}, 0, 6},
              {"palindromes", {CONVENTION_NORMAL, QUANTITY_OUTCOME}, 0, 10},
              {"odd", {CONVENTION_NORMAL, QUANTITY_NIM_VALUE}, 0, 2},
              {"2^k,5^k", {CONVENTION_NORMAL, QUANTITY_OUTCOME}, 0, 3},
              {"5..", {CONVENTION_NORMAL, QUANTITY_OUTCOME}, 5, 1},
              {"1,4,10", {CONVENTION_NORMAL, QUANTITY_NIM_VALUE}, 16, 11},
              {"n%3==0: 1,2; n%3==1: 1,3; else: 1,2,3", {CONVENTION_NORMAL, QUANTITY_NIM_VALUE}, 0, 6}};

static bool is_accepted(const Subject *subject, Question question, const WordPattern *pattern, mpz_ptr pile) {
    ResidueVerdict verdict;
    ck_assert_int_eq(
        check_residues(subject->context, rule_definition(subject->rule), question, pattern, &verdict, pile),
        OK);
    ck_assert_int_ne(verdict, RESIDUES_UNSURE);
    return verdict == RESIDUES_HOLD;
}

START_TEST(rejects_each_tampering) {
    Subject subject = open_rule(proved[_i].rule, false);
    const Question question = proved[_i].question;
    const uint32_t start = proved[_i].preperiod;
    const uint32_t period = proved[_i].period;
    uint32_t *const values = defined_table(&subject, question, 100);
    INTEGER(pile);
    ck_assert(is_accepted(&subject, question, &(WordPattern){start, period, values}, pile));
    ck_assert(period == 1 ||
              !is_accepted(&subject, question, &(WordPattern){start, period + 1, values}, pile));
    ck_assert(start == 0 ||
              !is_accepted(&subject, question, &(WordPattern){start - 1, period, values}, pile));
    for (uint32_t i = 0; i < start + period; i++)
        for (uint32_t change = 1; change <= (asks_values(question) ? 7U : 1U); change++) {
            values[i] ^= change;
            ck_assert(!is_accepted(&subject, question, &(WordPattern){start, period, values}, pile) &&
                      equals_word(pile, i));
            values[i] ^= change;
        }
    free(values);
    subject_close(&subject);
}
END_TEST

/* The first piles' outcomes, repeated, first go wrong here. */
static const struct {
    const char *rule;
    uint32_t preperiod, period;
    const char *failure;
} far_failures[] = {{"2^k,3*10^100", 0, 3, "3*10^100"},
                    {"k!", 0, 25, "5050"} /* OEIS A014587 */,
                    {"k^40", 0, 2, "2^40"},
                    {"5..10^100", 5, 1, "10^100+5"},
                    {"any except 10^30", 1, 1, "10^30"}};

START_TEST(finds_the_least_failure) {
    Subject subject = open_rule(far_failures[_i].rule, false);
    uint32_t *const values = defined_table(&subject, NORMAL_OUTCOMES, 30);
    INTEGER(pile);
    INTEGER(expected);
    ck_assert(!is_accepted(&subject, NORMAL_OUTCOMES,
                           &(WordPattern){far_failures[_i].preperiod, far_failures[_i].period, values},
                           pile));
    ck_assert_int_eq(takeaway_evaluate(subject.owner, far_failures[_i].failure, expected), OK);
    ck_assert_str_eq(brief(pile).text, brief(expected).text);
    free(values);
    subject_close(&subject);
}
END_TEST

/* Past a word, a prime is only probable. That matters where such a move would break the pattern. */
START_TEST(says_when_it_cannot_tell) {
    static const uint32_t values[2][4] = {{0, 1, 0, 1}, {0, 0, 1, 1}};
    Subject subject = open_rule(_i ? "primes except 3..10^30" : "1,primes except 2..10^30", false);
    ResidueVerdict verdict;
    INTEGER(pile);
    ck_assert_int_eq(check_residues(subject.context, rule_definition(subject.rule), NORMAL_OUTCOMES,
                                    &(WordPattern){0, 4, values[_i]}, &verdict, pile),
                     OK);
    ck_assert_int_eq(verdict, _i ? RESIDUES_UNSURE : RESIDUES_HOLD);
    ck_assert(verdict == RESIDUES_HOLD || mpz_sizeinbase(pile, 2) == 100);
    subject_close(&subject);
}
END_TEST

void add_residues_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, rejects_each_tampering, proved);
    ADD_TABLE_TEST(tests, finds_the_least_failure, far_failures);
    tcase_add_loop_test(tests, says_when_it_cannot_tell, 0, 2);
}
