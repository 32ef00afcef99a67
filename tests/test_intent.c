/* Rules that read, but not as they were meant; and the spellings that errors lead to. */
#include "base/catalogue.h"
#include "suites.h"

/* With the parameter m, which holds 0 as it does before a layout has read it. Gives the message of a refusal.
 */
static const char *try_rule(const char *rule, Buffer *message) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_game *game;
    INTEGER(losing);
    ck_assert_int_eq(takeaway_bind(context, "m", WORD(0)), OK);
    Status status = takeaway_game_new(context, rule, TAKEAWAY_NORMAL, &game);
    if (status == OK && (takeaway_game_uses(game, "last") || takeaway_game_uses(game, "turn")))
        status = takeaway_count(game, WORD(0), WORD(1), losing);
    ck_assert_msg(status == OK || status == TAKEAWAY_BAD_INPUT, "%s: %s", rule,
                  takeaway_error(context, NULL));
    put(message, status == OK ? "" : takeaway_error(context, NULL));
    takeaway_game_free(game);
    takeaway_context_free(context);
    return buffer_text(message);
}

static const char *const refused[][2] = {
    {"n<30: to n+1,to 2*n", "'to n+1' adds to the pile"},
    {"to n+1 where left<3", "adds to the pile"},
    {"1,to n*d for d in 2..9", "'to n*d for d in 2..9' adds to the pile"},
    {"-n", "adds to the pile"},
    {"to n+m", "adds to the pile"},
    {"to n+10^30", "adds to the pile"},
    {"to n..", "adds to the pile"},
    {"to n+k^2", "adds to the pile"},
    {"to n+p for p in primes", "adds to the pile"},
    {"to n+d for d in divisors", "adds to the pile"},
    {"to n+digitsum(n)", "adds to the pile"},
    {"n<1000: to 2*n-500", "adds to the pile"},
    {"last==0: to n+1; else: 1", "adds to the pile"},
    {"any where left==2*n", "adds to the pile"},
    {"to primes where left>n", "adds to the pile"},
    {"1-n", "a range is written A..B"},
    {"to n-1..n+1", "'where left<n'"},
    {"to n+d for d in {-1,1}", "may add"},
    {"to n+d for d in -20..20", "may add"},
    {"d for d in {-1,2}", "may add"},
    {"to if(n%2==0,n/2,3*n+1)", "may add"},
    {"to if(n>9,0,n+1)", "may add"},
    {"n<30: to min(n+1,30)", "may add"},
    {"1..2/3*n", "this fraction is 0"},
    {"1..n^(1/2)", "this fraction is 0"},
    {"any where take<=n/(3/2)", "this fraction is 1"},
    {"fibonacci-nim(3/2)", "this fraction is 1"},
    {"n%8 in {0-2}: 1", "a range is written A..B"},
    {"turn==0: 1..n-1; else: 1..3", "turns count from 1"},
    {"n==1: 1; else: 1..2*last", "the opener has no move"},
    {"2^n", "write '2^k'"},
    {"1, N ** 3 upto 50", "write 'k ** 3'"},
    {"2*n-1", "write '2*k-1'"},
    {"n*(n+1)/2", "write 'k*(k+1)/2'"},
    {"n!", "write 'k!'"},
    {"fib(n)", "write 'fib(k)'"},
    {"m^n", "write 'm^k'"},
    {"any except 2^n", "write '2^k'"},
    {"to n^2", "write 'to k^2'"},
    {"n+1", "takes more than the pile"},
    {"n+1..", "takes more than the pile"},
    {"to n", "leaves the pile as it is"},
    {"to n-1..n-3", "smaller end first"},
    {"to n-1..n/2", "smaller end first"},

    {"[1,10]", "write 1..10 for all from one to the other, or {1,10}"},
    {"1,[ 3 , n/2 ]", "write 3..n/2"},
    {"[1,m]", "write 1..m"},
    {"[1 10]", "write 1..10"},
    {"to n/d for d in [2,9]", "write 2..9"},
    {"1,2,4,8..", "write 2^k, and for the second, put the range in braces: {8..}"},
    {"1, 3, 5, 7..", "write odd,"},
    {"2,4,6..20", "write even upto 20,"},
    {"5,8,11..", "write 3*k+5,"},
    {"3,6,12..", "write 3*2^k,"},
    {"1,4,9..", "write squares,"},
    {"1,2,3,5,8..", "write fibonacci,"},
    {"1,3,7,15..", "write 2^k-1,"},
    {"1,2,4,6,8..", "write even,"},
    {"1..1,024", "a group of thousands"},

    {"1..2*last", "the opener has no move"},
    {"1..(m+1)*last", "the opener has no move"},
    {"last>0: 1..m+1", "the opener has no move"},
    {"1..min(n,2*last)", "the opener has no move"},
    {"any where take <= min(left,last)", "the opener has no move"},
    {"any where take*take<=last*n", "the opener has no move"},
    {"d for d in 1..last", "the opener has no move"},
    {"to n-last..n-1", "the opener has no move"},
    {"divisors where take<=last", "the opener has no move"},
    {"primes except 1..n-last", "the opener has no move"},
    {"1..last-100", "the opener has no move"},
    {"1..turn-1", "turn is 1 at the opening"},
    {"turn%5==0: 1,2", "turn is 1 at the opening"},

    {"powers of two", "did you mean '2^k'?"},
    {"powers of 3", "did you mean '3^k'?"},
    {"Powers of 2 up to 100", "'2^k upto 100'"},
    {"fibonacci nim", "'fibonacci-nim'"},
    {"at most half", "'1..n/2'"},
    {"at most 5", "'1..5'"},
    {"at least 3", "'3..'"},
    {"proper divisors", "'divisors except n'"},
    {"prime factors", "'divisors where isprime(take)'"},
    {"perfect squares", "did you mean 'squares'?"},
    {"multiples of five", "'5*k'"},
    {"1,2,4,8,...", "'2^k'"},
    {"{1,3,5,...}", "'odd'"},
    {"3,6,...,99", "'3*k upto 99'"},
    {"1,2,...,10", "'1..10'"},
    {"1...10", "'1..10'"},
    {"1,1,2,3,5,8…", "'fibonacci'"},
    {"1,2,3,5,7,11 etc", "'1,primes'"},
    {"3, 4 or 7", "'3,4,7'"},
    {"take one, 3, or 4 stones", "'1,3,4'"},
    {"1 to 10", "'1..10'"},
    {"between 2 and 5", "'2..5'"},
    {"1-10", "'1..10'"},
    {"less than 4", "did you mean '1..4-1'?"},
    {"more than 3", "did you mean '3+1..'?"},
    {"primes less than 10", "did you mean 'primes upto 10-1'?"},
    {"at most n/3", "did you mean '1..n/3'?"},
    {"you may take 1, 2 or a prime", "did you mean '1,2,primes'?"},
    {"less than half", "did you mean '1..(n-1)/2'?"},
    {"not a multiple of 4", "the nearest example is '3*k' (multiples of three)"},
    {"powers of 2 or 3", "the nearest example is '2^k"},
    {"odd primes", "the nearest example"},
    {"1 or prime", "'1,primes'"},
    {"2n+1", "'2*k+1'"},
    {"n even: 1,2; else: 1", "'n%2==0: 1,2; else: 1'"},
    {"any excpet 2", "did you mean 'except'?"}};

