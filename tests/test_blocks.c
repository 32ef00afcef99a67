/* Rules whose tables must be made by blocks, far enough that those reach their full size. */
#include "suites.h"
#include "support/blocks.h"

static const struct {
    const char *rule;
    uint32_t count;
} rules[] = {
    {"divisors except 1,n", 100000},
    {"to divisors except 2..5", 20000},
    {"divisors where isprime(take)", 20000},
    {"d-1 for d in divisors where n%3>0 and isprime(d+2)", 10000},
    {"n%4==1: digits; n%4==2: divisors upto isqrt(n); else: 64,65,to n/3", 70000},
    {"2..n-1 where n%take==0", 3000},
    {"n/d for d in 2..isqrt(n) where n%d==0", 20000},
    {"1,to n/d for d in 2..6", 100000},
    {"n/d for d in 2..bitlength(n) where d%3>0", 5000},
    {"1..20 where n%take==1 upto 17", 20000},
    {"to k^2,2^k where take!=n%9", 3000},
    {"d*max(digits) for d in s", 3000},
    {"s where n%take>0", 3000},
    {"any where gcd(take,n)==1", 700},
    {"any where bitand(take,n)==take or take%2==0", 1200},
    {"n>600: any where take!=n%7; else: 1", 1000},
};

START_TEST(blocks_match_the_plain_table) {
    Subject subject = open_rule_with_list(rules[_i].rule);
    const bool is_portable = subject.context->portable;
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        subject.context->portable = is_portable || (i + (size_t)_i) % 2;
        ck_assert(assert_blocks_match(&(Input){0}, &subject, question_at(i), rules[_i].count, NO_STEP_LIMIT));
    }
    if (rules[_i].count >= 5000)
        ck_assert(assert_block_listed(&subject, 1000000000, 600, NO_STEP_LIMIT));
    subject_close(&subject);
}
END_TEST

void add_blocks_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, blocks_match_the_plain_table, rules);
}
