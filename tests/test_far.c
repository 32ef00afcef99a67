/* Rules that depend on the pile, at piles that no table reaches. */
#include "suites.h"
#include "support/far.h"

#define MARK "'1,to n/2'"

/* Each rule is one that these methods must all answer, and so are held together on. */
static const struct {
    const char *rule;
    Question question;
    const char *methods;
} coverage[] = {
    {"1,to n/2", NIM_VALUES, "automaton, sparse search"},
    {"2,4,to n/2 where n%2==0", MISERE_OUTCOMES, "automaton"},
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
    {"1,n", NORMAL_OUTCOMES, "runs, automaton, few losses, sparse search"},
    {"2*k+3,primes", NORMAL_OUTCOMES, "few losses"},
    {"n<5: n; n%2==0: 3..5; else: 1,4", MISERE_OUTCOMES, "zones, automaton"},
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

static const Shell answers[] = {
    /* Under Mark a positive pile loses just when it has an odd number of trailing zeros (Fraenkel). */
    {"printf '2^499\\n2^498\\n2^499+1\\n' | takeaway solve " MARK " --win '{after}' --lose L | cut -c1-9", 0,
     "L\n409173825\n163669530\n", NULL},
    {"takeaway solve " MARK " 10^40+1 --json", 0,
     "{\"winner\":\"first\",\"move\":{\"piles\":[1],\"take\":\"5000000000000000000000000000000000000001\"},"
     "\"method\":\"automaton\"}\n",
     NULL},
    {"takeaway solve " MARK " 6 --json", 0, "{\"winner\":\"second\",\"move\":null,\"method\":\"table\"}\n",
     NULL},
    {"takeaway count " MARK " 1..4^50", 0,
     "422550200076076467165567735125 losing, 845100400152152934331135470251 winning\n", NULL},
    {"takeaway verify " MARK " 'n > 0 implies (losing iff trailingzeros(n) % 2 == 1)' | head -1", 0,
     "proved for every n\n", NULL},
    {"takeaway verify " MARK " 'n % 2^200 == 0 and n > 0 implies winning' --json | grep -c $(takeaway table "
     "nim 2^201..2^201 | cut -d' ' -f1)",
     0, "1\n", NULL},
    {"takeaway verify " MARK " 'value <= 2' | head -1", 0, "proved for every n\n", NULL},
    {"takeaway verify " MARK " | head -1", 0, "proved for every n\n", NULL},
    {"takeaway verify 1..n/2 'losing iff bitand(n, n + 1) == 0' | head -1", 0, "proved for every n\n", NULL},
    {"takeaway analyze " MARK " --outcomes --json | grep -o '\"automaton.*}},'", 0,
     "\"automaton\":{\"base\":2,\"states\":3}},\n", NULL},
    {"takeaway analyze 2*k+3 --outcomes | sed -n 2p", 0, "outcomes: period 1, preperiod 3\n", NULL},
    {"takeaway analyze 2^k+2 --misere | sed -n 2p | cut -d, -f1", 0, "outcomes: automaton in base 2\n", NULL},
    {"takeaway analyze divisors --outcomes | sed -n 3p", 0, "  losing iff n == 0\n", NULL},
    {"takeaway analyze 'any except 2,3' --json | grep -o '\"arithmetic.*}}}'", 0,
     "\"arithmetic\":{\"preperiod\":\"0\",\"period\":\"4\",\"saltus\":\"2\"}}}\n", NULL},
    {"takeaway verify 'any except 2,3' 'value == if(n % 4 < 2, n / 2 + n % 2, n / 2 - 1 + n % 2)' | head -1",
     0, "proved for every n\n", NULL},
    {"takeaway solve '2*k except 4,6' 10^30 3 --win {value}", 0, "250000000000000000000000000001\n", NULL},
    /* 10^30 is even and follows a win, so it loses under 1, but wins by taking 2. */
    {"takeaway table 'n<10^30: 1; else: 1,2' 10^30-2..10^30+4 | cut -d' ' -f2 | xargs", 0, "0 1 2 0 1 2 0\n",
     NULL},
    {"takeaway analyze 'n<10^30: 1; else: 1,2' | sed -n 2p", 0,
     "outcomes: period 3, preperiod 999999999999999999999999999997\n", NULL},
    {"takeaway verify 'n<10^30: 1; else: 1,2' 'losing iff n % 2 == 0' | cut -d: -f1", 0,
     "refuted at n = 1000000000000000000000000000000\n", NULL},
    {"takeaway count 'n<10^10: 1; else: 1,2' 0..10^10+3", 0, "5000000001 losing, 5000000003 winning\n", NULL},
    {"echo 10^18 40000 60000 | takeaway solve 'n<p: n; else: p..q' --layout 'n p q' --misere", 0,
     FIRST "take 60000\n", NULL},
    {"takeaway table 1..n/2 0..10^30 --losing --misere | tail -1", 0, "950737950171172051122527404031\n",
     NULL},
    {"takeaway table 1..n/1000 10^30..10^30", 0,
     "1000000000000000000000000000000 1000000000000000000000000000\n", NULL},
    {"takeaway solve 'to divisors' 2^70*3^5 --win '{value} {after}'", 0, "75 1\n", NULL},
    {"takeaway solve divisors '(2^89-1)*(2^107-1)' --win {after}", 0, "0\n", NULL},
    {"takeaway solve 'to divisors' '(2^89-1)*(2^107-1)' 1", 3, "", "couldn't be factored"},
    {"takeaway solve n,primes 2^89-1", 0, FIRST "take 618970019642690137449562111\n", NULL},
    {"takeaway solve 2*k+3,primes,n 2^89-1 --win A", 0, "A\n", NULL},
    {"takeaway solve 'primes,n where n>1' 2^89", 3, "", "the winner is known, but"},
    {"takeaway verify 'n<2^64: 1,2; else: 1..3' 'value < 3' | cut -d: -f1", 0,
     "refuted at n = 18446744073709551616\n", NULL},
    {"takeaway solve '1..d for d in 1..10^5' 10 --max-memory 1M", 0, FIRST "take 10\n", NULL},
    {"echo 0 5 2 5 | takeaway solve '1,10/m where n>3 and m>0' --layout 'm n' --all", 0,
     FIRST "take 1\n" FIRST "take 1; take 5\n", NULL},
    {"takeaway solve 'any where 6/(take-3) > take' 9", 2, "", "division by zero, at take = 3"},
    {"takeaway solve '1,9/(n-4000)' 2000 --explain | head -1", 0, "second player wins\n", NULL},
    {"takeaway solve '1,6,to n/5' 10^18", 3, "", "a table reaches only"},
    /* Too long to hold, so only a state and the last digits are kept. */
    {"(" SEVENS(30000000) "; echo 3) | takeaway solve digits --max-memory 16M", 0, FIRST "take 3\n", NULL},
    {"(" SEVENS(9000000) "; echo 0) | takeaway solve digits --max-memory 16M --explain | head -1", 0,
     "second player wins\n", NULL},
    {"(" SEVENS(9000000) "; echo) | takeaway solve 'to n/10' --max-memory 16M --win A --lose B", 0, "B\n",
     NULL},
    {"(" SEVENS(9000001) "; echo) | takeaway solve 'to n/10' --max-memory 16M", 3, "", "too long to keep"},
};

START_TEST(answers_rightly) {
    expect_run(&answers[_i]);
}
END_TEST

void add_far_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, methods_agree_at_150_digits, coverage);
    ADD_TABLE_TEST(tests, answers_rightly, answers);
}