START_TEST(is_refused_with_the_way_out) {
    Buffer message = {0};
    ck_assert_msg(strstr(try_rule(refused[_i][0], &message), refused[_i][1]), "%s: %s", refused[_i][0],
                  message.bytes);
    buffer_free(&message);
}
END_TEST

// clang-format off
static const char *const accepted[] = {
    "to 5", "to squares", "1..2*n", "to 0..n", "to 10^30", "n-10^30", "n^2/4", "n^2/10^30", "2*n-5", "n..3", "1..100-n",
    "n<10: 10-n", "n>=10: 1; else: to 2*n-10", "n%100==3: to 50", "to if(n<10,2*n-10,0)", "to xor(n,1024)",
    "to if(n%2==0,n/2,3*n+1) where left<n", "to min(n/2,30)", "to max(n-3,0)", "1..n*2/3", "1..10/3", "1..4/2*n", "n%8 in {-2,5-2}: 1",
    "to n-1..n+1 where left<n", "to n+d for d in -5..5 where d<0", "to d*d for d in 1..n", "n-d*d for d in 1..n",
    "p-5 for p in primes", "d-100 for d in 1..", "d-3 for d in 1..10", "10*k-13", "to n-m", "m-5", "to n*3/m", "1 upto 2^n",
    "any where take*take==100*100", "any where left>100", "any where take*take==n+9995",
    "[1,2]", "[7,3]", "[1,4,9]", "[1,primes]", "[1..10]", "{1,10}", "[1],[10]", "001,002,003",
    "1,2,9..", "1,10,20,40..", "1,2,3..", "1,3..", "1,2,6..", "1,3,5..6", "1,2,4,{8..}", "{1,2,4},8..", "n%10 in {0,2,4..8}: 1",
    "fibonacci-nim", "1..5 except last", "1..turn", "last==0: 10^30; else: 1..last", "last==0: n/50/50; else: 1",
    "last==0: 1 where n==1000; else: 1", "last==0: 1..m; else: 1..last", "1..m*turn", "1..last+m",
    "n%37==5 and n%41==9 and n%43==1: 1..5 except last"};
