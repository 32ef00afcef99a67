#include "suites.h"

/* The amounts that may be taken from a pile of 24. */
static const char *const meanings[][2] = {
    {"{7, 3, 4, 3}", "3 4 7"},
    {"3 4 7", "3 4 7"},
    {"22..", "22 23 24"},
    {" 2 ** K  UPTO 8 ", "1 2 4 8"},
    {"k^3", "1 8"},
    {"i!", "1 2 6 24"},
    {"10*k", "10 20"},
    {"10*k+3", "3 13 23"},
    {"10*k-13", "7 17"},
    {"triangular", "1 3 6 10 15 21"},
    {"fibonacci", "1 2 3 5 8 13 21"},
    {"1,primes upto 12", "1 2 3 5 7 11"},
    {"prime-powers except primes", "4 8 9 16"},
    {"palindromes except 1..8", "9 11 22"},
    {"odd except 3..21", "1 23"},
    {"divisors except 1,n", "2 3 4 6 8 12"},
    {"digits", "2 4"},
    {"n-30..n/8", "1 2 3"},
    {"n%3==1: 1; n>9: 2; else: 3", "2"},
    {"n<5: 1", ""},
    {"1,to n/2", "1 12"},
    {"to 0..n/8", "21 22 23 24"},
    {"to divisors", "12 16 18 20 21 22 23"},
    {"to k^2", "8 15 20 23 24"},
    {"to squares", "8 15 20 23"},
    {"to 21..", "1 2 3"},
    {"divisors where isprime(take)", "2 3"},
    {"1,2 where n%2==1", "1"},
    {"any where left in {3,5}", "19 21"},
    {"to n/d for d in 2..6", "12 16 18 20"},
    {"p-1 for p in primes upto 12", "1 2 4 6 10 12"},
    {"2*d for d in {2,3,5} where d>2", "6 10"},
    {"n/d for d in 0..3 where d>1", "8 12"},
    {"d*3^k for d in [1,2]", "1 2 3 6 9 18"},
    {"2^k for k in 0..2", "1 2 4"},
    {"d..d+1 for d in k^3", "1 2 8 9"},
    {"2^k-1", "1 3 7 15"},
    {"k^k", "1 4"},
    {"fib(2*k+1)-1", "1 4 12"},
    {"k*(3*k-1)/2", "1 5 12 22"},
    {"1..6 except to 20..21", "1 2 5 6"},
    {"max(digits),min(digits)-1", "1 4"},
    {"if(n>30,1,abs(1-n)),bitand(n,12),bitor(1,4),bitlength(n)+1,trailingzeros(n)", "3 5 6 8 23"},
    {"n/d for d in 0..3 where d>0 and left>0", "8 12"},
    {"6/d for d in 0..3 where n>3 and d>0", "2 3 6"},
    {"1^k", "1"}};

START_TEST(means_what_it_says) {
    Subject subject = open_rule(meanings[_i][0], false);
    Buffer amounts = {0};
    for (uint32_t take = 0; take <= 24; take++) {
        if (is_defined_move(&subject, 24, take, 0))
            put_format(&amounts, "%s%u", amounts.length ? " " : "", take);
    }
    ck_assert_str_eq(buffer_text(&amounts), meanings[_i][1]);
    buffer_free(&amounts);
    subject_close(&subject);
}
END_TEST

static const char *const spellings[][2] = {{"1,2,3,4", "range"},
                                           {"1..5,6..10^100", "range"},
                                           {"any upto 10^100", "range"},
                                           {"any except 10^50..", "range"},
                                           {"odd,2*k", "endless range"},
                                           {"1..n", "endless range"},
                                           {"any except 1..4", "endless range"},
                                           {"k^1", "endless range"},
                                           {"10^90,7", "two moves"},
                                           {"1..10^100 except 3..10^100-1", "one, two or k"},
                                           {"4^k,2^k,1,2", "powers"},
                                           {"2^k except 3", "powers"},
                                           {"any upto n/2", "at most half"},
                                           {"1..n-(n+1)/2", "at most half"},
                                           {"divisors upto n-1", "proper divisors"},
                                           {"10^40*k", "reduction"},
                                           {"n%2==0: 1..10^30; else: 1..10^30", "range"},
                                           {"2^k upto 1000", "bounded"},
                                           {"to n-5..n-1", "range"},
                                           {"any where take<=10^40", "range"},
                                           {"to 0..", "endless range"},
                                           {"d for d in 3..10^30", "range"},
                                           {"1+2*d for d in {3,10^20}", "two moves"},
                                           {"2^j for j in 0..", "powers"},
                                           {"any where take%10==0", "reduction"},
                                           {"k*10^40", "reduction"},
                                           {"to (n+1)/2..", "at most half"},
                                           {"any where take<=left", "at most half"},
                                           {"divisors where left>0", "proper divisors"},
                                           {"1,2,7 where n%2==0", "bounded"},
                                           {"primes where take<100", "bounded"},
                                           {"1,primes", "in stages"},
                                           {"1..n/3", "in stages"},
                                           {"1..n/2,digits", "in stages"},
                                           {"1..n/2 except 3", "in stages"},
                                           {"2..n/2", "in stages"},
                                           {"divisors except n,n/2", "in stages"},
                                           {"divisors,1..n/2 except n", "in stages"},
                                           {"2.. upto n/2", "in stages"},
                                           {"any except n", "in stages"},
                                           {"any except n/2+1..n-1", "in stages"}};

