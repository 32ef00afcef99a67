/* Rules that depend on the pile, at piles that no table reaches. */
#include "suites.h"
#include "support/far.h"

/* Each rule is one that these methods must all answer, and so are held together on. */
static const struct {
    const char *rule;
    Question question;
    const char *methods;
} coverage[] = {
    {"1,to n/2", NIM_VALUES, "automaton, sparse search"},
    {"2,4,to n/2 where n%2==0", MISERE_OUTCOMES, "automaton, linear formula"},
    {"digits", NORMAL_OUTCOMES, "automaton"},
    {"1,2 where digitsum(left)%3==0,3 where digitsum(left)%2==0", NIM_VALUES, "automaton"},
    {"n%10==0: 1 where digitsum(left)%2==0,2", NORMAL_OUTCOMES, "automaton, sparse search"},
    {"n%10==0: 1,2; n%10==9 and digitsum(n)%2==0: 1", NORMAL_OUTCOMES, "automaton"},
    {"1,to n/10", NIM_VALUES, "automaton, sparse search"},
    {"any where bitand(take,n)==0", NORMAL_OUTCOMES, "automaton"},
    {"n/3..n/2", NORMAL_OUTCOMES, "runs, automaton"},
    {"1..n/2", NORMAL_OUTCOMES, "runs, levine, automaton"},
    {"1..n/2", MISERE_OUTCOMES, "runs, automaton"},
    {"n<50: 1; else: 2..n/3", MISERE_OUTCOMES, "runs"},
    {"1..n/3", NORMAL_OUTCOMES, "runs, levine"},
    {"any upto 2*n/7", NIM_VALUES, "levine"},
    {"to n/d for d in {2,4}", NORMAL_OUTCOMES, "runs, automaton, sparse search"},
    {"to n/d for d in {2,4}", NIM_VALUES, "runs, automaton, sparse search"},
    {"to n/d for d in 2..6", NIM_VALUES, "runs"},
    {"n<50: 1,2; else: n/3..n/2,to n/5", NIM_VALUES, "runs, automaton"},
    {"1,n", NORMAL_OUTCOMES, "runs, automaton, few losses, sparse search, linear formula"},
    {"2*k+3,primes", NORMAL_OUTCOMES, "few losses"},
    {"n<5: n; n%2==0: 3..5; else: 1,4", MISERE_OUTCOMES, "zones, automaton, linear formula"},
    {"n<10^30: 1; n<10^90: 2,3; else: 1,4", NIM_VALUES, "zones"},
    {"any except 2,3,6,8", NIM_VALUES, "saltus"},
};

START_TEST(methods_agree_at_150_digits) {
    Subject subject = open_rule(coverage[_i].rule, false);
    gmp_randstate_t random;
    uint8_t bytes[1024];
    Buffer names = {0};
    INTEGER(huge);
    gmp_randinit_default(random);
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)gmp_urandomb_ui(random, 8);
    mpz_urandomb(huge, random, 498);
    const unsigned answered = assert_far_methods_match(&(Input){bytes, sizeof bytes}, &subject,
                                                       coverage[_i].question, huge, 1 << 25);
    for (size_t i = 0; i < FAR_METHOD_COUNT; i++)
        if (answered >> i & 1)
            put_format(&names, "%s%s", names.length ? ", " : "", far_methods[i]->name);
    ck_assert_str_eq(buffer_text(&names), coverage[_i].methods);
    buffer_free(&names);
    gmp_randclear(random);
    subject_close(&subject);
}
END_TEST

void add_far_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, methods_agree_at_150_digits, coverage);
}