// clang-format on

START_TEST(is_accepted) {
    Buffer message = {0};
    ck_assert_msg(!*try_rule(accepted[_i], &message), "%s: %s", accepted[_i], message.bytes);
    buffer_free(&message);
}
END_TEST

/* Each example works, and its description leads back to it. */
START_TEST(catalogue_holds) {
    const ExampleRule *const example = &example_rules[_i];
    Buffer message = {0};
    Buffer asked = {0};
    Buffer quoted = {0};
    ck_assert_str_eq(try_rule(example->rule, &message), "");
    put_format(&asked, "you may %s", example->description);
    put_format(&quoted, "'%s'", example->rule);
    ck_assert_msg(strcasestr(try_rule(buffer_text(&asked), &message), buffer_text(&quoted)), "%s: %s",
                  asked.bytes, message.bytes);
    buffer_free(&message);
    buffer_free(&asked);
    buffer_free(&quoted);
}
END_TEST

static const char *const claims[][2] = {
    {"losing if n%3==0", "'losing iff n%3==0'"},
    {"losing<=>n%3==0", "'losing iff n%3==0'"},
    {"n%3==0 -> losing", "'n%3==0 implies losing'"},
    {"g(n) = n mod 3", "'value(n) = n mod 3'"},
    {"losing == (n%3==0)", "'losing iff (n%3==0)'"},
    {"second player wins when n is divisible by 3", "'losing iff n % 3 == 0'"}};

START_TEST(claim_leads_to_its_spelling) {
    Subject subject = open_rule("2^k", false);
    takeaway_report *report;
    ck_assert_int_eq(takeaway_verify(subject.game, claims[_i][0], NULL, &report), TAKEAWAY_BAD_INPUT);
    ck_assert_msg(strstr(subject.context->message, claims[_i][1]), "%s", subject.context->message);
    subject_close(&subject);
}
END_TEST

void add_intent_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, is_refused_with_the_way_out, refused);
    ADD_TABLE_TEST(tests, is_accepted, accepted);
    ADD_TABLE_TEST(tests, catalogue_holds, example_rules);
    ADD_TABLE_TEST(tests, claim_leads_to_its_spelling, claims);
}