START_TEST(is_recognised_however_it_is_spelt) {
    Subject subject = open_rule(spellings[_i][0], false);
    PileStrategy *strategy;
    ck_assert_int_eq(game_strategy(subject.game, NIM_VALUES, &strategy), OK);
    ck_assert_str_eq(strategy->form.theorem ? strategy->form.theorem->name : strategy->method->name,
                     spellings[_i][1]);
    subject_close(&subject);
}
END_TEST

static const char *const faults[][2] = {{"", "empty"},
                                        {"0,1", "at least 1"},
                                        {"5..3", "range is empty"},
                                        {"1,2,k", "letter has no value"},
                                        {"k+1", "letter has no value"},
                                        {"to 2+k-1", "letter has no value"},
                                        {"1..2*k", "letter has no value"},
                                        {"n/k", "never to fall"},
                                        {"(k-5)^2", "never to fall"},
                                        {"min(k,9)", "never to fall"},
                                        {"2^k*3^i", "one index"},
                                        {"p%10 for p in primes", "never to fall"},
                                        {"d for d in 10-k", "letter has no value"},
                                        {"2*x for x in 1,2,3", "needs braces"},
                                        {"a*a for a in 1..3 for a in 1..3", "needs another letter"},
                                        {"to {0,1}", "takes one item"},
                                        {"2^k where k>1", "for k in 0.."},
                                        {"d*2^k for d in primes", "amount or a range"},
                                        {"1 for n in 1..3", "letter of its own"},
                                        {"d for d in 1..3, d", "'d' has no value"},
                                        {"1 where take", "not a condition"},
                                        {"any upto 5 where n>1", "one amount"},
                                        {"d for d in 1..3 where d>1 where d>2", "one 'where'"},
                                        {"take", "can't stand here"},
                                        {"if(n,1,2)", "not a condition"},
                                        {"1 wher n>1", "did you mean 'where'"},
                                        {"0^k", "at least 1"},
                                        {"1..m", "'m' has no value"},
                                        {"sqares", "did you mean 'squares'"},
                                        {"fibonaci-nim", "did you mean 'fibonacci-nim'"},
                                        {"any excpet 2", "did you mean 'except'"},
                                        {"0.7G", "not a digit of a code"},
                                        {"1.5", "a code starts"},
                                        {"kayles,1", "whole rule"},
                                        {"1,kayles", "whole rule"},
                                        {"grundy", "grundys-game"},
                                        {"1,losing", "only a claim can read"},
                                        {"1; 2", "always applies"},
                                        {"n>1: 1; 2", "needs a condition"},
                                        {"n: 1", "not a condition"},
                                        {"any upto 3,4", "one amount"},
                                        {"{1,2", "expected '}'"},
                                        {"fibonacci-nim(0)", "at least 1"},
                                        {"k^(10^9)", "10^8 digits"}};

START_TEST(is_refused_with_its_cause) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_game *game;
    ck_assert_int_eq(takeaway_game_new(context, faults[_i][0], TAKEAWAY_NORMAL, &game), TAKEAWAY_BAD_INPUT);
    ck_assert_msg(strstr(takeaway_error(context, NULL), faults[_i][1]), "%s", takeaway_error(context, NULL));
    takeaway_context_free(context);
}
END_TEST

START_TEST(keeps_strategies_between_cases) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_game *game;
    PileStrategy *strategy;
    ck_assert_int_eq(takeaway_bind(context, "a", WORD(0)), OK);
    ck_assert_int_eq(takeaway_game_new(context, "1,4,a", TAKEAWAY_NORMAL, &game), OK);
    static const uint64_t cases[] = {10, 10, 12, 10, 12};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_int_eq(takeaway_bind(context, "a", WORD(cases[i])), OK);
        ck_assert_int_eq(game_strategy(game, NORMAL_OUTCOMES, &strategy), OK);
    }
    ck_assert_uint_eq(game->serials, 2);
    takeaway_game_free(game);
    takeaway_context_free(context);
}
END_TEST

void add_rules_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, means_what_it_says, meanings);
    ADD_TABLE_TEST(tests, is_recognised_however_it_is_spelt, spellings);
    ADD_TABLE_TEST(tests, is_refused_with_its_cause, faults);
    tcase_add_test(tests, keeps_strategies_between_cases);
}
